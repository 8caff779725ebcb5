package table

import (
	"iter"
	"slices"

	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
)

// Heading is all of a replay but its frames.
type Heading struct {
	Setup game.Setup `json:"setup"`
	Start game.View  `json:"start"`
	// Plies counts all of the game's moves, however many frames are given.
	Plies int `json:"plies"`
	// Previews are those of the last position. Only Show gives them.
	Previews map[string][]game.Event `json:"previews,omitempty"`
}

// Replay is a game from its start, move by move, as one viewer may know it.
type Replay struct {
	Heading
	Frames []Frame `json:"frames"`
}

// Playback is a Replay whose frames are made one at a time, as they are taken.
type Playback struct {
	Heading
	Frames iter.Seq[Frame]
	// between makes the frames of the moves from one index up to another.
	between func(from, to int) iter.Seq[Frame]
}

// Only keeps the frames from a number on, and no more than count if that is set.
func (p Playback) Only(number int, count *int) Playback {
	from, to := min(max(number-1, 0), p.Plies), p.Plies
	if count != nil {
		to = from + min(*count, to-from)
	}
	p.Frames = p.between(from, to)
	return p
}

// Whole holds all of the frames at once.
func (p Playback) Whole() Replay { return Replay{p.Heading, slices.AppendSeq([]Frame{}, p.Frames)} }

// Show plays moves with no table: no chance moves or passes are made for them.
func Show(rules game.Rules, setup game.Setup, moves []string, viewer game.Seat) (Playback, error) {
	if viewer < game.First || viewer > game.Referee {
		return Playback{}, problem.New(problem.Invalid, "no_such_seat", "a seat is from %d to %d, not %d", game.First, game.Referee, viewer)
	}
	playback, end, err := playBack(rules, setup, unplayed(moves), viewer)
	if err != nil {
		return Playback{}, invalid(err, "bad_setup")
	}
	playback.Previews = previews(end.info, end.state, game.MovesFor(viewer, end.state), viewer)
	return playback, nil
}

// Playback is the game so far, as the viewer may know it.
func (t *Table) Playback(viewer game.Seat) (Playback, error) {
	t.mu.Lock()
	moves, viewer := t.moves(0, len(t.plies)), t.knowledge(viewer)
	t.mu.Unlock()
	playback, _, err := playBack(t.box, t.saved.Setup, moves, viewer)
	return playback, err
}

// Saved is the game as it is stored, secrets included, without its tokens.
func (t *Table) Saved() store.Game {
	t.mu.Lock()
	defer t.mu.Unlock()
	saved := t.saved
	saved.Moves, saved.Tokens = t.moves(0, len(t.plies)), nil
	return saved
}

// playBack checks all of the moves, so that making the frames cannot fail.
func playBack(rules game.Rules, setup game.Setup, moves []store.Move, viewer game.Seat) (Playback, history, error) {
	end, err := replay(rules, setup, moves)
	if err != nil {
		return Playback{}, end, err
	}
	start, _ := replay(rules, setup, nil)
	playback := Playback{Heading: Heading{Setup: setup, Start: start.latest.view(viewer), Plies: len(moves)}}
	playback.between = func(from, to int) iter.Seq[Frame] {
		return func(yield func(Frame) bool) {
			played := start
			for i, move := range moves[:to] {
				if played.play(move) != nil || i >= from && !yield(played.latest.frame(viewer)) {
					return
				}
			}
		}
	}
	return playback.Only(1, nil), end, nil
}

// previews are the events that each move would cause. In a game with secrets
// they would give the answers away.
func previews(info game.Info, state game.State, moves []string, viewer game.Seat) map[string][]game.Event {
	if info.Secrets || len(moves) == 0 {
		return nil
	}
	events := make(map[string][]game.Event, len(moves))
	for _, move := range moves {
		if _, step, err := state.Play(move); err == nil {
			events[move] = orEmpty(step.Told[viewer].Events)
		}
	}
	return events
}
