package cli

import (
	"fmt"
	"io"
	"testing"

	"parlor/internal/box"
	"parlor/internal/game"
	"parlor/internal/games/boop"
	"parlor/internal/record"
)

// untutored is a game with no tutor.
type untutored struct{ boop.Rules }

func (untutored) Info() game.Info { return game.Info{Name: "bump", Title: "Bump"} }

func TestAGameWithNoTutorIsNotReviewed(t *testing.T) {
	a := &program{games: box.Boxes{{Game: game.Game{Rules: untutored{}}}}}
	if _, _, err := a.review(t.Context(), record.Record{Game: "bump"}, io.Discard); fmt.Sprint(err) != "Bump has no reviews" {
		t.Errorf("got %v", err)
	}
}
