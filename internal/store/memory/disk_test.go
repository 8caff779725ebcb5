package memory

import (
	"encoding/json"
	"errors"
	"maps"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"parlor/internal/store"
	"parlor/internal/store/storetest"
)

type fakeDisk struct {
	records map[string][]byte
	failure error
}

func (d *fakeDisk) Write(records map[string][]byte) error {
	if d.failure == nil {
		maps.Copy(d.records, records)
	}
	return d.failure
}

func (d *fakeDisk) read(t *testing.T) *Data {
	data, err := OnDisk(d, maps.Clone(d.records))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// holds fails if the data has anything, in any field, that would be lost with its process.
func (d *fakeDisk) holds(t *testing.T, data *Data) {
	t.Helper()
	whole := cmp.Transformer("whole", func(g *storedGame) heading {
		_ = g.readMoves()
		return heading{copyOf(g.Game), g.owners}
	})
	compact := cmp.Transformer("compact", func(value json.RawMessage) string {
		text, _ := json.Marshal(value)
		return string(text)
	})
	passing := cmpopts.IgnoreFields(Data{}, "mu", "disk", "written")
	if diff := cmp.Diff(data, d.read(t), whole, compact, passing, cmp.AllowUnexported(Data{})); diff != "" {
		t.Errorf("the data and its disk differ: is a keep or a part missing? (-data +disk)\n%s", diff)
	}
}

func TestAllThatIsWrittenReachesTheDisk(t *testing.T) {
	storetest.Run(t, func(t *testing.T) storetest.Opener {
		disk := &fakeDisk{records: map[string][]byte{}}
		data := disk.read(t)
		t.Cleanup(func() { disk.holds(t, data) })
		return data.Open
	})
}

func TestAWriteThatTheDiskRefusesIsUndone(t *testing.T) {
	ctx, disk := t.Context(), &fakeDisk{records: map[string][]byte{}}
	data := disk.read(t)
	db := data.Open()
	if err := db.Create(ctx, "ann", store.Game{ID: "kept"}); err != nil {
		t.Fatal(err)
	}
	lease, _ := db.Lease(ctx, "kept")
	move := func() error {
		return db.Save(ctx, lease, 0, store.Progress{Rev: 1, Plies: 1}, []store.Move{{Move: "b6"}})
	}
	disk.failure = store.ErrFull
	for i, err := range []error{
		move(), db.Create(ctx, "ann", store.Game{ID: "refused"}), db.AddFacts(ctx, "ann", map[string]json.RawMessage{"won": []byte("1")}),
	} {
		if !errors.Is(err, store.ErrFull) {
			t.Errorf("write %d: got %v, want a full disk", i, err)
		}
	}
	disk.holds(t, data)
	disk.failure = nil
	if err := move(); err != nil {
		t.Errorf("once there is room: %v", err)
	}
}
