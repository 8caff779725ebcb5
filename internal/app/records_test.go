package app

import (
	"context"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
)

var (
	annSeat  = store.Seat{Kind: store.Local, Player: store.Human, Name: "Ann", Owner: "ann"}
	boSeat   = store.Seat{Kind: store.Remote, Player: store.Human, Name: "Bo", Owner: "bo"}
	computer = store.Seat{Kind: store.Computer, Player: "random"}
)

func (r rig) keep(g store.Game, moves ...string) string {
	r.Helper()
	for _, move := range moves {
		g.Moves = append(g.Moves, store.Move{Move: move})
	}
	g.Complete(time.Now())
	r.must(r.store.Create(r.ctx, "ann", g))
	return g.ID
}

func (r rig) exported(caller Caller) string {
	r.Helper()
	var file strings.Builder
	r.must(r.Export(r.ctx, caller, nil, &file, r.must))
	return file.String()
}

func (r rig) imports(file string, wantFresh int) Imported {
	r.Helper()
	imported, err := r.Import(r.ctx, ann, strings.NewReader(file))
	r.must(err)
	r.same([]any{len(imported.Games) - imported.Already, len(imported.Errors)}, []any{wantFresh, 0})
	return imported
}

func TestGamesMoveToAnotherParlorUnchangedAndAreNeverCopied(t *testing.T) {
	here, there, day := run(t, Private()), run(t, Private()), time.UnixMilli(1_780_000_000_123)
	here.keep(store.Game{
		Game: "ataxx", Seats: [2]store.Seat{annSeat, computer}, Created: day, Allowance: time.Minute,
		Progress: store.Progress{Clocks: [2]time.Duration{time.Second, 2 * time.Second}},
	}, "b6", "f6")
	here.keep(store.Game{
		Game: "boop", Seats: [2]store.Seat{boSeat, annSeat}, Created: day.Add(time.Hour), Progress: store.Progress{Outcome: game.Agreed()},
	}, "K@c3")
	here.keep(store.Game{Game: "boop", Seats: [2]store.Seat{annSeat, boSeat}, Created: day.Add(2 * time.Hour)}, "K@c3")

	file := here.exported(ann)
	here.imports(file, 0)
	got := there.imports(file, 3).Games
	there.imports(file, 0)
	there.same(there.exported(ann), file)
	there.same([][]game.Seat{got[0].Mine, got[1].Mine, got[2].Mine}, [][]game.Seat{{game.First}, {game.Second}, {game.First}})
	there.same(got[1].Outcome, game.Agreed())

	// The friend can be asked back to the game that they had not finished.
	seating, err := there.Tokens(there.ctx, ann, got[2].ID)
	there.must(err)
	_, err = there.Join(there.ctx, bo, got[2].ID, Join{Invite: seating.Invite})
	there.must(err)
}

func TestWhoeverHoldsAFileOfSecretsTakesBothSeats(t *testing.T) {
	here, there := run(t, Private()), run(t, Private())
	here.keep(store.Game{Game: "jaws", Seats: [2]store.Seat{boSeat, annSeat}}, "start a1", "news 1")
	here.imports(here.exported(ann), 0)
	imported := there.imports(here.exported(ann), 1).Games[0]
	stored, err := there.store.Load(there.ctx, imported.ID)
	there.must(err)
	there.same([]any{imported.Mine, stored.Moves[0].Seat, stored.Moves[1].Seat}, []any{game.BothSeats(), game.Second, game.Chance})
}

func TestOnlyAnEqualGameIsATwin(t *testing.T) {
	r := run(t, Private())
	r.imports("1. b6 *\n1. b6 *\n", 2)
	r.imports("1. b6 *\n1. B6 *\n1. b7 *\n[Black \"Ann\"] 1. b6 *", 2)
	r.imports(r.exported(ann), 0)
}

func TestExportHidesTheOtherSidesSecrets(t *testing.T) {
	r := run(t, Private())
	r.keep(store.Game{Game: "jaws", Seats: [2]store.Seat{annSeat, computer}}, "start a1", "news 1")
	r.keep(store.Game{Game: "jaws", Seats: [2]store.Seat{computer, computer}}, "start a1", "news 2")
	if file := r.exported(ann); strings.Contains(file, "start a1") || !strings.Contains(file, "news 1") || !strings.Contains(file, "news 2") {
		t.Error(file)
	}
}

// meddler does something when the first game has been written to it.
type meddler struct {
	strings.Builder
	once func()
}

func (m *meddler) WriteString(text string) (int, error) {
	if m.Len() == 0 {
		m.once()
	}
	return m.Builder.WriteString(text)
}

func TestAnExportNamesWhatItLeavesOutAndGoesOn(t *testing.T) {
	r := run(t, Private())
	keep := func(hour int64, name string, moves ...string) string {
		return r.keep(store.Game{Game: name, Seats: [2]store.Seat{annSeat, computer}, Created: time.Unix(3600*hour, 0)}, moves...)
	}
	keep(1, "ataxx", "b6")
	damaged, deleted := keep(2, "jaws", "start a1", "swim nnn"), keep(3, "ataxx", "a6")
	keep(4, "ataxx", "b7")

	var leftOut []string
	file := &meddler{once: func() { r.must(r.Delete(r.ctx, ann, deleted)) }}
	r.must(r.Export(r.ctx, ann, nil, file, func(err error) { leftOut = append(leftOut, err.Error()) }))
	r.same(leftOut, []string{
		"game " + damaged + " is left out: this saved game cannot be replayed",
		fmt.Sprintf("game %s is left out: there is no saved game %[1]q", deleted),
	})
	run(t, Private()).imports(file.String(), 2)
}

// watchedStore notes how much of a file had been read at each save.
type watchedStore struct {
	store.Store
	file   *strings.Reader
	unread []int
}

func (s *watchedStore) Create(ctx context.Context, owner store.Owner, games ...store.Game) error {
	s.unread = append(s.unread, s.file.Len())
	return s.Store.Create(ctx, owner, games...)
}

func TestOnlyASharedParlorLimitsAFileAndAPrivateOneSavesAsItReads(t *testing.T) {
	text := strings.Repeat(`[Event "`+strings.Repeat("x", 200)+`"]`+strings.Repeat(" ", 30_000)+"\n1. b6 *\n", 300)
	r := run(t, Private())
	watched := &watchedStore{Store: r.store, file: strings.NewReader(text)}
	r.store = watched
	imported, err := r.Import(r.ctx, ann, watched.file)
	r.must(err)
	r.same([]any{len(text) > 8<<20, len(imported.Games), watched.unread[0] > len(text)/2}, []any{true, 300, true})

	shared := run(t, Shared())
	_, err = shared.Import(r.ctx, ann, io.MultiReader(strings.NewReader(text)))
	shared.refused(err, "too_large")
	shared.same(problem.Of(err).Limit, float64(1<<20))
}
