package levels

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/textfile"
)

// maxFaults is how many faulty levels are reported before a file is given up.
const maxFaults = 1000

// Read takes a levels.txt however it was typed or saved.
func (Layouts) Read(file []byte) ([]game.Layout, []error) {
	values, notices, err := textfile.JSONValues(file)
	if err != nil {
		return nil, []error{err}
	}
	var (
		levels []game.Layout
		faults []error
		names  textfile.Names
	)
	for value := range textfile.Items(values, "levels") {
		if len(faults) == maxFaults {
			return levels, append(faults, textfile.OverLimit(value.Line, "too_many_faults", maxFaults, "the rest was not read: the limit is %d faulty levels", maxFaults))
		}
		e := entryOf(value)
		b, f := e.board()
		if f != nil {
			facts := problem.Facts{Name: e.name(), Line: f.line}
			faults = append(faults, problem.New(problem.Invalid, "bad_layout", "level %s, line %d: %s", textfile.Quote(e.name()), f.line, f.what).With(facts))
			continue
		}
		levels = append(levels, game.Layout{Name: names.Claim(e.name()), Data: b.fen(), Warnings: b.warnings()})
	}
	return levels, append(faults, notices...)
}

// entry is one level as a file has it.
type entry struct {
	textfile.Value
	// fields has lower-case keys, and no nulls.
	fields map[string]textfile.Value
	// secondBoard is the line of a repeated "board", which would hide the first.
	secondBoard int
}

func entryOf(value textfile.Value) entry {
	e := entry{Value: value}
	if !value.IsObject() {
		return e
	}
	e.fields = map[string]textfile.Value{}
	for key, field := range value.Members() {
		key = strings.ToLower(strings.TrimSpace(key))
		if _, again := e.fields[key]; again && key == "board" {
			e.secondBoard = field.Line
		}
		if string(field.JSON) != "null" {
			e.fields[key] = field
		}
	}
	return e
}

func (e entry) name() string {
	return cmp.Or(textfile.Name(textOf(e.fields["name"])), "Untitled")
}

// textOf is a string's contents, or any other value as it was written.
func textOf(value textfile.Value) string {
	var text string
	if len(value.JSON) > 0 && value.JSON[0] == '"' && json.Unmarshal(value.JSON, &text) == nil {
		return strings.TrimSpace(text)
	}
	return string(value.JSON)
}

// fault is why a level cannot be played.
type fault struct {
	line int
	what string
}

func faultAt(value textfile.Value, format string, args ...any) *fault {
	return &fault{value.Line, fmt.Sprintf(format, args...)}
}

func (e entry) board() (board, *fault) {
	list, ok := e.fields["board"]
	switch {
	case !e.IsObject():
		return board{}, faultAt(e.Value, `%s is not a level, which is written {"name": …, "board": […]}`, textfile.Quote(textOf(e.Value)))
	case !ok:
		return board{}, faultAt(e.Value, `it has no "board"`)
	case e.secondBoard != 0:
		return board{}, &fault{e.secondBoard, `it has a second "board": give each level its own { and }`}
	}
	rows, f := readRows(list)
	if f != nil {
		return board{}, f
	}
	if stated, ok := e.fields["size"]; ok && !sizeAgrees(stated, len(rows), len(rows[0])) {
		return board{}, faultAt(stated, `"size" is %s, but the board has %d rows and %d columns`,
			textfile.Name(textOf(stated)), len(rows), len(rows[0]))
	}
	b := centred(rows)
	if faults := b.faults(); faults != nil {
		return board{}, faultAt(list, "%s", strings.Join(faults, ", and "))
	}
	return b, nil
}
