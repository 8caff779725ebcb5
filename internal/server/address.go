//go:build !js

package server

import (
	"net"
	"net/http"
	"net/netip"
	"strings"
	"sync"
)

// address is who the limits are counted against. Only the last forwarded
// address is the proxy's own word.
func (c *call) address() string {
	address := peerAddress(c.r.RemoteAddr)
	if c.options.Proxied && (address.IsLoopback() || address.IsPrivate()) {
		chain := strings.Join(c.r.Header.Values("X-Forwarded-For"), ",")
		if last, err := netip.ParseAddr(strings.TrimSpace(chain[strings.LastIndex(chain, ",")+1:])); err == nil {
			address = last.Unmap()
		}
	}
	return household(address).String()
}

func (c *call) atHost() bool {
	local, known := c.ctx().Value(http.LocalAddrContextKey).(net.Addr)
	peer := peerAddress(c.r.RemoteAddr)
	return known && !c.options.Proxied && !peer.IsLoopback() && peer == peerAddress(local.String())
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
	limit := s.app.Policy().AddressConnections
	if limit == 0 || s.options.Proxied {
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
			if open[from]++; open[from] > 2*limit {
				_ = conn.Close()
			}
		case http.StateClosed, http.StateHijacked:
			if open[from]--; open[from] == 0 {
				delete(open, from)
			}
		}
	}
}
