package gametest

import (
	"fmt"
	"slices"

	"parlor/internal/game"
)

// mostTwins is how many other games are followed beside the one played.
const mostTwins = 4

// refusalOdds says how often twins are also tried with moves that they may refuse.
const refusalOdds = 3

// twin is a state of another game, which one viewer cannot tell from the game
// played because their record of both has the same lines.
type twin struct {
	state game.State
	moves []string
}

// checkSecrets checks that what a viewer is given depends only on what the
// viewer has been told. For each viewer it follows the game's twins, and they
// must give the same bytes: in accounts, in views and in refusals.
func (s *suite) checkSecrets(h history) error {
	if !s.game.Info().Secrets {
		return nil
	}
	for _, viewer := range []game.Seat{game.First, game.Second, game.Spectator} {
		var twins []twin
		var played []string
		for ply, step := range h.steps {
			next, err := s.followTwins(append(twins, twin{h.states[ply], played}), viewer, step)
			played = append(slices.Clip(played), step.Move)
			twins = slices.DeleteFunc(next, func(t twin) bool { return slices.Equal(t.moves, played) })
			if err == nil {
				err = s.compareTwins(h.states[ply+1], twins, viewer)
			}
			if err != nil {
				return h.blame(ply+1, err)
			}
		}
	}
	return nil
}

// followTwins finds moves that give the viewer the same lines as the step did.
func (s *suite) followTwins(twins []twin, viewer game.Seat, actual game.Step) ([]twin, error) {
	want := actual.Told[viewer]
	var found []twin
	for _, t := range twins {
		moves := t.state.Moves()
		if t.state.Turn() == viewer || slices.Contains(want.Lines, actual.Move) {
			moves = []string{actual.Move} // the viewer knows the move
		}
		for _, move := range moves {
			next, step, err := t.state.Play(move)
			if err != nil || !slices.Equal(step.Told[viewer].Lines, want.Lines) {
				continue
			}
			moved := twin{next, append(slices.Clip(t.moves), move)}
			if got, want := encode(step.Told[viewer]), encode(want); got != want {
				return nil, leak(viewer, "an account", want, got, moved)
			}
			found = append(found, moved)
		}
	}
	s.rng.Shuffle(len(found), func(i, j int) { found[i], found[j] = found[j], found[i] })
	return found[:min(len(found), mostTwins)], nil
}

func (s *suite) compareTwins(actual game.State, twins []twin, viewer game.Seat) error {
	// Once the game is over its secrets are out.
	if len(twins) == 0 || actual.Outcome() != nil {
		return nil
	}
	want := encode(actual.View(viewer))
	for _, t := range twins {
		if got := encode(t.state.View(viewer)); got != want {
			return leak(viewer, "a view", want, got, t)
		}
	}
	if actual.Turn() != viewer || s.rng.IntN(refusalOdds) != 0 {
		return nil
	}
	for _, move := range s.strangers() {
		_, _, want := actual.Play(move)
		if _, _, got := twins[0].state.Play(move); fmt.Sprint(got) != fmt.Sprint(want) {
			return leak(viewer, "a refusal", fmt.Sprint(want), fmt.Sprint(got), twins[0])
		}
	}
	return nil
}

func leak(viewer game.Seat, what, actual, other string, t twin) error {
	same := 0
	for same < min(len(actual), len(other)) && actual[same] == other[same] {
		same++
	}
	const lead = 40
	from := max(0, same-lead)
	return fmt.Errorf("%s gives a secret away to %s, who has the same record of two games:\n…%.120s\nafter %q, but\n…%.120s",
		what, viewerNames[viewer], other[from:], t.moves, actual[from:])
}
