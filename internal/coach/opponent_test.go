package coach_test

import (
	"slices"
	"strings"
	"testing"

	"parlor/internal/coach"
	"parlor/internal/game"
	"parlor/internal/games"
)

func TestSuggest(t *testing.T) {
	bouts := func(count int, opponent string, points float64) []coach.Bout {
		return slices.Repeat([]coach.Bout{{Opponent: opponent, Seat: game.Second, Points: points}}, count)
	}
	for _, tc := range []struct {
		name, game  string
		bouts       []coach.Bout
		want, words string
	}{
		{"no games", "boop", nil, "level:3", "Try Strength 3 first"},
		{"games against no level", "boop", bouts(5, "random", 1), "level:3", "Try Strength 3 first"},
		{"a win", "boop", bouts(1, "level:4", 1), "level:5", "Going by your last game, you should win about half the time against Strength 5."},
		{"a loss", "boop", bouts(1, "level:4", 0), "level:3", "Strength 3"},
		{"draws", "ataxx", bouts(3, "level:6", 0.5), "level:6", "your last 3 games"},
		{"between two levels", "ataxx", slices.Concat(bouts(4, "level:6", 0), bouts(8, "level:4", 1)), "level:5", ""},
		{"recent wins after old losses", "ataxx", slices.Concat(bouts(10, "level:4", 1), bouts(10, "level:4", 0)), "level:5", ""},
		{"recent losses after old wins", "ataxx", slices.Concat(bouts(10, "level:4", 0), bouts(10, "level:4", 1)), "level:3", ""},
		{"below the first", "ataxx", bouts(3, "level:1", 0), "level:1", "the gentlest"},
		{"above the last", "ataxx", bouts(3, "level:8", 1), "level:8", "none stronger"},
		{"a shark", "jaws", bouts(1, "router", 1), "cunning", "against Sir Sly"},
		{"a crew", "jaws", append([]coach.Bout{{Opponent: "best", Seat: game.First}}, bouts(9, "best", 1)...), "tracker", "your last game,"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			if got := coach.Suggest(must(games.All().Find(tc.game)).Game, tc.bouts); got.Opponent != tc.want || !strings.Contains(got.Text, tc.words) {
				t.Errorf("got %+v, want %s and %q", got, tc.want, tc.words)
			}
		})
	}
}

func TestOnlyACertaintyIsRoundedToOne(t *testing.T) {
	for chance, want := range map[float64]string{0: "0%", 0.001: "1%", 0.5: "50%", 0.999: "99%", 1: "100%"} {
		if got := coach.Percent(chance); got != want {
			t.Errorf("Percent(%v) = %s, want %s", chance, got, want)
		}
	}
}
