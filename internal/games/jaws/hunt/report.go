package hunt

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"parlor/internal/games/jaws/seamap"
)

// Report is what the crew learn of a swim. Its cells are kept in reading order,
// so swims that the crew cannot tell apart have equal reports.
type Report struct {
	kills, barrels cellList
	// Filmed is where the shark ended, if cameras caught its attack.
	Filmed seamap.Cell
	// Power is set if the shark used one, and Spotted if a plane saw it.
	Power, Spotted bool
}

// cellList is a few cells in rising order: at most three bites of two.
type cellList struct {
	count int16
	list  [6]seamap.Cell
}

func (l *cellList) add(cell seamap.Cell) {
	i := l.count
	for ; i > 0 && l.list[i-1] > cell; i-- {
		l.list[i] = l.list[i-1]
	}
	l.list[i] = cell
	l.count++
}

func (l *cellList) cells() []seamap.Cell { return l.list[:l.count] }

// Kills has a cell for each swimmer eaten.
func (r *Report) Kills() []seamap.Cell { return r.kills.cells() }

// Barrels are the cells whose barrels were triggered.
func (r *Report) Barrels() []seamap.Cell { return r.barrels.cells() }

// ReportOf is the report that a swim would bring about.
func (f *Facts) ReportOf(swim seamap.Swim) Report {
	report := Report{Power: swim.Power != seamap.NoPower, Spotted: f.Twist.At(seamap.Plane, swim.End)}
	for _, cell := range swim.Path() {
		if f.Map.Terrain(cell) == seamap.Beach {
			f.bite(&report, cell, swim)
		}
		if swim.Power != seamap.Dive && f.Floats(cell) && !slices.Contains(report.Barrels(), cell) {
			report.barrels.add(cell)
		}
	}
	if swim.Power == seamap.Lurk {
		for _, cell := range swim.End.OnOrBeside() {
			f.bite(&report, cell, swim)
		}
	}
	return report
}

// bite adds what the shark eats on a cell, of those whom it has not yet eaten.
func (f *Facts) bite(report *Report, cell seamap.Cell, swim seamap.Swim) {
	left, mouthful := f.SwimmersAt(cell), 1
	if swim.Power == seamap.Frenzy {
		left, mouthful = min(left, 2), 2
	}
	for _, eaten := range report.Kills() {
		if eaten == cell {
			left--
		}
	}
	for range min(left, mouthful) {
		report.kills.add(cell)
	}
	if left > 0 && f.Twist.At(seamap.Cameras, cell) {
		report.Filmed = swim.End
	}
}

// String is the report's line in a record.
func (r Report) String() string {
	var kills []string
	for cell, count := range Tally(r.Kills()) {
		kills = append(kills, fmt.Sprintf("%s:%d", cell, count))
	}
	line := "report kills " + listOrDash(kills) + " barrels " + listOrDash(seamap.Names(r.Barrels()))
	if r.Power {
		line += " power"
	}
	if r.Spotted {
		line += " spotted"
	}
	if r.Filmed != seamap.Nowhere {
		line += " filmed " + r.Filmed.String()
	}
	return line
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
