package app

import (
	"strings"
	"testing"

	"parlor/internal/app/table"
)

func TestASlowGameIsExportedAndImported(t *testing.T) {
	for _, name := range []string{"ataxx", "jaws"} {
		r := run(t, Shared())
		seating := r.create(ann, NewGame{Game: name, Seats: []string{table.Human, table.Human}, Clock: &table.Control{Days: 7}})
		r.did(r.sit(ann, seating).Resign())
		file, err := r.Record(r.ctx, ann.Holding(seating), seating.ID)
		r.must(err)
		r.same(strings.Contains(file.Text, `[TimeControl "1/604800"]`), true)
		imported, err := r.Import(r.ctx, bo, strings.NewReader(file.Text))
		r.must(err)
		view, err := r.View(r.ctx, bo, imported.Games[0].ID, nil)
		r.same(r.did(view, err).Control, &table.Control{Seconds: 604800, Days: 7})
	}
}

func TestAGameOfOtherDaysIsImportedWithNoClock(t *testing.T) {
	r := run(t, Shared())
	imported, err := r.Import(r.ctx, bo, strings.NewReader(`[TimeControl "1/172800"] 1. b6 *`))
	r.must(err)
	r.same(r.did(r.View(r.ctx, bo, imported.Games[0].ID, nil)).Control == nil, true)
}
