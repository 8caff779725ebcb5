package protocol

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/game"
	"parlor/internal/games/ataxx"
	"parlor/internal/games/boop"
)

// dullEngine likes the first moves best, and thinks for a second a ply. It
// reports its options as its nodes, and how often it forgot in its score.
type dullEngine struct {
	game.Player
	options game.EngineOptions
	forgot  int
}

func (e *dullEngine) Forget() { e.forgot++ }

func (e *dullEngine) Analyse(ctx context.Context, view game.View, limits game.Limits, lines int, progress func(game.Analysis)) game.Analysis {
	found := game.Analysis{Nodes: int64(e.options.HashMB*100 + e.options.Threads)}
	for _, move := range view.Moves[:min(lines, len(view.Moves))] {
		found.Lines = append(found.Lines, game.Line{Moves: []string{move}, Score: 7 + e.forgot})
	}
	for found.Depth < min(max(1, limits.Depth), 3) {
		select {
		case <-ctx.Done():
			return found
		case <-time.After(time.Second):
			found.Depth++
			progress(found)
		}
	}
	return found
}

func withDullEngine(rules game.Rules) game.Game {
	return game.Game{Rules: rules, NewEngine: func(options game.EngineOptions) game.Engine { return &dullEngine{options: options} }}
}

// converse sends lines to a server, where "…" waits a minute, and returns what
// it says.
func converse(t *testing.T, rules game.Rules, lines ...string) (said []string) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		in, feed := io.Pipe()
		go func() {
			defer feed.Close()
			for _, line := range lines {
				if line == "…" {
					time.Sleep(time.Minute)
				} else {
					fmt.Fprintln(feed, line)
				}
			}
		}()
		var out strings.Builder
		if err := Serve(t.Context(), withDullEngine(rules), in, &out); err != nil {
			t.Error(err)
		}
		in.Close()
		said = strings.Split(strings.TrimSuffix(out.String(), "\n"), "\n")
	})
	return said
}

