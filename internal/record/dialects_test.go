package record

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/game"
	"parlor/internal/textfile"
)

func sample(t *testing.T, name string) string {
	t.Helper()
	file, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(file)
}

func TestOtherProgramsGames(t *testing.T) {
	type summary struct{ First, Result, Moves string }
	var expected map[string]struct{ Games []summary }
	if err := json.Unmarshal([]byte(sample(t, "expected.json")), &expected); err != nil {
		t.Fatal(err)
	}
	delete(expected, "two-encodings.pgn")
	for name, want := range expected {
		file := sample(t, name)
		for _, pass := range []string{"as it came", "exported"} {
			records, faults := readAll(file)
			var got []summary
			file = ""
			for _, r := range records {
				got = append(got, summary{r.Players[game.First].Name, resultOf(r.Outcome), strings.Join(r.Moves, " ")})
				if strings.Contains(r.Tags["Date"], "?") {
					t.Errorf("%s keeps the date %q", name, r.Tags["Date"])
				}
				file += written(t, r, game.Referee)
			}
			if diff := cmp.Diff(want.Games, got); diff != "" || faults != nil {
				t.Errorf("%s, %s: %v %s", name, pass, faults, diff)
			}
		}
	}
}

func TestWhoMovedFirst(t *testing.T) {
	const names = `[White "W"] [Black "B"] [WhiteElo "1"] [BlackElo "2"] `
	for file, want := range map[string]string{
		`1. b6`: "B 2",
		`[Site "CuteGames"] [FEN "x5o/7/7/7/7/7/o5x x 0 1"] 1. b6`:   "W 1",
		`[Site "CuteGames"] [FEN "x5o/7/7/7/7/7/o5x o 0 1"] 1... f6`: "W 1",
		`[FEN "b5w/7/7/7/7/7/w5b b 0 1"] 1. b6`:                      "B 2",
		`[FEN "x5o/7/7/7/7/7/o5x w 0 1"] 1... f6`:                    "B 2",
		`[FEN "P5p/7/7/7/7/7/p5P b - - 0 1"] 1... P@f6`:              "W 1",
		`[FEN "x5o/7/7/7/7/7/o5x x 0 1"] 1. P@b6`:                    "B 2",
		`1. Pc5 P@f6`: "W 1",
	} {
		records, faults := readAll(names + file)
		if faults != nil {
			t.Errorf("%s: %v", file, faults)
		} else if got := records[0].Players[game.First].Name + " " + records[0].Tags["BlackElo"]; got != want {
			t.Errorf("%s: got %s, want %s", file, got, want)
		}
	}
}

func TestAFileOfTwoEncodingsTellsWhatWasLeft(t *testing.T) {
	records, faults := readAll(sample(t, "two-encodings.pgn"))
	if len(records) == 3 || len(faults) != 1 || !errors.Is(faults[0], textfile.ErrPassedOver) {
		t.Errorf("got %s, %v", brief(records), faults)
	}
}

func TestBoopHasNoRulesTagAndIgnoresOne(t *testing.T) {
	for _, rules := range []string{tournamentRules, casualRules} {
		records, faults := readAll(`[Variant "Boop"] [Rules "` + rules + `"] 1. K@c3 *`)
		if faults != nil {
			t.Fatal(faults)
		}
		if text := written(t, records[0], game.Referee); strings.Contains(text, "Rules") {
			t.Error(text)
		}
	}
}
