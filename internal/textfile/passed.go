package textfile

import (
	"errors"

	"parlor/internal/problem"
)

// ErrPassedOver tells of text that a reader took for a title or a note. It is
// to be shown, in case the text was more than that, but nothing has failed.
var ErrPassedOver = problem.New(problem.Malformed, "passed_over", "some text was passed over")

// Split parts a reader's errors into what failed and what it only passed over.
func Split(errs []error) (faults, notices []error) {
	for _, err := range errs {
		if errors.Is(err, ErrPassedOver) {
			notices = append(notices, err)
		} else {
			faults = append(faults, err)
		}
	}
	return faults, notices
}

// maxNotices is how many runs of text are told of one by one.
const maxNotices = 20

// Passed gathers the text that a reader passes over. Its zero value is ready.
type Passed struct {
	runs []run
	// more counts the runs after the last that is kept.
	more int
	open bool
}

type run struct {
	first, last int
	opening     string
}

// Add notes a piece of text, which runs on from the last unless there was a Break.
func (p *Passed) Add(line int, text string) {
	switch {
	case p.open:
	case len(p.runs) < maxNotices:
		p.runs = append(p.runs, run{first: line, opening: Quote(text)})
	default:
		p.more++
	}
	p.open, p.runs[len(p.runs)-1].last = true, line
}

// Break notes that something was read.
func (p *Passed) Break() { p.open = false }

// Notices are an ErrPassedOver for each run of text.
func (p *Passed) Notices() []error {
	notices := make([]error, len(p.runs))
	for i, r := range p.runs {
		switch {
		case p.more > 0 && i == maxNotices-1:
			notices[i] = Fault(r.first, ErrPassedOver.Code, "passed over %s, and text in %d more places down to line %d", r.opening, p.more, r.last)
		case r.last > r.first:
			notices[i] = Fault(r.first, ErrPassedOver.Code, "passed over %s and the text down to line %d", r.opening, r.last)
		default:
			notices[i] = Fault(r.first, ErrPassedOver.Code, "passed over %s", r.opening)
		}
	}
	return notices
}
