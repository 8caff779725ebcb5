package postgres

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"parlor/internal/problem"
	"parlor/internal/store"
	"parlor/internal/store/postgres/pgtest"
	"parlor/internal/store/sqlstore"
	"parlor/internal/store/storetest"
)

func listen(s *Store) <-chan store.Notice {
	heard := make(chan store.Notice, 10_000)
	s.Listen(func(notice store.Notice) { heard <- notice })
	return heard
}

func nodesShareALease(t *testing.T, _ *pgtest.Server, url string) {
	a, b, ctx, g := open(t, url), open(t, url), t.Context(), storetest.Sample("g")
	must(t, a.Create(ctx, "ann", g))
	since := func(s *Store, had store.Lease, rev int) (store.Lease, *store.Game) {
		t.Helper()
		lease, got, err := s.Since(ctx, had, rev)
		must(t, err)
		return lease, got
	}
	mine, whole := since(a, store.Lease{Game: "g"}, 0)
	theirs, _ := since(b, store.Lease{Game: "g"}, 0)
	if len(whole.Moves) != 2 {
		t.Fatalf("the first reading has moves %v", whole.Moves)
	}

	mine.Note = "Ann is here"
	must(t, a.SaveNote(ctx, mine))
	wantError(t, b.SaveNote(ctx, theirs), store.ErrOvertaken)
	wantError(t, b.Save(ctx, theirs, g.Rev, g.Progress, nil), store.ErrOvertaken)
	wantError(t, b.SaveSeats(ctx, theirs, g.Seats, nil), store.ErrOvertaken)
	theirs, got := since(b, theirs, g.Rev)
	if theirs.Note != mine.Note || got != nil {
		t.Fatalf("after a note alone, got %v and %v", theirs, got)
	}

	g.Rev, g.Plies = 6, 3
	must(t, b.Save(ctx, theirs, 5, g.Progress, []store.Move{{Move: "3", Rev: 6}}))
	if mine, got = since(a, mine, 5); got.Rev != 6 || len(got.Moves) != 1 || mine.Version != 2 {
		t.Fatalf("after a move, got %v and %v", mine, got)
	}
	_, err := b.Disown(ctx, "bo", "g")
	must(t, err)
	if _, got = since(a, mine, 6); got == nil || got.Seats[1].Owner != "" {
		t.Fatalf("after Bo left, got %v", got)
	}
	_, err = b.Disown(ctx, "ann", "g")
	must(t, err)
	_, _, err = a.Since(ctx, mine, 6)
	wantError(t, err, problem.NotFound)
}

func noticesOutnumberOnePayload(t *testing.T, _ *pgtest.Server, url string) {
	a, b := open(t, url), open(t, url)
	heard, all := listen(b), make([]store.Notice, 1000)
	for i := range all {
		all[i] = store.Notice{Game: strconv.Itoa(i), Version: int64(i), Signal: `{"say":"<é>"}`}
	}
	a.notices.unsent = all[: len(all)-1 : len(all)-1]
	tooLong := all[len(all)-1]
	tooLong.Change = strings.Repeat("x", maxPayload)
	a.Announce(tooLong)
	for _, want := range all {
		if got := <-heard; got != want {
			t.Fatalf("heard %v, want %v", got, want)
		}
	}
}

func aDeafNodeTakesANewName(t *testing.T, server *pgtest.Server, url string) {
	a, b, ctx := open(t, url), open(t, url), t.Context()
	before, heard := a.Node(), []<-chan store.Notice{listen(a), listen(b)}
	if alive, err := b.Alive(ctx, before); !alive || b.Servers() != 2 {
		t.Fatalf("alive is %v (error %v), of %d servers", alive, err, b.Servers())
	}
	must(t, server.Exec(url, `SELECT pg_terminate_backend(pid) `+fromLiving+` AND objid = `+before))
	for _, node := range heard {
		if notice := <-node; notice != (store.Notice{}) {
			t.Fatalf("heard %v, want that a node has gone", notice)
		}
	}
	must(t, a.Health(ctx))
	if alive, err := b.Alive(ctx, before); alive || err != nil || a.Node() == before {
		t.Fatalf("%s is now %s, and alive is %v (error %v)", before, a.Node(), alive, err)
	}
}

func writesAndLocksTakeTurns(t *testing.T, _ *pgtest.Server, url string) {
	nodes, ctx := []*Store{open(t, url), open(t, url)}, t.Context()
	var counting sync.WaitGroup
	for i := range 12 {
		s := nodes[i%2]
		counting.Go(func() {
			err := s.ChangeSetting(ctx, "ann", "count", func(old json.RawMessage) (json.RawMessage, error) {
				count, _ := strconv.Atoi(string(old))
				return json.RawMessage(strconv.Itoa(count + 1)), nil
			})
			if err := errors.Join(err, createUnlessThree(t, s)); err != nil {
				t.Error(err)
			}
		})
	}
	counting.Wait()
	settings, err := nodes[0].Settings(ctx, "ann")
	if games, _, _ := nodes[0].Count(ctx, "ann"); err != nil || string(settings["count"]) != "12" || games != 3 {
		t.Errorf("counted to %s, and made %d games (error %v)", settings["count"], games, err)
	}
}

