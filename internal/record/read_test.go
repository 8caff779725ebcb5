package record

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/textfile"
)

func readAll(file string) (records []Record, faults []error) {
	for r, err := range Scan(strings.NewReader(file), games) {
		if err != nil {
			faults = append(faults, err)
		} else {
			records = append(records, r)
		}
	}
	return records, faults
}

// brief writes records as "game moves result", with " | " between.
func brief(records []Record) string {
	var parts []string
	for _, r := range records {
		parts = append(parts, fmt.Sprint(r.Game, " ", strings.Join(r.Moves, " "), " ", resultOf(r.Outcome)))
	}
	return strings.Join(parts, " | ")
}

const (
	stuck = `[FEN "xoo4/ooo4/ooo4/7/7/7/7 x"] `
	// At the hundredth turn with no clone, x leads.
	quiet = `[FEN "xx4o/7/7/7/7/7/7 o 99 60"] 60... g7g5 `
)

var asPeopleSaveIt = map[string]struct{ file, want string }{
	"no tags or result":   {"1. b6 f6 2. a7c5", "ataxx b6 f6 a7c5 *"},
	"no numbers":          {"b6, f6\na7c5\n", "ataxx b6 f6 a7c5 *"},
	"tight and loud":      {"1.B6!? F6?? 2.A7-C5+ 1–0", "ataxx b6 f6 a7c5 1-0"},
	"other numbering":     {"1) b6 1... f6 2 . a7b7 2…f7 ½-½", "ataxx b6 f6 b7 f7 1/2-1/2"},
	"notes":               {"1. b6 $1 {a (b\n[%clk 0:01] 1-0} f6$2 (1... g6 (1... f7) {)} 0-1) +/- ; c5 {\n%x\n2. c5 *", "ataxx b6 f6 c5 *"},
	"word processor":      {"\ufeff[Result\u00a0“0-1”]\r\n\r\n1.\u00a0b6\tf6\r\n", "ataxx b6 f6 0-1"},
	"longer dashes":       {"1.g1–e3 a1—c3 2.a7\u2011c5 g7→e7", "ataxx g1e3 a1c3 a7c5 g7e7 *"},
	"UTF-16":              {"\xff\xfeb\x006\x00", "ataxx b6 *"},
	"titles and a footer": {"[My games]\n2026, club night\n\nMoves: 1. b6 1-0 on time\nGame 2\n1. b7 *\nThe end", "ataxx b6 1-0 | ataxx b7 *"},
	"a title like a move": {"Start of the 2026 season\n[Event \"a\"]\n1. b6", "ataxx b6 *"},
	"no result between":   {"1. b6 f6\n\n1. b7\n[Variant \"boop\"]\n1. k@C3", "ataxx b6 f6 * | ataxx b7 * | boop K@c3 *"},
	"no moves":            {"[Event \"a\"]\n\n[Event \"b\"]\n\n*", "ataxx  * | ataxx  *"},
	"a result of its own": {"[Event \"a\"]\n1. b6\n0-1", "ataxx b6 0-1"},
	"passes":              {stuck + "1. 0000 d7 2. -- e7 3. pass", "ataxx 0000 d7 0000 e7 0000 *"},
	"passes left out":     {stuck + "d7 e7", "ataxx 0000 d7 0000 e7 *"},
	"engines' rule":       {quiet, "ataxx g7g5 1/2-1/2"},
	"people's rule shown": {quiet + "1-0", "ataxx g7g5 1-0"},
	"people's rule said":  {`[Rules "casual"]` + quiet, "ataxx g7g5 1-0"},
	"single quotes":       {"[Variant 'Boop']\n[Result ‘0-1’]\n1. K@c3", "boop K@c3 0-1"},
	"Boop unnamed":        {"1. K@c3 *\n[FEN \"6/6/6/6/6/6 o 0 0\"] *\n[FEN \"startpos\"] b6", "boop K@c3 * | boop  * | ataxx b6 *"},
	"tags on one line":    {"# [Variant \"Jaws\"] [Result \"0-1\"]\nstart a1", "jaws start a1 0-1"},
	"bare transcripts":    {"# mine\nstart a1\nnews 2\n\nSTART b1\n1. b6", "jaws start a1 news 2 * | jaws start b1 * | ataxx b6 *"},
}

func TestReadForgives(t *testing.T) {
	for name, c := range asPeopleSaveIt {
		records, faults := readAll(c.file)
		faults, _ = textfile.Split(faults)
		if got := brief(records); got != c.want || faults != nil {
			t.Errorf("%s: got %s, %v; want %s", name, got, faults, c.want)
		}
	}
}

