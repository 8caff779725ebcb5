package prose

import "testing"

func TestProse(t *testing.T) {
	for _, c := range [][2]string{
		{Count(0, "cat"), "0 cats"},
		{Count(1, "cat"), "1 cat"},
		{Count(2, "inaccuracy"), "2 inaccuracies"},
		{List(nil, "and"), ""},
		{List([]string{"a"}, "and"), "a"},
		{List([]string{"a", "b", "c"}, "or"), "a, b or c"},
		{Capital(""), ""},
		{Capital("île de Ré"), "Île de Ré"},
	} {
		if got, want := c[0], c[1]; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
