package hunt

import (
	"fmt"
	"iter"
	"strings"

	"parlor/internal/games/jaws/seamap"
)

// Report is what the crew learn of a swim. Its cells are kept in reading order,
// so swims that the crew cannot tell apart have equal reports.
type Report struct{ kills, barrels trio }

// trio is up to three cells in rising order, after any Nowhere.
type trio [3]seamap.Cell

func (t *trio) add(cell seamap.Cell) {
	t[0] = cell
	for i := 0; i < 2 && t[i] > t[i+1]; i++ {
		t[i], t[i+1] = t[i+1], t[i]
	}
}

func (t *trio) cells() []seamap.Cell {
	first := 0
	for first < len(t) && t[first] == seamap.Nowhere {
		first++
	}
	return t[first:]
}

// Kills has a cell for each swimmer eaten.
func (r *Report) Kills() []seamap.Cell { return r.kills.cells() }

// Barrels are the cells whose barrels were triggered.
func (r *Report) Barrels() []seamap.Cell { return r.barrels.cells() }

// ReportOf is the report that a swim would bring about.
func (f *Facts) ReportOf(swim seamap.Swim) Report {
	var report Report
	for step, cell := range swim {
		// Only the third step can return to a cell that this swim has entered.
		earlier := 0
		if step == 2 && cell == swim[0] {
			earlier = 1
		}
		if f.SwimmersAt(cell) > earlier {
			report.kills.add(cell)
		}
		if earlier == 0 && f.Floats(cell) {
			report.barrels.add(cell)
		}
	}
	return report
}

// String is the report's line in a record.
func (r Report) String() string {
	var kills []string
	for cell, count := range Tally(r.Kills()) {
		kills = append(kills, fmt.Sprintf("%s:%d", cell, count))
	}
	return "report kills " + listOrDash(kills) + " barrels " + listOrDash(seamap.Names(r.Barrels()))
}

func listOrDash(words []string) string {
	if len(words) == 0 {
		return "-"
	}
	return strings.Join(words, " ")
}

// Tally yields each cell of a sorted list once, with how often it appears.
func Tally(cells []seamap.Cell) iter.Seq2[seamap.Cell, int] {
	return func(yield func(seamap.Cell, int) bool) {
		count := 0
		for i, cell := range cells {
			count++
			if i+1 < len(cells) && cells[i+1] == cell {
				continue
			}
			if !yield(cell, count) {
				return
			}
			count = 0
		}
	}
}
