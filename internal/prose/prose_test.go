package prose

import (
	"testing"
	"time"
)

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

func TestSpan(t *testing.T) {
	for d, want := range map[time.Duration]string{
		72*time.Hour - time.Second: "3 days", 52 * time.Hour: "2 days 4 h", 24*time.Hour - time.Second: "1 day",
		5*time.Hour + 20*time.Minute: "5 h 20 min", time.Hour: "1 h", 9 * time.Minute: "9 min",
	} {
		if got := Span(d); got != want {
			t.Errorf("%v is %q, want %q", d, got, want)
		}
	}
}
