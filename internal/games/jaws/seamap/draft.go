package seamap

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"

	"parlor/internal/textfile"
)

const (
	// maxDraftBytes is the most JSON that one map may take.
	maxDraftBytes = 256 << 10
	// maxHeadline is the most characters of a headline that are kept.
	maxHeadline = 200
)

// Draft is a map as its file has it, unchecked.
type Draft struct {
	Name    string   `json:"name"`
	Rows    []string `json:"rows"`
	Beaches []Label  `json:"beaches"`
	Docks   []Label  `json:"docks"`
	Shop    string   `json:"shop,omitempty"`
	Starts  Starts   `json:"starts"`
	// Rules is nil on a classic map.
	Rules *DraftRules `json:"rules,omitempty"`
	News  []Card      `json:"news"`
	Crews Crews       `json:"crews"`
}

// Label names the beach or dock on a cell.
type Label struct {
	Name string `json:"name"`
	Cell string `json:"cell"`
}

// Starts are the cells on which the crew begin.
type Starts struct {
	Quint  string `json:"quint"`
	Hooper string `json:"hooper,omitempty"`
	Brody  string `json:"brody,omitempty"`
}

// Card is one of the news deck.
type Card struct {
	Headline string `json:"headline"`
	// Add is the swimmers who come to each beach.
	Add []Count `json:"add"`
	// Event is the word of a TwistKind, if it has one, and Cells those that it marks.
	Event string   `json:"event,omitempty"`
	Cells []string `json:"cells,omitempty"`
}

// Count is a whole number, which a file may have put in quotes.
type Count int

// UnmarshalJSON takes 2, 2.0 and "2".
func (c *Count) UnmarshalJSON(data []byte) error {
	value, err := strconv.ParseFloat(strings.Trim(string(data), `" `), 64)
	if err != nil || value != math.Trunc(value) || math.Abs(value) > 1e9 {
		return &json.UnmarshalTypeError{Value: textfile.Shorten(textfile.Printable(string(data)), 20), Type: reflect.TypeFor[Count]()}
	}
	*c = Count(value)
	return nil
}

// ParseDraft reads one map from strict JSON. Even with an error, the draft has
// its name if that could be read.
func ParseDraft(data []byte) (Draft, error) {
	if len(data) > maxDraftBytes {
		return Draft{}, fmt.Errorf("the map is over the limit of %d KB", maxDraftBytes>>10)
	}
	var draft Draft
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&draft)
	if err == nil && !json.Valid(data) {
		err = errors.New("there is more text after the map")
	}
	draft.tidy()
	return draft, plainly(err)
}

// plainly puts a decoder's error in a player's words.
func plainly(err error) error {
	if err == nil {
		return nil
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		wanted := map[reflect.Kind]string{
			reflect.Int: "a whole number", reflect.String: "text in quotes", reflect.Slice: "a list in [ ]",
			reflect.Struct: "fields in { }", reflect.Map: "fields in { }", reflect.Bool: "true or false",
		}[wrong.Type.Kind()]
		if wrong.Field == "" {
			return fmt.Errorf("found %s instead of %s", wrong.Value, wanted)
		}
		return fmt.Errorf("%q has %s instead of %s", wrong.Field, wrong.Value, wanted)
	}
	if field, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return fmt.Errorf("the map has an unknown field %.40s", field)
	}
	if _, ok := errors.AsType[*json.SyntaxError](err); ok || strings.HasSuffix(err.Error(), "EOF") {
		return fmt.Errorf("the map is not JSON: %w", err)
	}
	return err
}

// Rename gives the draft a name, unless the name is blank.
func (d *Draft) Rename(name string) {
	if name = textfile.Name(name); name != "" {
		d.Name = name
	}
}

func (d *Draft) tidy() {
	d.Name = textfile.Name(d.Name)
	for _, labels := range [][]Label{d.Beaches, d.Docks} {
		for i, label := range labels {
			labels[i] = Label{Name: textfile.Name(label.Name), Cell: tidyWord(label.Cell)}
		}
	}
	for _, cell := range []*string{&d.Shop, &d.Starts.Quint, &d.Starts.Hooper, &d.Starts.Brody} {
		*cell = tidyWord(*cell)
	}
	if d.Rules != nil {
		tidyWords(d.Rules.Powers)
	}
	for i, card := range d.News {
		d.News[i].Event = tidyWord(card.Event)
		tidyWords(card.Cells)
		d.News[i].Headline = textfile.Shorten(textfile.Printable(d.News[i].Headline), maxHeadline)
	}
}

func tidyWord(word string) string { return strings.ToLower(textfile.Printable(word)) }

func tidyWords(words []string) {
	for i, word := range words {
		words[i] = tidyWord(word)
	}
}

// JSON writes the draft for people to read: a line for each row, place, card
// and crew.
func (d Draft) JSON() string {
	var out strings.Builder
	fmt.Fprintf(&out, "{\n  \"name\": %s,\n", oneLine(d.Name))
	writeList(&out, "rows", d.Rows)
	writeList(&out, "beaches", d.Beaches)
	writeList(&out, "docks", d.Docks)
	if d.Shop != "" {
		fmt.Fprintf(&out, "  \"shop\": %s,\n", oneLine(d.Shop))
	}
	fmt.Fprintf(&out, "  \"starts\": %s,\n", oneLine(d.Starts))
	if d.Rules != nil {
		fmt.Fprintf(&out, "  \"rules\": %s,\n", oneLine(d.Rules))
	}
	writeList(&out, "news", d.News)
	crews := make([]string, len(d.Crews))
	for i, crew := range d.Crews {
		line := oneLine(Crews{crew})
		crews[i] = "\n    " + line[1:len(line)-1]
	}
	fmt.Fprintf(&out, "  \"crews\": {%s\n  }\n}", strings.Join(crews, ","))
	return out.String()
}

func writeList[T any](out *strings.Builder, key string, items []T) {
	lines := make([]string, len(items))
	for i, item := range items {
		lines[i] = "\n    " + oneLine(item)
	}
	fmt.Fprintf(out, "  %q: [%s\n  ],\n", key, strings.Join(lines, ","))
}

// oneLine is a value's JSON with a space after each comma and colon.
func oneLine(value any) string {
	var spread strings.Builder
	encoder := json.NewEncoder(&spread)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "\t")
	// Strings and numbers, which are all that a draft holds, always encode.
	_ = encoder.Encode(value)
	return joinLines.Replace(spread.String())
}

var joinLines = strings.NewReplacer(",\n", ", ", "\n", "", "\t", "")
