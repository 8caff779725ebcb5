package sqlite

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/game"
	"parlor/internal/store"
	"parlor/internal/store/sqlstore"
	"parlor/internal/store/storetest"
)

var sample = storetest.Sample

func open(t *testing.T, folder string) *Store {
	t.Helper()
	s, err := Open(t.Context(), folder)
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

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("(-want +got)\n%s", diff)
	}
}

func load(t *testing.T, s *Store, id string) store.Game {
	t.Helper()
	g, err := s.Load(t.Context(), id)
	must(t, err)
	return g
}

func TestConformance(t *testing.T) {
	storetest.Run(t, func(t *testing.T) storetest.Opener {
		folder := t.TempDir() + "/odd ?#% name"
		return func() store.Store { return open(t, folder) }
	})
}

func TestClubConformance(t *testing.T) {
	storetest.RunClub(t, func(t *testing.T) storetest.ClubOpener {
		folder := t.TempDir()
		return func() storetest.ClubStore { return open(t, folder) }
	})
}

func TestAKilledProcessLosesItsGames(t *testing.T) {
	folder, ctx := t.TempDir(), t.Context()
	server, terminal := open(t, folder), open(t, folder)
	must(t, server.Create(ctx, "ann", sample("g")))
	lost, err := terminal.Lease(ctx, "g")
	must(t, err)
	must(t, terminal.holder.lock.Unlock()) // As the system does for a killed process.
	_, err = server.Lease(ctx, "g")
	must(t, err)
	wantError(t, terminal.Save(ctx, lost, 5, store.Progress{}, nil), store.ErrOvertaken)
}

func TestAnotherProcessHoldingTheLockIsTold(t *testing.T) {
	folder, ctx := t.TempDir(), t.Context()
	s, other := open(t, folder), open(t, folder)
	exec := func(s *Store, statement string) {
		_, err := s.writer.conn.ExecContext(ctx, statement)
		must(t, err)
	}
	exec(s, `PRAGMA busy_timeout = 0`)
	exec(other, `BEGIN IMMEDIATE`)
	wantError(t, s.Create(ctx, "ann", sample("g")), store.ErrBusy)
	wantError(t, s.Health(ctx), store.ErrBusy)
	exec(other, `ROLLBACK`)
	must(t, s.Health(ctx))
}

func TestOneDamagedGameDoesNotSpoilTheList(t *testing.T) {
	s, ctx := open(t, t.TempDir()), t.Context()
	must(t, s.Create(ctx, "ann", sample("bad"), sample("good")))
	must(t, s.writer.Write(ctx, func(tx *sqlstore.Tx) { tx.Exec(`UPDATE games SET setup = '{' WHERE id = 'bad'`) }))
	listed, err := s.List(ctx, store.Query{Owner: "ann"})
	must(t, err)
	same(t, []bool{listed[0].Damaged, listed[1].Damaged}, []bool{true, false})
	_, err = s.Load(ctx, "bad")
	wantError(t, err, store.ErrDamaged)
	must(t, s.Health(ctx))
}

