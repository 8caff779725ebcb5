package gametest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"parlor/internal/game"
)

// fault is the one promise that a small game breaks, or empty for none.
type fault string

func refuse(why string) error { return game.ErrIllegalMove.Saying("%s", why) }

// race is an open game: the seats take one or two from a heap, and the last to
// take wins.
type race struct {
	fault fault
	heap  int
	turn  game.Seat
	// plays counts across states, which only a faulty game looks at.
	plays *int
}

func (race) Info() game.Info {
	return game.Info{Name: "race", Title: "Race", Seats: [2]string{"Hare", "Tortoise"}}
}

func (r race) Start(setup game.Setup) (game.State, error) {
	r.heap = 9
	if setup.Variant != "" && r.fault != "starts anything" || setup.Layout.Data != "" {
		return nil, refuse("there is one race")
	}
	if setup.Position != "" {
		if _, err := fmt.Sscan(setup.Position, &r.heap, &r.turn); err != nil {
			return nil, refuse("not a position")
		}
		if r.fault == "misreads positions" {
			r.heap++
		}
	}
	return r, nil
}

func (r race) Turn() game.Seat { return r.turn }

func (r race) Moves() []string {
	moves := []string{"one", "two"}[:min(r.heap, 2)]
	if r.fault == "lists a move twice" {
		return slices.Repeat(moves, 2)
	}
	return moves
}

func (r race) Play(move string) (game.State, game.Step, error) {
	if r.fault != "minds case" {
		move = strings.ToLower(move)
	}
	take := slices.Index(r.Moves(), move) + 1
	switch {
	case take == 0 && r.fault == "plays after the end" && move == "one":
	case take == 0 && r.fault == "echoes bad moves":
		return nil, game.Step{}, refuse("no " + move)
	case take == 0 && r.fault == "refuses without a code":
		return nil, game.Step{}, strconv.ErrSyntax
	case take == 0, take == 2 && r.fault == "refuses a legal move":
		return nil, game.Step{}, refuse("take one or two")
	}
	if r.fault != "never ends" {
		r.heap -= take
	}
	r.turn = r.turn.Other()
	*r.plays++
	step := game.OpenStep(move, "They take "+move+".", nil)
	switch r.fault {
	case "respells moves":
		step.Move = strconv.Itoa(take)
	case "draws its own rng":
		step = game.OpenStep(move, strconv.Itoa(*r.plays), nil)
	case "invents an event":
		step = game.OpenStep(move, "They trip.", []game.Event{{Kind: "tripped"}})
	case "drops an event's field":
		step = game.OpenStep(move, "They hide.", []game.Event{{Kind: "hid"}})
	case "whispers":
		step.Told[game.First].Text = "Psst."
	case "says nothing":
		step = game.Step{Move: move}
	}
	return r, step, nil
}

func (r race) Outcome() *game.Outcome {
	if r.heap > 0 || r.fault == "has no outcome" {
		return nil
	}
	if r.fault == "invents an ending" {
		return game.Draw("rain", "it rained")
	}
	return game.Win(r.turn.Other(), "won", "took the last")
}

func (r race) Count(depth int) uint64 {
	if depth == 0 || r.fault == "miscounts" {
		return 1
	}
	return uint64(len(r.Moves()))
}

func (r race) View(viewer game.Seat) game.View {
	view := game.View{
		Position: fmt.Sprint(r.heap, r.turn), Turn: r.turn, Moves: game.MovesFor(viewer, r), Outcome: r.Outcome(), Board: r.heap,
	}
	switch {
	case r.fault == "changes when played":
		view.Board = *r.plays
	case r.fault == "changes its board's type" && r.heap == 0:
		view.Board = "empty"
	case r.fault == "offers moves to all":
		view.Moves = game.MovesFor(game.Referee, r)
	}
	return view
}

// shells is a game with a secret: the second seat hides a pea under one of four
// shells, and the first lifts two.
type shells struct {
	fault  fault
	pea    string
	lifted []string
}

func (shells) Info() game.Info {
	return game.Info{Name: "shells", Title: "Shells", Seats: [2]string{"Mark", "Sharp"}, Secrets: true}
}

func (s shells) Start(setup game.Setup) (game.State, error) {
	if setup.Position+setup.Variant+setup.Layout.Data != "" {
		return nil, refuse("there is one table")
	}
	return s, nil
}

func (s shells) Turn() game.Seat {
	if s.pea == "" {
		return game.Second
	}
	return game.First
}

func (s shells) Moves() []string {
	if s.Outcome() != nil {
		return nil
	}
	return slices.DeleteFunc([]string{"a", "b", "c", "d"}, func(shell string) bool { return slices.Contains(s.lifted, shell) })
}

func (s shells) Play(move string) (game.State, game.Step, error) {
	move = strings.ToLower(move)
	if !slices.Contains(s.Moves(), move) {
		if s.fault == "leaks in a refusal" {
			return nil, game.Step{}, refuse("try " + s.pea)
		}
		return nil, game.Step{}, refuse("choose a shell")
	}
	if s.pea != "" {
		s.lifted = append(slices.Clip(s.lifted), move)
		step := game.OpenStep(fmt.Sprint(move, " = ", move == s.pea), "A shell is lifted.", nil)
		step.Move, step.Revealed = move, true
		return s, step, nil
	}
	s.pea = move
	step := game.OpenStep(move, "The pea is under "+move+".", nil)
	step.Told[game.First] = game.Account{Text: "The pea is hidden."}
	step.Told[game.Spectator] = step.Told[game.First]
	if s.fault == "leaks in an event" {
		step.Told[game.First].Events = []game.Event{{Kind: "hid", To: move}}
	}
	return s, step, nil
}

func (s shells) Outcome() *game.Outcome {
	switch {
	case slices.Contains(s.lifted, s.pea):
		return game.Win(game.First, "won", "found the pea")
	case len(s.lifted) == 2:
		return game.Win(game.Second, "won", "kept the pea")
	default:
		return nil
	}
}

func (s shells) View(viewer game.Seat) game.View {
	board := strings.Join(s.lifted, "")
	if viewer == game.Second || viewer == game.Referee ||
		s.fault == "leaks to the spectator" && viewer == game.Spectator ||
		s.fault == "leaks a move later" && len(s.lifted) == 1 {
		board += " " + s.pea
	}
	return game.View{Turn: s.Turn(), Moves: game.MovesFor(viewer, s), Outcome: s.Outcome(), Board: board}
}
