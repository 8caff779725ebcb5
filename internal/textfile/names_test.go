package textfile

import (
	"strings"
	"testing"
)

func TestNamesAreDistinctAndShort(t *testing.T) {
	long := strings.Repeat("a", MaxName)
	var names Names
	for _, c := range [][2]string{
		{"Café", "Café"},
		{"Café (3)", "Café (3)"},
		{"CAFÉ", "CAFÉ (2)"},
		{"Cafe\u0301", "Cafe\u0301 (4)"},
		{"Café (2)", "Café (5)"},
		{long, long},
		{long, long[:49] + "… (2)"},
	} {
		if got := names.Claim(c[0]); got != c[1] || Stem(got) != Stem(c[0]) {
			t.Errorf("Claim(%q) = %q, want %q", c[0], got, c[1])
		}
	}
}
