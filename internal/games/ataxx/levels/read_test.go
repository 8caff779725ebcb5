package levels

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func sample(t testing.TB, name string) []byte {
	t.Helper()
	file, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

type expectation struct {
	Positions, Names []string
	Error            string
}

func expectations(t testing.TB) map[string]expectation {
	t.Helper()
	var all map[string]expectation
	if err := json.Unmarshal(sample(t, "expected.json"), &all); err != nil {
		t.Fatal(err)
	}
	return all
}

func (want expectation) check(t *testing.T, file []byte) {
	t.Helper()
	levels, faults := Layouts{}.Read(file)
	var got expectation
	for _, level := range levels {
		got.Positions = append(got.Positions, level.Data)
		if want.Names != nil {
			got.Names = append(got.Names, level.Name)
		}
	}
	if err := errors.Join(faults...); err != nil {
		if got.Error = err.Error(); want.Error != "" && strings.Contains(got.Error, want.Error) {
			got.Error = want.Error
		}
	}
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Error(diff)
	}
}

func TestReadSamples(t *testing.T) {
	for name, want := range expectations(t) {
		t.Run(name, func(t *testing.T) { want.check(t, sample(t, name)) })
	}
}

const (
	strip    = `"board": [[1, 0, 2]]`
	stripFEN = "-------/-------/-------/--x1o--/-------/-------/------- x 0 1"
)

func TestReadForgives(t *testing.T) {
	for name, c := range map[string]struct {
		file  string
		names []string
	}{
		"no name or size":  {`{` + strip + `}`, []string{"Untitled"}},
		"nulls":            {`{"name": null, "size": null, ` + strip + `}`, []string{"Untitled"}},
		"digits in quotes": {`{"name": 7, "size": ["1", "3"], "board": [["1", " 0", 2.0]]}`, []string{"7"}},
		"rows in quotes":   {`{"name": "a", "size": "1x3", "board": ["102"]}`, []string{"a"}},
		"an unsafe name":   {`{"name": "\u001b[2Ja\nb", ` + strip + `}`, []string{"[2Ja b"}},
		"a long name":      {`{"name": "` + strings.Repeat("é", 99) + `", ` + strip + `}`, []string{strings.Repeat("é", 59) + "…"}},
		"one name thrice":  {strings.Repeat(`{"name": "a", `+strip+`}`, 3), []string{"a", "a (2)", "a (3)"}},
		"two lists":        {`[{"name": "a (2)", ` + strip + `}] [{"name": "A (2)", ` + strip + `}]`, []string{"a (2)", "A (3)"}},
	} {
		want := expectation{Names: c.names}
		for range c.names {
			want.Positions = append(want.Positions, stripFEN)
		}
		t.Run(name, func(t *testing.T) { want.check(t, []byte(c.file)) })
	}
}

func TestAFaultNamesTheLevelAndThePlaceAndSparesTheRest(t *testing.T) {
	for fields, want := range map[string]string{
		"\"board\": [\n[1, 0],\n[0, 0, 0],\n[0, 0, 2]]": "line 3: row 1 has 2 cells, but row 2 has 3",
		`"board": [[1, 0, 2], [0, true, 0]]`:            `line 2: row 2, column 2 is "true"`,
		`"board": [[1, 0.5, 2]]`:                        `line 2: row 1, column 2 is "0.5"`,
		`"size": [3, 1], ` + strip:                      `line 2: "size" is [3, 1], but the board has 1 rows and 3 columns`,
		`"board": [[1, 0, 0, 0, 0, 0, 0, 2]]`:           "line 2: row 1 has more than 7 cells",
		`"board": [[1],[0],[0],[0],[0],[0],[0],[2]]`:    "line 2: the board has more than 7 rows",
		`"board": [[1, 0, 0]]`:                          "line 2: Cyan has no piece",
		`"board": [[1, 9, 9, 0, 2]]`:                    "line 2: Coral has no move",
		`"board": []`:                                   "line 2: the board is empty",
		`"board": [1, 0, 2]`:                            "line 2: row 1 must be a list",
		`"board": 7`:                                    `line 2: "board" must be a list`,
		`"bored": []`:                                   `line 1: it has no "board"`,
		strip + ",\n" + strip:                           `line 3: it has a second "board"`,
	} {
		t.Run(want, func(t *testing.T) {
			file := "[{\"name\": \"Bad\",\n" + fields + "}, {" + strip + "}]"
			expectation{Positions: []string{stripFEN}, Error: `level "Bad", ` + want}.check(t, []byte(file))
		})
	}
}

func TestUnequalSidesAreReadWithAWarning(t *testing.T) {
	levels, faults := Layouts{}.Read([]byte(`{"board": [[1, 1, 0, 2]]}`))
	if faults != nil || len(levels) != 1 || len(levels[0].Warnings) != 1 {
		t.Errorf("got %v, %v", levels, faults)
	}
}

func TestAFileOfFaultsIsGivenUp(t *testing.T) {
	_, faults := Layouts{}.Read([]byte(strings.Repeat("{}", 2*maxFaults)))
	if len(faults) != maxFaults+1 || !strings.Contains(faults[maxFaults].Error(), "the limit is 1000") {
		t.Errorf("got %d faults", len(faults))
	}
}

// FuzzRead checks that whatever is read is written and read again unchanged.
func FuzzRead(f *testing.F) {
	for name := range expectations(f) {
		f.Add(sample(f, name))
	}
	f.Add([]byte(`{"name": "a", "size": "1x3", "board": ["102"]}`))
	f.Fuzz(func(t *testing.T, file []byte) {
		levels, _ := Layouts{}.Read(file)
		written, err := Layouts{}.Write(levels)
		if err != nil || !json.Valid(written) {
			t.Fatalf("wrote %s, %v", written, err)
		}
		again, faults := Layouts{}.Read(written)
		if diff := cmp.Diff(levels, again); diff != "" || faults != nil {
			t.Fatal(diff, faults)
		}
	})
}

// BenchmarkRead gives every level one name, which is the worst case.
func BenchmarkRead(b *testing.B) {
	for _, count := range []int{3000, 30000} {
		file := []byte("[" + strings.Repeat(string(sample(b, "pasted-fragment.txt")), count) + "]")
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			b.SetBytes(int64(len(file)))
			for b.Loop() {
				if levels, _ := (Layouts{}).Read(file); len(levels) != count {
					b.Fatalf("read %d levels", len(levels))
				}
			}
		})
	}
}