func TestReadCuteataxx(t *testing.T) {
	const file = `[Event "Trial"]
[Site "CuteAtaxx"]
[Date "2026-03-01 09:30:00"]
[Round "1"]
[black "One"]
[white "Two"]
[Result "0-1"]
[FEN "x5o/7/2-1-2/7/2-1-2/7/o5x x 0 1"]
[Adjudicated "Out of time"]
[FinalFEN "x5o/1x3o1/2-1-2/7/2-1-2/7/o5x x 0 2"]
[PlyCount "2"]
[Material "+0"]

1. b6 { movetime 12 } f6 { movetime 9 } 0-1
`
	want := Record{
		Game: "ataxx", Setup: game.Setup{Position: "x5o/7/2-1-2/7/2-1-2/7/o5x x 0 1", Tournament: true},
		Players: [2]Player{{Name: "One"}, {Name: "Two"}}, Date: time.Date(2026, 3, 1, 9, 30, 0, 0, time.UTC),
		Moves: []string{"b6", "f6"}, Outcome: game.Win(game.Second, game.AsRecorded, "Out of time"),
		Annotations: Commented([]string{"b6", "f6"}, []string{"movetime 12", "movetime 9"}),
		Tags:        map[string]string{"Event": "Trial", "Site": "CuteAtaxx", "Date": "2026-03-01 09:30:00", "Round": "1", "Adjudicated": "Out of time"},
	}
	got, faults := readAll(file + "\n" + file)
	if diff := cmp.Diff([]Record{want, want}, got); diff != "" || faults != nil {
		t.Error(faults, diff)
	}
}

func TestABareTranscriptFindsItsCrew(t *testing.T) {
	got, faults := readAll("start a1\nnews 1\nswim ewe\nhooper ping")
	if faults != nil || got[0].Setup.Variant != "duo" || got[0].Setup.Layout.Name != "Gull Island" {
		t.Errorf("got %v, %v", got, faults)
	}
}

func TestAFaultNamesItsPlaceAndSparesTheOtherGames(t *testing.T) {
	const sound = "[Event \"a\"] 1. b6 *\n"
	for faulty, want := range map[string]string{
		"1. b6 f6\n2. d3 *":                        `line 3, move "d3": Coral has no piece next to d3`,
		"1. b6 \x1b[2J *":                          "line 2: ",
		"1. b6 {never\nclosed":                     "line 2: the { here is never closed",
		"1. b6 (1. b7\nf6":                         "line 2: the ( here is never closed",
		"1. b6 ) *":                                "line 2: the ) here closes nothing",
		"[Site \"a]\n1. b6 *":                      `line 2: "[Site \"a]" is not a tag`,
		"[Site \"a\"]\n[Variant \"Chess\"] e4 *":   `line 3: Parlor does not play "Chess"`,
		"[Variant \"Jaws\"] *":                     "line 2: games of Jaws are not written in this notation",
		"[FEN \"7/7 x\"] *":                        "line 2: not an Ataxx position",
		"[Level \"Lost\"] *":                       `line 2: the level "Lost" is neither in the record nor built in`,
		"[Result \"1-0\"] b6 0-1":                  "line 2: the Result tag says 1-0, but the moves end with 0-1",
		"[Result \"1-0\"] [PlyCount \"9\"] b6":     "line 2: the game is cut short, after 1 of its 9 moves",
		`[Rules "tournament"]` + quiet + "1-0":     "line 2: the result is given as 1-0, but the moves make it 1/2-1/2",
		"# [Variant \"Jaws\"]\nstart a1\n\nnews 0": `line 5: "news 0": the news cards are numbered`,
		"# [Map \"Torn\"]\n# | {\nstart a1":        "line 2: in the map that follows, line 1: the JSON is cut short",
	} {
		records, faults := readAll(sound + faulty + "\n" + sound)
		if got := brief(records); got != "ataxx b6 * | ataxx b6 *" || len(faults) != 1 || !strings.HasPrefix(faults[0].Error(), "game 2, "+want) {
			t.Errorf("%q: got %s, %v; want %s", faulty, got, faults, want)
		} else if fault := problem.Of(faults[0]); fault.Code == "" || !strings.HasPrefix(want, fmt.Sprint("line ", fault.Line)) {
			t.Errorf("%q: got the code %q and line %d", faulty, fault.Code, fault.Line)
		}
	}
}

