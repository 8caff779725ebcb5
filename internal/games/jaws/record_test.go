package jaws

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/game"
	"parlor/internal/games/jaws/seamap"
)

func begin(t testing.TB, setup game.Setup) game.State {
	t.Helper()
	start, err := Rules{}.Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	return start
}

// play makes moves that are separated by commas, and returns the last step.
func play(t testing.TB, state game.State, moves string) (game.State, game.Step) {
	t.Helper()
	var step game.Step
	for move := range strings.SplitSeq(moves, ",") {
		var err error
		if state, step, err = state.Play(move); err != nil {
			t.Fatalf("%s: %v", move, err)
		}
	}
	return state, step
}

// TestRecordedGames holds the rules against games played by another program,
// whose comments give the possible cells and the winner.
func TestRecordedGames(t *testing.T) {
	for i, name := range []string{"island", "cove", "archipelago"} {
		for _, crew := range (Rules{}).Info().Variants {
			file, err := os.ReadFile(filepath.Join("testdata", name+"-"+crew+".txt"))
			if err != nil {
				t.Fatal(err)
			}
			start := begin(t, game.Setup{Layout: Layouts{}.Shipped()[i], Variant: crew})
			for number, record := range strings.Split(strings.TrimSpace(string(file)), "\n\n") {
				t.Run(fmt.Sprintf("%s %s %d", name, crew, number+1), func(t *testing.T) {
					if diff := cmp.Diff(record, annotate(t, start, record)); diff != "" {
						t.Error(diff)
					}
				})
			}
		}
	}
}

// annotate replays a record and writes it afresh, comments and all.
func annotate(t *testing.T, state game.State, record string) string {
	moves, err := Rules{}.ReadRecord(state, record)
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, move := range moves {
		var step game.Step
		state, step = play(t, state, move)
		lines = append(lines, step.Told[game.Referee].Lines...)
		if step.Revealed && !strings.HasPrefix(move, "news") {
			lines = append(lines, "# possible "+strings.Join(state.View(Crew).Possible, " "))
		}
	}
	winner := map[float64]string{1: "crew", 0.5: "draw", 0: "shark"}[state.Outcome().Points(Crew)]
	return strings.Join(append(lines, "# winner "+winner), "\n")
}

const opening = "start e1\nnews 2\nswim sew\n"

func TestRecordsAsPeopleTypeThem(t *testing.T) {
	want := []string{"start e1", "news 2", "swim sew", "quint fire c7", "end"}
	for name, record := range map[string]string{
		"whole":             opening + "report kills e2:2 barrels -\nquint fire c7 = miss\nend\n",
		"without answers":   opening + "quint fire c7\nend",
		"case and spacing":  "\ufeff START  E1\r\n\r\nNews\t2\rswim s e w\nREPORT kills E2 : 2 barrels –\nQuint Fire C7=MISS \nEnd",
		"comments anywhere": "# a game\n" + opening + "# so far\nreport kills e2:2 barrels - # ouch\nquint fire c7\nend",
	} {
		got, err := Rules{}.ReadRecord(begin(t, game.Setup{}), record)
		if err != nil || !cmp.Equal(got, want) {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestFalseRecords(t *testing.T) {
	for name, c := range map[string]struct{ record, want string }{
		"false kills":       {opening + "report kills e2:1 barrels -", `line 4: "report kills e2:1 barrels -": the report is false`},
		"false barrels":     {opening + "report kills e2:2 barrels f2", "line 4"},
		"a report twice":    {opening + strings.Repeat("report kills e2:2 barrels -\n", 2), "line 5"},
		"false answer":      {opening + "\nquint fire c7 = tag", `line 5: "quint fire c7 = tag": the answer is false: it was "miss"`},
		"needless answer":   {opening + "quint move s = miss", "has no answer"},
		"illegal move":      {opening + "quint move n", "line 4: \"quint move n\": a boat cannot cross land"},
		"the crew's record": {"news 2", "must first pick where to start"},
		"too long":          {strings.Repeat("\n", maxRecordBytes+1), "limit of 1 MB"},
	} {
		if _, err := (Rules{}).ReadRecord(begin(t, game.Setup{}), c.record); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

func FuzzReadRecord(f *testing.F) {
	f.Add(opening + "report kills e2:2 barrels -\nhooper move ne\nhooper ping = far\nbrody move n\nbrody look e2 = seen\nend")
	start := begin(f, game.Setup{Variant: "trio"})
	f.Fuzz(func(t *testing.T, record string) {
		moves, err := Rules{}.ReadRecord(start, record)
		if err != nil {
			return
		}
		again, err := Rules{}.ReadRecord(start, strings.Join(moves, "\n"))
		if err != nil || !cmp.Equal(moves, again) {
			t.Errorf("%q reads back as %q, %v", moves, again, err)
		}
	})
}

// quietSeason gives a function that reads the record of so many rounds in which
// nobody is eaten.
func quietSeason(t testing.TB, rounds int) (read func()) {
	endless := seamap.Shipped()[0]
	endless.Crews[0].Rounds = seamap.MaxNumber
	start := begin(t, game.Setup{Layout: LayoutOf(endless)})
	record := []string{"start a1"}
	state, _ := play(t, start, record[0])
	for round := range rounds {
		moves := []string{state.Moves()[0], []string{"swim ewe", "swim wew"}[round%2], "end"}
		state, _ = play(t, state, strings.Join(moves, ","))
		record = append(record, moves...)
	}
	text := strings.Join(record, "\n")
	return func() {
		if moves, err := (Rules{}).ReadRecord(start, text); len(moves) != len(record) {
			t.Fatal(err)
		}
	}
}

func TestARecordTakesMemoryInProportionToItsRounds(t *testing.T) {
	allocated := func(read func()) uint64 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		read()
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc
	}
	if short, long := allocated(quietSeason(t, 9)), allocated(quietSeason(t, 90)); long > 15*short {
		t.Errorf("9 rounds take %d bytes, and 90 take %d", short, long)
	}
}

func BenchmarkReadRecord(b *testing.B) {
	for _, rounds := range []int{9, 90} {
		read := quietSeason(b, rounds)
		b.Run(fmt.Sprint(rounds), func(b *testing.B) {
			for b.Loop() {
				read()
			}
		})
	}
}

func TestTheManualsRecordIsTrue(t *testing.T) {
	manual := string(must(os.ReadFile(filepath.Join("..", "..", "..", "docs", "rules.md"))))
	_, record, _ := strings.Cut(manual, "```")
	record, _, _ = strings.Cut(record, "```")
	moves, err := Rules{}.ReadRecord(begin(t, game.Setup{Variant: "trio"}), record)
	if err != nil || !slices.Contains(moves, "end") {
		t.Errorf("read %q, with %v", moves, err)
	}
}

// FuzzPlay tries a move at any stage of a game.
func FuzzPlay(f *testing.F) {
	for plies, move := range []string{"START b1", "news 2", "swim e w e", "hooper move ne", "quint fire c7", "brody close e2"} {
		f.Add(uint8(plies), move)
	}
	start := begin(f, game.Setup{Variant: "trio"})
	f.Fuzz(func(t *testing.T, plies uint8, move string) {
		state, rng := start, game.NewRand(uint64(plies))
		for ; plies > 0 && state.Outcome() == nil; plies-- {
			moves := state.Moves()
			state, _ = play(t, state, moves[rng.IntN(len(moves))])
		}
		if _, step, err := state.Play(move); err == nil && !slices.Contains(state.Moves(), step.Move) {
			t.Errorf("%q was played as %q, which is not legal", move, step.Move)
		}
	})
}
