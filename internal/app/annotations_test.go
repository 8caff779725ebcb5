package app

import (
	"strings"
	"testing"
)

func (r rig) importedAnew(caller Caller, file string) int {
	r.Helper()
	imported, err := r.Import(r.ctx, caller, strings.NewReader(file))
	r.must(err)
	r.same(imported.Errors, []Fault{})
	return len(imported.Games) - imported.Already
}

func TestAGameThatComesAgainWithCommentsIsKept(t *testing.T) {
	r := runClub(t, Private())
	const bare, commented = "1. b6 f6 *", "1. b6! {my plan} f6 (1... b2 {quieter}) *"
	r.same([]int{r.importedAnew(ann, bare), r.importedAnew(ann, commented), r.importedAnew(ann, commented), r.importedAnew(ann, bare)}, []int{1, 1, 0, 0})
	r.same(strings.Count(r.exported(ann), commented), 1)
	r.same(r.importedAnew(ann, r.exported(ann)), 0)
}
