package sqlite

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/pressly/goose/v3"

	"parlor/internal/game"
	"parlor/internal/store"
	"parlor/internal/store/sqlstore"
)

func filesIn(t *testing.T, folder string) map[string]string {
	t.Helper()
	files := map[string]string{}
	paths, err := filepath.Glob(filepath.Join(folder, FileName+"*"))
	must(t, err)
	for _, path := range paths {
		content, err := os.ReadFile(path)
		must(t, err)
		files[filepath.Base(path)] = string(content)
	}
	return files
}

// killed is a folder as a killed process leaves it, with its game only in the log.
func killed(t *testing.T, id string) string {
	running, folder := t.TempDir(), t.TempDir()
	must(t, open(t, running).Create(t.Context(), "ann", sample(id)))
	for name, content := range filesIn(t, running) {
		must(t, os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600))
	}
	return folder
}

func TestDataCanBeRescuedWhereNothingCanBeWritten(t *testing.T) {
	closed := t.TempDir()
	s := open(t, closed)
	must(t, s.Create(t.Context(), "ann", sample("g")))
	must(t, s.Close())
	for _, folder := range []string{closed, killed(t, "g")} {
		// Even root cannot make the index, with a link to nowhere in its place.
		index := filepath.Join(folder, FileName+indexSuffix)
		_ = os.Remove(index)
		before := filesIn(t, folder)
		if err := os.Symlink(filepath.Join(folder, "no", "such"), index); err != nil {
			t.Skip(err)
		}
		reading, err := OpenToRead(t.Context(), folder)
		must(t, err)
		same(t, load(t, reading, "g"), sample("g"))
		wantError(t, reading.AddHost(t.Context(), "hash"), store.ErrClosed)
		must(t, reading.Close())

		backup := t.TempDir()
		must(t, Backup(t.Context(), folder, filepath.Join(backup, FileName)))
		same(t, load(t, open(t, backup), "g"), sample("g"))
		must(t, os.Remove(index))
		after := filesIn(t, folder)
		same(t, after[FileName]+after[FileName+logSuffix] == before[FileName]+before[FileName+logSuffix], true)
	}
	_, err := OpenToRead(t.Context(), t.TempDir())
	wantError(t, err, fs.ErrNotExist)
}

func TestRestoringKeepsWhatItReplacesAndLeavesNoStaleLog(t *testing.T) {
	ctx, backup, folder := t.Context(), filepath.Join(t.TempDir(), "friday.db"), killed(t, "later")
	must(t, Backup(ctx, killed(t, "earlier"), backup))

	text := filepath.Join(t.TempDir(), "notes.txt")
	must(t, os.WriteFile(text, []byte(strings.Repeat("a shopping list\n", 99)), 0o600))
	_, err := Restore(ctx, folder, text, time.Time{})
	wantError(t, err, store.ErrDamaged)

	kept, err := Restore(ctx, folder, backup, time.Time{})
	must(t, err)
	s := open(t, folder)
	same(t, load(t, s, "earlier"), sample("earlier"))
	if _, err := Restore(ctx, folder, kept, time.Time{}); err == nil || !strings.Contains(err.Error(), "stop it first") {
		t.Errorf("restoring under a running Parlor: %v", err)
	}
	must(t, s.Close())
	_, err = Restore(ctx, folder, kept, time.Time{})
	must(t, err)
	same(t, load(t, open(t, folder), "later"), sample("later"))
}

func TestTheFirstFormatGainsCodesWhetherItIsUpgradedOrOnlyRead(t *testing.T) {
	folder, ctx := t.TempDir(), t.Context()
	db := connect(filepath.Join(folder, FileName), forWriting)
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, sqlstore.Migrations())
	must(t, err)
	_, err = provider.UpTo(ctx, 1)
	must(t, err)
	endings := map[string]game.Ending{
		"resignation": game.Resignation, "time ran out": game.Timeout, "more pieces, 30 to 19": "more_pieces",
		"more pieces, 9 to 4, after 100 turns without a clone": "no_clones", "the shark ate 10 swimmers": "swimmers_eaten",
		"the cat sat on the board": game.AsRecorded,
	}
	for reason := range endings {
		_, err := db.Exec(`INSERT INTO games VALUES ($1, 'any', '{}', 'null', 0, 0, 0, 0);
			INSERT INTO progress VALUES ($1, 3, 0, json_object('winner', 1, 'reason', $1), 0, 0, FALSE, FALSE, '', 0);
			INSERT INTO seats VALUES ($1, 0, 'local', 'human', '', 'ann'), ($1, 1, 'local', 'human', '', 'ann')`, reason)
		must(t, err)
	}
	must(t, db.Close())

	before := filesIn(t, folder)[FileName]
	reading, err := OpenToRead(ctx, folder)
	must(t, err)
	defer reading.Close()
	same(t, filesIn(t, folder)[FileName] == before, true)
	for _, s := range []*Store{reading, open(t, folder)} {
		for reason, code := range endings {
			g := load(t, s, reason)
			same(t, []any{g.Outcome, g.Aided, g.Origin}, []any{game.Win(game.Second, code, reason), true, store.Origin("")})
		}
	}
}
