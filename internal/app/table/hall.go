// Package table runs games in progress: seats, clocks, history, undo and
// computer turns, for any game.
//
// A front end makes one Hall, gets a Table from Create or Open, follows it with
// Watch, acts with Move, Undo and the rest, and closes each when it has done.
package table

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"time"

	"parlor/internal/app/think"
	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
)

const (
	// Every handOverEvery, a hall gives up the games that nobody has open and
	// another process wants. That process asks handOverTries times.
	handOverEvery = 300 * time.Millisecond
	handOverTries = 4
)

// Games finds a game's rules and opponents by its name.
type Games interface {
	Find(name string) (game.Game, error)
}

// Options tune a hall. A zero field takes its default.
type Options struct {
	// Seeds gives each new game its seed. The default is unguessable.
	Seeds func() uint64
	// Thinkers is how many computers may think at once: DefaultThinkers.
	Thinkers int
	// MaxTables is how many games may be in memory at once: 10,000.
	MaxTables int
	// ClaimAfter is how long a friend must be gone to lose: two minutes.
	ClaimAfter time.Duration
	// OwnersDiffer is set where each browser is an owner of its own. A host who
	// opens their own invitation there is given their own seat, and it stays good.
	OwnersDiffer bool
	// Serving is set where others can reach the games. Only then does time pass in slow ones.
	Serving bool
	// OnTurn is told when a turn begins in a slow game between friends. It must not wait.
	OnTurn func(store.Game)
	// Nodes is set where they share the store, and its games with it.
	Nodes store.Nodes
	// Log is told of failures, and never of a move or a token.
	Log *slog.Logger

	// readTime lets a test suspend the process.
	readTime func() reading
}

// DefaultThinkers is one for each core, and at least two, so that long work
// cannot take the only slot.
func DefaultThinkers() int { return max(2, runtime.GOMAXPROCS(0)) }

// Hall holds the tables that this process runs. It is safe for concurrent use.
type Hall struct {
	store    store.Store
	nodes    store.Nodes
	games    Games
	options  Options
	pool     *think.Pool
	uptime   *uptime
	calendar *calendar

	// open ends when the hall closes, and busy counts the goroutines it stops.
	open  context.Context
	close context.CancelFunc
	busy  sync.WaitGroup

	// mu is never held while waiting for a table.
	mu     sync.Mutex
	tables map[string]*Table
}

// NewHall runs games that are kept in db. Close the hall before the store.
func NewHall(db store.Store, games Games, options Options) *Hall {
	if options.Seeds == nil {
		options.Seeds = rand.Uint64
	}
	if options.readTime == nil {
		options.readTime = systemTime()
	}
	options.MaxTables = cmp.Or(options.MaxTables, 10_000)
	options.ClaimAfter = cmp.Or(options.ClaimAfter, 2*time.Minute)
	options.Log = cmp.Or(options.Log, slog.New(slog.DiscardHandler))
	h := &Hall{
		store: db, nodes: options.Nodes, games: games, options: options,
		pool:   think.NewPool(cmp.Or(options.Thinkers, DefaultThinkers())),
		uptime: newUptime(options.readTime),
		tables: map[string]*Table{},
	}
	h.open, h.close = context.WithCancel(context.Background())
	if h.nodes != nil {
		h.uptime.shared = h.nodes.Now
		h.nodes.Listen(h.hear)
	} else {
		h.busy.Go(h.beat)
		h.busy.Go(h.makeRounds)
	}
	h.calendar = &calendar{store: db, uptime: h.uptime}
	h.busy.Go(h.keepCalendar)
	if options.Serving {
		h.busy.Go(h.sweep)
	}
	return h
}

// Pool is where computer turns run, for other thinking to share.
func (h *Hall) Pool() *think.Pool { return h.pool }

// Now is the time to store, and to hold deadlines against.
func (h *Hall) Now() time.Time {
	if h.nodes != nil {
		return h.nodes.Now()
	}
	return time.Now()
}

// Tables counts the games in memory.
func (h *Hall) Tables() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(h.tables)
}

// Close stops the clocks, saves them, and ends every watcher.
func (h *Hall) Close() {
	h.mu.Lock()
	h.close()
	h.mu.Unlock()

	var leaving sync.WaitGroup // Together, so that they share commits.
	for _, t := range h.all() {
		leaving.Go(func() {
			t.lock()
			defer t.mu.Unlock()
			t.unload(errClosing)
		})
	}
	leaving.Wait()
	h.busy.Wait()
}

