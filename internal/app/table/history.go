package table

import (
	"fmt"
	"slices"
	"sync"
	"weak"

	"parlor/internal/game"
	"parlor/internal/store"
)

// history is the moves of a game and the state that they lead to. A copy can be
// played on without disturbing the original. Earlier states are not kept, since
// a server holds thousands of games: what needs one replays.
type history struct {
	info  game.Info
	state game.State
	plies []ply
	// lines are the record, as each viewer may know it.
	lines  [game.Viewers][]string
	latest *moment
}

type ply struct {
	store.Move
	// forced is a move that nobody chose: chance, or the only pass.
	forced   bool
	revealed bool
}

// moment is one move, or with Number 0 the start, and all that is needed to
// tell any viewer of it.
type moment struct {
	Ply
	told  [game.Viewers]game.Account
	state game.State
	// views are made once for an answer and every watcher's update, and then left
	// to the garbage collector, since they are larger than the rest of a table.
	mu    sync.Mutex
	views [game.Viewers]weak.Pointer[game.View]
}

// unplayed are moves of which only the spelling is known.
func unplayed(spellings []string) []store.Move {
	moves := make([]store.Move, len(spellings))
	for i, spelling := range spellings {
		moves[i] = store.Move{Move: spelling, Rev: i + 1}
	}
	return moves
}

// replay plays moves from a game's start.
func replay(rules game.Rules, setup game.Setup, moves []store.Move) (history, error) {
	start, err := rules.Start(setup)
	if err != nil {
		return history{}, err
	}
	h := history{info: rules.Info(), state: start, latest: &moment{state: start}}
	for i, move := range moves {
		if err := h.play(move); err != nil {
			refusal := invalid(fmt.Errorf("move %d, %.40q: %w", i+1, move.Move, err), "illegal_move")
			refusal.Ply = i + 1
			return history{}, refusal
		}
	}
	return h, nil
}

// play makes a move for whoever's turn it is.
func (h *history) play(move store.Move) error {
	next, step, err := h.state.Play(move.Move)
	if err != nil {
		return err
	}
	move.Seat, move.Move = h.state.Turn(), step.Move
	if h.info.Secrets {
		move.Chances = nil
	}
	forced := move.Seat == game.Chance || move.Move == h.info.Pass && h.mustPass()
	h.plies = append(h.plies, ply{move, forced, step.Revealed})
	for viewer, account := range step.Told {
		if h.info.Secrets || viewer == 0 {
			h.lines[viewer] = append(h.lines[viewer], account.Lines...)
		} else {
			h.lines[viewer] = h.lines[0] // All know the same.
		}
	}
	h.state = next
	h.latest = &moment{
		Ply:  Ply{Number: len(h.plies), Rev: move.Rev, Seat: move.Seat, Chances: move.Chances},
		told: step.Told, state: next,
	}
	return nil
}

func (h *history) mustPass() bool {
	if h.info.Pass == "" {
		return false
	}
	moves := h.state.Moves()
	return len(moves) == 1 && moves[0] == h.info.Pass
}

// moves are the stored form of the plies from one index to another.
func (h *history) moves(from, to int) []store.Move {
	moves := make([]store.Move, 0, to-from)
	for _, p := range h.plies[from:to] {
		moves = append(moves, p.Move)
	}
	return moves
}

// lastMover is the seat that moved most recently, or Chance if neither has.
func (h *history) lastMover() game.Seat {
	for _, p := range slices.Backward(h.plies) {
		if p.Seat.Plays() {
			return p.Seat
		}
	}
	return game.Chance
}

func (m *moment) ply(viewer game.Seat) Ply {
	p := m.Ply
	p.Account = m.told[viewer]
	p.Lines, p.Events = orEmpty(p.Lines), orEmpty(p.Events)
	return p
}

func (m *moment) frame(viewer game.Seat) Frame {
	return Frame{m.ply(viewer), m.view(viewer)}
}

func (m *moment) view(viewer game.Seat) game.View {
	m.mu.Lock()
	defer m.mu.Unlock()
	view := m.views[viewer].Value()
	if view == nil {
		view = new(m.state.View(viewer))
		m.views[viewer] = weak.Make(view)
	}
	return *view
}

// orEmpty spares JSON's readers a null.
func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}
