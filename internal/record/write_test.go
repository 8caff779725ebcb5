package record

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"parlor/internal/game"
	"parlor/internal/games/ataxx"
	"parlor/internal/games/ataxx/levels"
	"parlor/internal/games/boop"
	"parlor/internal/games/jaws"
)

var (
	ataxxGame = game.Game{Rules: ataxx.Rules{}, Layouts: levels.Layouts{}}
	boopGame  = game.Game{Rules: boop.Rules{}}
	jawsGame  = jaws.Game()
	games     = []game.Game{ataxxGame, boopGame, jawsGame}
)

func written(t testing.TB, r Record, viewer game.Seat) string {
	t.Helper()
	var text strings.Builder
	for _, g := range games {
		if g.Info().Name == r.Game {
			if err := Write(&text, g, r, viewer); err != nil {
				t.Fatal(err)
			}
		}
	}
	return text.String()
}

// randomRecord is a game played at random: whole, resigned, drawn or unfinished.
func randomRecord(t testing.TB, seed uint64) Record {
	t.Helper()
	rng, g := game.NewRand(seed), games[seed%3]
	names := []string{"", "Ann", `"] [Result "0-1`, `C:\ {a} ; “b”] # 迷路\`}
	r := Record{Game: g.Info().Name, Setup: game.Setup{Tournament: rng.IntN(2) == 0 && g.Info().TournamentRules}}
	r.Players = [2]Player{{Name: names[rng.IntN(len(names))], Remote: seed%2 == 0}, {Name: "level:3", Computer: rng.IntN(2) == 0}}
	if g.Layouts != nil && rng.IntN(4) > 0 {
		r.Setup.Layout = g.Layouts.Shipped()[rng.IntN(3)]
	}
	if variants := g.Info().Variants; variants != nil {
		r.Setup.Variant = variants[rng.IntN(len(variants))]
	}
	if rng.IntN(2) == 0 {
		r.Date, r.Tags = time.Unix(rng.Int64N(2e9), 0), map[string]string{"Event": names[3], "Annotator": "Bo"}
		r.Allowance, r.Increment, r.Clocks = 5*time.Minute, 100*time.Millisecond, [2]time.Duration{0, 61007 * time.Millisecond}
	}
	state, err := g.Start(r.Setup)
	for left := rng.IntN(300); err == nil && left > 0 && state.Outcome() == nil; left-- {
		moves := state.Moves()
		r.Moves = append(r.Moves, moves[rng.IntN(len(moves))])
		state, _, err = state.Play(r.Moves[len(r.Moves)-1])
	}
	if err != nil {
		t.Fatal(err)
	}
	if r.Outcome = state.Outcome(); r.Outcome == nil {
		r.Outcome = []*game.Outcome{nil, game.OutOfTime(game.Second), game.Resigned(game.First), game.Agreed(), game.Draw(game.AsRecorded, "rain")}[rng.IntN(5)]
	}
	return r
}

func TestAFileOfEveryGameIsReadBackUnchanged(t *testing.T) {
	var want []Record
	var file strings.Builder
	for seed := range uint64(150) {
		want = append(want, randomRecord(t, seed))
		file.WriteString(written(t, want[seed], game.Referee))
	}
	got, faults := readAll(file.String())
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" || faults != nil {
		t.Error(errors.Join(faults...), diff)
	}
}

func TestPGNWhenTheSecondPlayerBegins(t *testing.T) {
	got := written(t, Record{
		Game: "ataxx", Setup: game.Setup{Position: "x5o/7/7/7/7/7/o5x o"},
		Players: [2]Player{{Name: "Ann \"A\"\n\x1b[31m"}, {Name: "greedy", Computer: true}},
		Date:    time.Date(2026, 3, 1, 9, 30, 0, 0, time.UTC), Allowance: time.Minute,
		Moves: []string{"f6", "b6", "a1c3"}, Outcome: game.Resigned(game.Second),
	}, game.Spectator)
	want := `[Event "?"]
[Site "?"]
[Date "2026.03.01"]
[Round "?"]
[Black "Ann \"A\""]
[White "greedy"]
[Result "1-0"]
[Variant "Ataxx"]
[UTCTime "09:30:00"]
[WhiteType "program"]
[TimeControl "60+0"]
[Termination "resignation"]
[TerminationCode "resignation"]
[PlyCount "3"]
[Rules "casual"]
[FEN "x5o/7/7/7/7/7/o5x o 0 1"]

1... f6 2. b6 a1c3 1-0

`
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestTheMovesTakeOneLine(t *testing.T) {
	r := randomRecord(t, 0)
	_, moves, _ := strings.Cut(written(t, r, game.Referee), "\n\n")
	if len(r.Moves) < 40 || strings.Contains(strings.TrimSpace(moves), "\n") {
		t.Error(moves)
	}
}

func TestAnUnfinishedGameKeepsItsSecrets(t *testing.T) {
	hunt := func(swim string) Record {
		return Record{Game: "jaws", Moves: []string{"start a1", "news 1", swim}}
	}
	east, south := hunt("swim ewe"), hunt("swim sns")
	for _, viewer := range []game.Seat{game.First, game.Spectator} {
		text := written(t, east, viewer)
		if other := written(t, south, viewer); text != other || strings.Contains(text, "a1") {
			t.Errorf("viewer %d can tell where the shark is:\n%s\n%s", viewer, text, other)
		}
		if _, faults := readAll(text); len(faults) != 1 || !strings.Contains(faults[0].Error(), "secret moves were left out") {
			t.Errorf("reading it gave %v", faults)
		}
	}
	if text := written(t, east, game.Second); !strings.Contains(text, "start a1\nnews 1\nswim ewe\nreport") {
		t.Errorf("the shark gets %s", text)
	}
	east.Outcome = game.Win(game.Second, game.AsRecorded, "resignation")
	if text := written(t, east, game.First); !strings.Contains(text, "swim ewe") {
		t.Errorf("once it is over the crew get %s", text)
	}
}
