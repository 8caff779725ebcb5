// Package ataxx holds the rules and the notation of Ataxx.
package ataxx

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"parlor/internal/game"
)

var seatNames = [2]string{"Coral", "Cyan"}

// The endings.
const (
	Wipeout     game.Ending = "wipeout"
	MorePieces  game.Ending = "more_pieces"
	EqualPieces game.Ending = "equal_pieces"
	// NoClones is a game stopped by QuietLimit, whoever leads.
	NoClones game.Ending = "no_clones"
)

// Game is Ataxx, with no levels and no computer players.
func Game() game.Game {
	return game.Game{
		Rules:   Rules{},
		Endings: []game.Ending{Wipeout, MorePieces, EqualPieces, NoClones},
		Events:  eventKinds(),
		Diagram: func(view game.View) string { return view.Board.(Board).String() },
		Perft:   func(from game.State, depth int) uint64 { return from.(state).Count(depth) },
	}
}

// Rules start games of Ataxx.
type Rules struct{}

// Info describes the game.
func (Rules) Info() game.Info {
	return game.Info{Name: "ataxx", Title: "Ataxx", Seats: seatNames, TournamentRules: true, Pass: passText, Protocol: "uai"}
}

// Start begins at the set-up's position, else its level, else the open board.
func (Rules) Start(setup game.Setup) (game.State, error) {
	if setup.Variant != "" {
		return nil, game.ErrBadVariant.Saying("there is no variant %.40q of Ataxx", setup.Variant)
	}
	s, err := parseFEN(cmp.Or(setup.Position, setup.Layout.Data, OpenBoard))
	if err != nil {
		return nil, game.ErrBadPosition.Saying("not an Ataxx position: %w", err)
	}
	s.pos.Tournament = setup.Tournament
	return s, nil
}

type state struct {
	pos    Position
	turn   game.Seat
	number int
}

func (s state) Turn() game.Seat { return s.turn }

func (s state) Moves() []string {
	var room [MaxMoves]Move
	moves := s.pos.AppendMoves(room[:0])
	words := make([]string, len(moves))
	for i, move := range moves {
		words[i] = move.String()
	}
	return words
}

func (s state) Play(text string) (game.State, game.Step, error) {
	asked, err := s.readMove(text)
	if err == nil {
		err = game.Illegal(s.refusal(asked))
	}
	if err != nil {
		return nil, game.Step{}, err
	}
	move := asked
	if asked != Pass && asked.To().Near().Has(asked.From()) {
		move = Clone(asked.To())
	}
	next := state{pos: s.pos, turn: s.turn.Other(), number: s.number + int(s.turn)}
	next.pos.Play(move)
	return next, s.step(move, asked.From()), nil
}

// refusal says why a move, as it was spelt, cannot be played.
func (s state) refusal(move Move) error {
	from, to, mover := move.From(), move.To(), seatNames[s.turn]
	stuck := s.pos.Reach(s.pos.Mine) == 0
	switch {
	case s.pos.Over():
		return game.ErrOver
	case move == Pass && stuck:
		return nil
	case move == Pass:
		return fmt.Errorf("%s has a move, and so may not pass", mover)
	case stuck:
		return fmt.Errorf("%s has no move and must pass, with %s", mover, passText)
	case move.Jumps() && s.pos.Theirs.Has(from):
		return fmt.Errorf("the piece on %s is %s's, and it is %s's turn", from, seatNames[s.turn.Other()], mover)
	case move.Jumps() && !s.pos.Mine.Has(from):
		return fmt.Errorf("there is no piece on %s", from)
	case s.pos.Blocked().Has(to):
		return fmt.Errorf("%s is blocked", to)
	case !s.pos.Empty.Has(to):
		return fmt.Errorf("there is already a piece on %s", to)
	case move.Jumps() && !(from.Near() | from.Far()).Has(to):
		return fmt.Errorf("%s is too far from %s: a piece moves one or two cells", to, from)
	case !move.Jumps() && to.Near()&s.pos.Mine == 0:
		return s.outOfReach(to)
	}
	return nil
}

func (s state) outOfReach(to Cell) error {
	why := fmt.Sprintf("%s has no piece next to %s to clone", seatNames[s.turn], to)
	if jumpers := to.Far() & s.pos.Mine; jumpers != 0 {
		why += fmt.Sprintf(": to jump there, play %s", Jump(jumpers.First(), to))
	}
	return errors.New(why)
}

func (s state) Outcome() *game.Outcome {
	if !s.pos.Over() {
		return nil
	}
	mine, theirs := s.pos.Mine.Count(), s.pos.Theirs.Count()
	margin := s.pos.Margin()
	var reasons []string
	var code game.Ending
	switch {
	case margin != 0 && min(mine, theirs) == 0:
		code, reasons = Wipeout, append(reasons, "every piece converted")
	case margin != 0:
		code, reasons = MorePieces, append(reasons, fmt.Sprintf("more pieces, %d to %d", max(mine, theirs), min(mine, theirs)))
	case mine == theirs:
		code, reasons = EqualPieces, append(reasons, fmt.Sprintf("equal pieces, %d each", mine))
	}
	if !s.pos.playedOut() {
		code, reasons = NoClones, append(reasons, fmt.Sprintf("%d turns without a clone", QuietLimit))
	}
	reason := strings.Join(reasons, ", after ")
	switch {
	case margin > 0:
		return game.Win(s.turn, code, reason)
	case margin < 0:
		return game.Win(s.turn.Other(), code, reason)
	default:
		return game.Draw(code, reason)
	}
}
