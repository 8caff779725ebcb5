package jaws

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"parlor/internal/game"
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
		if got, faults := (Layouts{}).Read([]byte(file)); faults != nil || !cmp.Equal(got, want) {
			t.Errorf("%s: got %v, %v", name, got, faults)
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
	if want := `map "Wreck" (line 10): row 2 has 4 cells, but row 1 has 5`; len(faults) != 1 || faults[0].Error() != want {
		t.Errorf("got %v, want %s", faults, want)
	}
}

func TestReadRefuses(t *testing.T) {
	for file, want := range map[string]string{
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

func FuzzRead(f *testing.F) {
	f.Add([]byte(islet))
	f.Fuzz(func(t *testing.T, file []byte) {
		layouts, _ := Layouts{}.Read(file)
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
