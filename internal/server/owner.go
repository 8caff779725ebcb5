//go:build !js

package server

import (
	"net/http"
	"net/url"
	"strings"
	"time"
)

const (
	cookieName = "parlor"
	// cookieLife is the longest that browsers allow. Each page renews it.
	cookieLife = 400 * 24 * time.Hour
	hostQuery  = "host"
)

// HomePath is where to send the host's own browser. On a shared server it
// holds a secret that, once, gives a browser the local owner's games for good.
func (s *Server) HomePath() string {
	if key := s.app.HostKey(); key != "" {
		return "/?" + hostQuery + "=" + key
	}
	return "/"
}

// recognise finds the owner of the request's cookie, and gives or renews the cookie.
func (c *call) recognise() (err error) {
	var secret string
	if cookie, err := c.r.Cookie(cookieName); err == nil {
		secret = cookie.Value
	}
	c.who, secret, err = c.app.Recognise(c.ctx(), secret)
	c.who.Device.Agent = c.r.UserAgent()
	c.setCookie(secret)
	return err
}

func (c *call) setCookie(secret string) {
	if secret == "" {
		return
	}
	share := c.options.ShareURL
	if share == nil {
		share = &url.URL{} // A private server's cookie picks a profile.
	}
	viaProxy := strings.EqualFold(c.r.Host, share.Host) || c.r.Header.Get("X-Forwarded-Proto") == "https"
	c.w.Header().Del("Set-Cookie") // A new secret takes the place of a renewal.
	http.SetCookie(c.w, &http.Cookie{
		Name: cookieName, Value: secret, Path: "/", MaxAge: int(cookieLife.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: share.Scheme == "https" && viaProxy,
	})
}
