package coach_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"parlor/internal/coach"
	"parlor/internal/game"
	"parlor/internal/games"
)

// winsWithin is plain minimax over the rules, counting the winner's moves.
func winsWithin(state game.State, winner game.Seat, moves int) bool {
	if outcome := state.Outcome(); outcome != nil {
		return outcome.Points(winner) == 1
	}
	after := func(move string) game.State {
		next, _, _ := state.Play(move)
		return next
	}
	if state.Turn() == winner {
		return moves > 0 && slices.ContainsFunc(state.Moves(), func(move string) bool { return winsWithin(after(move), winner, moves-1) })
	}
	return !slices.ContainsFunc(state.Moves(), func(move string) bool { return !winsWithin(after(move), winner, moves) })
}

func TestWhatAReviewCallsProvedIsSo(t *testing.T) {
	const ending, checkable = 12, 2
	ataxx, checked := must(games.All().Find("ataxx")), 0
	for seed := range uint64(4) {
		state, moves := start("ataxx", ""), selfPlay("ataxx", "greedy", seed, 400)
		for ; len(moves) > ending; moves = moves[1:] {
			state, _, _ = state.Play(moves[0])
		}
		for _, j := range must(ataxx.Tutor.Review(t.Context(), state, moves, quietly)).Moves {
			state, _, _ = state.Play(j.Move)
			if certain := j.Chances == 0 || j.Chances == 1; state.Outcome() == nil && certain != (j.Proved != nil) {
				t.Errorf("the chances are %v, but the proof is %v", j.Chances, j.Proved)
			}
			var side string
			var within int
			if j.Proved != nil {
				_, _ = fmt.Sscanf(j.Proved.Text, "Proved: %s wins within %d", &side, &within) // Some give no number.
			}
			if within == 0 || within > checkable {
				continue
			}
			if checked++; side != ataxx.Info().Seats[j.Proved.Winner] || !winsWithin(state, j.Proved.Winner, within) {
				t.Errorf("in %s, %q is false", state.View(game.Referee).Position, j.Proved.Text)
			}
		}
	}
	if checked == 0 {
		t.Error("nothing was proved")
	}
}

func TestHintsAndAnalysisSayWhatIsProved(t *testing.T) {
	const walledOff = "o--4/---4/---4/7/7/7/6x "
	for _, tc := range []struct{ name, game, position, want string }{
		{"a win too long for the search", "ataxx", walledOff + "x", "Proved: Coral wins, whatever Cyan does."},
		{"the same, for the loser", "ataxx", walledOff + "o", "Proved: Coral wins, whatever Cyan does."},
		{"a loss", "boop", "OO4/6/6/6/6/OO4 x 0 1", "Proved: Grey wins within 1 move."},
		{"nothing", "ataxx", "", ""},
	} {
		t.Run(tc.name, func(t *testing.T) {
			b, state := must(games.All().Find(tc.game)), start(tc.game, tc.position)
			hint := must(b.Tutor.Hint(t.Context(), state.View(state.Turn())))
			analysis := coach.Analyse(t.Context(), b.Game, state, 3, func(coach.Analysis) {})
			for _, proved := range []*coach.Proved{hint.Proved, analysis.Proved} {
				if (proved == nil) != (tc.want == "") || proved != nil && proved.Text != tc.want {
					t.Errorf("got %+v, want %q", proved, tc.want)
				}
			}
			if chances := analysis.Lines[0].Chances; !strings.Contains(hint.Reason, tc.want) || (chances == 0 || chances == 1) != (tc.want != "") {
				t.Errorf("got %q and %+v", hint.Reason, analysis)
			}
		})
	}
}