func createUnlessThree(t *testing.T, s *Store) error {
	unlock, err := s.Lock(t.Context(), "games")
	if err != nil {
		return err
	}
	defer unlock()
	if games, _, err := s.Count(t.Context(), "ann"); err != nil || games == 3 {
		return err
	}
	return s.Create(t.Context(), "ann", storetest.Sample(store.NewID()))
}

func debtsAndKeysCountOnAllNodes(t *testing.T, _ *pgtest.Server, url string) {
	nodes, ctx := []*Store{open(t, url), open(t, url)}, t.Context()
	must(t, nodes[0].AddHostKey(ctx, "key", nodes[0].Now().Add(time.Hour)))
	must(t, nodes[0].AddHostKey(ctx, "old", nodes[0].Now().Add(-time.Hour)))
	for i := range 5 {
		s := nodes[(i+1)%2]
		allowed, err := s.Spend(ctx, "10.0.0.1", time.Hour, 3*time.Hour+time.Minute)
		good, _ := s.SpendHostKey(ctx, "key")
		if old, _ := s.SpendHostKey(ctx, "old"); err != nil || allowed != (i < 3) || good != (i == 0) || old {
			t.Errorf("try %d: allowed is %v (error %v), and the keys are %v and %v", i, allowed, err, good, old)
		}
	}
}

func aLostCommitIsNotRepeated(t *testing.T, server *pgtest.Server, url string) {
	s, ctx := open(t, url), t.Context()
	// Its connection is cut in the first try's last statement, and then in the second's COMMIT.
	must(t, server.Exec(url, `CREATE FUNCTION cut() RETURNS trigger LANGUAGE plpgsql AS
			'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); RETURN NULL; END';
		CREATE CONSTRAINT TRIGGER cut AFTER INSERT ON debts INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION cut()`))
	tries, before := 0, s.Node()
	err := s.Write(ctx, func(tx *sqlstore.Tx) {
		tx.Exec(`INSERT INTO debts VALUES ('ann', 1)`)
		if tries++; tries == 1 {
			tx.Exec(`SET CONSTRAINTS ALL IMMEDIATE`)
		}
	})
	wantError(t, err, store.ErrUnsure)
	if must(t, s.Health(ctx)); tries != 2 || s.Node() == before {
		t.Errorf("it was tried %d times, and %s is now %s", tries, before, s.Node())
	}
}

func TestTheStoreOutlastsARestart(t *testing.T) {
	t.Parallel()
	server, ctx := pgtest.For(t), t.Context()
	s := open(t, server.Fresh(t))
	must(t, s.Create(ctx, "ann", storetest.Sample("g")))
	must(t, server.Crash())
	_, err := s.Load(ctx, "g")
	wantError(t, err, store.ErrUnreachable)
	wantError(t, s.Health(ctx), store.ErrUnreachable)
	must(t, server.Resume())
	_, g, err := s.Since(ctx, store.Lease{Game: "g"}, 0)
	if must(t, err); g.Rev != 5 {
		t.Errorf("got %v", g)
	}
}

func TestTheClockIsTheDatabases(t *testing.T) {
	var c clock
	ours, theirs := time.Unix(1000, 0), time.Unix(5000, 0)
	const ms = time.Millisecond
	for _, beat := range []struct {
		name                  string
		asked, read, answered time.Duration
		want                  time.Duration
		jumped                bool
	}{
		{"the first answer is slow", 0, 10 * ms, 300 * ms, 10 * ms, false},
		{"a quick one corrects it", 1000 * ms, 1001 * ms, 1002 * ms, 1001 * ms, false},
		{"a slow one changes nothing", 2000 * ms, 2001 * ms, 4900 * ms, 4899 * ms, false},
		{"this machine runs fast", 6000 * ms, 5990 * ms, 6002 * ms, 5992 * ms, false},
		{"the database is set back", 7000 * ms, 0, 7002 * ms, 2 * ms, true},
	} {
		jumped := c.set(theirs.Add(beat.read), ours.Add(beat.asked), ours.Add(beat.answered))
		if got := c.latest.Load().at(ours.Add(beat.answered)).Sub(theirs); got != beat.want || jumped != beat.jumped {
			t.Errorf("%s: it reads %v, and jumped is %v", beat.name, got, jumped)
		}
	}
}
