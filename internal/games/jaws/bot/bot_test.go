package bot_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/internal/game"
	"parlor/internal/game/gametest"
	"parlor/internal/games/jaws"
	"parlor/internal/games/jaws/bot"
	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/seamap"
	"parlor/internal/games/jaws/workshop"
)

var box = game.Game{Rules: jaws.Rules{}, Opponents: bot.Opponents()}

// brief allows best a few playouts.
var brief = game.Limits{Nodes: 5000}

func highSeason(crew string) game.Setup {
	return game.Setup{Layout: jaws.Layouts{}.Shipped()[3], Variant: crew}
}

// after plays a record from a set-up.
func after(t testing.TB, setup game.Setup, record string) game.State {
	t.Helper()
	state, err := box.Start(setup)
	for move := range strings.SplitSeq(record, ",") {
		if err == nil && move != "" {
			state, _, err = state.Play(move)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return state
}

// turn lets a fresh opponent play one whole turn.
func turn(t testing.TB, state game.State, name string, seed uint64) (game.State, []string) {
	t.Helper()
	seat := state.Turn()
	opponent, err := box.Opponent(name, seat)
	if err != nil {
		t.Fatal(err)
	}
	var moves []string
	for player := opponent.New(seed); state.Turn() == seat && state.Outcome() == nil; {
		choice, err := player.Choose(context.Background(), state.View(seat), brief)
		if err == nil {
			state, _, err = state.Play(choice.Move)
		}
		if err != nil {
			t.Fatal(err)
		}
		moves = append(moves, choice.Move)
	}
	return state, moves
}

func TestContract(t *testing.T) {
	gametest.Opponents(t, box, game.Setup{}, game.Setup{Layout: jaws.Layouts{}.Shipped()[2], Variant: "trio"}, highSeason("trio"))
}

// A table holds back the move of an opponent that has a pace until that time is
// up, so that an easy choice looks like a hard one.
func TestEverySharkKeepsAPace(t *testing.T) {
	for _, name := range []string{"drifter", "router", "cunning", "best"} {
		if shark, err := box.Opponent(name, jaws.Shark); err != nil || shark.Pace <= 0 || shark.Pace >= time.Second {
			t.Errorf("%s has the pace %v, %v; want one under a second", name, shark.Pace, err)
		}
	}
}

// TestStrength uses small samples, so its bounds are loose.
func TestStrength(t *testing.T) {
	island, err := seamap.Shipped()[0].Map()
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		crew  func(*rand.Rand) bot.Crew
		shark func(*rand.Rand) bot.Shark
		games int
		// least and most bound the percentage that the shark wins.
		least, most int
	}{
		"idle v drifter":    {bot.Idle, bot.Drifter, 100, 90, 100},
		"idle v cunning":    {bot.Idle, bot.Cunning, 30, 90, 100},
		"idle v best":       {bot.Idle, bot.BestShark, 10, 90, 100},
		"chaser v router":   {bot.Chaser, bot.Router, 100, 45, 95},
		"tracker v router":  {bot.Tracker, bot.Router, 100, 5, 30},
		"tracker v cunning": {bot.Tracker, bot.Cunning, 200, 40, 75},
		"tracker v best":    {bot.Tracker, bot.BestShark, 20, 60, 100},
		"best v cunning":    {bot.BestCrew, bot.Cunning, 40, 0, 45},
	} {
		for _, crew := range island.Crews {
			rng, wins := game.NewRand(1), 0
			for range c.games {
				if end, _ := (bot.Duel{Crew: c.crew(rng), Shark: c.shark(rng), Limits: [2]game.Limits{brief, brief}}).Play(t.Context(), hunt.Begin(island, crew), rng); end.SharkWon() {
					wins++
				}
			}
			if share := 100 * wins / c.games; share < c.least || share > c.most {
				t.Errorf("%s, %s: the shark won %d%%, want %d to %d", name, crew.Name(), share, c.least, c.most)
			}
		}
	}
}

// TestSeasonStrength holds High Season to its design, loosely and for the players
// that are quick to try.
func TestSeasonStrength(t *testing.T) {
	sea, err := seamap.Shipped()[3].Map()
	if err != nil {
		t.Fatal(err)
	}
	const games = 60
	for name, c := range map[string]struct {
		crew  func(*rand.Rand) bot.Crew
		shark func(*rand.Rand) bot.Shark
		// least and most bound the percentage that the shark wins.
		least, most int
	}{
		"idle v drifter":    {bot.Idle, bot.Drifter, 88, 100},
		"tracker v drifter": {bot.Tracker, bot.Drifter, 0, 25},
		"tracker v router":  {bot.Tracker, bot.Router, 15, 55},
	} {
		for _, crew := range sea.Crews {
			rng, wins := game.NewRand(1), 0
			for range games {
				if end, _ := (bot.Duel{Crew: c.crew(rng), Shark: c.shark(rng)}).Play(t.Context(), hunt.Begin(sea, crew), rng); end.SharkWon() {
					wins++
				}
			}
			if share := 100 * wins / games; share < c.least || share > c.most {
				t.Errorf("%s, %s: the shark won %d%%, want %d to %d", name, crew.Name(), share, c.least, c.most)
			}
		}
	}
}

func TestBestSearchesAsFarAsItMay(t *testing.T) {
	for seat, record := range map[game.Seat]string{jaws.Shark: "start d1,news 1", jaws.Crew: "start d1,news 1,swim ewe"} {
		view := after(t, highSeason("solo"), record).View(seat)
		best, _ := box.Opponent("best", seat)
		for _, limit := range []int64{5000, 50_000} {
			choice, err := best.New(1).Choose(t.Context(), view, game.Limits{Nodes: limit})
			// The crew keep half for after the shot, and a playout under way is finished.
			if err != nil || choice.Nodes < limit/2 || choice.Nodes > limit+5000 {
				t.Errorf("seat %d used %d nodes of %d: %v", seat, choice.Nodes, limit, err)
			}
		}
	}
}

// TestPlansAreLegal plays by the full rules on odd maps, with the most actions
// and barrels that a map may give.
func TestPlansAreLegal(t *testing.T) {
	generous := strings.NewReplacer(`Actions": 2`, `Actions": 6`, `Actions": 3`, `Actions": 6`, `"shopBarrels": 3`, `"shopBarrels": 9`)
	for seed, size := range [][2]int{{3, 3}, {5, 4}, {3, 14}, {12, 9}} {
		layout, err := workshop.Workshop{}.Generate(uint64(seed), size[0], size[1])
		if err != nil {
			t.Fatal(err)
		}
		layout.Data = generous.Replace(layout.Data)
		for _, crew := range []string{"chaser", "tracker", "best"} {
			state := after(t, game.Setup{Layout: layout, Variant: "trio"}, "")
			for state.Outcome() == nil {
				if state.Turn() == game.Chance {
					state, _, _ = state.Play(state.Moves()[0])
				} else {
					state, _ = turn(t, state, [...]string{jaws.Crew: crew, jaws.Shark: "best"}[state.Turn()], 1)
				}
			}
		}
	}
}

func TestCrewsTakeASureShot(t *testing.T) {
	// Two kills pin the shark to South Beach, two steps from Quint.
	state := after(t, game.Setup{}, "start e7,news 3,swim new")
	for _, name := range []string{"tracker", "best"} {
		if _, moves := turn(t, state, name, 1); !slices.Contains(moves, "quint fire e6") {
			t.Errorf("%s played %q", name, moves)
		}
	}
}

func TestBestMixesItsChoices(t *testing.T) {
	for name, c := range map[string]struct{ record, prefix string }{
		"shots":  {"start d1,news 1,swim wsw", "quint fire"},
		"swims":  {"start e7,news 1", ""},
		"starts": {"", "start"},
	} {
		state, seen := after(t, highSeason("solo"), c.record), map[string]int{}
		const seeds = 40
		for seed := range uint64(seeds) {
			_, moves := turn(t, state, "best", seed)
			for _, move := range moves {
				if strings.HasPrefix(move, c.prefix) {
					seen[move]++
				}
			}
		}
		for move, times := range seen {
			if len(seen) < 2 || times > seeds*9/10 {
				t.Errorf("%s: %q is too easy to foresee among %v", name, move, seen)
			}
		}
		if len(seen) == 0 {
			t.Errorf("no %s", name)
		}
	}
}

// BenchmarkTurn times whole turns of a trio game just after a quiet first
// round, when the most cells are possible, by players that remember nothing.
func BenchmarkTurn(b *testing.B) {
	vast, err := workshop.Workshop{}.Generate(1, seamap.MaxSide, seamap.MaxSide)
	if err != nil {
		b.Fatal(err)
	}
	for size, layout := range map[string]game.Layout{"9x7": {}, "26x26": vast} {
		setup := game.Setup{Layout: layout, Variant: "trio"}
		for kind, record := range map[string]string{
			"start": "", "swim": "start a7,news 1,swim nsn,end,news 2", "crew": "start a7,news 1,swim nsn,end,news 2,swim sns",
		} {
			state := after(b, setup, record)
			b.Run(fmt.Sprintf("%s/%s", size, kind), func(b *testing.B) {
				for b.Loop() {
					turn(b, state, "best", 1)
				}
			})
		}
	}
}
