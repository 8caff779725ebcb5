// Package postgres is the store that several nodes share. They never speak to one
// another: all that they agree on is a transaction, an advisory lock or a notice.
package postgres

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"net"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"golang.org/x/sync/semaphore"

	"parlor/internal/store"
	"parlor/internal/store/sqlstore"
)

const (
	// The connections of one node, besides its session and one for each lock that it holds.
	readers, writers = 8, 8
	// patience is how long work waits for a database that has gone away.
	patience = 3 * time.Second
	// silence is how long the database waits for a node, before it frees all that it held.
	silence = 4 * time.Second
)

// The first halves of the keys of Parlor's advisory locks.
const (
	writeLock = 0x5061726c + iota
	namedLock
	serverLock
	commandLock
)

// Options say what kind of node opens the database.
type Options struct {
	// Serving is set in one that answers requests.
	Serving bool
}

// Store is one node's hold on a database.
type Store struct {
	*sqlstore.Store
	config                 *pgx.ConnConfig
	options                Options
	reader, writer, locker *sql.DB
	// A pool serves those who wait at random, which in a rush would starve some games. These serve them in order.
	readTurns, writeTurns *semaphore.Weighted

	// session is the latest, which may have ended. Joined is closed when another begins.
	session atomic.Pointer[session]
	joined  atomic.Pointer[chan struct{}]
	roster  roster
	clock   clock
	notices notices

	// open ends when the store closes. Writes hold writing, for Close to wait on.
	open    context.Context
	close   context.CancelFunc
	writing sync.RWMutex
	busy    sync.WaitGroup
}

// Open opens the database at a URL, making or upgrading its tables if need be.
// No error of this package's holds the password.
func Open(ctx context.Context, url string, options Options) (*Store, error) {
	config, err := parse(url)
	if err != nil {
		return nil, err
	}
	if err := migrate(ctx, config); err != nil {
		return nil, cannotOpen(config, err)
	}
	s := &Store{config: config, options: options, readTurns: semaphore.NewWeighted(readers), writeTurns: semaphore.NewWeighted(writers)}
	s.open, s.close = context.WithCancel(context.Background())
	s.joined.Store(new(make(chan struct{})))
	s.notices.waiting = make(chan struct{}, 1)
	first, err := s.join(ctx)
	if err != nil {
		s.close()
		return nil, cannotOpen(config, err)
	}
	// A transaction that only reads sees one moment, as in SQLite.
	s.reader = pool(config, readers, settings{"default_transaction_isolation": "repeatable read"})
	s.writer = pool(config, writers, settings{
		"default_transaction_isolation": "read committed", "idle_in_transaction_session_timeout": silence.String(),
	})
	s.locker = pool(config, writers, settings{"idle_in_transaction_session_timeout": longestLock.String()})
	s.Store = sqlstore.New(s.reader, s)
	s.busy.Go(func() { s.stayJoined(first) })
	s.busy.Go(s.sendNotices)
	s.busy.Go(s.forgetDebts)
	return s, nil
}

func parse(url string) (*pgx.ConnConfig, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil { // It would quote what it could not read.
		return nil, errors.New("a database is named as postgres://USER:PASSWORD@HOST:PORT/NAME, with any symbols in the password %-encoded")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = 2 * patience
	}
	config.RuntimeParams["application_name"] = "parlor"
	return config, nil
}

// Name says which database a URL leads to, without its password.
func Name(url string) string {
	config, err := parse(url)
	if err != nil {
		return "the database"
	}
	return name(config)
}

func name(config *pgx.ConnConfig) string {
	return fmt.Sprintf("postgres://%s/%s", net.JoinHostPort(config.Host, strconv.Itoa(int(config.Port))), config.Database)
}

func cannotOpen(config *pgx.ConnConfig, err error) error {
	return fmt.Errorf("cannot open %s: %w", name(config), cause(err))
}

// settings are PostgreSQL's, for one connection.
type settings map[string]string

func with(config *pgx.ConnConfig, more settings) *pgx.ConnConfig {
	config = config.Copy()
	maps.Copy(config.RuntimeParams, more)
	return config
}

func pool(config *pgx.ConnConfig, size int, more settings) *sql.DB {
	db := stdlib.OpenDB(*with(config, more))
	db.SetMaxOpenConns(size)
	db.SetMaxIdleConns(size)
	return db
}

// Close implements store.Store.
func (s *Store) Close() error {
	s.writing.Lock()
	s.close()
	s.writing.Unlock()
	s.busy.Wait()
	return errors.Join(s.reader.Close(), s.writer.Close(), s.locker.Close())
}

// Health implements store.Store. It takes the lock for writing, as a move would.
func (s *Store) Health(ctx context.Context) error {
	return s.WriteApart(ctx, func(tx *sqlstore.Tx) { tx.Exec(`DELETE FROM leases WHERE FALSE`) })
}

// Lease implements store.Store.
func (s *Store) Lease(ctx context.Context, id string) (store.Lease, error) {
	return s.LeaseTo(ctx, id, s.Node(), func(node string) bool {
		alive, err := s.lookFor(ctx, node)
		return alive || err != nil
	})
}

// Wanted implements store.Store.
func (s *Store) Wanted(ctx context.Context) ([]string, error) { return s.WantedFrom(ctx, s.Node()) }

// Since implements store.Nodes.
func (s *Store) Since(ctx context.Context, had store.Lease, rev int) (lease store.Lease, g *store.Game, err error) {
	err = s.insist(ctx, func(joined *session) (err error) {
		if err := s.readTurns.Acquire(joined.lasts, 1); err != nil {
			return err
		}
		defer s.readTurns.Release(1)
		lease, g, err = s.Store.Since(joined.lasts, had, rev)
		return err
	})
	if errors.Is(err, errBadText) {
		err = store.NoGame(had.Game)
	}
	return lease, g, err
}
