package indexeddb

// These need a browser: web/e2e/site-store.spec.ts runs them.

import (
	"errors"
	"syscall/js"
	"testing"

	"parlor/internal/problem"
	"parlor/internal/store"
	"parlor/internal/store/memory"
	"parlor/internal/store/storetest"
)

func open(t *testing.T) *memory.Data {
	data, err := Open(t.Name())
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestConformance(t *testing.T) {
	storetest.Run(t, func(t *testing.T) storetest.Opener { return open(t).Open })
}

func TestOnlyTheLastToOpenMayWrite(t *testing.T) {
	ctx, first := t.Context(), open(t).Open()
	played := store.Game{ID: "played", Moves: []store.Move{{Move: "b6"}}}
	if err := first.Create(ctx, "ann", played, store.Game{ID: "deleted"}); err != nil {
		t.Fatal(err)
	}
	if _, err := first.Disown(ctx, "ann", "deleted"); err != nil {
		t.Fatal(err)
	}
	open(t)
	if err := first.Create(ctx, "ann", store.Game{ID: "late"}); !errors.Is(err, store.ErrOvertaken) {
		t.Errorf("a write by the first: got %v, want it overtaken", err)
	}

	last := open(t).Open()
	if g, err := last.Load(ctx, "played"); err != nil || len(g.Moves) != 1 {
		t.Errorf("got %v and %v, want the game with its move", g, err)
	}
	for _, id := range []string{"deleted", "late"} {
		if _, err := last.Load(ctx, id); !errors.Is(err, problem.NotFound) {
			t.Errorf("%s: got %v, want no such game", id, err)
		}
	}
}

// fill makes the browser refuse every record, until free is called.
func fill() (free func()) {
	shelves := js.Global().Get("IDBObjectStore").Get("prototype")
	put := shelves.Get("put")
	shelves.Set("put", js.Global().Get("Function").New(`throw new DOMException("", "QuotaExceededError")`))
	return func() { shelves.Set("put", put) }
}

func TestAFullDatabaseOpensAndStillHasOneWriter(t *testing.T) {
	ctx, first := t.Context(), open(t).Open()
	if err := first.Create(ctx, "ann", store.Game{ID: "kept"}, store.Game{ID: "deleted"}); err != nil {
		t.Fatal(err)
	}
	free := fill()
	second, third := open(t).Open(), open(t).Open()
	if _, err := third.Disown(ctx, "ann", "deleted"); err != nil {
		t.Errorf("deleting with no room: %v", err)
	}
	free()
	if err := first.Create(ctx, "ann", store.Game{ID: "late"}); !errors.Is(err, store.ErrOvertaken) {
		t.Errorf("a write by the first: got %v, want it overtaken", err)
	}
	for _, id := range []string{"one", "two"} {
		if err := third.Create(ctx, "ann", store.Game{ID: id}); err != nil {
			t.Errorf("a write with room: %v", err)
		}
	}
	if err := second.Create(ctx, "ann", store.Game{ID: "late"}); !errors.Is(err, store.ErrOvertaken) {
		t.Errorf("a write by the second: got %v, want it overtaken", err)
	}
}
