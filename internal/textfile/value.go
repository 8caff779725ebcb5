package textfile

import (
	"bytes"
	"encoding/json"
	"iter"
)

// Value is one JSON value of a file.
type Value struct {
	// JSON is strict, and has the line breaks that it had in the file.
	JSON []byte
	// Line is the line on which it begins, from 1.
	Line int
}

// IsList reports whether the value is a JSON array.
func (v Value) IsList() bool { return bytes.HasPrefix(v.JSON, []byte("[")) }

// IsObject reports whether the value is a JSON object.
func (v Value) IsObject() bool { return bytes.HasPrefix(v.JSON, []byte("{")) }

// Members yields an object's keys and values, or a list's items with empty
// keys, in the file's order. Other values have none.
func (v Value) Members() iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) {
		decoder := json.NewDecoder(bytes.NewReader(v.JSON))
		if _, err := decoder.Token(); err != nil {
			return
		}
		line, counted := v.Line, 0
		for decoder.More() {
			key := ""
			if v.IsObject() {
				token, _ := decoder.Token() // A fault here fails Decode too.
				key, _ = token.(string)
			}
			var member json.RawMessage
			if decoder.Decode(&member) != nil {
				return
			}
			begins := int(decoder.InputOffset()) - len(member)
			line += bytes.Count(v.JSON[counted:begins], []byte("\n"))
			counted = begins
			if !yield(key, Value{JSON: member, Line: line}) {
				return
			}
		}
	}
}
