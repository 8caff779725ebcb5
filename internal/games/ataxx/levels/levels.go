// Package levels reads, checks and writes Ataxx levels, and holds those that
// ship with Parlor.
package levels

import (
	"bytes"
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"parlor/internal/game"
	"parlor/internal/textfile"
)

// Layouts is Ataxx's game.Layouts. A layout's Data is its FEN.
type Layouts struct{}

// Noun is "level".
func (Layouts) Noun() string { return "level" }

//go:embed levels.txt
var shippedFile []byte

var shipped = sync.OnceValue(func() []game.Layout {
	levels, _ := Layouts{}.Read(shippedFile) // A test keeps it free of faults.
	return levels
})

// Shipped are the levels of levels.txt, the open board first.
func (Layouts) Shipped() []game.Layout { return slices.Clone(shipped()) }

// Problems says what stops an editor from saving the level.
func (Layouts) Problems(level game.Layout) []string {
	b, err := boardOf(level.Data)
	if err != nil {
		return []string{err.Error()}
	}
	return append(b.faults(), b.warnings()...)
}

// Write makes a levels.txt, with a line for each row of a board.
func (Layouts) Write(levels []game.Layout) ([]byte, error) {
	var file bytes.Buffer
	file.WriteString("[")
	for i, level := range levels {
		b, err := boardOf(level.Data)
		if err != nil {
			return nil, fmt.Errorf("level %s: %w", textfile.Quote(level.Name), err)
		}
		var name bytes.Buffer
		if err := textfile.WriteJSON(&name, level.Name); err != nil {
			return nil, err
		}
		rows := make([]string, len(b))
		for r, row := range b {
			rows[r] = "      " + strings.ReplaceAll(fmt.Sprint(row), " ", ", ")
		}
		if i > 0 {
			file.WriteString(",")
		}
		fmt.Fprintf(&file, levelFormat, bytes.TrimSpace(name.Bytes()), size, size, strings.Join(rows, ",\n"))
	}
	file.WriteString("\n]\n")
	return file.Bytes(), nil
}

const levelFormat = `
  {
    "name": %s,
    "size": [%d, %d],
    "board": [
%s
    ]
  }`
