package arena

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/game"
	"parlor/internal/games/ataxx"
	"parlor/internal/games/ataxx/bot"
	"parlor/internal/games/ataxx/levels"
	"parlor/internal/games/boop"
	"parlor/internal/games/jaws"
)

func randomMatch(t *testing.T, rules game.Rules, games int) Match {
	t.Helper()
	g := game.Game{Rules: rules, Opponents: []game.Opponent{game.Random(game.BothSeats()...)}}
	entrant, err := NewEntrant(g, "random", game.First, Limits{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return Match{
		Game: g, Entrants: [2]Entrant{entrant, entrant}, Games: games,
		Openings: []game.Setup{{Tournament: true}}, Seed: 1, Patience: time.Minute,
	}
}

func run(t *testing.T, m Match) (Report, []Result) {
	t.Helper()
	var results []Result
	report, err := m.Run(t.Context(), func(result Result, _ Report) error {
		result.efforts, result.Comments = [2]effort{}, nil
		results = append(results, result)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return report, results
}

// scripted is a competitor that plays the first move after doing as it is told.
type scripted func(context.Context, Question) error

func (scripted) NewGame(context.Context, uint64) error { return nil }

func (s scripted) Choose(ctx context.Context, q Question) (game.Choice, error) {
	return game.Choice{Move: q.View.Moves[0], Nodes: 5}, s(ctx, q)
}

func (scripted) Close() {}

func (s scripted) entrant(limits Limits) Entrant {
	return Entrant{Limits: limits, Enter: func(context.Context) (Competitor, error) { return s, nil }}
}

func thinksFor(pause time.Duration) scripted {
	return func(ctx context.Context, _ Question) error {
		select {
		case <-ctx.Done():
		case <-time.After(pause):
		}
		return nil
	}
}

func TestPairsShareAnOpeningAndSwapSides(t *testing.T) {
	m := randomMatch(t, ataxx.Rules{}, 7)
	m.RandomPlies = 4
	report, results := run(t, m)
	openings, wins := map[string]bool{}, 0
	for i, result := range results {
		if result.Number != i+1 || result.SeatOfA != game.Seat(i%2) || result.Setup.Position != results[i&^1].Setup.Position {
			t.Errorf("game %d is number %d, with A in seat %d, from %s", i+1, result.Number, result.SeatOfA, result.Setup.Position)
		}
		openings[result.Setup.Position] = true
		if winner := result.Outcome.Winner; winner != nil && *winner == result.SeatOfA {
			wins++
		}
	}
	if len(openings) != 4 || report.Games != 7 || report.Wins != wins {
		t.Errorf("%d openings and %d wins are reported as %+v", len(openings), wins, report)
	}
}

func TestRandomOpeningsLeaveBothSidesAChance(t *testing.T) {
	m := randomMatch(t, ataxx.Rules{}, 0)
	m.RandomPlies = 4
	judge := bot.Search.Engine(game.EngineOptions{HashMB: 1})
	decided := func() (count int) {
		for pair := range 40 {
			_, state, err := m.opening(pair)
			if err != nil {
				t.Fatal(err)
			}
			if judge.Analyse(t.Context(), state.View(state.Turn()), game.Limits{Nodes: 1000}, 1, nil).Lines[0].WinIn != 0 {
				count++
			}
		}
		return count
	}
	unjudged := decided()
	m.Game.NewEngine = bot.Search.Engine
	if judged := decided(); unjudged == 0 || judged > 0 {
		t.Errorf("%d openings are decided, and %d with no engine to judge them", judged, unjudged)
	}
}

func TestTheSeedDecidesAMatchAtAnyConcurrency(t *testing.T) {
	for _, rules := range []game.Rules{boop.Rules{}, jaws.Rules{}} {
		m := randomMatch(t, rules, 6)
		_, alone := run(t, m)
		m.Concurrency = 3
		_, together := run(t, m)
		m.Seed++
		_, other := run(t, m)
		if !reflect.DeepEqual(alone, together) || reflect.DeepEqual(alone, other) {
			t.Errorf("in %s the seed does not decide the games", rules.Info().Title)
		}
	}
}

func TestOnlyAHopelessPlayerResigns(t *testing.T) {
	m := randomMatch(t, ataxx.Rules{}, 2)
	m.Game.NewRated = bot.Search.Rated()
	for side, name := range []string{"rating:2750", "rating:2320"} {
		m.Entrants[side], _ = NewEntrant(m.Game, name, game.First, Limits{}, nil)
	}
	_, whole := run(t, m)
	m.Resign = 0.05
	_, cut := run(t, m)
	for i, short := range cut {
		if short.Outcome.Code != game.Resignation || *short.Outcome.Winner != *whole[i].Outcome.Winner || len(short.Moves) >= len(whole[i].Moves) {
			t.Errorf("%d moves and %+v became %d and %+v", len(whole[i].Moves), whole[i].Outcome, len(short.Moves), short.Outcome)
		}
	}
}

func TestAnOutsideEnginesScoreIsReadAsChances(t *testing.T) {
	for want, choice := range map[string]game.Choice{
		"none": {}, "0.250": {Chances: new(0.25), Depth: 3, Score: 400}, "0.500": {Depth: 3},
		"0.909": {Depth: 3, Score: 400}, "0.010": {Depth: 3, Score: -800}, "1.000": {Depth: 3, WinIn: 3}, "0.000": {Depth: 3, WinIn: -2},
	} {
		got := "none"
		if chances := chancesOf(choice); chances != nil {
			got = fmt.Sprintf("%.3f", *chances)
		}
		if got != want {
			t.Errorf("%+v gives %s, want %s", choice, got, want)
		}
	}
}

func TestComments(t *testing.T) {
	for want, choice := range map[string]game.Choice{
		"0.031s": {}, "-0.52/12 0.031s": {Depth: 12, Score: -52}, "+M2/4 0.031s": {Depth: 4, WinIn: 3}, "-M1/4 0.031s": {Depth: 4, WinIn: -2},
	} {
		if got := comment(choice, 31*time.Millisecond); got != want {
			t.Errorf("%+v gives %q, want %q", choice, got, want)
		}
	}
}

func TestForfeits(t *testing.T) {
	const ms = time.Millisecond
	for _, c := range []struct {
		name   string
		player scripted
		limits Limits
		margin time.Duration
		want   string
	}{
		{"an error", func(context.Context, Question) error { return errors.New("oh\ndear") }, Limits{}, 0, "crashed (oh dear)"},
		{"a panic", func(context.Context, Question) error { panic("oh dear") }, Limits{}, 0, "crashed (panic: oh dear)"},
		{"a hang", thinksFor(time.Hour), Limits{MoveTime: time.Second}, 0, "stopped answering (no answer in 1m1s)"},
		{"a slow move", thinksFor(2 * time.Second), Limits{MoveTime: time.Second}, 0, ""},
		{"a flag", thinksFor(30 * ms), Limits{Clock: 65 * ms, Increment: 10 * ms}, 0, "ran out of time (no answer in 25ms)"},
		{"living on the increment", thinksFor(10 * ms), Limits{Clock: 11 * ms, Increment: 10 * ms}, 0, ""},
		{"living on the margin", thinksFor(12 * ms), Limits{Clock: 10 * ms, Increment: 10 * ms}, 3 * ms, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				m := randomMatch(t, boop.Rules{}, 2)
				m.Entrants[1], m.Margin = c.player.entrant(c.limits), c.margin
				report, results := run(t, m)
				if c.want == "" {
					if len(report.Forfeits) > 0 {
						t.Errorf("the forfeits are %+v", report.Forfeits)
					}
					return
				}
				if report.Wins != 2 || len(report.Forfeits) != 2 || report.Forfeits[1].Side != "b" || report.Forfeits[1].Error() != c.want {
					t.Fatalf("got %+v, want two forfeits by b: %s", report, c.want)
				}
				if reason := results[1].Outcome.Reason; reason != "Ginger "+string(report.Forfeits[1].Fault) {
					t.Errorf("the second game ends with %q", reason)
				}
			})
		})
	}
}

func TestATurnOfSeveralMovesIsTimedWhole(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := randomMatch(t, jaws.Rules{}, 2)
		moves := 0
		m.Entrants[0] = scripted(func(_ context.Context, q Question) error {
			if q.View.Turn != game.First || q.Moves != nil || q.Limits.MoveTime != time.Second {
				t.Errorf("A is asked for seat %d, told %q, and given %+v", q.View.Turn, q.Moves, q.Limits)
			}
			moves++
			time.Sleep(time.Millisecond)
			return nil
		}).entrant(Limits{MoveTime: time.Second})
		report, results := run(t, m)
		turns := 0
		for _, result := range results {
			for i, move := range result.Moves[1:] {
				if strings.HasPrefix(result.Moves[i], "swim") && !strings.HasPrefix(move, "news") {
					turns++
				}
			}
		}
		if want := round(float64(moves)/float64(turns), 2); report.A.Turns != turns || report.A.MeanMS != want || moves <= turns {
			t.Errorf("%d moves in %d turns are reported as %+v", moves, turns, report.A)
		}
	})
}

