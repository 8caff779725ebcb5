package store

import (
	"context"
	"time"
)

// Nodes is a store on which several processes run the same games at once. Each
// keeps its own copy of a game, saves against the version that it has read, and
// tells the others, which read the rest.
type Nodes interface {
	// Node names this process, or is empty while it cannot reach the store. It
	// comes back under a new name, since it may have missed notices meanwhile.
	Node() string
	// Joined is when it took that name.
	Joined() time.Time
	// Alive reports whether a node still goes by that name. None ever returns to one.
	Alive(ctx context.Context, node string) (bool, error)
	// Servers counts the living nodes that answer requests, and is at least 1.
	Servers() int
	// Now is the store's time, on which nodes agree whatever their clocks say.
	Now() time.Time

	// Since brings a shared lease up to date; the first names only its game. If the
	// game has been saved meanwhile, it comes too, with the moves after a revision.
	Since(ctx context.Context, lease Lease, rev int) (Lease, *Game, error)
	// SaveNote is Save for a lease's note alone.
	SaveNote(ctx context.Context, lease Lease) error

	// Announce tells the other nodes, soon. If it fails, this node loses its name.
	Announce(Notice)
	// Listen has hear, which must not wait, called with the other nodes' notices.
	// One that names no game means that some node, perhaps this one, has gone.
	Listen(hear func(Notice))

	// Lock keeps every other node from the lock of that name until unlock is called.
	Lock(ctx context.Context, name string) (unlock func(), err error)
	// AddHostKey keeps the hash of a key that any node will take, once, until then.
	AddHostKey(ctx context.Context, hash string, until time.Time) error
	SpendHostKey(ctx context.Context, hash string) (good bool, err error)
	// Spend charges a cost to an account that time pays off, unless it would then
	// owe more than the limit.
	Spend(ctx context.Context, account string, cost, limit time.Duration) (allowed bool, err error)
}

// Notice says that a game has reached a version, or carries a signal about it.
type Notice struct {
	Game    string `json:"game"`
	Version int64  `json:"version,omitempty"`
	// Change spares a node that has the version before from reading. The store may leave it out.
	Change string `json:"change,omitempty"`
	// Signal is never stored. It has at most 1 kB.
	Signal string `json:"signal,omitempty"`
}
