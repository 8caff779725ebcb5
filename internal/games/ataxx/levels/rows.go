package levels

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"parlor/internal/textfile"
)

// readRows reads a board that is a rectangle of at most size each way.
func readRows(list textfile.Value) ([][]cell, *fault) {
	if !list.IsList() {
		return nil, faultAt(list, `"board" must be a list of rows`)
	}
	var (
		rows   [][]cell
		places []textfile.Value
		widths [size + 1]int // how many rows have each width
	)
	for _, value := range list.Members() {
		if len(rows) == size {
			return nil, faultAt(value, "the board has more than %d rows, and the largest is %d x %d", size, size, size)
		}
		row, f := readRow(value, len(rows)+1)
		if f != nil {
			return nil, f
		}
		rows, places = append(rows, row), append(places, value)
		widths[len(row)]++
	}
	if widths[0] == len(rows) {
		return nil, faultAt(list, "the board is empty")
	}
	// The odd row out is the one at fault, even if it is the first.
	usual := slices.IndexFunc(rows, func(row []cell) bool { return widths[len(row)] == slices.Max(widths[:]) })
	for r, row := range rows {
		if len(row) != len(rows[usual]) {
			return nil, faultAt(places[r], "row %d has %d cells, but row %d has %d", r+1, len(row), usual+1, len(rows[usual]))
		}
	}
	return rows, nil
}

// readRow takes [1, 0, 2], ["1", "0", "2"] or "102".
func readRow(value textfile.Value, number int) ([]cell, *fault) {
	var words []string
	switch {
	case value.IsList():
		words = wordsOf(value, size+1)
	case value.JSON[0] == '"':
		for _, r := range textOf(value) {
			if r != ',' && !unicode.IsSpace(r) && len(words) <= size {
				words = append(words, string(r))
			}
		}
	default:
		return nil, faultAt(value, "row %d must be a list of cells, such as [1, 0, 2]", number)
	}
	if len(words) > size {
		return nil, faultAt(value, "row %d has more than %d cells, and the largest board is %d x %d", number, size, size, size)
	}
	row := make([]cell, len(words))
	for c, word := range words {
		known := []cell{empty, teamA, teamB, blocked}
		at := slices.IndexFunc(known, func(content cell) bool { return means(word, int(content)) })
		if at < 0 {
			return nil, faultAt(value, "row %d, column %d is %s: a cell is 0 (empty), 1 (Team A, Coral), 2 (Team B, Cyan) or 9 (blocked)",
				number, c+1, textfile.Quote(word))
		}
		row[c] = known[at]
	}
	return row, nil
}

// sizeAgrees takes [7, 7], "7x7" or, for a square, 7.
func sizeAgrees(stated textfile.Value, rows, columns int) bool {
	words := wordsOf(stated, 3)
	if !stated.IsList() {
		words = strings.FieldsFunc(textOf(stated), func(r rune) bool { return strings.ContainsRune("xX×, ", r) })
	}
	return (len(words) == 1 || len(words) == 2) && means(words[0], rows) && means(words[len(words)-1], columns)
}

// wordsOf is the text of a list's first items.
func wordsOf(list textfile.Value, limit int) []string {
	var words []string
	for _, item := range list.Members() {
		if words = append(words, textOf(item)); len(words) == limit {
			break
		}
	}
	return words
}

// means reports whether a word is that number, perhaps written as 1.0.
func means(word string, number int) bool {
	got, err := strconv.ParseFloat(word, 64)
	return err == nil && got == float64(number)
}