func TestASequentialTestStopsAtItsVerdict(t *testing.T) {
	for loser, want := range []Verdict{Failed, Passed} {
		m := randomMatch(t, boop.Rules{}, 1000)
		m.SPRT, m.Concurrency = &SPRT{Elo1: 10}, 2
		m.Entrants[loser] = scripted(func(context.Context, Question) error { return errors.New("no") }).entrant(Limits{})
		if report, _ := run(t, m); report.SPRT.Verdict != want || report.Games > 30 {
			t.Errorf("after %d games the test stands at %+v, want %s", report.Games, report.SPRT, want)
		}
	}
}

func TestAnInterruptedMatchKeepsItsResults(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	report, err := randomMatch(t, boop.Rules{}, 100).Run(ctx, func(result Result, _ Report) error {
		if result.Number == 3 {
			interrupt()
		}
		return nil
	})
	if report.Games != 3 || len(report.Forfeits) > 0 || !errors.Is(err, context.Canceled) {
		t.Errorf("got %+v and %v", report, err)
	}
}

func TestElo(t *testing.T) {
	for _, c := range []struct{ wins, losses, draws, elo, margin float64 }{
		{60, 38, 2, 77.7, 69.1},
		{38, 60, 2, -77.7, 69.1},
		{50, 50, 0, 0, 68.1},
		{10, 0, 0, 528.9, 492.8},
		{0, 0, 10, 0, 61.9},
	} {
		elo, margin := sample{}.with(1, c.wins).with(0, c.losses).with(0.5, c.draws).elo()
		if round(elo, 1) != c.elo || round(margin, 1) != c.margin {
			t.Errorf("%+v gives %.1f ± %.1f", c, elo, margin)
		}
	}
}

