package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"strings"

	"parlor/internal/problem"
)

// decode refuses a field that it does not know, since that is usually a slip
// that would otherwise start the wrong game.
func decode(body []byte, into any) error {
	body = bytes.TrimPrefix(body, []byte("\ufeff"))
	if len(bytes.TrimSpace(body)) == 0 {
		return malformed("not_json", "the body is empty, and should be JSON")
	}
	err := json.Unmarshal(body, into)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return malformed("not_json", "the body is not JSON: %v, at byte %d", syntax, syntax.Offset)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		place, field := "the body", wrong.Field[strings.LastIndex(wrong.Field, ".")+1:]
		if field != "" {
			place = `"` + field + `"`
		}
		return malformed("wrong_type", "%s should be %s, not this %.40s", place, inJSON(wrong.Type), wrong.Value).With(problem.Facts{Field: field})
	}
	strict := json.NewDecoder(bytes.NewReader(body))
	strict.DisallowUnknownFields()
	if err := strict.Decode(into); err != nil { // The body is otherwise sound.
		return malformed("unknown_field", "the body has an unknown field, %.60s", strings.TrimPrefix(err.Error(), "json: unknown field "))
	}
	return nil
}

func malformed(code, format string, args ...any) *problem.Error {
	return problem.New(problem.Malformed, code, format, args...)
}

func inJSON(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "a string"
	case reflect.Bool:
		return "true or false"
	case reflect.Slice, reflect.Array:
		return "a list"
	case reflect.Struct, reflect.Map:
		return "an object"
	case reflect.Float64:
		return "a number"
	case reflect.Uint64:
		return "a whole number from 0"
	default:
		return "a whole number"
	}
}
