package names

import (
	"strings"
	"testing"

	"parlor/internal/problem"
)

func TestNamesThatAreTooAlike(t *testing.T) {
	for _, c := range []struct {
		a, b  string
		alike bool
	}{
		{"Ada", "aDA", true},
		{"Ada", "Ａｄａ", true},
		{"Ada", "\u0410d\u0430", true},
		{"Bob", "\u0412ob", true},
		{"Bob", "B0b", true},
		{"Ian", "lan", true},
		{"Ian", "ian", true},
		{"Mia", "rnia", true},
		{"Ada", "𝐀𝐝𝐚", true},
		{"Ann Lee", " Ann\u00a0 Lee\u2800", true},
		{"Zoë", "Zoe\u0308", true},
		{"Kim", "Ki\u0307m", true},
		{"Strauß", "STRAUSS", true},
		{"Οδυσσεύς", "ΟΔΥΣΣΕΎΣ", true},
		{"Ali", "All", false},
		{"Zoë", "Zoe", false},
		{"Ada", "Ada 2", false},
		{"さくら", "さくま", false},
	} {
		a, errA := Check(c.a)
		b, errB := Check(c.b)
		one, other := Likeness(a), Likeness(b)
		if alike := one.Folded == other.Folded || one.Looks == other.Looks; alike != c.alike || errA != nil || errB != nil {
			t.Errorf("%+q and %+q: alike is %v, want %v (%v, %v)", c.a, c.b, alike, c.alike, errA, errB)
		}
	}
}

func TestWhatCannotBeAName(t *testing.T) {
	for asked, want := range map[string]string{
		"":                                "a letter",
		"\u2800 \u2800":                   "a letter",
		"?!":                              "a letter",
		"Ada\u200b":                       "U+200B",
		"A\u200dda":                       "U+200D",
		"\u202eadA":                       "U+202E",
		"Ada\x1b[2J":                      "U+001B",
		"Ada\nBo":                         "U+000A",
		"x" + strings.Repeat("\u0301", 5): "accents",
		strings.Repeat("x", 41):           "at most 40",
	} {
		if _, err := Check(asked); problem.Of(err) == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+q: got %v, want a problem that says %q", asked, err, want)
		}
	}
}
