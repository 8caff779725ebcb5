package games_test

import (
	"errors"
	"fmt"
	"hash/crc32"
	"testing"

	"parlor/internal/box"
	"parlor/internal/game"
	"parlor/internal/games"
)

func ratedGames() box.Boxes {
	return games.All().Where(func(b box.Box) bool { return b.NewRated != nil })
}

func TestEveryRatingHasACharacter(t *testing.T) {
	for _, g := range ratedGames() {
		seen := map[game.Character]bool{}
		for rating := game.MinRating; rating <= game.MaxRating; rating += 9 {
			o, err := g.Opponent(game.RatedName(rating), game.Second)
			if err != nil || o.Rating != rating || o.Character.Face == "" {
				t.Fatalf("%s at %d: got %+v, %v", g.Info().Title, rating, o, err)
			}
			seen[o.Character] = true
		}
		for _, o := range g.Opponents {
			if o.Rating == 0 || !seen[o.Character] || o.Level == 1 && o.Rating != 600 {
				t.Errorf("%s: %s is rated %d, or no rating has its character", g.Info().Title, o.Name, o.Rating)
			}
		}
	}
}

func TestARatingHasOneSpellingAndARange(t *testing.T) {
	for _, g := range games.All() {
		names := []string{"rating:399", "rating:4001", "rating:", "rating:+800", "rating:0800", "rating:800.5", "rating:99999999999999999999"}
		if g.NewRated == nil {
			names = append(names, "rating:800")
		}
		for _, name := range names {
			if _, err := g.Opponent(name, game.First); !errors.Is(err, game.ErrNoSuchOpponent) {
				t.Errorf("%s, %s: got %v", g.Info().Title, name, err)
			}
		}
	}
}

// People's ratings rest on these players, so no change to the search or to a
// model may alter their moves. If one must, measure the ladder again.
func TestRatedPlayersNeverChange(t *testing.T) {
	want := map[string]string{"ataxx": "899c01ca", "boop": "a171b031"}
	pairs := [][2]string{
		{"level:1", "rating:400"}, {"level:2", "rating:900"}, {"level:3", "rating:1300"}, {"level:4", "rating:1700"},
		{"level:5", "rating:2100"}, {"level:6", "rating:2600"}, {"level:7", "rating:3100"},
	}
	for _, g := range ratedGames() {
		moves := crc32.NewIEEE()
		for _, pair := range pairs {
			fmt.Fprint(moves, playOut(t, g.Game, pair))
		}
		if got := fmt.Sprintf("%08x", moves.Sum32()); got != want[g.Info().Name] {
			t.Errorf("the moves of %s sum to %s, want %s", g.Info().Title, got, want[g.Info().Name])
		}
	}
}

func playOut(t *testing.T, g game.Game, names [2]string) (moves []string) {
	t.Helper()
	players := [2]game.Player{g.Identify(names[0], game.First).New(1), g.Identify(names[1], game.Second).New(2)}
	state, err := g.Start(game.Setup{})
	for err == nil && state.Outcome() == nil {
		var choice game.Choice
		if choice, err = players[state.Turn()].Choose(t.Context(), state.View(state.Turn()), game.Limits{}); err == nil {
			moves = append(moves, choice.Move)
			state, _, err = state.Play(choice.Move)
		}
	}
	if err != nil {
		t.Fatalf("%v after %v: %v", names, moves, err)
	}
	return moves
}
