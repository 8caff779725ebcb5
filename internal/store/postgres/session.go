package postgres

import (
	"context"
	"errors"
	"math/rand/v2"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"

	"parlor/internal/store"
)

const (
	// beatEvery is how often a node shows that it lives, and looks for the others.
	beatEvery   = 500 * time.Millisecond
	rejoinEvery = 200 * time.Millisecond
)

// session is a node's life under one name, which is that of an advisory lock. One
// connection both holds the lock and listens, so a node that lives has missed no notice.
type session struct {
	name  string
	began time.Time
	conn  *pgx.Conn
	lasts context.Context
	end   context.CancelFunc
}

// Node implements store.Nodes. A process that has been frozen knows at once that
// it may have been given up, before its connection tells it so.
func (s *Store) Node() string {
	joined := s.session.Load()
	if joined == nil {
		return ""
	}
	if s.clock.sinceSet() > silence {
		joined.end()
	}
	if joined.lasts.Err() != nil {
		return ""
	}
	return joined.name
}

// Joined implements store.Nodes.
func (s *Store) Joined() time.Time { return s.session.Load().began }

// await waits until then for a session.
func (s *Store) await(ctx context.Context, until time.Time) (*session, error) {
	for {
		next := *s.joined.Load()
		if joined := s.session.Load(); joined != nil && s.Node() == joined.name {
			return joined, nil
		}
		select {
		case <-next:
		case <-s.open.Done():
			return nil, store.ErrClosed
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(time.Until(until)):
			return nil, store.ErrUnreachable
		}
	}
}

func (s *Store) join(ctx context.Context) (*session, error) {
	conn, err := pgx.ConnectConfig(ctx, with(s.config, settings{"idle_session_timeout": silence.String()}))
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	number, kind := rand.Int32(), commandLock
	if s.options.Serving {
		kind = serverLock
	}
	joined := &session{name: strconv.Itoa(int(number)), conn: conn}
	if _, err = conn.Exec(ctx, `LISTEN `+channel); err == nil {
		_, err = conn.Exec(ctx, `SELECT pg_advisory_lock($1, $2)`, kind, number)
	}
	if err == nil {
		_, err = s.beat(ctx, conn)
	}
	if err != nil {
		return nil, errors.Join(err, conn.Close(ctx))
	}
	joined.began = s.Now()
	joined.lasts, joined.end = context.WithCancel(s.open)
	s.session.Store(joined)
	close(*s.joined.Swap(new(make(chan struct{}))))
	return joined, nil
}

// stayJoined runs one session after another until the store closes.
func (s *Store) stayJoined(joined *session) {
	for {
		if joined != nil {
			s.attend(joined)
			s.leave(joined)
		}
		select {
		case <-s.open.Done():
			return
		case <-time.After(rejoinEvery):
		}
		joined, _ = s.join(s.open) // Health tells of a failure.
	}
}

// attend beats and listens for as long as it can. A jump in the database's time
// ends the session too, so that no game's clock is charged with it.
func (s *Store) attend(joined *session) {
	for s.hearUntil(joined, time.Now().Add(beatEvery)) == nil {
		ctx, cancel := context.WithTimeout(joined.lasts, patience)
		jumped, err := s.beat(ctx, joined.conn)
		cancel()
		if err != nil || jumped {
			return
		}
	}
}

func (s *Store) leave(joined *session) {
	joined.end()
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	_, _ = joined.conn.Exec(ctx, `SELECT pg_advisory_unlock_all()`) // Closing does so too, but a moment later.
	_ = joined.conn.Close(ctx)
	s.notices.deliver(store.Notice{})
}

// beat reads the time, and who is alive.
func (s *Store) beat(ctx context.Context, conn *pgx.Conn) (jumped bool, err error) {
	var now time.Time
	var living []string
	var servers int
	asked := time.Now()
	err = conn.QueryRow(ctx, `SELECT clock_timestamp(), array_agg(objid::text), count(*) FILTER (WHERE classid::bigint = $1) `+fromLiving,
		serverLock).Scan(&now, &living, &servers)
	if err != nil {
		return false, err
	}
	jumped = s.clock.set(now, asked, time.Now())
	if s.roster.replace(living, servers) && !jumped {
		s.notices.deliver(store.Notice{})
	}
	return jumped, nil
}
