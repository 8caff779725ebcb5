package storetest

import (
	"encoding/json"
	"io"
	"strconv"
	"sync"
	"testing"
	"time"

	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
)

func layoutsAreEachOwnersOwn(t *testing.T, open Opener) {
	s, ctx := open(), t.Context()
	z, a := game.Layout{Name: "Z", Data: "1", Warnings: []string{"lopsided"}}, game.Layout{Name: "A", Data: "2"}
	renamed := game.Layout{Name: "M", Data: "3"}
	must(t, s.AddLayouts(ctx, "ann", "pebbles", z, a, game.Layout{Name: "gone"}))
	wantError(t, s.AddLayouts(ctx, "ann", "pebbles", renamed, a), store.ErrNameTaken)
	wantError(t, s.ReplaceLayout(ctx, "ann", "pebbles", "Z", a), store.ErrNameTaken)
	wantError(t, s.ReplaceLayout(ctx, "bo", "pebbles", "Z", a), problem.NotFound)
	wantError(t, s.DeleteLayout(ctx, "bo", "pebbles", "Z"), problem.NotFound)
	must(t, s.ReplaceLayout(ctx, "ann", "pebbles", "A", renamed))
	must(t, s.DeleteLayout(ctx, "ann", "pebbles", "gone"))
	got, err := s.Layouts(ctx, "ann", "pebbles")
	must(t, err)
	same(t, got, []game.Layout{z, renamed})
}

func set(t *testing.T, s store.Store, owner store.Owner, name, value string) {
	t.Helper()
	must(t, s.ChangeSetting(t.Context(), owner, name, func(json.RawMessage) (json.RawMessage, error) { return []byte(value), nil }))
}

func settings(t *testing.T, s store.Store, owner store.Owner) string {
	t.Helper()
	all, err := s.Settings(t.Context(), owner)
	must(t, err)
	text, err := json.Marshal(all)
	must(t, err)
	return string(text)
}

func settingsAreEachOwnersOwn(t *testing.T, open Opener) {
	s := open()
	set(t, s, "ann", "sound", `true`)
	set(t, s, "ann", "sound", `{"volume": 1}`)
	set(t, s, "bo", "theme", `"dark"`)
	wantError(t, s.ChangeSetting(t.Context(), "ann", "sound", func(json.RawMessage) (json.RawMessage, error) { return []byte("0"), io.EOF }), io.EOF)
	same(t, settings(t, s, "ann"), `{"sound":{"volume":1}}`)
	same(t, settings(t, s, "cy"), `{}`)
}

func changesToASettingTakeTurns(t *testing.T, open Opener) {
	var counting sync.WaitGroup
	for _, s := range []store.Store{open(), open()} {
		for range 10 {
			counting.Go(func() {
				if err := s.ChangeSetting(t.Context(), "ann", "count", func(old json.RawMessage) (json.RawMessage, error) {
					count, _ := strconv.Atoi(string(old))
					return json.Marshal(count + 1)
				}); err != nil {
					t.Error(err)
				}
			})
		}
	}
	counting.Wait()
	same(t, settings(t, open(), "ann"), `{"count":20}`)
}

func onlyIdleVisitorsExpire(t *testing.T, open Opener) {
	s, ctx := open(), t.Context()
	stays := map[store.Owner]bool{"idle": false, "back": true, "ann": true, "editor": true, "student": true, "never added": true}
	for owner := range stays {
		if owner != "never added" {
			must(t, s.AddVisitor(ctx, owner, day))
		}
		set(t, s, owner, "sound", "true")
		must(t, s.SeeVisitor(ctx, owner, day))
	}
	must(t, s.Create(ctx, "ann", Sample("g")))
	must(t, s.AddLayouts(ctx, "editor", "pebbles", game.Layout{Name: "A"}))
	must(t, s.SaveStudies(ctx, sampleStudy("a", "student")))
	must(t, s.SeeVisitor(ctx, "back", day.Add(2*time.Hour)))
	must(t, s.ExpireVisitors(ctx, day.Add(time.Hour)))
	for owner, want := range stays {
		known, err := s.Knows(ctx, owner)
		same(t, []any{owner, known, settings(t, s, owner) != "{}", err}, []any{owner, want, want, nil})
	}

	must(t, s.AddHost(ctx, "hash"))
	for hash, want := range map[string]store.Owner{"hash": store.LocalOwner, "other": "other"} {
		owner, err := s.OwnerOf(ctx, hash)
		must(t, err)
		same(t, owner, want)
	}
}
