package arena

import (
	"context"
	"errors"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/games/boop"
)

func randomTourney(t *testing.T, format Format, names ...string) Tourney {
	t.Helper()
	tourney := Tourney{Match: randomMatch(t, boop.Rules{}, 6), Format: format}
	tourney.Match.RandomPlies = 2
	for _, name := range names {
		entrant := tourney.Match.Entrants[0]
		entrant.Name = name
		tourney.Entrants = append(tourney.Entrants, entrant)
	}
	return tourney
}

func TestFormats(t *testing.T) {
	for format, want := range map[Format][][2]int{
		RoundRobin: {{1, 0}, {2, 0}, {2, 1}}, Gauntlet: {{0, 1}, {0, 2}}, Ladder: {{1, 0}, {2, 1}},
	} {
		if diff := cmp.Diff(want, format.pairings(3)); diff != "" {
			t.Errorf("%s: %s", format, diff)
		}
	}
}

func TestAResumedTourneyEndsAsIfItHadNeverStopped(t *testing.T) {
	tourney, path := randomTourney(t, RoundRobin, "a", "b", "c"), filepath.Join(t.TempDir(), "results")
	want, err := tourney.Run(t.Context(), new(Journal), func(Match, Result) error { return nil })
	if err != nil {
		t.Fatal(err)
	}
	var got Standings
	played := 0
	for range 4 { // Each run stops after five games, which splits pairs and matches.
		journal, err := OpenJournal(path, tourney.Terms())
		if err != nil {
			t.Fatal(err)
		}
		got, err = tourney.Run(t.Context(), journal, func(Match, Result) error {
			if played++; played%5 == 0 {
				return context.Canceled
			}
			return nil
		})
		if err = errors.Join(err, journal.Close()); err != nil && !errors.Is(err, context.Canceled) {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(want, got); diff != "" || played != 18 {
		t.Errorf("after %d games: %s", played, diff)
	}
}

func TestAJournalNamesALineThatItCannotCount(t *testing.T) {
	const good = `{"terms":"t","a":"a","b":"b","points":1}` + "\r\n\n"
	for line, want := range map[string]string{
		`[Event "?"]`:                      "line 3 is not the result",
		strings.Replace(good, "1", "2", 1): "line 3 is not the result",
		`{"terms":"u","a":"a","b":"b"}`:    "line 3 is from a tourney with another game",
	} {
		path := filepath.Join(t.TempDir(), "results")
		if err := os.WriteFile(path, []byte(good+line), 0o644); err != nil {
			t.Fatal(err)
		}
		if _, err := OpenJournal(path, "t"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", line, err, want)
		}
	}
}

func TestRatingsExplainTheScores(t *testing.T) {
	tourney := randomTourney(t, Ladder, "a", "b", "c", "d")
	tourney.Anchor = 600
	journal := new(Journal)
	for game := range 1000 {
		won := func(of int) float64 { return float64(min(max(of-game, 0), 1)) }
		journal.count(journalEntry{A: "b", B: "a", Points: won(760)})
		journal.count(journalEntry{A: "b", B: "c", Points: won(500)})
		journal.count(journalEntry{A: "d", B: "c", Points: won(1000)})
	}
	// A clean sweep counts as 1000.5 points of 1001.
	want := map[string]float64{"a": 600, "b": 800, "c": 800, "d": 2120}
	ratings := tourney.Standings(journal).Ratings
	for _, r := range ratings {
		if math.Abs(r.Elo-want[r.Name]) > 2 {
			t.Errorf("%s is rated %v, want %v", r.Name, r.Elo, want[r.Name])
		}
	}
	if last := ratings[3]; ratings[0].Name != "d" || last.Name != "a" || last.EloError != 25 {
		t.Errorf("the list is %+v", ratings)
	}
}
