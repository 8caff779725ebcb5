package client

import (
	"context"
	"net/http"
	"net/url"

	"parlor/internal/app"
	"parlor/internal/server"
)

// Standing says whether the server has a club, and what this device is to it.
func (c *Client) Standing(ctx context.Context) (app.Standing, error) {
	return ask[app.Standing](ctx, c, http.MethodGet, "/api/me/standing", "", nil)
}

// TakeName makes this device's owner a member.
func (c *Client) TakeName(ctx context.Context, asked app.Naming) error {
	return c.tell(ctx, http.MethodPut, "/api/me", "", asked)
}

// AddDevice makes this device that of the member whose code or recovery key it is.
func (c *Client) AddDevice(ctx context.Context, code string) error {
	return c.tell(ctx, http.MethodPost, "/api/me/devices", "", app.Pass{Code: code})
}

// DeviceCode lets one more device in. Its link has the address that others can reach.
func (c *Client) DeviceCode(ctx context.Context) (app.Code, Link, error) {
	link := Link{Server: c.server}
	catalog, _ := ask[server.Catalog](ctx, c, http.MethodGet, "/api/catalog", "", nil)
	if shared, err := ParseLink(catalog.ShareURL); err == nil {
		link.Server = shared.Server
	}
	code, err := ask[app.Code](ctx, c, http.MethodPost, "/api/me/codes", "", nil)
	link.Code = code.Code
	return code, link, err
}

// RecoveryKey lets any device in, and takes the place of the key before it.
func (c *Client) RecoveryKey(ctx context.Context) (app.Code, error) {
	return ask[app.Code](ctx, c, http.MethodPost, "/api/me/key", "", nil)
}

// Inbox is what waits for the owner.
func (c *Client) Inbox(ctx context.Context) (app.Inbox, error) {
	return ask[app.Inbox](ctx, c, http.MethodGet, "/api/inbox", "", nil)
}

// Lobby is who is here, what they offer and what they play.
func (c *Client) Lobby(ctx context.Context) (app.Lobby, error) {
	return ask[app.Lobby](ctx, c, http.MethodGet, "/api/lobby", "", nil)
}

// Unfinished are the latest of the owner's games that can go on.
func (c *Client) Unfinished(ctx context.Context) ([]app.Summary, error) {
	page, err := ask[app.Games](ctx, c, http.MethodGet, "/api/games?unfinished=1&limit=100", "", nil)
	return page.Games, err
}

// FindMembers looks for members by part of a name.
func (c *Client) FindMembers(ctx context.Context, part string) ([]app.Person, error) {
	found, err := ask[app.FoundMembers](ctx, c, http.MethodGet, "/api/members?name="+url.QueryEscape(part), "", nil)
	return found.Members, err
}

// Challenge offers a game.
func (c *Client) Challenge(ctx context.Context, asked app.NewChallenge) error {
	return c.tell(ctx, http.MethodPost, "/api/challenges", "", asked)
}

// Accept makes a challenge's game, and returns its id.
func (c *Client) Accept(ctx context.Context, challenge string) (string, error) {
	accepted, err := ask[app.Accepted](ctx, c, http.MethodPost, "/api/challenges/"+url.PathEscape(challenge)+"/accept", "", nil)
	return accepted.ID, err
}

// DropChallenge declines a challenge, or withdraws one's own.
func (c *Client) DropChallenge(ctx context.Context, challenge string) error {
	return c.tell(ctx, http.MethodDelete, "/api/challenges/"+url.PathEscape(challenge), "", nil)
}
