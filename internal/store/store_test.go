package store

import (
	"bytes"
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"parlor/internal/game"
)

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
		_, err := s.writer.tx.conn.ExecContext(ctx, `PRAGMA max_page_count = `+pages)
		must(t, err)
	}
	must(t, s.Create(ctx, "ann", sample("before")))
	limitPages("1") // SQLite raises this to the pages in use.
	large := sample("large")
	large.Setup = game.Setup{Position: strings.Repeat("x", 1<<16)}
	wantError(t, s.Create(ctx, "ann", sample("small"), large), ErrFull)
	same(t, load(t, s, "before"), *sample("before"))

	limitPages("100000")
	must(t, s.Create(ctx, "ann", sample("small"), large))
}

func TestHealthFollowsTheDisk(t *testing.T) {
	s, ctx := open(t, t.TempDir()), t.Context()
	must(t, s.Health(ctx))
	_, err := s.writer.tx.conn.ExecContext(ctx, `PRAGMA query_only = TRUE`)
	must(t, err)
	wantError(t, s.Create(ctx, "ann", sample("g")), ErrDisk)
	wantError(t, s.Health(ctx), ErrDisk)
	_, err = s.writer.tx.conn.ExecContext(ctx, `PRAGMA query_only = FALSE`)
	must(t, err)
	must(t, s.Health(ctx))
}

func TestDamageFoundLaterStopsAllWriting(t *testing.T) {
	folder, ctx := t.TempDir(), t.Context()
	s := open(t, folder)
	must(t, s.Create(ctx, "ann", sample("g")))
	_, err := s.writer.tx.conn.ExecContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`)
	must(t, err)
	file, err := os.ReadFile(s.path)
	must(t, err)
	clear(file[len(file)/4:])
	must(t, os.WriteFile(s.path, file, 0o600))

	_, err = s.Load(ctx, "g")
	wantError(t, err, ErrDamaged)
	wantError(t, s.AddHost(ctx, "hash"), ErrDamaged)
	wantError(t, s.Health(ctx), ErrDamaged)
}

func TestABackupIsWholeWhileGamesAreWritten(t *testing.T) {
	folder, restored, ctx := t.TempDir(), t.TempDir(), t.Context()
	server, other := open(t, folder), open(t, folder)
	must(t, server.Create(ctx, "ann", sample("g")))
	var writing sync.WaitGroup
	writing.Go(func() {
		for range 30 {
			if err := server.Create(ctx, "ann", sample("")); err != nil {
				t.Error(err)
			}
		}
	})
	path := filepath.Join(restored, FileName)
	must(t, other.Backup(ctx, path))
	writing.Wait()
	if err := other.Backup(ctx, path); err == nil || !strings.Contains(err.Error(), "already exists") {
		t.Errorf("backing up over a file: %v", err)
	}

	copied := open(t, restored)
	games, err := copied.List(ctx, "ann")
	must(t, err)
	for _, g := range append(games, Game{ID: "g"}) {
		same(t, load(t, copied, g.ID), *sample(g.ID))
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
				err = s.Create(t.Context(), "ann", sample(""))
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
