// Package think shares the processor among those who want work done, so that
// no owner, and no kind of work, can keep another waiting for long.
package think

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"parlor/internal/store"
)

// Lane is a kind of work. Each has slots of its own.
type Lane int

const (
	// Turns are about as long as one move: the computer's, a hint, a puzzle's reply.
	Turns Lane = iota
	// Records is replaying games, to show, import or export them.
	Records
	// Reviews judge whole games.
	Reviews
	// DeepReviews take minutes, so they wait apart from the others.
	DeepReviews
	// Openings is the explorer going through an owner's games.
	Openings
	// Analyses are those of the analysis board.
	Analyses
	// Balancing is the map editor playing a map against itself.
	Balancing
	lanes
)

// Pool bounds how much work runs at once. It is safe for concurrent use.
type Pool struct {
	mu    sync.Mutex
	lanes [lanes]lane
}

type lane struct {
	free    int
	waiting []*job
	// accounts are those of the owners with work running or waiting.
	accounts map[store.Owner]*account
	started  int
}

type account struct {
	jobs, running int
	// lastStart is the lane's count of starts at the owner's latest.
	lastStart int
}

type job struct {
	*account
	start chan struct{}
}

// NewPool gives games the most slots, and the longest work the fewest.
func NewPool(turns int) *Pool {
	p, half := &Pool{}, max(1, turns/2)
	for name, slots := range map[Lane]int{Turns: turns, Records: half, Reviews: half, DeepReviews: 1, Openings: half, Analyses: half, Balancing: 1} {
		p.lanes[name] = lane{free: slots, accounts: map[store.Owner]*account{}}
	}
	return p
}

// Run waits for a slot and does the work, unless ctx ends first. A slot goes
// to the owner who has the fewest, and of those the one served longest ago.
func (p *Pool) Run(ctx context.Context, in Lane, owner store.Owner, work func()) error {
	l := &p.lanes[in]
	p.mu.Lock()
	j := l.join(owner)
	p.mu.Unlock()
	defer func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		l.leave(owner, j)
	}()
	select {
	case <-j.start:
		work()
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (l *lane) join(owner store.Owner) *job {
	if l.accounts[owner] == nil {
		l.accounts[owner] = &account{}
	}
	j := &job{l.accounts[owner], make(chan struct{})}
	j.jobs++
	l.waiting = append(l.waiting, j)
	l.startNext()
	return j
}

func (l *lane) leave(owner store.Owner, j *job) {
	if i := slices.Index(l.waiting, j); i >= 0 {
		l.waiting = slices.Delete(l.waiting, i, i+1)
	} else {
		j.running--
		l.free++
	}
	if j.jobs--; j.jobs == 0 {
		delete(l.accounts, owner)
	}
	l.startNext()
}

func (l *lane) startNext() {
	if l.free == 0 || len(l.waiting) == 0 {
		return
	}
	next := slices.MinFunc(l.waiting, func(a, b *job) int {
		return cmp.Or(a.running-b.running, a.lastStart-b.lastStart)
	})
	l.waiting = slices.DeleteFunc(l.waiting, func(j *job) bool { return j == next })
	l.free--
	l.started++
	next.running, next.lastStart = next.running+1, l.started
	close(next.start)
}
