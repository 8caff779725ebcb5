package push

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"parlor/internal/problem"
)

const (
	maxEndpoint = 2000
	httpsPort   = "443"
)

var errNotPublic = errors.New("the endpoint's address is not public")

// reserved are the blocks, besides the private ones, that are not the internet's or that lead into others.
var reserved = []string{
	"0.0.0.0/8", "100.64.0.0/10", "192.0.0.0/24", "192.0.2.0/24", "192.88.99.0/24", "198.18.0.0/15", "198.51.100.0/24",
	"203.0.113.0/24", "240.0.0.0/4", "::/3", "4000::/2", "8000::/1", "2001::/23", "2001:db8::/32", "2002::/16", "3fff::/20",
}

func isPublic(address netip.Addr) bool {
	address = address.Unmap()
	return address.IsGlobalUnicast() && !address.IsPrivate() && address.Zone() == "" &&
		!slices.ContainsFunc(reserved, func(block string) bool { return netip.MustParsePrefix(block).Contains(address) })
}

// checkEndpoint refuses all that can be told from the address itself.
func checkEndpoint(endpoint string) error {
	refuse := func(format string, args ...any) error {
		return problem.New(problem.Invalid, "bad_endpoint", format, args...).With(problem.Facts{Field: "endpoint"})
	}
	if len(endpoint) > maxEndpoint {
		return refuse("an endpoint has at most %d bytes, not %d", maxEndpoint, len(endpoint))
	}
	parsed, err := url.Parse(endpoint)
	if err != nil || parsed.Scheme != "https" || parsed.User != nil || parsed.Port() != "" && parsed.Port() != httpsPort {
		return refuse("an endpoint is an https:// address, with no password and no port of its own")
	}
	if !mayBePublic(parsed.Hostname()) {
		return refuse("an endpoint is on the public internet, and %.80q is not", parsed.Hostname())
	}
	return nil
}

func mayBePublic(host string) bool {
	if address, err := netip.ParseAddr(host); err == nil {
		return isPublic(address)
	}
	labels := strings.Split(strings.TrimSuffix(strings.ToLower(host), "."), ".")
	last := labels[len(labels)-1]
	// A name that ends in a number is an address in disguise.
	return len(labels) > 1 && last >= "a" && !slices.Contains([]string{"localhost", "local", "internal", "lan", "arpa"}, last)
}

// dialPublic looks a name up once, and dials only the addresses that it has
// checked, so a name cannot be pointed elsewhere in between.
func (n Network) dialPublic(ctx context.Context, network, hostAndPort string) (net.Conn, error) {
	host, port, err := net.SplitHostPort(hostAndPort)
	if err != nil {
		return nil, err
	}
	addresses, err := n.Lookup(ctx, "ip", host)
	if err != nil {
		return nil, err
	}
	if len(addresses) == 0 || slices.ContainsFunc(addresses, func(address netip.Addr) bool { return !isPublic(address) }) {
		return nil, errNotPublic
	}
	for _, address := range addresses {
		var conn net.Conn
		if conn, err = n.Dial(ctx, network, net.JoinHostPort(address.Unmap().String(), port)); err == nil {
			return conn, nil
		}
	}
	return nil, err
}
