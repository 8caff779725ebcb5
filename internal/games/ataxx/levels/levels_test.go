package levels

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games/ataxx"
)

func TestShippedLevelsAreWrittenAsExportWritesThem(t *testing.T) {
	levels, faults := Layouts{}.Read(shippedFile)
	if len(levels) < 24 || faults != nil {
		t.Fatalf("%d levels, and faults: %v", len(levels), errors.Join(faults...))
	}
	if levels[0].Name != "Level 1" || levels[0].Data != ataxx.OpenBoard || levels[1].Data != "x5o/7/2-1-2/7/2-1-2/7/o5x x 0 1" {
		t.Errorf("the first two are %v", levels[:2])
	}
	if written, err := (Layouts{}).Write(levels); err != nil || !bytes.Equal(written, shippedFile) {
		t.Errorf("wrote %s, %v", written, err)
	}
}

func TestANameIsWrittenAsItWasTyped(t *testing.T) {
	const name = "Salt & <Pepper>"
	if file, err := (Layouts{}).Write([]game.Layout{{Name: name, Data: ataxx.OpenBoard}}); err != nil || !bytes.Contains(file, []byte(name)) {
		t.Errorf("wrote %s, %v", file, err)
	}
}

// fair reports whether a turn or a flip of the board swaps the teams.
func fair(b board) bool {
	swap := map[cell]cell{empty: empty, teamA: teamB, teamB: teamA, blocked: blocked}
	for symmetry := range 8 {
		var image board
		for r, row := range b {
			for c, content := range row {
				y, x := r, c
				if symmetry&1 != 0 {
					x = size - 1 - x
				}
				if symmetry&2 != 0 {
					y = size - 1 - y
				}
				if symmetry&4 != 0 {
					x, y = y, x
				}
				image[y][x] = swap[content]
			}
		}
		if image == b {
			return true
		}
	}
	return false
}

func TestShippedLevelsAreFairDistinctAndOpen(t *testing.T) {
	seen := map[string]bool{}
	for _, level := range (Layouts{}).Shipped() {
		b, err := boardOf(level.Data)
		if err != nil || !fair(b) || seen[level.Data] {
			t.Errorf("%s is unfair or a repeat (%v)", level.Name, err)
		}
		seen[level.Data] = true
		unreached, pieces := ataxx.Position{Empty: b.cells(empty)}, b.cells(teamA)
		for unreached.Reach(pieces) != 0 {
			pieces |= unreached.Reach(pieces)
			unreached.Empty &^= pieces
		}
		if unreached.Empty != 0 {
			t.Errorf("%s: no piece can reach %s", level.Name, unreached.Empty.First())
		}
	}
}

func TestProblems(t *testing.T) {
	for fen, want := range map[string]string{
		ataxx.OpenBoard:               "",
		"x5o/7/7/7/7/7/o5x x":         "",
		"":                            "the level has no board",
		"7/7/7/7/7/7/7 x":             "Coral has no piece; Cyan has no piece",
		"xx4o/7/7/7/7/7/7 x":          "the sides are unequal: Coral has 2 and Cyan has 1",
		"x--3o/---4/---4/7/7/7/7 x":   "Coral has no move: no cell within two of a7 is empty",
		"x5o/7/7/7/7/7/o5x o 0 1":     "a level must begin at move 1, with Coral to move",
		"x5o/7/7/7/7/7/o5x x 100 200": "a level must begin at move 1, with Coral to move",
	} {
		if got := strings.Join(Layouts{}.Problems(game.Layout{Data: fen}), "; "); got != want {
			t.Errorf("%q: got %q, want %q", fen, got, want)
		}
	}
}

func TestTheLevelsBesideTheReadmeAreSound(t *testing.T) {
	file, err := os.ReadFile("../../../../levels.txt")
	if err != nil {
		t.Fatal(err)
	}
	read, faults := Layouts{}.Read(file)
	if len(read) == 0 || len(faults) > 0 {
		t.Fatalf("%d levels, and %v", len(read), faults)
	}
	for _, level := range read {
		if problems := (Layouts{}).Problems(level); len(problems) > 0 {
			t.Errorf("%s: %v", level.Name, problems)
		}
	}
}
