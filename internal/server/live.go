package server

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"parlor/internal/api"
	"parlor/internal/app/table"
	"parlor/internal/game"
	"parlor/internal/problem"
)

const (
	pingEvery = 10 * time.Second
	// peerPatience is how long a peer has to say hello, answer a ping or take
	// an update, before it is taken for dead.
	peerPatience  = 15 * time.Second
	maxHelloBytes = 4 << 10
	// closeDeleted tells a client that it need not reconnect.
	closeDeleted websocket.StatusCode = 4404
)

func (c *call) live(nothing) (written, error) {
	t, seat, err := c.sit(c.open)
	if err != nil {
		return written{}, err
	}
	if err := c.mayUpgrade(); err != nil {
		return written{}, err
	}
	c.sockets.Add(1)
	defer c.sockets.Done()
	// The origin has been checked. Accept answers any other fault itself.
	if socket, err := websocket.Accept(c.w, c.r, &websocket.AcceptOptions{InsecureSkipVerify: true}); err == nil {
		socket.SetReadLimit(maxHelloBytes)
		c.follow(socket, t, seat)
	}
	return written{}, nil
}

// mayUpgrade holds a WebSocket to the rule for writes, since browsers let any
// site open one and read from it.
func (c *call) mayUpgrade() error {
	if !strings.EqualFold(c.r.Header.Get("Upgrade"), "websocket") {
		c.w.Header().Set("Upgrade", "websocket")
		return problemf(http.StatusUpgradeRequired, "this route is a WebSocket")
	}
	asWrite := *c.r
	asWrite.Method = http.MethodPost
	if c.origins.Check(&asWrite) != nil {
		return errOtherSite
	}
	return nil
}

// follow runs a socket until either end closes it.
func (c *call) follow(socket *websocket.Conn, t *table.Table, seat game.Seat) {
	watch := table.Watch{Seats: []game.Seat{seat}}
	if c.r.URL.Query().Get("hello") == "1" && readHello(socket, t, &watch) != nil {
		_ = socket.Close(websocket.StatusPolicyViolation, "the first message should be a Hello")
		return
	}
	watcher := t.Watch(watch)
	defer watcher.Close()
	ctx, cancel := context.WithCancel(c.running)
	defer cancel()
	go func() { _ = socket.Close(tell(ctx, socket, watcher)) }() // The peer may well have gone.
	ping(ctx, socket, watcher)
	// Reading is what hears pongs and goodbyes. Nothing else is expected.
	for {
		if _, _, err := socket.Read(context.Background()); err != nil {
			return
		}
	}
}

// tell sends updates until there is a reason to close the socket.
func tell(ctx context.Context, socket *websocket.Conn, watcher *table.Watcher) (websocket.StatusCode, string) {
	for {
		update, err := watcher.Next(ctx)
		if err == nil {
			err = withPatience(func(ctx context.Context) error { return wsjson.Write(ctx, socket, update) })
		}
		switch {
		case errors.Is(err, problem.NotFound):
			return closeDeleted, err.Error()
		case err != nil:
			return websocket.StatusGoingAway, "connect again soon"
		}
	}
}

// readHello makes a spectator of a client whose tokens are not this game's.
func readHello(socket *websocket.Conn, t *table.Table, watch *table.Watch) error {
	var hello api.Hello
	if err := withPatience(func(ctx context.Context) error { return wsjson.Read(ctx, socket, &hello) }); err != nil {
		return err
	}
	watch.Previews = hello.Previews
	for _, token := range hello.Tokens {
		if seat, ok := t.Identify(token); ok {
			watch.Seats = append(watch.Seats, seat)
		}
	}
	return nil
}

// ping measures the lag now and then until ctx ends, and drops a dead peer. It
// holds no goroutine between pings, since a server has thousands of sockets.
func ping(ctx context.Context, socket *websocket.Conn, watcher *table.Watcher) {
	var again func()
	again = func() {
		if ctx.Err() != nil {
			return
		}
		sent := time.Now()
		if withPatience(socket.Ping) != nil {
			_ = socket.CloseNow()
			return
		}
		watcher.Lag(time.Since(sent))
		time.AfterFunc(pingEvery, again)
	}
	go again()
}

// withPatience heeds no other context, since one that ended would cut the
// socket off with no goodbye.
func withPatience(wait func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(context.Background(), peerPatience)
	defer cancel()
	return wait(ctx)
}
