package table

import (
	"context"
	"slices"
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/store"
	"parlor/internal/store/memory"
)

// cluster is a database that nodes share. Its clock is an hour behind all of theirs.
type cluster struct {
	*room
	db store.Store

	mu     sync.Mutex
	nodes  []*node
	names  int
	leases map[string]*clusterLease
	// held are the notices that have not been delivered, while holding is set.
	holding bool
	held    []func()
	notes   int
}

type clusterLease struct {
	store.Lease
	saved int64
}

// node is one process's hold on a cluster. It has only what a hall uses of store.Nodes.
type node struct {
	store.Store
	store.Nodes
	*room
	cluster *cluster
	name    string
	hear    func(store.Notice)
}

func inCluster(t *testing.T, test func(c *cluster, a, b *node)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		c := newCluster(t)
		test(c, c.nodes[0], c.nodes[1])
	})
}

func newCluster(t tester) *cluster {
	c := &cluster{room: &room{tester: t}, db: memory.New().Open(), leases: map[string]*clusterLease{}}
	for range 2 {
		n := &node{Store: c.db, cluster: c, room: &room{tester: t}}
		c.nodes = append(c.nodes, n)
		n.rejoin()
		n.hall = NewHall(n, make(toys), Options{Thinkers: 1, Nodes: n})
		t.Cleanup(n.hall.Close)
	}
	return c
}

// hold keeps notices back until the function that it returns is called.
func (c *cluster) hold() (deliver func()) {
	c.wait(0)
	c.holding = true
	return func() {
		c.wait(0)
		held := c.held
		c.holding, c.held = false, nil
		for _, send := range held {
			send()
		}
		c.wait(0)
	}
}

// cut takes the nodes' names, as when they die or the database does.
func (c *cluster) cut(nodes ...*node) {
	c.mu.Lock()
	for _, n := range nodes {
		n.name = ""
	}
	c.mu.Unlock()
	for _, n := range c.nodes {
		n.hear(store.Notice{})
	}
	c.wait(0)
}

func (n *node) rejoin() {
	defer n.locked()()
	n.cluster.names++
	n.name = strconv.Itoa(n.cluster.names)
}

func (n *node) locked() (unlock func()) {
	n.cluster.mu.Lock()
	return n.cluster.mu.Unlock
}

func (n *node) Node() string {
	defer n.locked()()
	return n.name
}

func (n *node) Alive(_ context.Context, name string) (bool, error) {
	defer n.locked()()
	return slices.ContainsFunc(n.cluster.nodes, func(other *node) bool { return other.name == name }), nil
}

func (n *node) Now() time.Time                 { return time.Now().Add(-time.Hour) }
func (n *node) Listen(hear func(store.Notice)) { n.hear = hear }

func (n *node) Announce(notice store.Notice) {
	defer n.locked()()
	if notice.Version%3 == 0 {
		notice.Change = "" // As if it were too long.
	}
	for _, other := range n.cluster.nodes {
		if other != n && n.cluster.holding {
			n.cluster.held = append(n.cluster.held, func() { other.hear(notice) })
		} else if other != n {
			go other.hear(notice)
		}
	}
}

func (n *node) Since(ctx context.Context, had store.Lease, rev int) (store.Lease, *store.Game, error) {
	defer n.locked()()
	g, err := n.Load(ctx, had.Game)
	if err != nil {
		return had, nil, err
	} else if n.name == "" {
		return had, nil, store.ErrUnreachable
	}
	if n.cluster.leases[g.ID] == nil {
		lease, _ := n.Lease(ctx, g.ID)
		n.cluster.leases[g.ID] = &clusterLease{Lease: lease}
	}
	latest := n.cluster.leases[g.ID]
	if had.Token != "" && latest.saved <= had.Version {
		return latest.Lease, nil, nil
	}
	g.Moves = slices.DeleteFunc(g.Moves, func(m store.Move) bool { return m.Rev <= rev })
	return latest.Lease, &g, nil
}

func (n *node) guarded(lease store.Lease, save func() error) error {
	defer n.locked()()
	latest := n.cluster.leases[lease.Game]
	if latest.Version != lease.Version {
		return store.ErrOvertaken
	}
	if save == nil {
		n.cluster.notes++
	} else if err := save(); err != nil {
		return err
	} else {
		latest.saved = lease.Version + 1
	}
	latest.Version, latest.Note = lease.Version+1, lease.Note
	return nil
}

func (n *node) SaveNote(_ context.Context, lease store.Lease) error { return n.guarded(lease, nil) }

func (n *node) Save(ctx context.Context, lease store.Lease, rev int, progress store.Progress, moves []store.Move) error {
	return n.guarded(lease, func() error { return n.Store.Save(ctx, lease, rev, progress, moves) })
}

func (n *node) SaveSeats(ctx context.Context, lease store.Lease, seats [2]store.Seat, tokens []store.Token) error {
	return n.guarded(lease, func() error { return n.Store.SaveSeats(ctx, lease, seats, tokens) })
}

func (n *node) Disown(ctx context.Context, owner store.Owner, id string) (bool, error) {
	defer n.locked()()
	if latest := n.cluster.leases[id]; latest != nil {
		latest.Version++
		latest.saved = latest.Version
	}
	return n.Store.Disown(ctx, owner, id)
}
