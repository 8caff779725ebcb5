//go:build !js

package server

import (
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"strings"

	"parlor/internal/problem"
)

// contentPolicy lets a page load nothing but Parlor's own files, and run no inline
// script or style, so that a name which reached the page as markup would be inert.
const contentPolicy = "default-src 'self'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; " +
	"font-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

var errOtherSite = problem.New(problem.Forbidden, "other_site", "a page on another site may not play or change anything here")

// guard turns away what another site could make a browser send.
func (s *Server) guard(next http.Handler) (http.Handler, error) {
	s.origins = http.NewCrossOriginProtection()
	var names []string
	if s.shared() {
		if err := s.origins.AddTrustedOrigin(s.options.ShareURL.String()); err != nil {
			return nil, err
		}
		names = append(names, s.options.ShareURL.Hostname())
		if machine, err := os.Hostname(); err == nil {
			names = append(names, machine, machine+".local")
		}
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		var refusal error
		switch {
		case !s.answersTo(r.Host, names):
			refusal = problem.New(problem.Forbidden, "wrong_host",
				"Parlor does not answer to the name %.80q: start it with --share or --public-url to be reached from elsewhere", r.Host)
		case !s.shared() && (r.Header.Get("X-Forwarded-For") != "" || r.Header.Get("Forwarded") != ""):
			// Everyone beyond the proxy would be the local owner.
			refusal = problem.New(problem.Forbidden, "private", "this Parlor is private: start it with --public-url to serve through a proxy")
		case s.origins.Check(r) != nil:
			refusal = errOtherSite
		default:
			next.ServeHTTP(w, r)
			return
		}
		(&call{Server: s, wire: wire{w, r}}).fail(refusal)
	}), nil
}

// answersTo refuses the names that a stranger could point at this machine. A
// bare address is nobody's to point.
func (s *Server) answersTo(hostAndPort string, names []string) bool {
	host := strings.TrimSuffix((&url.URL{Host: hostAndPort}).Hostname(), ".")
	if address, err := netip.ParseAddr(host); err == nil {
		return address.IsLoopback() || s.shared()
	}
	for _, name := range names {
		if strings.EqualFold(host, name) {
			return true
		}
	}
	return strings.EqualFold(host, "localhost")
}
