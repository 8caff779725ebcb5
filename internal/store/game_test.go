package store

import (
	"encoding/json"
	"errors"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/game"
)

func open(t *testing.T, folder string) *Store {
	t.Helper()
	s, err := Open(t.Context(), folder)
	must(t, err)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("(-want +got)\n%s", diff)
	}
}

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("got error %v, want %v", got, want)
	}
}

// sample uses every column.
func sample(id string) *Game {
	when := time.UnixMilli(1_800_000_000_000)
	return &Game{
		ID: id, Game: "ataxx", Seed: 1<<63 + 5, Created: when,
		Setup:     game.Setup{Layout: game.Layout{Name: "Ünï'; --", Data: "x5o/7/7/7/7/7/o5x x 0 1"}},
		Tags:      map[string]string{"Event": "Club night"},
		Seats:     [2]Seat{{Local, Human, "Ann", "ann"}, {Remote, Human, "Bo", "bo"}},
		Allowance: time.Minute, Increment: 2 * time.Second,
		Progress: Progress{
			Rev: 5, Plies: 2, Outcome: game.Win(game.Second, "resignation"), Started: true, Paused: true,
			Clocks: [2]time.Duration{time.Second, time.Minute}, Rematch: "next", Updated: when.Add(time.Hour),
		},
		Moves: []Move{
			{Seat: game.First, Move: "b6", Rev: 1, Clocks: [2]time.Duration{3 * time.Second, time.Minute}},
			{Seat: game.Second, Move: "f6", Rev: 4, Chances: new(0.25)},
		},
		Tokens: []Token{{"one", game.First, false}, {"two", game.Second, true}},
	}
}

func load(t *testing.T, s *Store, id string) Game {
	t.Helper()
	g, err := s.Load(t.Context(), id)
	must(t, err)
	return g
}

func TestAGameComesBackWhole(t *testing.T) {
	folder := t.TempDir() + "/odd ?#% name"
	first := open(t, folder)
	must(t, first.Create(t.Context(), "ann", sample("g")))
	must(t, first.Close())
	same(t, load(t, open(t, folder), "g"), *sample("g"))
}

func TestSaveReplacesUndoneMoves(t *testing.T) {
	s := open(t, t.TempDir())
	want := sample("g")
	must(t, s.Create(t.Context(), "ann", want))
	want.Moves[1] = Move{Seat: game.Second, Move: "a2", Rev: 7}
	want.Rev, want.Outcome = 7, nil
	must(t, s.Save(t.Context(), "g", want.Progress, want.Moves[1:]))
	same(t, load(t, s, "g"), *want)

	want.Plies, want.Moves = 1, want.Moves[:1]
	must(t, s.Save(t.Context(), "g", want.Progress, nil))
	same(t, load(t, s, "g"), *want)
}

func TestAGameLastsUntilItsLastOwnerDeletesIt(t *testing.T) {
	s, ctx := open(t, t.TempDir()), t.Context()
	must(t, s.Create(ctx, "ann", sample("g")))
	_, err := s.Disown(ctx, "stranger", "g")
	wantError(t, err, ErrNotFound)
	for _, owner := range []Owner{"ann", "bo"} {
		before, err := s.List(ctx, owner)
		must(t, err)
		deleted, err := s.Disown(ctx, owner, "g")
		must(t, err)
		after, _, err := s.Count(ctx, owner)
		must(t, err)
		same(t, []any{len(before), after, deleted}, []any{1, 0, owner == "bo"})
	}
	_, err = s.Load(ctx, "g")
	wantError(t, err, ErrNotFound)
}

func TestOneBadWriteDoesNotSpoilItsBatch(t *testing.T) {
	s := open(t, t.TempDir())
	var writers sync.WaitGroup
	for i := range 60 {
		writers.Go(func() {
			if i%7 == 0 {
				if err := s.Save(t.Context(), "missing", Progress{}, nil); !errors.Is(err, ErrNotFound) {
					t.Errorf("saving a missing game: %v", err)
				}
			} else if err := s.Create(t.Context(), "ann", sample("")); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	all, unfinished, err := s.Count(t.Context(), "ann")
	must(t, err)
	same(t, []int{all, unfinished}, []int{51, 0})
}

func TestLeases(t *testing.T) {
	folder, ctx := t.TempDir(), t.Context()
	server, terminal := open(t, folder), open(t, folder)
	must(t, server.Create(ctx, "ann", sample("g")))
	wantError(t, server.Lease(ctx, "missing"), ErrNotFound)
	must(t, server.Lease(ctx, "g"))
	wantError(t, terminal.Lease(ctx, "g"), ErrLeased)
	wanted, err := server.Wanted(ctx)
	must(t, err)
	same(t, wanted, []string{"g"})

	must(t, server.Release(ctx, "g"))
	must(t, terminal.Lease(ctx, "g"))
	wantError(t, server.Lease(ctx, "g"), ErrLeased)
	must(t, terminal.holder.lock.Unlock()) // As the system does for a killed process.
	must(t, server.Lease(ctx, "g"))
}

func TestLayoutsAreEachOwnersOwn(t *testing.T) {
	s, ctx := open(t, t.TempDir()), t.Context()
	z, a := game.Layout{Name: "Z", Data: "1", Warnings: []string{"lopsided"}}, game.Layout{Name: "A", Data: "2"}
	renamed := game.Layout{Name: "M", Data: "3"}
	must(t, s.AddLayouts(ctx, "ann", "ataxx", z, a))
	wantError(t, s.AddLayouts(ctx, "ann", "ataxx", renamed, a), ErrNameTaken)
	wantError(t, s.ReplaceLayout(ctx, "ann", "ataxx", "Z", a), ErrNameTaken)
	wantError(t, s.ReplaceLayout(ctx, "bo", "ataxx", "Z", a), ErrNotFound)
	wantError(t, s.DeleteLayout(ctx, "bo", "ataxx", "Z"), ErrNotFound)
	must(t, s.ReplaceLayout(ctx, "ann", "ataxx", "A", renamed))
	got, err := s.Layouts(ctx, "ann", "ataxx")
	must(t, err)
	same(t, got, []game.Layout{z, renamed})
}

func TestSettingsAreEachOwnersOwn(t *testing.T) {
	s, ctx := open(t, t.TempDir()), t.Context()
	must(t, s.SaveSetting(ctx, "ann", "sound", json.RawMessage(`true`)))
	must(t, s.SaveSetting(ctx, "ann", "sound", json.RawMessage(`{"volume": 1}`)))
	must(t, s.SaveSetting(ctx, "bo", "theme", json.RawMessage(`"dark"`)))
	got, err := s.Settings(ctx, "ann")
	must(t, err)
	same(t, got, map[string]json.RawMessage{"sound": json.RawMessage(`{"volume":1}`)})
}
