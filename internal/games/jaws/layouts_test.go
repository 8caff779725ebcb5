package jaws

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"parlor/internal/game"
	"parlor/internal/textfile"
)

func TestReadAsPeopleSave(t *testing.T) {
	want, faults := Layouts{}.Read([]byte(islet))
	if len(want) != 1 || faults != nil {
		t.Fatal(faults)
	}
	edit := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(islet) }
	for name, file := range map[string]string{
		"in a list":           "[" + islet + "]",
		"under a key":         `{"Maps": [` + islet + "]}",
		"a title and CRLF":    "My map\r\n\r\n" + edit("\n", "\r\n"),
		"UTF-16":              must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(islet)),
		"comments and commas": edit(`"c2",`, `"c2", // the middle`, "1}}}", "1,},},}"),
		"curly quotes":        edit(`"Islet"`, "“Islet”", `"shop"`, "“shop”"),
		"another case":        edit(`"rows"`, `"Rows"`, `"trio"`, `"TRIO"`, "hooperActions", "hooperactions", `"c1"`, `"C1"`),
		"digits in quotes":    edit("[3, 0]", `["3", 0.0]`, `"kills": 5`, `"kills": "5"`),
		"control characters":  edit("Heatwave!", `Heatwave!\u0007`, `"North"`, `" North\n"`),
	} {
		got, errs := Layouts{}.Read([]byte(file))
		if faults, notices := textfile.Split(errs); faults != nil || !cmp.Equal(got, want) || (notices != nil) != strings.HasPrefix(file, "My") {
			t.Errorf("%s: got %v, %v", name, got, errs)
		}
	}
}

func TestReadKeepsTheGoodMaps(t *testing.T) {
	broken := strings.NewReplacer("Islet", "Wreck", "~D#B~", "~D#B").Replace(islet)
	nameless := strings.Replace(islet, `"name": "Islet",`, "", 1)
	layouts, faults := Layouts{}.Read([]byte(islet + "\n" + broken + "\n" + islet + nameless))
	var names []string
	for _, layout := range layouts {
		names = append(names, boardOf(begin(t, game.Setup{Layout: layout}), Crew).Map.Name)
	}
	if want := []string{"Islet", "Islet (2)", "Map 4"}; !cmp.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}
	if want := `map "Wreck", line 11: row 2 has 4 cells, but row 1 has 5`; len(faults) != 1 || faults[0].Error() != want {
		t.Errorf("got %v, want %s", faults, want)
	}
}

// TestAFaultNamesItsLine puts a title above Gull Island, spoils it in one place,
// and expects the line of that place, before the notice of the title.
func TestAFaultNamesItsLine(t *testing.T) {
	island := "My map\n\n" + Layouts{}.Shipped()[0].Data
	for _, c := range []struct{ old, spoilt, want string }{
		{`"shop"`, `"store"`, `the map has an unknown field "store"`},
		{`"cell": "h4"`, `"cell": "h4", "sand": true`, `the map has an unknown field "sand"`},
		{`"cell": "h4"`, `"cell": 4`, `"beaches.cell" has number instead of text`},
		{`"cell": "h4"`, `"cell": "h44"`, "beach 3"},
		{`"shop": "e4"`, `"Shop": "a1"`, "the shop at a1 must be on land"},
		{`"shop": "e4"`, `"shop": {"cell": "e4"}`, `"shop" has object instead of text`},
		{"~B#####B~", "~B##?##B~", "e4 is '?'"},
		{`shore", "add": [2`, `shore", "add": [1.5`, `"news.add" has 1.5`},
		{`shore", "add": [2`, `shore", "add": [7`, "news card 5 adds 7"},
		{`"duo"`, `"pair"`, `there is no crew "pair"`},
		{`"rounds": 12`, `"rounds": 120`, `the duo crew's "rounds" is 120`},
		{`"rounds": 12`, `"rounds": "many"`, `in "crews", found "many"`},
		{`"rounds": 13, `, "", `the trio crew needs "rounds"`},
	} {
		before, _, _ := strings.Cut(island, c.old)
		want := fmt.Sprintf(`map "Gull Island", line %d: %s`, 1+strings.Count(before, "\n"), c.want)
		if _, faults := (Layouts{}).Read([]byte(strings.Replace(island, c.old, c.spoilt, 1))); len(faults) != 2 || !strings.HasPrefix(faults[0].Error(), want) {
			t.Errorf("%s: got %v, want %s", c.spoilt, faults, want)
		}
	}
}

