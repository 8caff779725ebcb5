package textfile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// describe writes values as "line:JSON".
func describe(t *testing.T, values []Value) string {
	t.Helper()
	var parts []string
	for _, value := range values {
		var compact bytes.Buffer
		if err := json.Compact(&compact, value.JSON); err != nil {
			t.Fatalf("%s: %v", value.JSON, err)
		}
		parts = append(parts, fmt.Sprintf("%d:%s", value.Line, &compact))
	}
	return strings.Join(parts, " ")
}

var lenient = map[string]struct{ file, want string }{
	"strict":                  {`{"a": [1, true, "x\"y"]}`, `1:{"a":[1,true,"x\"y"]}`},
	"titles":                  {"Ann's \"best\" [v2] {draft}\n[Levels]\n\n[1]", `4:[1]`},
	"prose on the same line":  {"levels = [\n1];", `1:[1]`},
	"a footer":                {"[1]\nSent from my phone", `1:[1]`},
	"comments":                {"// [0]\n[1, /* 2,\n */ 3 # 4\n]", `2:[1,3]`},
	"comments inside strings": {`["http://a /* b */ #1", ", ]"]`, `1:["http://a /* b */ #1",", ]"]`},
	"trailing commas":         {"[{\"a\": 1,}, // last\n],", `1:[{"a":1}]`},
	"several values":          {"{},\n{}\n[]{}", `1:{} 2:{} 3:[] 3:{}`},
	"objects with no comma":   {"[{}\n{}]", `1:[{},{}]`},
	"word processor":          {"{\u00a0“a”:\u00a0“Ann’s”}", `1:{"a":"Ann’s"}`},
	"German quotes":           {"{„a“: „b“}", `1:{"a":"b"}`},
	"half curled":             {`{"a": "b”, "c": “d"}`, `1:{"a":"b","c":"d"}`},
	"curly inside straight":   {`["The “Moat”, again"]`, `1:["The “Moat”, again"]`},
	"curly inside curly":      {`[“The “Moat”, again”]`, `1:["The “Moat”, again"]`},
	"a tab in a string":       {"[\"a\tb\"]", `1:["a\u0009b"]`},
}

func TestJSONValues(t *testing.T) {
	for name, c := range lenient {
		values, _, err := JSONValues([]byte(c.file))
		if got := describe(t, values); got != c.want || err != nil {
			t.Errorf("%s: got %s, %v; want %s", name, got, err, c.want)
		}
	}
}

func TestJSONValuesRefuses(t *testing.T) {
	for name, c := range map[string]struct{ file, want string }{
		"empty":              {"", "line 1: the file holds no JSON"},
		"prose":              {"Dear Ann,\nhello", "line 1: the file holds no JSON"},
		"cut short":          {"[\n{\"a\": [\n1,\n\n", "line 3: the JSON is cut short: the bracket opened on line 2"},
		"cut in a string":    {"[\n\"ab", "line 2: the text"},
		"open comment":       {"[\n/* a", "line 2: the comment"},
		"missing comma":      {"title\n[/*\n*/1 2]", `line 3: the JSON goes wrong at "2]"`},
		"wrong bracket":      {"[\n{\"a\": 1]\n", `line 2: the JSON goes wrong at "]"`},
		"extra bracket":      {"[1]\n]", "line 2: \"]\" is outside"},
		"no opening brace":   {"{}\n\"name\": \"lost\"},\n{}", "line 2:"},
		"too long a title":   {strings.Repeat("a", maxProse) + "\n[]", "limit of 2000 bytes"},
		"rich text":          {"{\\rtf1\\ansi [\\{}]}", "line 1: the file is rich text (RTF)"},
		"single quotes":      {"[\n{'a': 1}]", "line 2: this is JSON in single quotes"},
		"some single quotes": {"{\"a\":\n‘b’}", "line 2: this is JSON in single quotes"},
		"Python":             {"levels = [{'a': 1}]", "line 1: this is JSON in single quotes"},
		"too many":           {strings.Repeat("{}", maxValues+1), "limit of 100000 separate values"},
		"too deep":           {strings.Repeat("[", MaxDepth+1), "limit of 32 deep"},
		"too large":          {strings.Repeat(" ", MaxSize+1), "limit of 8 MB"},
	} {
		if _, _, err := JSONValues([]byte(c.file)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

func TestProseRoundJSONIsTold(t *testing.T) {
	_, notices, err := JSONValues([]byte("Mine\nv2\n// a comment\n{},\n{}\nSent from my phone"))
	want := `[line 1: passed over "Mine" and the text down to line 2 line 6: passed over "Sent from my phone"]`
	if got := fmt.Sprint(notices); got != want || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestItemsAreFoundHoweverTheyAreWrapped(t *testing.T) {
	values, _, err := JSONValues([]byte(`{"a": 1} [2, 3] {"maps": [4], " Maps": 5, "by": "Ann"}`))
	if got := describe(t, slices.Collect(Items(values, "maps"))); got != `1:{"a":1} 1:2 1:3 1:4 1:5` || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestMembersKnowTheirLines(t *testing.T) {
	values, _, err := JSONValues([]byte("title\n{\"a\": 1, // one\n\"b\":\n[2,\n3]}"))
	if err != nil {
		t.Fatal(err)
	}
	var keys []string
	var members []Value
	for key, member := range values[0].Members() {
		keys = append(keys, key)
		members = append(members, member)
		for _, item := range member.Members() {
			members = append(members, item)
		}
	}
	if got, want := strings.Join(keys, "")+" "+describe(t, members), "ab 2:1 4:[2,3] 4:2 5:3"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// rebuilt decodes a value through Members.
func rebuilt(value Value) (whole any) {
	list, object := []any{}, map[string]any{}
	for key, member := range value.Members() {
		item := rebuilt(member)
		list, object[key] = append(list, item), item
	}
	switch {
	case value.IsList():
		return list
	case value.IsObject():
		return object
	}
	_ = json.Unmarshal(value.JSON, &whole) // Left nil, it fails the comparison.
	return whole
}

// FuzzJSONValues checks that what comes out is strict, that strict JSON keeps
// its meaning, and that errors are safe to print.
func FuzzJSONValues(f *testing.F) {
	for _, c := range lenient {
		f.Add([]byte(c.file))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		values, _, err := JSONValues(file)
		if err != nil {
			if strings.ContainsAny(err.Error(), "\n\x1b") {
				t.Fatalf("unsafe error %q", err)
			}
			return
		}
		for _, value := range values {
			var want any
			if err := json.Unmarshal(value.JSON, &want); err == nil && !reflect.DeepEqual(rebuilt(value), want) {
				t.Fatalf("the members of %s make %v", value.JSON, rebuilt(value))
			}
		}
		describe(t, values)
		var got, want any
		if text, _ := Text(file); json.Unmarshal([]byte(text), &want) != nil || reflect.TypeOf(want) == reflect.TypeFor[string]() {
			return
		}
		if err := json.Unmarshal(values[0].JSON, &got); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("read %v (%v), want %v", got, err, want)
		}
	})
}
