//go:build !js

package server

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"runtime"
	"strconv"
	"strings"
	"time"
)

// DefaultPort is where Parlor listens, unless it is busy.
const DefaultPort = "7275"

// Listen listens on an address. With none it takes the default port, or else a
// free one: on loopback, or with share on every network.
func Listen(address string, share bool) (net.Listener, error) {
	if address != "" {
		if _, _, err := net.SplitHostPort(address); err != nil {
			return nil, fmt.Errorf("an address is HOST:PORT, such as 127.0.0.1:%s, not %q", DefaultPort, address)
		}
		return listen(address)
	}
	host := "127.0.0.1"
	if share {
		host = ""
	}
	if listener, err := listen(net.JoinHostPort(host, DefaultPort)); err == nil {
		return listener, nil
	}
	return net.Listen("tcp", net.JoinHostPort(host, "0"))
}

func listen(address string) (net.Listener, error) {
	if answers(address) {
		return nil, fmt.Errorf("cannot listen on %s: address already in use", address)
	}
	listener, err := net.Listen("tcp", address)
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		err = fmt.Errorf("cannot listen on %s: %w", address, failure.Err)
	}
	return listener, err
}

// answers reports whether a program already has the port on loopback. On macOS
// it is no error to bind it again, if only one of the two takes every network.
func answers(address string) bool {
	host, port, _ := net.SplitHostPort(address)
	ip := net.ParseIP(host)
	if runtime.GOOS != "darwin" || port == "0" || host != "" && !ip.IsUnspecified() && !ip.Equal(loopback.AsSlice()) {
		return false
	}
	conn, err := net.DialTimeout("tcp", net.JoinHostPort(loopback.String(), port), time.Second)
	return err == nil && conn.Close() == nil
}

// Reach says how to reach a listener from this machine and from the local
// network. The second is nil if only this machine can.
func Reach(listener net.Addr) (here, network *url.URL) {
	bound, _ := netip.ParseAddrPort(listener.String())
	at := func(address netip.Addr) *url.URL {
		return &url.URL{Scheme: "http", Host: net.JoinHostPort(address.String(), strconv.Itoa(int(bound.Port())))}
	}
	switch address := bound.Addr().Unmap(); {
	case address.IsLoopback():
		return at(address), nil
	case address.IsUnspecified():
		return at(loopback), at(networkAddress())
	default:
		return at(address), at(address)
	}
}

// OnLoopback reports whether an address leads only to this machine.
func OnLoopback(address *url.URL) bool { return net.ParseIP(address.Hostname()).IsLoopback() }

var loopback = netip.AddrFrom4([4]byte{127, 0, 0, 1})

// networkAddress is this machine's likeliest address on a home network. A
// machine with none gets its loopback address.
func networkAddress() netip.Addr {
	best, bestRank := loopback, 0
	cards, _ := net.Interfaces()
	for _, card := range cards {
		prefixes, _ := card.Addrs()
		for _, text := range prefixes {
			prefix, err := netip.ParsePrefix(text.String())
			if rank := homeliness(card, prefix.Addr()); err == nil && rank > bestRank {
				best, bestRank = prefix.Addr(), rank
			}
		}
	}
	return best
}

// homeliness puts home routers' addresses before those that containers and
// private tunnels tend to use.
func homeliness(card net.Interface, address netip.Addr) int {
	switch {
	case card.Flags&net.FlagRunning == 0 || !address.IsGlobalUnicast():
		return 0
	case !address.Is4():
		return 1
	case card.Flags&net.FlagPointToPoint != 0 || !address.IsPrivate():
		return 2
	case strings.HasPrefix(address.String(), "172."):
		return 3
	case strings.HasPrefix(address.String(), "10."):
		return 4
	default:
		return 5
	}
}

// ParsePublicURL reads the address at which a proxy offers Parlor.
func ParsePublicURL(text string) (*url.URL, error) {
	given, err := url.Parse(text)
	if err != nil || given.Hostname() == "" || given.Scheme != "http" && given.Scheme != "https" {
		return nil, fmt.Errorf("a public URL looks like https://games.example.com, not %q", text)
	}
	if strings.Trim(given.Path, "/") != "" || given.RawQuery != "" || given.Fragment != "" || given.User != nil {
		return nil, fmt.Errorf("a public URL has only a scheme and a host, since Parlor needs a site to itself, not %q", text)
	}
	// Browsers leave the usual port out of an origin.
	usual := map[string]string{"http": ":80", "https": ":443"}[given.Scheme]
	return &url.URL{Scheme: given.Scheme, Host: strings.TrimSuffix(strings.ToLower(given.Host), usual)}, nil
}
