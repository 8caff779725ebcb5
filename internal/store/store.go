// Package store is the contract for keeping what people have made: games,
// layouts, studies, settings and facts. Package storetest checks every promise made here.
package store

import (
	"context"
	"encoding/json"
	"time"

	"parlor/internal/game"
)

// Owner names whoever a game, a layout or a setting belongs to.
type Owner string

// LocalOwner is the person at this machine, in the terminal and the browser.
const LocalOwner Owner = "local"

// Store is one process's hold on the data, which others may share. It is safe
// for concurrent use. A write is all or nothing, and lasts once it returns nil.
// Times are kept to the millisecond, and a store reads no clock of its own.
type Store interface {
	Games
	Leases
	Deadlines
	Layouts
	Settings
	Facts
	Reviews
	Studies
	Visitors
	// Health is nil if the store can be read and written just now.
	Health(ctx context.Context) error
	// Close waits for writes under way, and gives up this process's leases.
	Close() error
}

// Games keeps games, each on the lists of its owners.
type Games interface {
	// Create stores new games, for the owner and for their seats' owners.
	Create(ctx context.Context, owner Owner, games ...Game) error
	// Load returns a whole game, whoever owns it.
	Load(ctx context.Context, id string) (Game, error)
	// FirstMoves returns up to so many of a game's, and none if it has gone. It is much quicker than Load.
	FirstMoves(ctx context.Context, id string, plies int) ([]string, error)
	// List returns games without moves or tokens, the latest played first. One
	// that cannot be read whole is still listed, with Damaged set.
	List(ctx context.Context, query Query) ([]Game, error)
	// Count says how many games an owner has, and how many are unfinished.
	Count(ctx context.Context, owner Owner) (all, unfinished int, err error)
	Owns(ctx context.Context, owner Owner, id string) (bool, error)
	// Save records a game's progress, if the lease still holds and the game is
	// at revision rev; otherwise the error is ErrOvertaken. The moves are the last
	// of its progress.Plies: any stored in their place, or later, are undone.
	Save(ctx context.Context, lease Lease, rev int, progress Progress, moves []Move) error
	// SaveSeats replaces a game's seats and tokens, if the lease still holds.
	SaveSeats(ctx context.Context, lease Lease, seats [2]Seat, tokens []Token) error
	// Disown takes a game off an owner's list. With its last owner it is deleted.
	Disown(ctx context.Context, owner Owner, id string) (deleted bool, err error)
}

// Query picks some of an owner's games. A zero field picks all.
type Query struct {
	Owner                Owner
	Game                 string
	Unfinished, Finished bool
	// Trials picks the editors' test games, which are otherwise left out.
	Trials bool
	// Unjudged picks those that need a verdict, and whose EndingFact the owner lacks.
	Unjudged bool
	// ToMove picks those in which a friend waits for the owner's move.
	ToMove bool
	// After is the last game of the page before.
	After *Place
	Limit int
}

// Place is where a game stands in a list.
type Place struct {
	Updated time.Time
	ID      string
}

// Leases say which process runs each game.
type Leases interface {
	// Lease claims a game, and voids any earlier lease on it. A dead process's is
	// taken at once. A living one keeps it, and finds the game among those Wanted.
	Lease(ctx context.Context, id string) (Lease, error)
	Release(ctx context.Context, lease Lease) error
	// Wanted lists the games that this process holds and another has asked for.
	Wanted(ctx context.Context) ([]string, error)
}

// Lease is the right to write to one game.
type Lease struct {
	Game, Token string
	// Where Nodes share a lease, a save needs its latest Version, raises that by
	// one, and stores the Note.
	Version int64
	Note    string
}

// Layouts keeps each owner's levels and maps.
type Layouts interface {
	// Layouts returns an owner's for a game, the oldest first.
	Layouts(ctx context.Context, owner Owner, gameName string) ([]game.Layout, error)
	// AddLayouts overwrites nothing: a name that the owner uses is ErrNameTaken.
	AddLayouts(ctx context.Context, owner Owner, gameName string, layouts ...game.Layout) error
	// ReplaceLayout puts a layout in the place of the named one, perhaps renaming it.
	ReplaceLayout(ctx context.Context, owner Owner, gameName, name string, layout game.Layout) error
	DeleteLayout(ctx context.Context, owner Owner, gameName, name string) error
}

// Settings keeps any JSON values by name, for each owner.
type Settings interface {
	// Settings returns all of an owner's. It is never nil.
	Settings(ctx context.Context, owner Owner) (map[string]json.RawMessage, error)
	// ChangeSetting stores what change makes of the value, which is nil if there
	// is none, with no other write in between. Change may be called twice.
	ChangeSetting(ctx context.Context, owner Owner, name string, change func(json.RawMessage) (json.RawMessage, error)) error
}

// Visitors keeps track of the owners of a shared server.
type Visitors interface {
	// Knows reports whether anything is stored for an owner.
	Knows(ctx context.Context, owner Owner) (bool, error)
	// AddVisitor begins to note when an owner was last seen. Nobody else expires.
	AddVisitor(ctx context.Context, owner Owner, now time.Time) error
	// SeeVisitor notes a visit by one who was added, and ignores anyone else.
	SeeVisitor(ctx context.Context, owner Owner, now time.Time) error
	// ExpireVisitors forgets those last seen before a time who have only settings.
	ExpireVisitors(ctx context.Context, before time.Time) error
	// OwnerOf says whose a hashed secret is: a host's is the local owner's, a device's
	// is its member's, one that a member has removed is nobody's, and any other is its own.
	OwnerOf(ctx context.Context, hash string) (Owner, error)
	// AddHost makes a hashed secret the local owner's.
	AddHost(ctx context.Context, hash string) error
}
