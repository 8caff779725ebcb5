package bot_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games/jaws"
	"parlor/internal/games/jaws/bot"
)

// mateActs lets a mate of one role act until it has no more to do.
func mateActs(t *testing.T, state game.State, role string, last bool, seed uint64) (game.State, []string) {
	t.Helper()
	var moves []string
	for state.Outcome() == nil {
		choice, err := bot.NewMate([]string{role}, last, seed).Choose(context.Background(), state.View(jaws.Crew), game.Limits{})
		if choice.Move == "end" {
			break
		}
		if err == nil {
			state, _, err = state.Play(choice.Move)
		}
		if err != nil || !strings.HasPrefix(choice.Move, role) {
			t.Fatalf("%s's mate chose %q: %v", role, choice.Move, err)
		}
		moves = append(moves, choice.Move)
	}
	return state, moves
}

func TestMatesHelpQuintFirstAndBeatAnEasyShark(t *testing.T) {
	const games = 20
	wins, earlyPings := 0, 0
	for seed := range uint64(games) {
		state, rng := after(t, highSeason("trio"), ""), game.NewRand(seed)
		for state.Outcome() == nil {
			switch moves := state.Moves(); state.Turn() {
			case game.Chance:
				state, _, _ = state.Play(moves[rng.IntN(len(moves))])
			case jaws.Shark:
				state, _ = turn(t, state, "drifter", rng.Uint64())
			default:
				var early []string
				if state, early = mateActs(t, state, "quint", false, seed); len(early) > 0 {
					t.Fatalf("Quint did not wait for his partners: %q", early)
				}
				state, _ = mateActs(t, state, "brody", false, seed)
				if state, early = mateActs(t, state, "hooper", false, seed); slices.Contains(early, "hooper ping") {
					earlyPings++
				}
				for _, role := range []string{"quint", "hooper", "brody"} {
					state, _ = mateActs(t, state, role, true, seed)
				}
				if state.Outcome() == nil {
					state, _, _ = state.Play("end")
				}
			}
		}
		if state.Outcome().Points(jaws.Crew) == 1 {
			wins++
		}
	}
	if t.Log(wins, "wins and", earlyPings, "early pings"); wins < games*3/4 || earlyPings < games {
		t.Errorf("the mates won %d of %d games, and pinged early %d times", wins, games, earlyPings)
	}
}
