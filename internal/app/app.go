// Package app is every use of Parlor, written once. Each takes a Caller, and is
// allowed or refused here by a Policy; the server, the terminal and the
// commands only translate. What a use takes and gives is also its JSON.
package app

import (
	"cmp"
	"context"
	"log/slog"
	"math"
	"runtime"
	"sync"
	"time"

	"parlor/internal/app/layouts"
	"parlor/internal/app/table"
	"parlor/internal/app/think"
	"parlor/internal/box"
	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
)

// Owner names whoever a game, a layout or a setting belongs to.
type Owner = store.Owner

// Caller is who is asking.
type Caller struct {
	// Owner is whose games, layouts and settings they see.
	Owner store.Owner
	// Tokens are the seats' tokens that they bring to a game.
	Tokens []string
	// Address is what the policy's rates are counted against.
	Address string
	// Device is the browser or terminal that asks, if it has a secret.
	Device struct{ Hash, Agent string }
}

// Local is the person at this machine.
func Local() Caller { return Caller{Owner: store.LocalOwner} }

// account is whose turn the caller's work waits for. It goes by address, since a
// request needs only to leave out its cookie to be a new owner.
func (c Caller) account() store.Owner { return cmp.Or(store.Owner(c.Address), c.Owner) }

// Options say what a Parlor is made of.
type Options struct {
	Store store.Store
	// Club is nil where there can be none, as in a browser with no server.
	Club store.Club
	// Nodes is nil unless several processes run the store's games at once.
	Nodes store.Nodes
	Games box.Boxes
	// Files are the layouts that everyone is offered.
	Files  layouts.Files
	Policy Policy
	// Serving is set where others can reach the games. Only then does time pass in slow ones.
	Serving bool
	// Pusher is nil where no notifications are sent.
	Pusher Pusher
	// Seeds gives each new game its seed. The default is unguessable.
	Seeds func() uint64
	Log   *slog.Logger
}

// App is one running Parlor. It is safe for concurrent use.
type App struct {
	store  store.Store
	club   store.Club
	nodes  store.Nodes
	boxes  box.Boxes
	games  game.List
	files  layouts.Files
	policy Policy
	log    *slog.Logger

	hall      *table.Hall
	addresses *addresses
	pusher    Pusher
	notices   chan notice
	hosts     hosts
	sightings sightings
	courses   courses
	// admitting is held from counting an owner's games until more are stored.
	admitting sync.Mutex
	// reopening does the same for undoing an ending. It is taken before a table's
	// lock, and admitting after.
	reopening sync.Mutex
	// startingDaily keeps two tabs from each starting the game of the day.
	startingDaily sync.Mutex

	stop   context.CancelFunc
	chores sync.WaitGroup
}

// New starts a Parlor. Close it before its store.
func New(ctx context.Context, options Options) (*App, error) {
	a := &App{
		store: options.Store, club: options.Club, nodes: options.Nodes, boxes: options.Games, games: options.Games.Games(), files: options.Files, policy: options.Policy,
		log: cmp.Or(options.Log, slog.New(slog.DiscardHandler)), addresses: newAddresses(options.Policy), pusher: options.Pusher,
	}
	ctx, a.stop = context.WithCancel(context.WithoutCancel(ctx))
	if a.policy.Visitors {
		if err := a.makeHostKey(ctx); err != nil {
			a.stop()
			return nil, err
		}
	}
	a.startCouriers(ctx)
	a.hall = table.NewHall(a.store, a.games, table.Options{
		Seeds: options.Seeds, Serving: options.Serving, OnTurn: a.notifyTurn, Log: a.log, OwnersDiffer: a.policy.Visitors,
		Nodes: a.nodes, MaxTables: cmp.Or(a.policy.Tables, math.MaxInt),
	})
	if a.policy.Visitors {
		a.chores.Go(func() { a.expireVisitors(ctx) })
	}
	if a.club != nil {
		a.chores.Go(func() { a.keepLobby(ctx) })
	}
	// A browser has no club, and this keeps the code for one out of its build.
	if runtime.GOOS != "js" && a.club != nil && options.Serving {
		a.chores.Go(func() { a.runTournaments(ctx) })
	}
	return a, nil
}

// Close stops the clocks, saves them, and ends every watcher.
func (a *App) Close() {
	a.stop()
	a.chores.Wait()
	a.hall.Close()
}

// Health is nil while games can be played and saved.
func (a *App) Health(ctx context.Context) error {
	if err := a.store.Health(ctx); err != nil {
		return problem.New(problem.Unavailable, cmp.Or(problem.Of(err), ErrStopped).Code, "%w", err)
	}
	return nil
}

// now is the time to store, and to hold deadlines against. Nodes agree on it.
func (a *App) now() time.Time { return a.hall.Now() }

// Games are the games on offer.
func (a *App) Games() box.Boxes { return a.boxes }

// Policy is what this Parlor allows.
func (a *App) Policy() Policy { return a.policy }

// ErrStopped is work that its caller left, or that ran out of time.
var ErrStopped = problem.New(problem.Unavailable, "stopped", "the work was stopped before it was done")

// inTurn does work when the pool has a slot for the caller. Whatever error it meets after ctx has
// ended is ErrStopped.
func inTurn[T any](ctx context.Context, a *App, caller Caller, lane think.Lane, work func() (T, error)) (result T, err error) {
	if queued := a.hall.Pool().Run(ctx, lane, caller.account(), func() { result, err = work() }); queued != nil || err != nil && ctx.Err() != nil {
		err = ErrStopped
	}
	return result, err
}

// invalid blames the request for an error in what it named, even one not found.
// A failure of the store stays what it is.
func invalid(err error, code string) error {
	found := problem.Of(problem.Ensure(err, problem.Invalid, code))
	if found == nil {
		return nil
	}
	if found.Kind == problem.NotFound {
		return problem.New(problem.Invalid, found.Code, "%v", err).With(found.Facts)
	}
	return found
}
