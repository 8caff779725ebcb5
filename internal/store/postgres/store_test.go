package postgres

import (
	"errors"
	"strings"
	"sync"
	"testing"

	"parlor/internal/problem"
	"parlor/internal/store"
	"parlor/internal/store/postgres/pgtest"
	"parlor/internal/store/storetest"
)

func open(t *testing.T, url string) *Store {
	t.Helper()
	s, err := Open(t.Context(), url, Options{Serving: true})
	must(t, err)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func must(t *testing.T, err error) {
	t.Helper()
	wantError(t, err, nil)
}

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("got error %v, want %v", got, want)
	}
}

// TestOnOneServer has all that needs only a database of its own.
func TestOnOneServer(t *testing.T) {
	t.Parallel()
	server := pgtest.For(t)
	t.Run("store", func(t *testing.T) {
		storetest.Run(t, func(t *testing.T) storetest.Opener {
			url := server.Fresh(t)
			return func() store.Store { return open(t, url) }
		})
	})
	t.Run("club", func(t *testing.T) {
		storetest.RunClub(t, func(t *testing.T) storetest.ClubOpener {
			url := server.Fresh(t)
			return func() storetest.ClubStore { return open(t, url) }
		})
	})
	for name, check := range map[string]func(*testing.T, *pgtest.Server, string){
		"nodes migrate at once":             nodesMigrateAtOnce,
		"what cannot be used is refused":    whatCannotBeUsedIsRefused,
		"text is as in SQLite":              textIsAsInSQLite,
		"nodes share a lease":               nodesShareALease,
		"notices outnumber one payload":     noticesOutnumberOnePayload,
		"a deaf node takes a new name":      aDeafNodeTakesANewName,
		"writes and locks take turns":       writesAndLocksTakeTurns,
		"debts and keys count on all nodes": debtsAndKeysCountOnAllNodes,
		"a lost commit is not repeated":     aLostCommitIsNotRepeated,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			check(t, server, server.Fresh(t))
		})
	}
}

func nodesMigrateAtOnce(t *testing.T, _ *pgtest.Server, url string) {
	var starting sync.WaitGroup
	for range 4 {
		starting.Go(func() {
			s, err := Open(t.Context(), url, Options{})
			if err == nil {
				err = errors.Join(s.Create(t.Context(), "ann", storetest.Sample(store.NewID())), s.Close())
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	starting.Wait()
}

func whatCannotBeUsedIsRefused(t *testing.T, server *pgtest.Server, url string) {
	newer := server.Fresh(t)
	must(t, open(t, newer).Close())
	must(t, server.Exec(newer, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, TRUE)`))
	must(t, server.Exec(url, `CREATE TABLE invoices (total INTEGER)`))
	for url, want := range map[string]string{
		url:   "another program's",
		newer: "its format is 999",
		strings.Replace(url, pgtest.Password, pgtest.Password+"2", 1):   "password authentication failed",
		strings.Replace(url, pgtest.Password, pgtest.Password+"%zz", 1): "is named as postgres://",
		strings.Replace(url, "/parlor_", "/missing_", 1):                "does not exist",
	} {
		_, err := Open(t.Context(), url, Options{})
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error()+Name(url), pgtest.Password) {
			t.Errorf("got error %v, want %q and no password", err, want)
		}
	}
}

func textIsAsInSQLite(t *testing.T, _ *pgtest.Server, url string) {
	s, ctx := open(t, url), t.Context()
	must(t, s.Create(ctx, "ann", storetest.Sample("a"), storetest.Sample("B"), storetest.Sample("_")))
	listed, err := s.List(ctx, store.Query{Owner: "ann"})
	must(t, err)
	if order := listed[0].ID + listed[1].ID + listed[2].ID; order != "B_a" {
		t.Errorf("the order is %q, want that of the bytes", order)
	}
	_, _, err = s.Since(ctx, store.Lease{Game: "\x00\xff"}, 0)
	wantError(t, err, problem.NotFound)
	wantError(t, s.Create(ctx, "\x00", storetest.Sample("zero")), problem.Invalid)
}
