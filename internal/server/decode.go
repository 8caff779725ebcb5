package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"net/http"
	"reflect"
	"strings"
)

// decode refuses a field that it does not know, since that is usually a slip
// that would otherwise start the wrong game.
func decode(body []byte, into any) error {
	body = bytes.TrimPrefix(body, []byte("\ufeff"))
	if len(bytes.TrimSpace(body)) == 0 {
		return problemf(http.StatusBadRequest, "the body is empty, and should be JSON")
	}
	err := json.Unmarshal(body, into)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return problemf(http.StatusBadRequest, "the body is not JSON: %v, at byte %d", syntax, syntax.Offset)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		place := "the body"
		if wrong.Field != "" {
			place = `"` + wrong.Field[strings.LastIndex(wrong.Field, ".")+1:] + `"`
		}
		return problemf(http.StatusBadRequest, "%s should be %s, not this %.40s", place, inJSON(wrong.Type), wrong.Value)
	}
	field := unknownField(body, into)
	if field == `"source"` {
		field = unknownField(withoutSource(body), into)
	}
	if field != "" {
		return problemf(http.StatusBadRequest, "the body has an unknown field, %.60s", field)
	}
	return nil
}

// unknownField is the first in a body that is otherwise sound, in quotes, or "".
func unknownField(body []byte, into any) string {
	strict := json.NewDecoder(bytes.NewReader(body))
	strict.DisallowUnknownFields()
	if err := strict.Decode(into); err != nil {
		return strings.TrimPrefix(err.Error(), "json: unknown field ")
	}
	return ""
}

// withoutSource lets a layout come back just as the shelf listed it, whether it
// is the body or the body's "layout".
func withoutSource(body []byte) []byte {
	var fields, layout map[string]json.RawMessage
	if json.Unmarshal(body, &fields) != nil {
		return body
	}
	// What was JSON a moment ago can be written again.
	if fields["data"] != nil {
		delete(fields, "source")
	} else if json.Unmarshal(fields["layout"], &layout) == nil {
		delete(layout, "source")
		fields["layout"], _ = json.Marshal(layout)
	}
	body, _ = json.Marshal(fields)
	return body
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
