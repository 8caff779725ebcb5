package table

import (
	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
)

// Playback is a game from its start, move by move, as one viewer may know it.
type Playback struct {
	Setup  game.Setup
	Start  game.View
	Frames []Frame
	// Previews are those of the last position. Only Show gives them.
	Previews map[string][]game.Event
}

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

func playBack(rules game.Rules, setup game.Setup, moves []store.Move, viewer game.Seat) (Playback, history, error) {
	playback := Playback{Setup: setup, Frames: make([]Frame, 0, len(moves))}
	end, err := replay(rules, setup, moves, func(m *moment) {
		if m.Number == 0 {
			playback.Start = m.view(viewer)
		} else {
			playback.Frames = append(playback.Frames, m.frame(viewer))
		}
	})
	return playback, end, err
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
