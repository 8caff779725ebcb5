package gametest

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"parlor/internal/game"
)

func raceThat(f fault) race { return race{fault: f, plays: new(int)} }

func described(rules game.Rules) game.Game {
	g := game.Game{Rules: rules, Endings: []game.Ending{"won"}, Events: []game.EventKind{{Kind: "hid", Always: game.To}}}
	if _, counted := rules.(race); counted {
		g.Perft = func(from game.State, depth int) uint64 { return from.(race).Count(depth) }
	}
	return g
}

func TestSoundGamesPass(t *testing.T) {
	for _, rules := range []game.Rules{raceThat(""), shells{}} {
		Run(t, described(rules))
		Opponents(t, game.Game{Rules: rules, Opponents: []game.Opponent{game.Random(game.BothSeats()...)}})
	}
	Playthrough(t, shells{}, game.Setup{}, "testdata/shells.txt")
}

func TestBrokenGamesFail(t *testing.T) {
	for _, c := range []struct {
		rules game.Rules
		want  string
	}{
		{raceThat("starts anything"), "needs a one-line refusal"},
		{raceThat("misreads positions"), "is read back as"},
		{raceThat("lists a move twice"), "listed twice"},
		{raceThat("minds case"), `the legal move "ONE" is refused`},
		{raceThat("plays after the end"), `the illegal move "one" is played`},
		{raceThat("echoes bad moves"), "a reason of one line"},
		{raceThat("refuses without a code"), "without a code"},
		{raceThat("invents an ending"), "not among the game's Endings"},
		{raceThat("invents an event"), "not among the game's Events"},
		{raceThat("drops an event's field"), "other fields than its kind"},
		{raceThat("refuses a legal move"), `the legal move "two" is refused`},
		{raceThat("never ends"), "has not ended"},
		{raceThat("respells moves"), "comes back spelt"},
		{raceThat("draws its own rng"), "the replay of"},
		{raceThat("whispers"), "has no secrets"},
		{raceThat("says nothing"), "needs a line for the record"},
		{raceThat("has no outcome"), "the outcome is null"},
		{raceThat("miscounts"), "count 1 and 1"},
		{raceThat("changes when played"), "the state changed"},
		{raceThat("changes its board's type"), "a board of type string"},
		{raceThat("offers moves to all"), "is offered the moves"},
		{shells{fault: "leaks in a refusal"}, "a refusal gives a secret away to the first seat"},
		{shells{fault: "leaks in an event"}, "an account gives a secret away to the first seat"},
		{shells{fault: "leaks to the spectator"}, "a view gives a secret away to the spectator"},
		{shells{fault: "leaks a move later"}, "a view gives a secret away to the first seat"},
	} {
		t.Run(c.want, func(t *testing.T) {
			if err := conforms(described(c.rules), game.Setup{}); !strings.Contains(fmt.Sprint(err), c.want) {
				t.Errorf("%+v gives: %v", c.rules, err)
			}
		})
	}
}

type playerFunc func(game.View, game.Limits) (game.Choice, error)

func (f playerFunc) Choose(_ context.Context, view game.View, limits game.Limits) (game.Choice, error) {
	return f(view, limits)
}

func TestBrokenOpponentsFail(t *testing.T) {
	calls, tooSure := 0, 1.5
	for want, player := range map[string]playerFunc{
		"does not choose": func(game.View, game.Limits) (game.Choice, error) { return game.Choice{}, errors.New("stumped") },
		"illegal move":    func(game.View, game.Limits) (game.Choice, error) { return game.Choice{Move: "three"}, nil },
		"its chances": func(view game.View, _ game.Limits) (game.Choice, error) {
			return game.Choice{Move: view.Moves[0], Chances: &tooSure}, nil
		},
		"changes the view": func(view game.View, _ game.Limits) (game.Choice, error) {
			clear(view.Moves)
			return game.Choice{Move: "one"}, nil
		},
		"from the same seed": func(view game.View, _ game.Limits) (game.Choice, error) {
			calls++
			return game.Choice{Move: view.Moves[calls%len(view.Moves)]}, nil
		},
		"does not stop": func(view game.View, limits game.Limits) (game.Choice, error) {
			if limits.Nodes == 0 {
				<-t.Context().Done()
			}
			return game.Choice{Move: view.Moves[0]}, nil
		},
	} {
		opponent := game.Opponent{Seats: game.BothSeats(), New: func(uint64) game.Player { return player }}
		err := opponentConforms(t.Context(), raceThat(""), game.Setup{}, opponent, time.Millisecond)
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