// Open returns a game's table, loading it if need be. The caller closes it. If
// someone has the game open in another process, the error is store.ErrLeased.
func (h *Hall) Open(ctx context.Context, id string) (*Table, error) {
	for tries := 0; ; {
		t, err := h.enter(ctx, id)
		switch {
		case errors.Is(err, errUnloaded):
		case errors.Is(err, store.ErrLeased) && tries < handOverTries:
			tries++
			if err := sleep(ctx, handOverEvery); err != nil {
				return nil, err
			}
		default:
			return t, err
		}
	}
}

func (h *Hall) enter(ctx context.Context, id string) (*Table, error) {
	t, err := h.place(id)
	if err != nil {
		return nil, err
	}
	t.lock()
	defer t.mu.Unlock()
	if t.closed == nil && !t.loaded() {
		// Others may be waiting for this load, so it outlives its caller.
		if err := t.load(context.WithoutCancel(ctx)); err != nil {
			t.shut(err)
		}
	} else if t.replica != nil {
		// The caller may have been answered by another node, whose notice is still on its way.
		_, err := t.catchUp(ctx)
		if t.carryOn(); err != nil {
			return nil, err
		}
	}
	if t.closed != nil {
		return nil, t.closed
	}
	t.visitors++
	return t, nil
}

// place finds a game's table, or sets out an empty one for it.
func (h *Hall) place(id string) (*Table, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.tables[id] == nil {
		if err := h.room(); err != nil {
			return nil, err
		}
		h.tables[id] = &Table{hall: h, id: id}
	}
	return h.tables[id], nil
}

// room is called with h.mu held.
func (h *Hall) room() error {
	if h.open.Err() != nil {
		return errClosing
	}
	if len(h.tables) >= h.options.MaxTables {
		return problem.New(problem.Unavailable, "tables_full", "all %d tables are in use: try again soon", h.options.MaxTables).
			With(problem.Facts{Limit: float64(h.options.MaxTables)})
	}
	return nil
}

// Peek returns a copy of a game as it is stored, even while another process
// runs it. The copy can be read, but not played or watched, and needs no Close.
func (h *Hall) Peek(ctx context.Context, id string) (*Table, error) {
	t := &Table{hall: h, id: id, residence: residence{closed: store.ErrLeased}}
	if err := t.read(ctx); err != nil {
		return nil, err
	}
	return t, nil
}

// Delete takes a game off an owner's list. To walk out on a friend is to
// resign, and the friend keeps their copy.
func (h *Hall) Delete(ctx context.Context, owner store.Owner, id string) error {
	if owns, err := h.store.Owns(ctx, owner, id); err != nil {
		return err
	} else if !owns {
		return problem.New(problem.NotFound, "no_saved_game", "you have no game %.40q", id)
	}
	t, err := h.Open(ctx, id)
	if errors.Is(err, ErrUnplayable) {
		_, err = h.store.Disown(ctx, owner, id)
		return err
	} else if err != nil {
		return err
	}
	defer t.Close()
	_, err = afresh(func() (struct{}, error) { return struct{}{}, t.disown(ctx, owner) })
	return err
}

// beat waits on nothing else, so that only a suspension makes it late.
func (h *Hall) beat() {
	for sleep(h.open, beatEvery) == nil {
		h.uptime.now()
	}
}

// makeRounds tells tables of what happens outside them: a suspension, or another
// process's wish for a game.
func (h *Hall) makeRounds() {
	for told := 0; sleep(h.open, handOverEvery) == nil; {
		if _, latest := h.uptime.now(); latest.number != told {
			told = latest.number
			for _, t := range h.all() {
				t.wake()
			}
		}
		for _, t := range h.wanted() {
			t.yield()
		}
	}
}

func (h *Hall) all() []*Table {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Collect(maps.Values(h.tables))
}

// wanted lists the tables that another process has asked for.
func (h *Hall) wanted() (tables []*Table) {
	ids, _ := h.store.Wanted(h.open) // The next round tries again.
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, id := range ids {
		if t := h.tables[id]; t != nil {
			tables = append(tables, t)
		}
	}
	return tables
}

func sleep(ctx context.Context, wait time.Duration) error {
	select {
	case <-time.After(wait):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