func TestASequentialTestErrsOneTimeInTwenty(t *testing.T) {
	const trials, fortyElo = 1000, 0.5573
	rng := game.NewRand(1)
	for wrong, chance := range map[Verdict]float64{Passed: 0.5, Failed: fortyElo} {
		errs := 0
		for range trials {
			verdict := Undecided
			for pairs := (sample{}); verdict == Undecided; verdict = (SPRT{Elo1: 40}).judge(pairs).Verdict {
				score := 0.0
				for range 2 {
					if rng.Float64() < chance {
						score += 0.5
					}
				}
				pairs = pairs.with(score, 1)
			}
			if verdict == wrong {
				errs++
			}
		}
		if errs < trials*2/100 || errs > trials*7/100 {
			t.Errorf("%d of %d tests wrongly %s", errs, trials, wrong)
		}
	}
}

func TestReadOpenings(t *testing.T) {
	const a, b = "x5o/7/7/7/7/7/o5x x 0 1", "x5o/7/7/3-3/7/7/o5x o"
	g := game.Game{Rules: ataxx.Rules{}, Layouts: levels.Layouts{}}
	for file, want := range map[string]string{
		"\ufeff# {mine}\r\n" + a + "\r\n\r\n\t" + b + " # blocked": a + "|" + b,
		`[{"name": "Lane", "board": [[1, 0, 0, 2]]}]`:              "Lane",
		a + "\n\nx5o":           "line 3: not an Ataxx position",
		"x6/7/7/7/7/7/7 o 0 1":  "line 1: the game is already over",
		"# nothing":             "the file has no openings",
		`{"board": [[1, 5, 2]]`: "line 1",
	} {
		openings, _, err := ReadOpenings(g, game.Setup{}, []byte(file))
		var got []string
		for _, opening := range openings {
			got = append(got, opening.Position+opening.Layout.Name)
		}
		if strings.Join(got, "|") != want && !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q gives %q and %v, want %q", file, got, err, want)
		}
	}
}

func FuzzReadOpenings(f *testing.F) {
	f.Add([]byte("x5o/7/7/7/7/7/o5x x # open\n"))
	f.Add([]byte(`{"board": [[1, 0, 0, 2]]}`))
	f.Fuzz(func(t *testing.T, file []byte) {
		openings, _, err := ReadOpenings(game.Game{Rules: ataxx.Rules{}, Layouts: levels.Layouts{}}, game.Setup{}, file)
		if (err == nil) == (len(openings) == 0) {
			t.Errorf("%d openings, and the error %v", len(openings), err)
		}
	})
}

func BenchmarkReadOpenings(b *testing.B) {
	for _, count := range []int{1000, 10000} {
		file := []byte(strings.Repeat(ataxx.OpenBoard+" # open\n", count))
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				if openings, _, err := ReadOpenings(game.Game{Rules: ataxx.Rules{}, Layouts: levels.Layouts{}}, game.Setup{}, file); len(openings) != count {
					b.Fatal(err)
				}
			}
		})
	}
}
