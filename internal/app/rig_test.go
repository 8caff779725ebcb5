package app

import (
	"context"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/app/table"
	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/problem"
	"parlor/internal/store/memory"
	"parlor/internal/store/sqlite"
)

var (
	ann = Caller{Owner: "ann", Address: "ann's"}
	bo  = Caller{Owner: "bo", Address: "bo's"}
)

// rig is a running Parlor with the real games.
type rig struct {
	*testing.T
	*App
	ctx context.Context
}

func run(t *testing.T, policy Policy) rig {
	return runWith(t, Options{Store: memory.New().Open(), Games: games.All(), Policy: policy})
}

// runClub has a club, and so a database.
func runClub(t *testing.T, policy Policy) rig {
	db, err := sqlite.Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return runWith(t, Options{Store: db, Club: db, Games: games.All(), Policy: policy})
}

// join makes a caller a member.
func (r rig) join(caller Caller, name string) Me {
	r.Helper()
	me, err := r.TakeName(r.ctx, caller, Naming{Name: &name})
	r.must(err)
	return me
}

func runWith(t *testing.T, options Options) rig {
	options.Seeds = game.NewRand(1).Uint64
	parlor, err := New(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(parlor.Close)
	return rig{t, parlor, t.Context()}
}

func against(player string) NewGame {
	return NewGame{Game: "ataxx", Seats: []string{table.Human, player}}
}

func (r rig) create(caller Caller, asked NewGame) Seating {
	r.Helper()
	seating, err := r.Create(r.ctx, caller, asked)
	r.must(err)
	return seating
}

func (r rig) sit(caller Caller, seating Seating) *Visit {
	r.Helper()
	visit, err := r.Visit(r.ctx, caller.Holding(seating), seating.ID)
	r.must(err)
	r.Cleanup(visit.Close)
	return visit
}

func (r rig) did(now table.Snapshot, err error) table.Snapshot {
	r.Helper()
	r.must(err)
	return now
}

func (r rig) ids(caller Caller, filter Filter) (ids []string, next string) {
	r.Helper()
	page, err := r.List(r.ctx, caller, filter)
	r.must(err)
	for _, g := range page.Games {
		ids = append(ids, g.ID)
	}
	return ids, page.Next
}

func (r rig) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r rig) refused(err error, code string) {
	r.Helper()
	if found := problem.Of(err); found == nil || found.Code != code {
		r.Fatalf("got error %v, want one with the code %s", err, code)
	}
}

func (r rig) same(got, want any) {
	r.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		r.Fatalf("(-want +got)\n%s", diff)
	}
}
