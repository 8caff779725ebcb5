package app

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/store"
)

func TestAnAddressCannotMakeOwnersOrFillTheDiskWithoutEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := run(t, Shared())
		var kept []Caller
		newcomer := func(address string) error {
			caller, _, _ := r.Recognise(r.ctx, "")
			kept = append(kept, Caller{Owner: caller.Owner, Address: address})
			return r.SaveSetting(r.ctx, kept[len(kept)-1], "x", []byte("1"))
		}
		for range r.policy.NewOwners.Burst {
			r.must(newcomer("one"))
		}
		r.refused(newcomer("one"), "too_many_owners")
		r.must(newcomer("another"))

		large, stored := []byte(`"`+strings.Repeat("x", 60<<10)+`"`), 0
		var err error
		for ; err == nil; stored += len(large) {
			err = r.SaveSetting(r.ctx, kept[stored%7], strconv.Itoa(stored), large)
		}
		r.refused(err, "too_much_stored")
		r.same(stored>>20, 8)
		r.must(r.SaveSetting(r.ctx, kept[0], "0", large)) // It takes no more room.

		// Lying low for a while does not start the count afresh.
		time.Sleep(2 * sweepEvery)
		r.must(r.SaveSetting(r.ctx, kept[0], "a", large))
		r.must(r.SaveSetting(r.ctx, kept[0], "b", large))
		r.must(r.SaveSetting(r.ctx, kept[0], "c", large))
		r.refused(r.SaveSetting(r.ctx, kept[0], "d", large), "too_much_stored")
	})
}

func TestAVisitorWithOnlySettingsIsForgottenAfterNinetyDaysAway(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := run(t, Shared())
		regular, released := Caller{Owner: "regular"}, Caller{Owner: "released"}
		r.must(r.store.ChangeSetting(r.ctx, released.Owner, "old", func(json.RawMessage) (json.RawMessage, error) { return []byte("1"), nil }))
		for _, caller := range []Caller{ann, bo, regular, released, Local()} {
			r.must(r.SaveSetting(r.ctx, caller, "sound", []byte("true")))
		}
		r.create(bo, against("random"))
		known := func(owner store.Owner) bool {
			settings, err := r.store.Settings(r.ctx, owner)
			r.must(err)
			return len(settings) > 0
		}
		r.hall.Close() // Or it would wake millions of times.
		time.Sleep(89 * day)
		r.must(errorOf(r.Settings(r.ctx, regular)))
		r.same(known(ann.Owner), true)
		time.Sleep(4 * day)
		r.same([]bool{known(ann.Owner), known(bo.Owner), known(regular.Owner), known(released.Owner), known(store.LocalOwner)},
			[]bool{false, true, true, true, true})
	})
}
