package seamap

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"parlor/internal/textfile"
)

// Problem is something that makes a draft invalid.
type Problem struct {
	text string
	// field leads to the part of the file at fault, by keys and by places in
	// lists, counted from 0: "news.3.add".
	field string
}

func (p Problem) String() string { return p.text }

func problemIn(field, format string, args ...any) Problem {
	return Problem{text: fmt.Sprintf(format, args...), field: field}
}

func item(list string, i int) string { return list + "." + strconv.Itoa(i) }

// line is where the field is in a map's file or, if the file lacks it, where
// the nearest thing round it is.
func (p Problem) line(value textfile.Value) int {
	for step := range strings.SplitSeq(p.field, ".") {
		i, found := 0, false
		for key, member := range value.Members() {
			if found = strings.EqualFold(key, step) || strconv.Itoa(i) == step; found {
				value = member
				break
			}
			i++
		}
		if !found {
			break
		}
	}
	return value.Line
}

// summarise words the first few problems, and counts the rest.
func summarise(problems []Problem, word func(Problem) string) string {
	const shown = 3
	var texts []string
	for _, p := range problems[:min(len(problems), shown)] {
		texts = append(texts, word(p))
	}
	if len(problems) > shown {
		texts = append(texts, fmt.Sprintf("and %d more", len(problems)-shown))
	}
	return strings.Join(texts, "; ")
}

// ReadDraft reads and checks one map of a file. The error gives the line of
// each fault. Even with an error, the draft has its name if that could be read.
func ReadDraft(value textfile.Value) (Draft, error) {
	draft, err := ParseDraft(value.JSON)
	if err != nil {
		if len(value.JSON) <= maxDraftBytes && value.IsObject() {
			value, err = unreadable(value, err, "", "")
		}
		return draft, fmt.Errorf("line %d: %w", value.Line, err)
	}
	if _, problems := draft.check(); len(problems) > 0 {
		return draft, errors.New(summarise(problems, func(p Problem) string {
			return fmt.Sprintf("line %d: %s", p.line(value), p.text)
		}))
	}
	return draft, nil
}

// unreadable narrows a value that fails to parse down to the innermost member
// that fails alone, since the decoder does not say where it stopped. Between
// before and after, the value makes a map.
func unreadable(value textfile.Value, err error, before, after string) (textfile.Value, error) {
	for key, member := range value.Members() {
		opening, closing := before+"[", "]"+after
		if value.IsObject() {
			quoted, _ := json.Marshal(key) // A string always encodes.
			opening, closing = before+"{"+string(quoted)+":", "}"+after
		}
		if _, own := ParseDraft([]byte(opening + string(member.JSON) + closing)); own != nil {
			if _, bare := ParseDraft([]byte(opening + "null" + closing)); bare != nil {
				// The key, or the bracket round the member, is at fault.
				return member, own
			}
			return unreadable(member, own, opening, closing)
		}
	}
	return value, err
}
