package table

import (
	"fmt"
	"slices"
	"sync/atomic"

	"parlor/internal/game"
	"parlor/internal/store"
)

// line is the moves of a game and the state that they lead to. A copy can be
// played on without disturbing the original. Earlier states are not kept, since
// a server holds thousands of games: what needs one replays.
type line struct {
	info    game.Info
	state   game.State
	plies   []ply
	history [game.Viewers][]string
	latest  *moment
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
	// views are made once, though an answer and every watcher's update hold them.
	views [game.Viewers]atomic.Pointer[game.View]
}

// unplayed are moves of which only the spelling is known.
func unplayed(spellings []string) []store.Move {
	moves := make([]store.Move, len(spellings))
	for i, spelling := range spellings {
		moves[i] = store.Move{Move: spelling, Rev: i + 1}
	}
	return moves
}

// replay plays moves from a game's start. It shows visit, if there is one, the
// start and then every move.
func replay(rules game.Rules, setup game.Setup, moves []store.Move, visit func(*moment)) (line, error) {
	start, err := rules.Start(setup)
	if err != nil {
		return line{}, err
	}
	l := line{info: rules.Info(), state: start, latest: &moment{state: start}}
	if visit == nil {
		visit = func(*moment) {}
	}
	visit(l.latest)
	for i, move := range moves {
		if err := l.play(move); err != nil {
			refusal := invalid(fmt.Errorf("move %d, %.40q: %w", i+1, move.Move, err), "illegal_move")
			refusal.Ply = i + 1
			return line{}, refusal
		}
		visit(l.latest)
	}
	return l, nil
}

// play makes a move for whoever's turn it is.
func (l *line) play(move store.Move) error {
	next, step, err := l.state.Play(move.Move)
	if err != nil {
		return err
	}
	move.Seat, move.Move = l.state.Turn(), step.Move
	if l.info.Secrets {
		move.Chances = nil
	}
	forced := move.Seat == game.Chance || move.Move == l.info.Pass && l.mustPass()
	l.plies = append(l.plies, ply{move, forced, step.Revealed})
	for viewer, account := range step.Told {
		l.history[viewer] = append(l.history[viewer], account.Lines...)
	}
	l.state = next
	l.latest = &moment{
		Ply:  Ply{Number: len(l.plies), Rev: move.Rev, Seat: move.Seat, Chances: move.Chances},
		told: step.Told, state: next,
	}
	return nil
}

func (l *line) mustPass() bool {
	if l.info.Pass == "" {
		return false
	}
	moves := l.state.Moves()
	return len(moves) == 1 && moves[0] == l.info.Pass
}

// moves are the stored form of the plies from one index to another.
func (l *line) moves(from, to int) []store.Move {
	moves := make([]store.Move, 0, to-from)
	for _, p := range l.plies[from:to] {
		moves = append(moves, p.Move)
	}
	return moves
}

// lastMover is the seat that moved most recently, or Chance if neither has.
func (l *line) lastMover() game.Seat {
	for _, p := range slices.Backward(l.plies) {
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
	if m.views[viewer].Load() == nil {
		m.views[viewer].Store(new(m.state.View(viewer)))
	}
	return *m.views[viewer].Load()
}

// orEmpty spares JSON's readers a null.
func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}
