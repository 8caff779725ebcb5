// Package client is Parlor's HTTP API, seen from another program. It speaks to
// one server, follows no redirect, and so sends its secrets nowhere else.
package client

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"time"

	"parlor/internal/box"
)

const (
	// patience is how long an ordinary request waits for its answer.
	patience = 10 * time.Second
	// maxAnswer is more than the replay of the longest game.
	maxAnswer = 64 << 20
)

// Options are all optional.
type Options struct {
	// Games are those whose boards can be read.
	Games box.Boxes
	// Folder keeps the secrets of every server. Without one they last as long as the Client.
	Folder    string
	Transport http.RoundTripper
}

// Client is one device of one owner. It is safe for concurrent use.
type Client struct {
	server *url.URL
	games  box.Boxes
	keys   *keyring
	http   *http.Client
}

// New makes a client of the server at an address. It sends nothing yet.
func New(server *url.URL, options Options) *Client {
	return &Client{
		server: server, games: options.Games, keys: newKeyring(options.Folder, server),
		http: &http.Client{
			Transport:     cmp.Or[http.RoundTripper](options.Transport, http.DefaultTransport.(*http.Transport).Clone()),
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
	}
}

// Address is the server's, as "https://games.example.com".
func (c *Client) Address() string { return c.server.String() }

// Call sends a body, unless it is nil, to a route such as "/api/games", and
// decodes the answer, unless into is nil. A refusal is a problem.Error with the
// server's code, and no answer at all is ErrUnreachable.
func (c *Client) Call(ctx context.Context, method, path, token string, body, into any) error {
	answer, err := c.open(ctx, method, path, token, body)
	if err != nil {
		return err
	}
	defer answer.Close()
	var text []byte
	if limited := io.LimitReader(answer, maxAnswer); into == nil {
		_, err = io.Copy(io.Discard, limited)
	} else {
		text, err = io.ReadAll(limited)
	}
	if err != nil {
		return c.unreachable(err)
	}
	if into != nil && json.Unmarshal(text, into) != nil {
		return c.notParlor()
	}
	return nil
}

// open sends a request, and returns the body of an answer that is no refusal.
func (c *Client) open(ctx context.Context, method, path, token string, body any) (io.ReadCloser, error) {
	var sent []byte
	if body != nil {
		var err error
		if sent, err = json.Marshal(body); err != nil {
			return nil, err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, c.Address()+path, bytes.NewReader(sent))
	if err != nil {
		return nil, err
	}
	if request.Header, err = c.header(token); err != nil {
		return nil, err
	}
	response, err := c.http.Do(request)
	if err != nil {
		c.http.CloseIdleConnections() // They may have died with the network.
		return nil, c.unreachable(err)
	}
	if err := cmp.Or(c.refusal(response), c.keys.keepCookies(request, response.Cookies())); err != nil {
		response.Body.Close()
		return nil, err
	}
	return response.Body, nil
}

func (c *Client) header(token string) (http.Header, error) {
	header := http.Header{"Content-Type": {"application/json"}, "User-Agent": {"Parlor terminal"}}
	if token != "" {
		header.Set("Authorization", "Bearer "+token)
	}
	cookies, err := c.keys.cookieLine()
	if cookies != "" {
		header.Set("Cookie", cookies)
	}
	return header, err
}

// ask is Call for an answer that a person will read, and is waiting for.
func ask[T any](ctx context.Context, c *Client, method, path, token string, body any) (T, error) {
	return askWithin[T](ctx, patience, c, method, path, token, body)
}

func askWithin[T any](ctx context.Context, limit time.Duration, c *Client, method, path, token string, body any) (answer T, err error) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	if err = c.Call(ctx, method, path, token, body, &answer); err == nil {
		makePrintable(&answer)
	}
	return answer, err
}

// tell is ask for a request whose answer is of no use.
func (c *Client) tell(ctx context.Context, method, path, token string, body any) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return c.Call(ctx, method, path, token, body, nil)
}
