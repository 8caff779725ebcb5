package quest

import (
	"fmt"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/prose"
)

// Played is a finished game, from one player's side.
type Played struct {
	Seat     game.Seat
	Opponent game.Opponent
	Outcome  game.Outcome
	// Start and End are the referee's boards.
	Start, End any
	Plies      []Ply
}

// Ply is one move, as the referee saw it.
type Ply struct {
	Seat   game.Seat
	Events []game.Event
}

// Replay plays a game's moves, to fill in the boards and plies.
func (p *Played) Replay(rules game.Rules, setup game.Setup, moves []string) (game.State, error) {
	state, err := rules.Start(setup)
	if err != nil {
		return nil, err
	}
	p.Start = state.View(game.Referee).Board
	for i, move := range moves {
		next, step, err := state.Play(move)
		if err != nil {
			return nil, fmt.Errorf("move %d, %.40q: %w", i+1, move, err)
		}
		p.Plies, state = append(p.Plies, Ply{state.Turn(), step.Told[game.Referee].Events}), next
	}
	p.End = state.View(game.Referee).Board
	return state, nil
}

// Won reports whether the player won.
func (p Played) Won() bool { return p.Outcome.Points(p.Seat) == 1 }

// Count is how many events of a kind were about a seat's pieces in this move.
func (p Ply) Count(seat game.Seat, kind string) (count int) {
	for _, event := range p.Events {
		if event.Seat == seat && event.Kind == kind {
			count++
		}
	}
	return count
}

// Count is Ply.Count for the whole game.
func (p Played) Count(seat game.Seat, kind string) int { return len(p.Events(seat, kind)) }

// Best is the highest Ply.Count of any one move.
func (p Played) Best(seat game.Seat, kind string) (best int) {
	for _, ply := range p.Plies {
		best = max(best, ply.Count(seat, kind))
	}
	return best
}

// Events are the game's of one kind that were about a seat's pieces, in order.
func (p Played) Events(seat game.Seat, kind string) (events []game.Event) {
	for _, ply := range p.Plies {
		for _, event := range ply.Events {
			if event.Seat == seat && event.Kind == kind {
				events = append(events, event)
			}
		}
	}
	return events
}

// Own is the game with only the player's moves.
func (p Played) Own() Played {
	p.Plies = slices.DeleteFunc(slices.Clone(p.Plies), func(ply Ply) bool { return ply.Seat != p.Seat })
	return p
}

// Measure is a number that a game has, such as the margin of its win.
type Measure struct {
	// Name is its word in a quest's file.
	Name string
	// AtMost is set if less is harder.
	AtMost bool
	// Text states the feat of winning with such a number.
	Text func(n int) string
	Of   func(Played) int
}

// Moves is the measure that every game has.
var Moves = Measure{
	Name: "moves", AtMost: true, Text: Counting("Win within %s", "move", ""),
	Of: func(p Played) int { return len(p.Own().Plies) },
}

// Counting is a Measure's Text: a format with a place for "3 jumps", and the words for 0.
func Counting(format, noun, none string) func(int) string {
	return func(n int) string {
		if n == 0 {
			return none
		}
		return fmt.Sprintf(format, prose.Count(n, noun))
	}
}

// Feat is a win in which a measure reaches N. With no measure, it is any win.
type Feat struct {
	Measure *Measure
	N       int
}

// readFeat takes a measure's name and a number: "margin 10".
func readFeat(text string, measures []Measure) (feat Feat, err error) {
	var name string
	_, err = fmt.Sscanf(text, "%s %d", &name, &feat.N)
	var names []string
	for _, measure := range measures {
		names = append(names, measure.Name)
	}
	at := slices.Index(names, name)
	if err != nil || at < 0 {
		return feat, fmt.Errorf("the feat %q is not a measure and a number: the measures are %s", text, strings.Join(names, ", "))
	}
	feat.Measure = &measures[at]
	return feat, nil
}

// Text states the feat.
func (f Feat) Text() string {
	if f.Measure == nil {
		return "Win"
	}
	return f.Measure.Text(f.N)
}

// Done reports whether a game achieved the feat.
func (f Feat) Done(p Played) bool {
	switch {
	case !p.Won() || f.Measure == nil:
		return p.Won()
	case f.Measure.AtMost:
		return f.Measure.Of(p) <= f.N
	default:
		return f.Measure.Of(p) >= f.N
	}
}
