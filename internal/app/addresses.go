package app

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"parlor/internal/problem"
)

// sweepEvery is how often the addresses that owe nothing are forgotten.
const sweepEvery = 5 * time.Minute

// addresses keeps count of what each address is using.
type addresses struct {
	policy Policy

	mu          sync.Mutex
	connections int
	usage       map[string]*usage
	swept       time.Time
}

type usage struct {
	connections                                      int
	requests, heavy, newOwners, storedBytes, guesses *rate.Limiter
}

func newAddresses(policy Policy) *addresses {
	return &addresses{policy: policy, usage: map[string]*usage{}}
}

func (r Rate) limiter() *rate.Limiter {
	if r == (Rate{}) {
		return rate.NewLimiter(rate.Inf, 0)
	}
	return rate.NewLimiter(rate.Limit(r.PerSecond), r.Burst)
}

// of is called with mu held.
func (all *addresses) of(address string) *usage {
	if now := time.Now(); now.Sub(all.swept) > sweepEvery {
		all.swept = now
		maps.DeleteFunc(all.usage, func(_ string, u *usage) bool { return u.rested() })
	}
	if p := all.policy; all.usage[address] == nil {
		all.usage[address] = &usage{0, p.Requests.limiter(), p.Heavy.limiter(), p.NewOwners.limiter(), p.StoredBytes.limiter(), p.Guesses.limiter()}
	}
	return all.usage[address]
}

// rested reports whether to forget the address would give it nothing.
func (u *usage) rested() bool {
	for _, limiter := range []*rate.Limiter{u.requests, u.heavy, u.newOwners, u.storedBytes, u.guesses} {
		if limiter.Tokens() < float64(limiter.Burst()) {
			return false
		}
	}
	return u.connections == 0
}

func (a *App) usageOf(caller Caller) *usage {
	a.addresses.mu.Lock()
	defer a.addresses.mu.Unlock()
	return a.addresses.of(caller.Address)
}

// Enter counts a request that came over a network, until leave is called.
func (a *App) Enter(address string) (leave func(), err error) {
	all, policy, servers := a.addresses, a.policy, a.servers()
	all.mu.Lock()
	defer all.mu.Unlock()
	mine := all.of(address)
	switch {
	case past(all.connections+1, policy.Connections):
		return nil, problem.New(problem.Unavailable, "server_full", "all %d connections are in use: try again soon", policy.Connections).
			With(problem.Facts{Limit: float64(policy.Connections)})
	case past(mine.connections*servers+1, policy.AddressConnections):
		return nil, tooMany("too_many_connections", "your address has reached its limit of %g connections", policy.AddressConnections)
	case !mine.requests.AllowN(time.Now(), min(servers, max(1, policy.Requests.Burst))):
		return nil, tooMany("too_many_requests", "too many requests: the limit is %g a second", policy.Requests.PerSecond)
	}
	all.connections++
	mine.connections++
	return func() {
		all.mu.Lock()
		defer all.mu.Unlock()
		all.connections--
		mine.connections--
	}, nil
}

// heavy counts a use that fills the disk or thinks.
func (a *App) heavy(caller Caller) error {
	if a.spend(caller, "work", a.usageOf(caller).heavy, 1) {
		return nil
	}
	return tooMany("too_much_work", "too many new games, files and studies: the limit is %g a minute", a.policy.Heavy.PerSecond*time.Minute.Seconds())
}

func past(count, limit int) bool { return limit > 0 && count > limit }

// tooMany takes a format with one %g, for the limit.
func tooMany[N int | float64](code, format string, limit N) *problem.Error {
	return problem.New(problem.TooMany, code, format, float64(limit)).With(problem.Facts{Limit: float64(limit)})
}
