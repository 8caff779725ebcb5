package server

import (
	"maps"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"parlor/internal/store"
	"parlor/internal/textfile"
)

// The sizes that every server refuses to go past.
const (
	maxHeaderBytes  = 32 << 10
	maxBodyBytes    = 256 << 10
	maxSettingBytes = 64 << 10
	maxSettings     = 100
	maxSettingName  = 64
	maxQRBytes      = 1000
)

// Limits keep one caller from spoiling a server for others. A private server
// has one caller, so it keeps only to Connections.
type Limits struct {
	// Connections counts the requests under way, WebSockets included.
	Connections        int
	AddressConnections int
	// Requests is each address's rate, and Heavy its rate for the requests
	// that fill the disk or think.
	Requests, Heavy Rate
	// OpenGames and SavedGames are each owner's.
	OpenGames, SavedGames int
	UploadBytes           int64
}

// Rate allows Burst requests at once, and then PerSecond.
type Rate struct {
	PerSecond float64
	Burst     int
}

// DefaultLimits suit a small machine.
func DefaultLimits() Limits {
	return Limits{
		Connections: 10_000, AddressConnections: 100,
		Requests: Rate{PerSecond: 50, Burst: 300}, Heavy: Rate{PerSecond: 0.5, Burst: 60},
		OpenGames: 50, SavedGames: 2000, UploadBytes: 1 << 20,
	}
}

// forgetAfter is how long a quiet address is remembered.
const forgetAfter = 5 * time.Minute

// callers keeps count of what each address is asking for.
type callers struct {
	limits Limits

	mu          sync.Mutex
	connections int
	addresses   map[netip.Prefix]*usage
	swept       time.Time
}

type usage struct {
	connections     int
	requests, heavy *rate.Limiter
	seen            time.Time
}

func newCallers(limits Limits) *callers {
	return &callers{limits: limits, addresses: map[netip.Prefix]*usage{}}
}

// admit counts a request until leave is called.
func (c *call) admit(heavy bool) (leave func(), err error) {
	all := c.callers
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.connections >= all.limits.Connections {
		return nil, problemf(http.StatusServiceUnavailable, "all %d connections are in use: try again soon", all.limits.Connections)
	}
	mine := &usage{}
	if c.shared() {
		mine = all.usageOf(c.address())
		if err := mine.allow(all.limits, heavy); err != nil {
			return nil, err
		}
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

func (all *callers) usageOf(address netip.Prefix) *usage {
	now := time.Now()
	if now.Sub(all.swept) > forgetAfter {
		all.swept = now
		maps.DeleteFunc(all.addresses, func(_ netip.Prefix, u *usage) bool {
			return u.connections == 0 && now.Sub(u.seen) > forgetAfter
		})
	}
	if all.addresses[address] == nil {
		all.addresses[address] = &usage{requests: all.limits.Requests.limiter(), heavy: all.limits.Heavy.limiter()}
	}
	all.addresses[address].seen = now
	return all.addresses[address]
}

func (r Rate) limiter() *rate.Limiter { return rate.NewLimiter(rate.Limit(r.PerSecond), r.Burst) }

func (u *usage) allow(limits Limits, heavy bool) error {
	switch {
	case u.connections >= limits.AddressConnections:
		return problemf(http.StatusTooManyRequests, "your address has reached its limit of %d connections", limits.AddressConnections)
	case !u.requests.Allow():
		return problemf(http.StatusTooManyRequests, "too many requests: the limit is %g a second", limits.Requests.PerSecond)
	case heavy && !u.heavy.Allow():
		return problemf(http.StatusTooManyRequests, "too many new games, files and studies: the limit is %g a minute",
			limits.Heavy.PerSecond*time.Minute.Seconds())
	}
	return nil
}

// address is who the limits are counted against. Only the last forwarded
// address is the proxy's own word.
func (c *call) address() netip.Prefix {
	address := peerAddress(c.r.RemoteAddr)
	if c.options.Proxied && (address.IsLoopback() || address.IsPrivate()) {
		chain := strings.Join(c.r.Header.Values("X-Forwarded-For"), ",")
		if last, err := netip.ParseAddr(strings.TrimSpace(chain[strings.LastIndex(chain, ",")+1:])); err == nil {
			address = last.Unmap()
		}
	}
	return household(address)
}

func peerAddress(remote string) netip.Addr {
	peer, _ := netip.ParseAddrPort(remote)
	return peer.Addr().Unmap()
}

// household is every address that one caller can pick from: in IPv6, a /64.
func household(address netip.Addr) netip.Prefix {
	prefix, _ := address.Prefix(min(address.BitLen(), 64))
	return prefix
}

// limitSockets hangs up on an address that holds too many connections open
// without asking anything. It allows twice as many as may ask, so that a
// caller who does ask is told why not. Behind a proxy, that is the proxy's job.
func (s *Server) limitSockets() func(net.Conn, http.ConnState) {
	if !s.shared() || s.options.Proxied {
		return nil
	}
	var mu sync.Mutex
	open := map[netip.Prefix]int{}
	return func(conn net.Conn, state http.ConnState) {
		from := household(peerAddress(conn.RemoteAddr().String()))
		mu.Lock()
		defer mu.Unlock()
		switch state {
		case http.StateNew:
			if open[from]++; open[from] > 2*s.options.Limits.AddressConnections {
				_ = conn.Close()
			}
		case http.StateClosed, http.StateHijacked:
			if open[from]--; open[from] == 0 {
				delete(open, from)
			}
		}
	}
}

func (c *call) maxUpload() int64 {
	if c.shared() {
		return c.options.Limits.UploadBytes
	}
	return textfile.MaxSize
}

// roomFor refuses games that would take a stranger past their limits.
func (c *call) roomFor(games, unfinished int) error {
	if c.owner() == store.LocalOwner {
		return nil
	}
	saved, open, err := c.options.Store.Count(c.ctx(), c.owner())
	switch limits := c.options.Limits; {
	case err != nil:
		return err
	case unfinished > 0 && open+unfinished > limits.OpenGames:
		return problemf(http.StatusTooManyRequests, "the limit is %d unfinished games: finish or delete some", limits.OpenGames)
	case saved+games > limits.SavedGames:
		return problemf(http.StatusTooManyRequests, "the limit is %d saved games: delete some", limits.SavedGames)
	}
	return nil
}
