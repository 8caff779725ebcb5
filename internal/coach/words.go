package coach

import (
	"fmt"
	"math"
)

// Percent spells a chance. Only a certainty is rounded to 0% or 100%.
func Percent(chance float64) string {
	const rounding = 1e-9
	percent := math.Round(100 * chance)
	if chance > rounding && chance < 1-rounding {
		percent = min(max(percent, 1), 99)
	}
	return fmt.Sprintf("%.0f%%", percent)
}

// Third says which third of a row of cells holds one of them: 0, 1 or 2.
func Third(index, length int) int { return (2*index + 1) * 3 / (2 * length) }

// Area is the ninth of a square board that holds a cell, such as "c3".
func Area(size int, cell string) Look {
	names := [3][3]string{
		{"the bottom left", "the bottom edge", "the bottom right"},
		{"the left edge", "the centre", "the right edge"},
		{"the top left", "the top edge", "the top right"},
	}
	across, up := Third(int(cell[0]-'a'), size), Third(int(cell[1]-'1'), size)
	var cells []string
	for file := range size {
		for rank := range size {
			if Third(file, size) == across && Third(rank, size) == up {
				cells = append(cells, fmt.Sprintf("%c%d", 'a'+file, rank+1))
			}
		}
	}
	return Look{Cells: cells, Text: fmt.Sprintf("Look at %s, from %s to %s.", names[up][across], cells[0], cells[len(cells)-1])}
}

// Round keeps a chance to a tenth of a point.
func Round(chance float64) float64 { return math.Round(chance*1000) / 1000 }
