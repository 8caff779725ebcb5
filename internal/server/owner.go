package server

import (
	"crypto/rand"
	"crypto/subtle"
	"net/http"
	"strings"
	"sync"
	"time"

	"parlor/internal/store"
)

const (
	cookieName = "parlor"
	// cookieLife is the longest that browsers allow. Each page renews it.
	cookieLife = 400 * 24 * time.Hour
	// minCookie is the length of the secrets that this server gives out.
	minCookie = 26
	hostQuery = "host"
)

// hosts are the browsers that a shared server treats as the local owner. Where
// a request comes from proves nothing, since a proxy is on loopback too.
type hosts struct {
	mu     sync.Mutex
	hashes map[string]bool
	// key admits one more browser, and is then spent.
	key string
}

func newHosts(hashes []string) *hosts {
	h := &hosts{hashes: map[string]bool{}, key: rand.Text()}
	for _, hash := range hashes {
		h.hashes[hash] = true
	}
	return h
}

// HomePath is where to send the host's own browser. On a shared server it
// holds a secret that, once, gives a browser the local owner's games for good.
func (s *Server) HomePath() string {
	if !s.shared() {
		return "/"
	}
	s.hosts.mu.Lock()
	defer s.hosts.mu.Unlock()
	return "/?" + hostQuery + "=" + s.hosts.key
}

// welcomeHost gives a new cookie, never a cookie that someone else may have set.
func (c *call) welcomeHost(key string) error {
	c.hosts.mu.Lock()
	defer c.hosts.mu.Unlock()
	if key == "" || subtle.ConstantTimeCompare([]byte(key), []byte(c.hosts.key)) != 1 {
		return nil
	}
	secret := rand.Text()
	if err := c.options.Store.AddHost(c.ctx(), store.Hash(secret)); err != nil {
		return err
	}
	c.hosts.key, c.hosts.hashes[store.Hash(secret)] = "", true
	c.setCookie(secret)
	return nil
}

// owner is whose games, layouts and settings the caller sees. On a shared
// server, a caller with no cookie is given one, and so starts with nothing.
func (c *call) owner() store.Owner {
	if !c.shared() {
		return store.LocalOwner
	}
	if c.caller == "" {
		secret := rand.Text()
		if cookie, err := c.r.Cookie(cookieName); err == nil && len(cookie.Value) >= minCookie {
			secret = cookie.Value
		}
		c.setCookie(secret)
		hash := store.Hash(secret)
		c.hosts.mu.Lock()
		defer c.hosts.mu.Unlock()
		if c.caller = store.Owner(hash); c.hosts.hashes[hash] {
			c.caller = store.LocalOwner
		}
	}
	return c.caller
}

func (c *call) setCookie(secret string) {
	share := c.options.ShareURL
	viaProxy := strings.EqualFold(c.r.Host, share.Host) || c.r.Header.Get("X-Forwarded-Proto") == "https"
	http.SetCookie(c.w, &http.Cookie{
		Name: cookieName, Value: secret, Path: "/", MaxAge: int(cookieLife.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: share.Scheme == "https" && viaProxy,
	})
}
