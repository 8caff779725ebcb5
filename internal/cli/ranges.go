package cli

import "fmt"

// deepest is far past any depth that a search or a count could finish.
const deepest = 64

// flagRange is a flag's value, with the least and the most that it may be.
type flagRange struct {
	flag               string
	value, least, most int64
}

func firstOutOfRange(ranges ...flagRange) error {
	for _, r := range ranges {
		if r.value < r.least || r.value > r.most {
			return fmt.Errorf("--%s must be %d to %d, not %d", r.flag, r.least, r.most, r.value)
		}
	}
	return nil
}