func TestReadRefuses(t *testing.T) {
	var manyTags strings.Builder
	for i := range maxTags + 1 {
		fmt.Fprintf(&manyTags, "[T%d \"\"]", i)
	}
	for want, file := range map[string]string{
		"holds no games":                 "Dear Ann,\nhello",
		"game is over the limit of 8 MB": "b6 {\n" + strings.Repeat(strings.Repeat("a", 1<<20)+"\n", 8) + "}",
		"rich text (RTF)":                `{\rtf1\ansi 1. b6 *}`,
		"JSON in single quotes":          "[{'name': 'a'}]",
		"line is over the limit of 8 MB": strings.Repeat(" ", 8<<20+1),
		"limit of 10000 moves":           strings.Repeat("b6 ", maxMoves+1),
		"limit of 100 tags":              manyTags.String(),
		"limit is 1000 faulty games":     strings.Repeat("1. d4 *\n", maxFaults+1),
	} {
		if records, faults := readAll(file); records != nil || !strings.Contains(errors.Join(faults...).Error(), want) {
			t.Errorf("%s: got %d records and %d faults", want, len(records), len(faults))
		}
	}
}

func TestTextThatIsPassedOverIsTold(t *testing.T) {
	_, notices := readAll("Club night\n\nfor Ann\nMoves: 1. b6 1-0 on time\n1. b7 {kept for later} *\n0-1\n")
	want := `line 1: passed over "Club night" and the text down to line 4
line 4: passed over "on time"
line 6: passed over "0-1"`
	if got := fmt.Sprint(errors.Join(notices...)); got != want {
		t.Errorf("got\n%s", got)
	}
	records, notices := readAll(strings.Repeat("A game\nb6 *\n", maxFaults+1))
	if len(records) != maxFaults+1 || len(notices) != 20 || !strings.HasSuffix(notices[19].Error(), "981 more places down to line 2001") {
		t.Errorf("got %d games, and %v", len(records), notices)
	}
}

// endless is a file that repeats its text for ever.
type endless struct {
	text string
	read int
}

func (e *endless) Read(room []byte) (int, error) {
	size := copy(room, e.text[e.read%len(e.text):])
	e.read += size
	return size, nil
}

func TestScanReadsOnlyAsFarAsItIsAsked(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads 12 MB")
	}
	file := &endless{text: "1. b6 {" + strings.Repeat("a", 500) + "} *\n"}
	count := 0
	for _, err := range Scan(file, games) {
		if count++; err != nil || file.read > count*len(file.text)+1<<20 {
			t.Fatalf("game %d took %d bytes: %v", count, file.read, err)
		}
		if count == 25000 {
			break
		}
	}
	if count < 25000 {
		t.Errorf("it stopped after %d games", count)
	}
}

func TestAFileThatBreaksOffYieldsNoHalfGame(t *testing.T) {
	var got []error
	for _, err := range Scan(io.MultiReader(strings.NewReader("1. b6 *\n1. b6\n"), iotest.ErrReader(io.ErrClosedPipe)), games) {
		got = append(got, err)
	}
	if len(got) != 2 || got[0] != nil || !errors.Is(got[1], io.ErrClosedPipe) {
		t.Errorf("got %v", got)
	}
}

// FuzzRead checks that whatever is read can be written, and then reads the same.
func FuzzRead(f *testing.F) {
	for _, c := range asPeopleSaveIt {
		f.Add([]byte(c.file))
	}
	for _, c := range annotated {
		f.Add([]byte(c.file))
	}
	f.Add([]byte("# [Variant \"Jaws\"]\n# [Map \"Gull Island\"]\n# [TimeControl \"60+1\"]\n# [Date \"2026.01.02\"]\nstart a1"))
	f.Fuzz(func(t *testing.T, file []byte) {
		records, faults := readAll(string(file))
		for _, fault := range faults {
			if strings.ContainsAny(fault.Error(), "\n\x1b") {
				t.Fatalf("unsafe error %q", fault)
			}
		}
		for _, r := range records {
			text := written(t, r, game.Referee)
			again, faults := readAll(text)
			if len(again) != 1 || faults != nil {
				t.Fatalf("%s gave %d games, and %v", text, len(again), faults)
			}
			if diff := cmp.Diff(text, written(t, again[0], game.Referee)); diff != "" {
				t.Fatal(diff)
			}
		}
	})
}

func BenchmarkRead(b *testing.B) {
	var thirty strings.Builder
	for seed := range uint64(30) {
		thirty.WriteString(written(b, randomRecord(b, seed), game.Referee))
	}
	for _, count := range []int{300, 3000} {
		file := strings.Repeat(thirty.String(), count/30)
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			b.SetBytes(int64(len(file)))
			for b.Loop() {
				if records, _ := readAll(file); len(records) != count {
					b.Fatalf("read %d games", len(records))
				}
			}
		})
	}
}

// Read collects all that Scan yields.
func Read(file []byte, games []game.Game) (records []Record, faults []error) {
	for r, err := range Scan(bytes.NewReader(file), games) {
		if err != nil {
			faults = append(faults, err)
		} else {
			records = append(records, r)
		}
	}
	return records, faults
}
