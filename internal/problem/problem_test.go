package problem

import (
	"errors"
	"fmt"
	"io"
	"testing"
)

func TestAProblemIsKnownByKindCodeAndCauseWhateverItsWords(t *testing.T) {
	full := New(TooMany, "full", "there is no room")
	err := fmt.Errorf("game 3: %w", full.Saying("the limit is 5: %w", io.EOF).With(Facts{Limit: 5}))
	for target, want := range map[error]bool{
		full: true, TooMany: true, io.EOF: true, Invalid: false, New(TooMany, "other", "there is no room"): false,
	} {
		if errors.Is(err, target) != want {
			t.Errorf("Is(%v) is not %v", target, want)
		}
	}
	if got := Of(Ensure(err, Broken, "unforeseen")); got.Code != "full" || got.Limit != 5 || got.Error() != "game 3: the limit is 5: EOF" {
		t.Errorf("got %+v", got)
	}
	if Of(io.EOF) != nil || Ensure(nil, Broken, "unforeseen") != nil || !errors.Is(Ensure(io.EOF, Broken, "unforeseen"), Broken) {
		t.Error("only Ensure makes a problem of a plain error, and nothing makes one of nil")
	}
}
