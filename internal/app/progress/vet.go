package progress

import (
	"encoding/json"
	"strings"
	"time"
	"unicode"

	"parlor/internal/store"
)

// Plausible reports whether a fact from a file is one that Parlor could have
// made. A fact is kept for good, so one that spoilt the sums would do so for ever.
func Plausible(name string, value json.RawMessage, now time.Time) bool {
	const longestName, longestValue, strongest = 300, 2000, 4000
	if len(name) > longestName || len(value) > longestValue || strings.ContainsFunc(name, unicode.IsControl) {
		return false
	}
	past := func(at int64) bool { return at > 0 && at <= now.Add(oneDay).UnixMilli() }
	if e := (ending{}); strings.HasPrefix(name, store.EndingPrefix) && json.Unmarshal(value, &e) == nil {
		return past(e.At) && e.Seat.Plays() && (e.Points == 0 || e.Points == 0.5 || e.Points == 1) &&
			e.Against >= 0 && e.Against <= strongest && !strings.ContainsFunc(e.Result, unicode.IsControl)
	}
	var n note
	return strings.HasPrefix(name, notePrefix) && json.Unmarshal(value, &n) == nil && past(n.At) && n.Offset >= westmost && n.Offset <= eastmost
}