func TestConversations(t *testing.T) {
	const (
		stopped = "info depth 0 score cp 7 nodes 3201 time 0 nps 3201000000 pv K@a1"
		first   = "info depth 1 score cp 7 nodes 3201 time 1000 nps 3201 pv K@a1"
		second  = "info depth 2 score cp 7 nodes 3201 time 2000 nps 1600 pv K@a1"
		best    = "bestmove K@a1"
	)
	for _, c := range []struct {
		name       string
		send, want []string
	}{
		{"greeting, as a Windows shell sends it", []string{"\ufeffugi\r", "", " isready\t"}, []string{
			"id name Parlor Boop", "id author the Parlor authors",
			"option name Hash type spin default 32 min 1 max 4096",
			"option name Threads type spin default 1 min 1 max 64",
			"option name MultiPV type spin default 1 min 1 max 64",
			"option name MoveOverhead type spin default 0 min 0 max 5000",
			"option name Ponder type check default false",
			"ugiok", "readyok",
		}},
		{"the end of input waits for a limit", []string{"go depth 2"}, []string{first, second, best}},
		{"the end of input stops a search with none", []string{"go infinite"}, []string{stopped, best}},
		{"the other seat's clock is no limit", []string{"go p2time 5"}, []string{stopped, best}},
		{"quit stops", []string{"go depth 2", "quit", "isready"}, []string{stopped, best}},
		{"stop", []string{"stop", "go depth 2", "isready", "stop", "stop", "isready"}, []string{"readyok", stopped, best, "readyok"}},
		{"infinite waits for stop", []string{"go infinite", "…", "isready", "stop"}, []string{first, "readyok", best}},
		{"a new game keeps the engine, which forgets", []string{"go depth 1", "uginewgame", "go depth 1"}, []string{
			first, best, strings.Replace(first, "cp 7", "cp 8", 1), best,
		}},
		{"pondering waits, and then has its limit", []string{"go ponder depth 2", "…", "isready", "ponderhit"}, []string{
			first, "readyok", first, second, best,
		}},
		{"pondering is stopped", []string{"go ponder depth 2", "…", "stop", "ponderhit"}, []string{
			first, best, "info string error: ponderhit must follow go ponder",
		}},
		{"the end of input stops pondering", []string{"go ponder depth 2"}, []string{stopped, best}},
		{"searchmoves", []string{"go searchmoves k@C3 K@d4 depth 1"}, []string{
			strings.Replace(first, "a1", "c3", 1), "bestmove K@c3",
		}},
		{"options", []string{
			"setoption name hash value 2", "isready", "setoption name Threads value 3", "setoption name MultiPV value 2",
			"position startpos moves K@a1", "go movetime 9",
		}, []string{
			"readyok",
			"info depth 1 multipv 1 score cp 7 nodes 203 time 1000 nps 203 pv K@b1",
			"info depth 1 multipv 2 score cp 7 nodes 203 time 1000 nps 203 pv K@c1",
			"bestmove K@b1",
		}},
		{"queries", []string{
			"query p1turn", "query gameover", "query result",
			"position fen 6/6/6/6/6/XX4 x 1 0 moves C@c1", "query p1turn", "query gameover", "query result", "go depth 1",
			"position fen 6/6/6/6/6/OOO3 x 0 0", "query result",
			"position fen 6/6/6/6/6/1o4 x 0 0 moves K@a2 K@b1 K@a2 K@b1", "query result",
		}, []string{
			"response true", "response false", "response none",
			"response false", "response true", "response p1win", "info string the game is over: three cats in a row", "bestmove 0000",
			"response p2win", "response draw",
		}},
	} {
		t.Run(c.name, func(t *testing.T) {
			if diff := cmp.Diff(c.want, converse(t, boop.Rules{}, c.send...)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestBadLinesAreReportedAndSurvived(t *testing.T) {
	for line, want := range map[string]string{
		"dance\x1b[2J":                      `no command "dance[2J"`,
		"uai":                               "try ugi, isready",
		"position":                          "write position startpos",
		"position fen":                      "write position startpos",
		"position fen 7/7 x 0 0":            "needs 6 ranks",
		"position startpos moves K@a1 K@a1": `move 2, "K@a1": there is already a kitten on a1`,
		"setoption name Hash":               "write setoption name",
		"setoption name Hash value 0":       `Hash must be 1 to 4096, not "0"`,
		"setoption name Own Book value 1":   `no option "Own Book"`,
		"go depth":                          "depth needs a whole number",
		"go movetime soon":                  `movetime needs a whole number, not "soon"`,
		"setoption name Ponder value maybe": "must be true or false",
		"query":                             "there is no query",
		strings.Repeat("x", MaxLine+1):      "over the limit of 1 MB",
	} {
		said := converse(t, boop.Rules{}, "position startpos moves K@c3", line, "query p1turn")
		if len(said) != 2 || !strings.HasPrefix(said[0], "info string error: ") || !strings.Contains(said[0], want) ||
			said[1] != "response false" {
			t.Errorf("%.40q gives %q, want %q and the position kept", line, said, want)
		}
	}
}

func TestAnUnknownLimitStillGetsAMove(t *testing.T) {
	said := converse(t, ataxx.Rules{}, "uai", "position fen x5o/7/7/7/7/7/o5x o", "go mull wtime 100")
	text := strings.Join(said, "\n")
	if !strings.Contains(text, "uaiok\n") || !strings.Contains(text, `no limit called "mull"`) || !strings.Contains(text, "bestmove b1") {
		t.Errorf("the engine says\n%s", text)
	}
}

func TestLimits(t *testing.T) {
	clocks := game.Limits{Clocks: [2]time.Duration{time.Second, 2 * time.Second}, Increments: [2]time.Duration{3e6, 0}}
	for _, c := range []struct {
		dialect Dialect
		limits  game.Limits
		command string
	}{
		{dialects[0], clocks, "go btime 1000 wtime 2000 binc 3 winc 0"},
		{dialects[1], clocks, "go p1time 1000 p2time 2000 p1inc 3 p2inc 0"},
		{dialects[0], game.Limits{MoveTime: 5e7, Nodes: 9, Depth: 4}, "go movetime 50 nodes 9 depth 4"},
	} {
		if got := c.dialect.goCommand(c.limits); got != c.command {
			t.Errorf("%+v is written %q, want %q", c.limits, got, c.command)
		}
		if got, err := parseGo(strings.Fields(c.command)[1:]); got.limits != c.limits || err != nil {
			t.Errorf("%q is read as %+v (error %v)", c.command, got, err)
		}
	}
	if got, _ := parseGo([]string{"btime", "-20", "movestogo", "3"}); !got.isBounded(game.First) || got.limits.MovesToGo != 3 {
		t.Error("a clock that has run out is read as no clock, or movestogo is lost")
	}
}

func TestMatesAreCountedInMoves(t *testing.T) {
	for plies, want := range map[int]string{1: "mate 1 ", 3: "mate 2 ", 4: "mate 2 ", -1: "mate -1 ", -2: "mate -1 ", -4: "mate -2 "} {
		if got := infoLine(game.Analysis{}, 0, game.Line{WinIn: plies}, false, 0); !strings.Contains(got, want) {
			t.Errorf("a win in %d plies gives %q, want %q", plies, got, want)
		}
	}
}

func TestInfoLinesAreReadBack(t *testing.T) {
	for _, line := range []game.Line{{Score: -52}, {WinIn: 3}, {WinIn: -4}} {
		var got game.Choice
		for rank, l := range []game.Line{line, {Score: 1}} {
			readInfo(strings.Fields(infoLine(game.Analysis{Depth: 9, Nodes: 70}, rank, l, true, 0)), &got)
		}
		if want := (game.Choice{Depth: 9, Nodes: 70, Score: line.Score, WinIn: line.WinIn}); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func FuzzServe(f *testing.F) {
	f.Add("uai\nposition fen x5o/7/7/7/7/7/o5x o moves b1\ngo btime 1 wtime 9223372036854775807")
	f.Add("setoption name MultiPV value 64\ngo infinite depth\nstop\nquery result")
	f.Fuzz(func(t *testing.T, input string) {
		if strings.Contains(input, "quit") {
			return
		}
		if said := converse(t, ataxx.Rules{}, input, "stop", "isready"); said[len(said)-1] != "readyok" {
			t.Errorf("the engine does not survive: %q", said)
		}
	})
}

func TestAnOptionKeepsItsDefault(t *testing.T) {
	said := converse(t, boop.Rules{}, "setoption name Hash value 8", "ugi")
	if want := "option name Hash type spin default 32 min 1 max 4096"; !slices.Contains(said, want) {
		t.Errorf("%q lacks %q", said, want)
	}
}

// BenchmarkReadCommands reads a position of so many moves, and then lines at the
// limit and far past it.
func BenchmarkReadCommands(b *testing.B) {
	position := func(moves int) string {
		return "position startpos moves" + strings.Repeat(" a7a5 a1a3 a5a7 a3a1", moves/4)
	}
	for _, c := range []struct{ name, line, want string }{
		{"8", position(8), "response false"},
		{"80", position(80), "response false"},
		{"100kB", strings.Repeat("z ", MaxLine/20), "info string error: there is no command"},
		{"1MB", strings.Repeat("z ", MaxLine/2), "info string error: there is no command"},
		{"refused", strings.Repeat("z ", 5*MaxLine), "info string error: a line is over"},
	} {
		input := c.line + "\nquery gameover"
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				var out strings.Builder
				err := Serve(b.Context(), withDullEngine(ataxx.Rules{}), strings.NewReader(input), &out)
				if err != nil || !strings.HasPrefix(out.String(), c.want) {
					b.Fatal(out.String(), err)
				}
			}
		})
	}
}