func TestAnUnfitFileIsRefusedUntouched(t *testing.T) {
	run := func(statement string) func(*testing.T, string) {
		return func(t *testing.T, path string) {
			db, err := sql.Open("sqlite", path)
			must(t, err)
			_, err = db.Exec(statement)
			must(t, err)
			must(t, db.Close())
		}
	}
	rewrite := func(spoil func([]byte) []byte) func(*testing.T, string) {
		return func(t *testing.T, path string) {
			file, err := os.ReadFile(path)
			must(t, err)
			must(t, os.WriteFile(path, spoil(file), 0o600))
		}
	}
	const page = 4096
	for _, c := range []struct {
		name, want string
		spoil      func(*testing.T, string)
	}{
		{"newer", "newer release", run(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, TRUE)`)},
		{"foreign", "another program's", run(`DROP TABLE goose_db_version`)},
		{"text", "damaged", rewrite(func([]byte) []byte { return bytes.Repeat([]byte("a shopping list\n"), 99) })},
		{"cut short", "damaged", rewrite(func(file []byte) []byte { return file[:len(file)/2] })},
		{"scribbled on", "damaged", rewrite(func(file []byte) []byte {
			copy(file[5*page:], bytes.Repeat([]byte{0xa5}, 3*page))
			return file
		})},
	} {
		t.Run(c.name, func(t *testing.T) {
			folder := t.TempDir()
			path := filepath.Join(folder, FileName)
			s := open(t, folder)
			must(t, s.Create(t.Context(), "ann", sample("g")))
			must(t, s.Close())
			c.spoil(t, path)
			before, err := os.ReadFile(path)
			must(t, err)

			if _, err = Open(t.Context(), folder); err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), path) {
				t.Errorf("got error %v, want one that names the file and says %q", err, c.want)
			}
			after, err := os.ReadFile(path)
			must(t, err)
			same(t, bytes.Equal(before, after), true)
		})
	}
}

func TestAFullDiskLosesNothing(t *testing.T) {
	s, ctx := open(t, t.TempDir()), t.Context()
	limitPages := func(pages string) {
		_, err := s.writer.conn.ExecContext(ctx, `PRAGMA max_page_count = `+pages)
		must(t, err)
	}
	must(t, s.Create(ctx, "ann", sample("before")))
	limitPages("1") // SQLite raises this to the pages in use.
	large := sample("large")
	large.Setup = game.Setup{Position: strings.Repeat("x", 1<<16)}
	wantError(t, s.Create(ctx, "ann", sample("small"), large), store.ErrFull)
	same(t, load(t, s, "before"), sample("before"))

	limitPages("100000")
	must(t, s.Create(ctx, "ann", sample("small"), large))
}

func TestHealthFollowsTheDisk(t *testing.T) {
	s, ctx := open(t, t.TempDir()), t.Context()
	must(t, s.Health(ctx))
	_, err := s.writer.conn.ExecContext(ctx, `PRAGMA query_only = TRUE`)
	must(t, err)
	wantError(t, s.Create(ctx, "ann", sample("g")), store.ErrDisk)
	wantError(t, s.Health(ctx), store.ErrDisk)
	_, err = s.writer.conn.ExecContext(ctx, `PRAGMA query_only = FALSE`)
	must(t, err)
	must(t, s.Health(ctx))
}

func TestDamageFoundLaterStopsAllWriting(t *testing.T) {
	folder, ctx := t.TempDir(), t.Context()
	s := open(t, folder)
	must(t, s.Create(ctx, "ann", sample("g")))
	_, err := s.writer.conn.ExecContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`)
	must(t, err)
	file, err := os.ReadFile(filepath.Join(folder, FileName))
	must(t, err)
	clear(file[len(file)/4:])
	must(t, os.WriteFile(filepath.Join(folder, FileName), file, 0o600))

	_, err = s.Load(ctx, "g")
	wantError(t, err, store.ErrDamaged)
	wantError(t, s.AddHost(ctx, "hash"), store.ErrDamaged)
	wantError(t, s.Health(ctx), store.ErrDamaged)
}

func TestABackupIsWholeWhileGamesAreWritten(t *testing.T) {
	folder, restored, ctx := t.TempDir(), t.TempDir(), t.Context()
	server := open(t, folder)
	must(t, server.Create(ctx, "ann", sample("g")))
	var writing sync.WaitGroup
	writing.Go(func() {
		for range 30 {
			if err := server.Create(ctx, "ann", sample(store.NewID())); err != nil {
				t.Error(err)
			}
		}
	})
	path := filepath.Join(restored, FileName)
	must(t, Backup(ctx, folder, path))
	writing.Wait()
	if err := Backup(ctx, folder, path); err == nil || !strings.Contains(err.Error(), "already exists") {
		t.Errorf("backing up over a file: %v", err)
	}

	copied := open(t, restored)
	games, err := copied.List(ctx, store.Query{Owner: "ann"})
	must(t, err)
	for _, g := range append(games, store.Game{ID: "g"}) {
		same(t, load(t, copied, g.ID), sample(g.ID))
	}
}

func TestProcessesCanStartTogether(t *testing.T) {
	folder := t.TempDir()
	var starting sync.WaitGroup
	for range 4 {
		starting.Go(func() {
			s, err := Open(t.Context(), folder)
			if err == nil {
				defer s.Close()
				err = s.Create(t.Context(), "ann", sample(store.NewID()))
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	starting.Wait()
	saved, _, err := open(t, folder).Count(t.Context(), "ann")
	same(t, []any{saved, err}, []any{4, nil})
}
