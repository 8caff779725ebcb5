package textfile

import (
	"bytes"
	"encoding/json"
	"iter"
	"strings"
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
		if !v.IsList() && !v.IsObject() {
			return
		}
		rest, line := v.JSON[1:], v.Line
		next := func() Value {
			whole := rest[:lengthOfMember(rest)]
			member := bytes.TrimLeft(whole, " \n")
			begins := line + bytes.Count(whole[:len(whole)-len(member)], []byte("\n"))
			rest, line = rest[min(len(whole)+1, len(rest)):], line+bytes.Count(whole, []byte("\n"))
			return Value{JSON: bytes.TrimRight(member, " \n"), Line: begins}
		}
		for len(rest) > 0 {
			key := ""
			if v.IsObject() && json.Unmarshal(next().JSON, &key) != nil {
				return
			}
			if member := next(); len(member.JSON) == 0 || !yield(key, member) {
				return
			}
		}
	}
}

// Items yields what a file holds: its objects, the items of its lists, and
// those under every key of that name, as in {"levels": […]}.
func Items(values []Value, wrapper string) iter.Seq[Value] {
	return func(yield func(Value) bool) {
		for _, value := range values {
			for _, held := range value.unwrapped(wrapper) {
				if !held.IsList() {
					if !yield(held) {
						return
					}
					continue
				}
				for _, item := range held.Members() {
					if !yield(item) {
						return
					}
				}
			}
		}
	}
}

func (v Value) unwrapped(wrapper string) (held []Value) {
	if v.IsObject() {
		for key, member := range v.Members() {
			if strings.EqualFold(strings.TrimSpace(key), wrapper) && string(member.JSON) != "null" {
				held = append(held, member)
			}
		}
	}
	if held == nil {
		return []Value{v}
	}
	return held
}

// lengthOfMember measures up to the comma, colon or bracket that ends a key or
// a value. A json.Decoder for every row of every board is several times slower.
func lengthOfMember(strict []byte) int {
	depth, quoted := 0, false
	for i := 0; i < len(strict); i++ {
		switch b := strict[i]; {
		case b == '\\':
			i++
		case b == '"':
			quoted = !quoted
		case quoted:
		case b == '[' || b == '{':
			depth++
		case depth > 0 && (b == ']' || b == '}'):
			depth--
		case depth == 0 && (b == ',' || b == ':' || b == ']' || b == '}'):
			return i
		}
	}
	return len(strict)
}