func TestReadRefuses(t *testing.T) {
	for file, want := range map[string]string{
		`{"name": "` + strings.Repeat("a", 256<<10) + `"}`: "limit of 256 KB",
		"[]":       "holds no maps",
		"[3]":      "found number instead of fields in { }",
		islet[:90]: "line",
		"[" + strings.Repeat("{},", maxMaps+1) + "]": "limit of 1000 maps",
	} {
		if layouts, faults := (Layouts{}).Read([]byte(file)); layouts != nil || len(faults) != 1 || !strings.Contains(faults[0].Error(), want) {
			t.Errorf("got %v, want %q", faults, want)
		}
	}
}

func TestWrite(t *testing.T) {
	shipped := Layouts{}.Shipped()
	for opens, layouts := range map[byte][]game.Layout{'{': shipped[:1], '[': shipped} {
		file := must(Layouts{}.Write(layouts))
		if again, faults := (Layouts{}).Read(file); file[0] != opens || !json.Valid(file) || !cmp.Equal(again, layouts) {
			t.Errorf("%s reads back with %v", file, faults)
		}
	}
	for _, layout := range shipped {
		if problems := (Layouts{}).Problems(layout); problems != nil {
			t.Errorf("%s: %q", layout.Name, problems)
		}
	}
}

func TestLongTextIsCutSoThatTheMapStillPlays(t *testing.T) {
	layouts, faults := Layouts{}.Read([]byte(strings.Replace(islet, "Heatwave!", strings.Repeat("<&>", 80_000), 1)))
	if faults != nil {
		t.Fatal(faults)
	}
	_, step := play(t, begin(t, game.Setup{Layout: layouts[0]}), "start a1,news 1")
	if text := step.Told[Crew].Text; len(text) > 300 || !strings.Contains(layouts[0].Data, "<&><…") {
		t.Errorf("got %.400s", text)
	}
}

// BenchmarkRead reads a file and one ten times as large, of sound maps and of
// maps whose last field is at fault.
func BenchmarkRead(b *testing.B) {
	island := Layouts{}.Shipped()[0].Data
	for kind, text := range map[string]string{"sound": island, "faulty": strings.Replace(island, "shopBarrels", "shop", 1)} {
		for _, count := range []int{maxMaps / 10, maxMaps} {
			file := []byte(strings.Repeat(text, count))
			b.Run(fmt.Sprintf("%s/%d", kind, count), func(b *testing.B) {
				b.SetBytes(int64(len(file)))
				for b.Loop() {
					if layouts, faults := (Layouts{}).Read(file); len(layouts)+len(faults) != count {
						b.Fatalf("read %d maps, with %v", len(layouts), faults)
					}
				}
			})
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(islet))
	f.Add([]byte(strings.Replace(islet, "[3, 0]", `[3, {"a": []}]`, 1)))
	f.Add([]byte(strings.Replace(islet, `"c1"`, `"c9"`, 1)))
	f.Fuzz(func(t *testing.T, file []byte) {
		layouts, faults := Layouts{}.Read(file)
		for _, fault := range faults {
			if strings.ContainsAny(fault.Error(), "\n\x1b") {
				t.Errorf("unsafe error %q", fault)
			}
		}
		for _, layout := range layouts {
			state := begin(t, game.Setup{Layout: layout})
			for i := 0; i < 20 && state.Outcome() == nil; i++ {
				state, _ = play(t, state, state.View(game.Referee).Moves[0])
			}
		}
		if again, faults := (Layouts{}).Read(must(Layouts{}.Write(layouts))); !cmp.Equal(again, layouts) {
			t.Errorf("%v reads back as %v, %v", layouts, again, faults)
		}
	})
}
