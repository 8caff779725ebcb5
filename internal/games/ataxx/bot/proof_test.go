package bot

import (
	"testing"

	"parlor/internal/engine/neural/neuraltest"
	"parlor/internal/game"
	"parlor/internal/games/ataxx"
)

func TestProve(t *testing.T) {
	for _, c := range []struct {
		name, fen string
		// want is the mover's points, or a half for no proof.
		want float64
	}{
		{"the start", ataxx.OpenBoard, 0.5},
		{"shut in, though far ahead", "ooooooo/ooooooo/-------/-------/x6/7/7 o", 0},
		{"room that only a jump reaches", "ooooo--/-------/-------/xx-4/-------/-------/------- x", 1},
		{"shut in, but with enough", "ooooo--/-------/-------/x1-----/-------/-------/------- x", 0},
		{"the last cell", "xxxxxxx/xxxxxxx/xxxxxxx/xxx1ooo/ooooooo/ooooooo/ooooooo o", 1},
		{"a draw", "ooo----/-------/-------/x2----/-------/-------/------- x", 0.5},
	} {
		t.Run(c.name, func(t *testing.T) {
			view, got := viewOf(t, c.fen, false), 0.5
			if proof := Prove(view); proof != nil {
				got = game.Outcome{Winner: &proof.Winner}.Points(view.Turn)
			}
			if got != c.want {
				t.Errorf("the mover gets %v, want %v", got, c.want)
			}
		})
	}
}

// endings calls visit with the positions of games between two equal players.
func endings(t testing.TB, rating, games int, visit func(game.State, game.View)) {
	t.Helper()
	rated := Search.Rated()
	for seed := range uint64(games) {
		player := rated(rating, seed)
		for state := neuraltest.Start(t, ataxx.Rules{}, game.Setup{}); state.Outcome() == nil; {
			view := state.View(state.Turn())
			visit(state, view)
			choice, err := player.Choose(t.Context(), view, game.Limits{})
			if err != nil {
				t.Fatal(err)
			}
			state = neuraltest.Play(t, state, choice.Move)
		}
	}
}

func TestProofsPlayOutAndTheSearchAgrees(t *testing.T) {
	engine, proofs := Search.Engine(game.EngineOptions{HashMB: 1}), 0
	endings(t, 1500, 3, func(state game.State, view game.View) {
		if view.Board.(ataxx.Board).Position().Empty.Count() > 3 {
			return
		}
		proof := Prove(view)
		if proof == nil {
			return
		}
		proofs++
		for _, move := range proof.Moves {
			state = neuraltest.Play(t, state, move)
		}
		if end := state.Outcome(); end == nil || end.Points(proof.Winner) != 1 {
			t.Errorf("%s: %+v ends in %+v", view.Position, proof, end)
		}
		found := engine.Analyse(t.Context(), view, game.Limits{Nodes: 5000}, 1, nil).Lines[0]
		if (found.Score > 0) != (proof.Winner == view.Turn) {
			t.Errorf("%s: the proof is %+v, but the search finds %+v", view.Position, proof, found)
		}
	})
	if proofs < 6 {
		t.Errorf("only %d endings were proved", proofs)
	}
}
