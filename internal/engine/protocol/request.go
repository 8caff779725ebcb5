package protocol

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"parlor/internal/game"
	"parlor/internal/textfile"
)

// request is a go command.
type request struct {
	limits           game.Limits
	infinite, ponder bool
	// moves are those after "searchmoves", as they were spelt.
	moves []string
	// perft is the depth to count to instead of searching, or 0.
	perft int
}

// parseGo reads what follows "go", in either dialect. With an error that names
// the first fault, it still returns what it understood.
func parseGo(words []string) (r request, fault error) {
	numbers := r.numbers()
	flags := map[string]*bool{"infinite": &r.infinite, "ponder": &r.ponder}
	isKeyword := func(word string) bool { return numbers[word] != nil || flags[word] != nil }
	for i := 0; i < len(words); i++ {
		word := words[i]
		n, err := strconv.ParseInt(wordAt(words, i+1), 10, 64)
		switch {
		case flags[word] != nil:
			*flags[word] = true
		case word == "searchmoves":
			if r.moves = words[i+1:]; slices.ContainsFunc(r.moves, isKeyword) {
				r.moves = r.moves[:slices.IndexFunc(r.moves, isKeyword)]
			}
			i += len(r.moves)
		case numbers[word] != nil && err == nil:
			numbers[word](n)
			i++
		case fault != nil:
		case numbers[word] != nil:
			fault = fmt.Errorf("%s needs a whole number, not %s", word, textfile.Quote(wordAt(words, i+1)))
		default:
			fault = fmt.Errorf("go has no limit called %s", textfile.Quote(word))
		}
	}
	if r.infinite {
		r.limits = game.Limits{}
	}
	return r, fault
}

// numbers has a setter for each word that a number follows.
func (r *request) numbers() map[string]func(int64) {
	// A clock that has run out is a limit still, so no value may become zero.
	const longest, deepest = 1 << 40, 1 << 10
	millis := func(field *time.Duration, least int64) func(int64) {
		return func(n int64) { *field = time.Duration(min(max(n, least), longest)) * time.Millisecond }
	}
	count := func(field *int, least int64) func(int64) {
		return func(n int64) { *field = int(min(max(n, least), deepest)) }
	}
	setters := map[string]func(int64){
		"movetime":  millis(&r.limits.MoveTime, 1),
		"nodes":     func(n int64) { r.limits.Nodes = max(n, 1) },
		"depth":     count(&r.limits.Depth, 1),
		"movestogo": count(&r.limits.MovesToGo, 0),
		"perft":     count(&r.perft, 1),
	}
	for _, d := range dialects {
		for seat := range d.clocks {
			setters[d.clocks[seat]] = millis(&r.limits.Clocks[seat], 1)
			setters[d.increments[seat]] = millis(&r.limits.Increments[seat], 0)
		}
	}
	return setters
}

// isBounded reports whether a search by the seat would end without being stopped.
func (r *request) isBounded(seat game.Seat) bool {
	l := r.limits
	return !r.ponder && (l.MoveTime > 0 || l.Nodes > 0 || l.Depth > 0 || l.Clocks[seat] > 0)
}
