// Package questtest holds a game's quest to its promises: computer players can
// earn every star and medal, and find each chapter harder than the last.
package questtest

import (
	"flag"
	"slices"
	"testing"

	"parlor/internal/box"
	"parlor/internal/game"
	"parlor/internal/quest"
)

var twists = []quest.Twist{"", quest.Handicap, quest.HeadStart, quest.Clock, quest.Rescue, quest.OtherSide}

var panelGames = flag.Int("panel", 0, "the games that each of the panel plays at each stop, to measure a quest")

// Players are names of opponents, for each seat that a stop may give its player.
type Players [2][]string

// Trial says who tries a quest.
type Trial struct {
	// Heroes look for each star and medal, when the proofs are made again.
	Heroes Players
	// Panel, from weak to strong, each play Games at every stop.
	Panel Players
	Games int
	// Brief, if set, bounds both sides' search in those games, unless they are measured.
	Brief game.Limits
}

// Run checks a box's quest, against testdata/proofs.txt.
func Run(t *testing.T, b box.Box, trial Trial) {
	t.Run("stops are well made", func(t *testing.T) { wellMade(t, b) })
	t.Run("every star and medal is earned", func(t *testing.T) { everythingIsEarned(t, b, trial.Heroes) })
	t.Run("difficulty rises", func(t *testing.T) { difficultyRises(t, b, trial) })
}

func wellMade(t *testing.T, b box.Box) {
	const fewestStops, longestLesson = 24, 200
	stops := b.Quest.Trail().Stops()
	if len(stops) < fewestStops {
		t.Errorf("there are %d stops, not %d", len(stops), fewestStops)
	}
	if b.Quest.Dailies != nil {
		stops = append(stops, b.Quest.Dailies()...)
	}
	seen := map[string]bool{}
	for i, stop := range stops {
		if _, err := b.Opponent(stop.Opponent, stop.Seat.Other()); err != nil {
			t.Errorf("%s: %v", stop.ID, err)
		}
		if seen[stop.ID] || stop.ID == "" || stop.Title == "" || stop.Lesson == "" || len(stop.Lesson) > longestLesson {
			t.Errorf("stop %d needs an id of its own, a title and a short lesson", i+1)
		}
		seen[stop.ID] = true
		if !slices.Contains(twists, stop.Twist) || (stop.Twist == quest.Clock) != (stop.Seconds > 0) {
			t.Errorf("%s: the twist %q does not fit", stop.ID, stop.Twist)
		}
	}
	for _, stop := range b.Quest.Trail().Stops() {
		texts := map[string]bool{"": true}
		for _, feat := range stop.Feats {
			texts[feat.Text()] = true
		}
		if len(stop.Feats) != quest.Stars || len(texts) != quest.Stars+1 {
			t.Errorf("%s needs %d feats, each with words of its own", stop.ID, quest.Stars)
		}
	}
}

// difficultyRises logs the share of games that the panel won, at each stop and in each chapter.
func difficultyRises(t *testing.T, b box.Box, trial Trial) {
	if testing.Short() {
		t.Skip("it plays hundreds of games")
	}
	games, limits, before := trial.Games, trial.Brief, 1.01
	if *panelGames > 0 {
		games, limits = *panelGames, game.Limits{}
	}
	for _, chapter := range b.Quest.Trail().Chapters {
		share := 0.0
		for _, stop := range chapter.Stops {
			won, panel := 0.0, trial.Panel[stop.Seat]
			for i := range games * len(panel) {
				if outcome, _ := playOut(t, b, stop, panel[i%len(panel)], uint64(i), limits); outcome.Points(stop.Seat) == 1 {
					won += 1 / float64(games*len(panel))
				}
			}
			t.Logf("  %-20s %3.0f%%", stop.ID, 100*won)
			share += won / float64(len(chapter.Stops))
		}
		if t.Logf("%-22s %3.0f%%", chapter.ID, 100*share); share >= before {
			t.Errorf("%s is no harder than the chapter before", chapter.ID)
		}
		before = share
	}
}

// Play has a computer take the player's seat at a stop.
func Play(t *testing.T, b box.Box, stop quest.Stop, hero string, seed uint64) (quest.Played, []string) {
	t.Helper()
	_, moves := playOut(t, b, stop, hero, seed, game.Limits{})
	played, err := replay(b, stop, moves)
	must(t, err)
	return played, moves
}

func playOut(t *testing.T, b box.Box, stop quest.Stop, hero string, seed uint64, limits game.Limits) (_ game.Outcome, moves []string) {
	t.Helper()
	rng := game.NewRand(seed)
	var players [2]game.Player
	for i, seat := range []game.Seat{stop.Seat, stop.Seat.Other()} {
		opponent, err := b.Opponent([]string{hero, stop.Opponent}[i], seat)
		must(t, err)
		players[seat] = opponent.New(rng.Uint64())
	}
	state, err := b.Start(stop.Setup)
	must(t, err)
	for state.Outcome() == nil {
		var choice game.Choice
		if legal, turn := state.Moves(), state.Turn(); turn == game.Chance {
			choice.Move = legal[rng.IntN(len(legal))]
		} else {
			choice, err = players[turn].Choose(t.Context(), state.View(turn), limits)
			must(t, err)
		}
		state, _, err = state.Play(choice.Move)
		must(t, err)
		moves = append(moves, choice.Move)
	}
	return *state.Outcome(), moves
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
