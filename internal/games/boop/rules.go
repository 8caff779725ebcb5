// Package boop is the rules and notation of Boop: a Position on bitboards for
// searching, and the game.State that tables play.
package boop

import (
	"fmt"

	"parlor/internal/game"
)

const (
	// MaxTurns is the number of turns after which a game is drawn.
	MaxTurns = 300
	// Repetitions is how often a position must arise to draw the game.
	Repetitions = 3
)

var seatNames = [2]string{"Ginger", "Grey"}

// The endings.
const (
	ThreeCats  game.Ending = "three_cats"
	EightCats  game.Ending = "eight_cats"
	Repetition game.Ending = "repetition"
	TurnLimit  game.Ending = "turn_limit"
)

// Game is Boop, with no computer players.
func Game() game.Game {
	return game.Game{
		Rules:   Rules{},
		Endings: []game.Ending{ThreeCats, EightCats, Repetition, TurnLimit},
		Events:  eventKinds(),
		Diagram: func(view game.View) string { return view.Board.(Board).String() },
		Perft:   func(from game.State, depth int) uint64 { return from.(*state).position.Count(depth) },
	}
}

// Rules start games of Boop.
type Rules struct{}

// Info describes the game.
func (Rules) Info() game.Info {
	return game.Info{Name: "boop", Title: "Boop", Seats: seatNames}
}

// Start begins a game on the empty board, or from the set-up's position.
func (Rules) Start(setup game.Setup) (game.State, error) {
	switch {
	case setup.Layout.Data != "":
		return nil, game.ErrBadLayout.Saying("there are no levels or maps in Boop")
	case setup.Variant != "":
		return nil, game.ErrBadVariant.Saying("there is no variant %.40q of Boop", setup.Variant)
	case setup.Position == "":
		return &state{seen: 1}, nil
	}
	position, err := ParsePosition(setup.Position)
	if err != nil {
		return nil, game.ErrBadPosition.Saying("%w", err)
	}
	return &state{position: position, seen: 1}, nil
}

// state is a position with the history that draws depend on.
type state struct {
	position Position
	previous *state
	turns    int
	// seen is how often the position has arisen, this time included.
	seen int
}

func (s *state) Turn() game.Seat { return s.position.Turn() }

func (s *state) Moves() []string {
	moves := s.legalMoves()
	names := make([]string, len(moves))
	for i, m := range moves {
		names[i] = m.String()
	}
	return names
}

func (s *state) legalMoves() []Move {
	if s.Outcome() != nil {
		return nil
	}
	return s.position.AppendMoves(make([]Move, 0, 2*Size*Size))
}

func (s *state) Play(text string) (game.State, game.Step, error) {
	if s.Outcome() != nil {
		return nil, game.Step{}, game.ErrOver
	}
	move, err := s.position.ParseMove(text)
	if err != nil {
		return nil, game.Step{}, game.Illegal(err)
	}
	next := &state{position: s.position.Play(move), previous: s, turns: s.turns + 1, seen: 1}
	for earlier := s; earlier != nil; earlier = earlier.previous {
		if earlier.position == next.position {
			next.seen = earlier.seen + 1
			break
		}
	}
	events := s.position.events(move)
	return next, game.OpenStep(move.String(), narrate(events, next.Outcome()), events), nil
}

func (s *state) Outcome() *game.Outcome {
	switch p := s.position; {
	case (p.Theirs & p.Cats).HasRow():
		return game.Win(p.Turn().Other(), ThreeCats, "three cats in a row")
	case p.Won():
		return game.Win(p.Turn().Other(), EightCats, "all eight cats on the bed")
	case s.seen >= Repetitions:
		return game.Draw(Repetition, "the same position three times")
	case s.turns >= MaxTurns:
		return game.Draw(TurnLimit, fmt.Sprintf("%d turns without a win", MaxTurns))
	default:
		return nil
	}
}

func (s *state) View(viewer game.Seat) game.View {
	board := s.board()
	moves := []string{}
	if viewer == s.Turn() || viewer == game.Referee {
		for _, option := range board.Options {
			moves = append(moves, option.Move)
		}
	}
	return game.View{Position: s.position.String(), Turn: s.Turn(), Moves: moves, Outcome: s.Outcome(), Board: board}
}
