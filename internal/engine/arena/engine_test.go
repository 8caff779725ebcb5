package arena

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"parlor/internal/game"
	"parlor/internal/games/ataxx"
	"parlor/internal/games/boop"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"fake-engine": fakeEngine})
}

// fakeEngine plays the first legal move. Its arguments are its game, its one
// dialect, and a vice that it shows when it has the first seat. Like many real
// engines it leaves at a strange greeting, and takes options only before its
// first "isready".
func fakeEngine() {
	rules := map[string]game.Rules{"ataxx": ataxx.Rules{}, "boop": boop.Rules{}}[os.Args[1]]
	dialect, vice := os.Args[2], os.Args[3]
	in := bufio.NewScanner(os.Stdin)
	if in.Scan(); in.Text() != dialect {
		return
	}
	fmt.Printf("a banner\r\n\r\n%sok\r\n", dialect)
	var state game.State
	nodes, ready := "1", false
	for in.Scan() {
		switch words := strings.Fields(in.Text()); {
		case words[0] == "setoption" && !ready:
			nodes = words[4]
		case words[0] == "isready":
			ready = true
			fmt.Println("readyok")
		case words[0] == "position":
			position, moves, _ := strings.Cut(strings.Join(words[2:], " "), " moves ")
			state, _ = rules.Start(game.Setup{Position: position, Tournament: true})
			for move := range strings.FieldsSeq(moves) {
				state, _, _ = state.Play(move)
			}
		case words[0] == "go" && state.Turn() == game.First && vice != "no vice":
			misbehave(vice)
		case words[0] == "go":
			move := state.Moves()[0]
			if dialect == "uai" && len(move) == len("b2") {
				move = "P@" + move // As Fairy-Stockfish spells a clone.
			}
			fmt.Printf("info depth 1 nodes %s\ninfo string nodes 99\nbestmove %s\n", nodes, move)
		}
	}
}

func misbehave(vice string) {
	switch vice {
	case "crash":
		os.Exit(3)
	case "leave":
		os.Exit(0)
	case "cheat":
		fmt.Println("bestmove \x1bz9")
	case "drawl":
		fmt.Println("bestmove k@C3")
	case "mumble":
		fmt.Println("bestmove")
	case "hang":
		time.Sleep(time.Hour)
	}
}

func engineMatch(t *testing.T, rules game.Rules, args string, options ...string) Match {
	t.Helper()
	m := randomMatch(t, rules, 4)
	var err error
	name := fmt.Sprintf("cmd:fake-engine %s %s", rules.Info().Name, args)
	if m.Entrants[0], err = NewEntrant(game.Game{Rules: rules}, name, game.First, Limits{}, options); err != nil {
		t.Fatal(err)
	}
	return m
}

func TestOutsideEnginesPlay(t *testing.T) {
	for _, c := range []struct {
		rules   game.Rules
		dialect string
	}{{ataxx.Rules{}, "uai"}, {ataxx.Rules{}, "ugi"}, {boop.Rules{}, "ugi"}} {
		report, _ := run(t, engineMatch(t, c.rules, c.dialect+` "no vice"`, "Nodes=12"))
		if report.Games != 4 || len(report.Forfeits) > 0 || report.A.MeanNodes != 12 {
			t.Errorf("%s over %s: %+v", c.rules.Info().Name, c.dialect, report)
		}
	}
}

func TestAnEnginesFaultForfeitsOneGame(t *testing.T) {
	for vice, want := range map[string]string{
		"crash":  "crashed (it ended with exit status 3)",
		"leave":  "crashed (it ended without an answer)",
		"cheat":  `played an illegal move ("z9" in 6/6/6/6/6/6 x 0 0: "\x1bz9" is not a move`,
		"mumble": `played an illegal move ("" in 6/6/6/6/6/6 x 0 0: "" is not a move`,
	} {
		report, _ := run(t, engineMatch(t, boop.Rules{}, "ugi "+vice))
		var games []int
		for _, forfeit := range report.Forfeits {
			games = append(games, forfeit.Game)
			if forfeit.Side != "a" || !strings.HasPrefix(forfeit.Error(), want) {
				t.Errorf("%s: got %+v, want %q", vice, forfeit, want)
			}
		}
		if !slices.Equal(games, []int{1, 3}) {
			t.Errorf("%s: the games forfeited are %v, not those in the first seat", vice, games)
		}
	}
}

func TestAHungEngineIsKilledAndStartedAgain(t *testing.T) {
	m := engineMatch(t, boop.Rules{}, "ugi hang")
	// Only the games that it hangs in are played, so no honest move is timed.
	m.Games, m.Entrants[0].Limits = 1, Limits{Clock: 10 * time.Millisecond}
	player, err := m.Entrants[0].Enter(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer player.Close()
	other, _ := m.Entrants[1].Enter(t.Context())
	for _, number := range []int{1, 3} {
		result, err := m.play(t.Context(), number, [2]Competitor{player, other})
		if err != nil || result.Forfeit == nil || result.Forfeit.Fault != LostFlag {
			t.Fatalf("game %d gives the forfeit %v (error %v)", number, result.Forfeit, err)
		}
	}
}

func TestAnEngineThatCannotStartEndsTheMatch(t *testing.T) {
	for name, want := range map[string]string{
		"cmd:no-such-engine":       "cannot run no-such-engine: executable file not found",
		"cmd:fake-engine boop x y": `"fake-engine" does not speak UGI: it ended without an answer`,
	} {
		m := randomMatch(t, boop.Rules{}, 2)
		m.Entrants[1], _ = NewEntrant(game.Game{Rules: boop.Rules{}}, name, game.Second, Limits{}, nil)
		report, err := m.Run(t.Context(), func(Result, Report) error { return nil })
		if report.Games > 0 || !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("%s: %d games and the error %v, want %q", name, report.Games, err, want)
		}
	}
}

func TestAGuestGivesUpAtItsSecondFault(t *testing.T) {
	g := game.Game{Rules: boop.Rules{}}
	start, _ := g.Start(game.Setup{})
	for vice, want := range map[string]string{
		"crash": "cmd:fake-engine boop ugi crash crashed (it ended with exit status 3)",
		"cheat": `cmd:fake-engine boop ugi cheat played an illegal move ("z9"`,
		"drawl": "K@c3",
	} {
		ctx, giveUp := context.WithCancelCause(t.Context())
		guest, err := Invite(ctx, g, "cmd:fake-engine boop ugi "+vice, giveUp)
		if err != nil {
			t.Fatal(err)
		}
		if _, err = guest.Choose(ctx, start.View(game.First), game.Limits{}); ctx.Err() != nil {
			t.Errorf("%s: it gave up at once, with %v", vice, err)
		}
		choice, err := guest.Choose(ctx, start.View(game.First), game.Limits{})
		got := choice.Move
		if err != nil {
			got = fmt.Sprint(context.Cause(ctx))
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %q, want %q", vice, got, want)
		}
		giveUp(nil)
		guest.Close()
	}
}
