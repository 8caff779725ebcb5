package app

import (
	"context"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// takeTurn lets one caller at a time, on any node, through a piece of work.
// Its name is that of the store's lock.
func (a *App) takeTurn(ctx context.Context, name string, mu *sync.Mutex) (done func(), err error) {
	mu.Lock()
	if a.nodes == nil {
		return mu.Unlock, nil
	}
	unlock, err := a.nodes.Lock(ctx, name)
	if err != nil {
		mu.Unlock()
		return nil, err
	}
	return func() {
		unlock()
		mu.Unlock()
	}, nil
}

// spend takes an amount from one of an address's slow rates, if it has that much.
// Nodes count these together, in the store, by their names.
func (a *App) spend(caller Caller, name string, limiter *rate.Limiter, amount int) bool {
	return limiter.AllowN(time.Now(), amount) && a.spendTogether(name+" "+caller.Address, limiter.Limit(), amount, limiter.Burst())
}

// canSpend reports whether spend would allow one more, and takes nothing.
func (a *App) canSpend(caller Caller, name string, limiter *rate.Limiter) bool {
	return limiter.Limit() == rate.Inf || limiter.Tokens() >= 1 && a.spendTogether(name+" "+caller.Address, limiter.Limit(), 0, limiter.Burst()-1)
}

// spendTogether leaves a store that has failed to refuse the work itself.
func (a *App) spendTogether(account string, perSecond rate.Limit, amount, burst int) bool {
	if a.nodes == nil || perSecond == rate.Inf {
		return true
	}
	toEarn := func(amount int) time.Duration {
		return time.Duration(float64(amount) / float64(perSecond) * float64(time.Second))
	}
	allowed, err := a.nodes.Spend(context.Background(), account, toEarn(amount), toEarn(burst))
	return allowed || err != nil
}

// servers is how many nodes a proxy deals requests out to. Requests are too many
// to count in the store, so each stands for one at every node.
func (a *App) servers() int {
	if a.nodes == nil {
		return 1
	}
	return a.nodes.Servers()
}

// Load is what one process is doing.
type Load struct{ Connections, Tables, Servers int }

// Load is for the host's eyes.
func (a *App) Load() Load {
	tables := a.hall.Tables()
	a.addresses.mu.Lock()
	defer a.addresses.mu.Unlock()
	return Load{a.addresses.connections, tables, a.servers()}
}
