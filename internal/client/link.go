package client

import (
	"fmt"
	"net"
	"net/url"
	"regexp"
	"strings"

	"parlor/internal/textfile"
)

// Link is an address that Parlor hands out: a server's, a game's, or one with a secret.
type Link struct {
	// Server has only a scheme and a host.
	Server *url.URL
	// Game is an id, or empty.
	Game string
	// Invite is the secret that takes a seat at Game.
	Invite string
	// Code makes a device a member's, and Invitation lets someone join a closed club.
	Code, Invitation string
}

var gamePath = regexp.MustCompile(`^/g/([0-9A-Za-z_-]{1,64})(/.*)?$`)

// IsLink tells an address from the name of a game.
func IsLink(text string) bool {
	return strings.ContainsAny(text, "/.") || strings.Contains(text, "localhost")
}

// ParseLink reads a link as it was pasted. An error never repeats its secret.
func ParseLink(text string) (Link, error) {
	text = strings.Trim(text, " \t\r\n<>\"'")
	shown, _, _ := strings.Cut(text, "#")
	if !strings.Contains(shown, "://") {
		text = usualScheme(shown) + "://" + text
	}
	given, err := url.Parse(text)
	if err != nil || given.Hostname() == "" || given.Scheme != "http" && given.Scheme != "https" {
		return Link{}, fmt.Errorf("%s is not a link to a Parlor, which looks like https://games.example.com/g/k3v7qzm2a5xe", textfile.Quote(shown))
	}
	if given.User != nil {
		return Link{}, fmt.Errorf("a link to a Parlor has no name or password before its host, %s", textfile.Quote(given.Host))
	}
	usualPort := map[string]string{"http": ":80", "https": ":443"}[given.Scheme]
	link := Link{Server: &url.URL{Scheme: given.Scheme, Host: strings.TrimSuffix(strings.ToLower(given.Host), usualPort)}}
	fragment, _ := url.ParseQuery(given.Fragment) // What can be read of it is enough.
	if match := gamePath.FindStringSubmatch(given.Path); match != nil {
		link.Game, link.Invite = match[1], fragment.Get("invite")
	} else if strings.HasPrefix(given.Path+"/", "/g/") {
		return Link{}, fmt.Errorf("%s names no game: ask for the whole link", textfile.Quote(shown))
	} else {
		link.Code, link.Invitation = fragment.Get("code"), fragment.Get("invitation")
	}
	return link, nil
}

// usualScheme is http for what looks like a machine at home, and otherwise https.
func usualScheme(address string) string {
	host, _, _ := strings.Cut(address, "/")
	at := url.URL{Host: host}
	name := strings.TrimSuffix(at.Hostname(), ".local")
	if at.Port() != "443" && (at.Port() != "" || net.ParseIP(name) != nil || !strings.Contains(name, ".")) {
		return "http"
	}
	return "https"
}

func (l Link) String() string {
	text := l.Server.String()
	if l.Game != "" {
		text += "/g/" + l.Game
	}
	if l.Code != "" {
		text += "/club/device#code=" + l.Code
	}
	if l.Invite != "" {
		text += "#invite=" + l.Invite
	}
	return text
}
