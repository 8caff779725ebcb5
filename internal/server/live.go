//go:build !js

package server

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"parlor/internal/app"
	"parlor/internal/app/table"
	"parlor/internal/problem"
)

const (
	pingEvery = 10 * time.Second
	beatEvery = 3 * time.Second
	// peerPatience is how long a peer has to say hello, answer a ping or take
	// an update, before it is taken for dead.
	peerPatience  = 15 * time.Second
	maxHelloBytes = 4 << 10
	// CloseDeleted tells a client that it need not reconnect.
	CloseDeleted websocket.StatusCode = 4404
)

func (c *call) live(visit *app.Visit, _ nothing) (written, error) {
	if err := c.mayUpgrade(); err != nil {
		return written{}, err
	}
	c.sockets.Add(1)
	defer c.sockets.Done()
	// The origin has been checked. Accept answers any other fault itself.
	if socket, err := websocket.Accept(c.w, c.r, &websocket.AcceptOptions{InsecureSkipVerify: true}); err == nil {
		socket.SetReadLimit(maxHelloBytes)
		c.follow(socket, visit)
	}
	return written{}, nil
}

// mayUpgrade holds a WebSocket to the rule for writes, since browsers let any
// site open one and read from it.
func (c *call) mayUpgrade() error {
	if !strings.EqualFold(c.r.Header.Get("Upgrade"), "websocket") {
		c.w.Header().Set("Upgrade", "websocket")
		return problem.New(notUpgraded, "not_a_websocket", "this route is a WebSocket")
	}
	asWrite := *c.r
	asWrite.Method = http.MethodPost
	if c.origins.Check(&asWrite) != nil {
		return errOtherSite
	}
	return nil
}

// follow runs a socket until either end closes it.
func (c *call) follow(socket *websocket.Conn, visit *app.Visit) {
	var hello Hello
	if c.query("hello") == "1" && withPatience(func(ctx context.Context) error { return wsjson.Read(ctx, socket, &hello) }) != nil {
		_ = socket.Close(websocket.StatusPolicyViolation, "the first message should be a Hello")
		return
	}
	visit.Bring(hello.Tokens) // One whose tokens are not this game's is a spectator.
	watcher := visit.Watch(hello.Previews)
	defer watcher.Close()
	ctx, cancel := context.WithCancel(c.running)
	defer cancel()
	go func() { _ = socket.Close(tell(ctx, socket, watcher, hello.Heartbeat)) }() // The peer may well have gone.
	ping(ctx, socket, watcher)
	// Reading is what hears pongs and goodbyes. Nothing else is expected.
	for {
		if _, _, err := socket.Read(context.Background()); err != nil {
			return
		}
	}
}

// tell sends updates until there is a reason to close the socket.
func tell(ctx context.Context, socket *websocket.Conn, watcher *table.Watcher, heartbeat bool) (websocket.StatusCode, string) {
	for {
		message, err := next(ctx, watcher, heartbeat)
		if err == nil {
			err = withPatience(func(ctx context.Context) error { return wsjson.Write(ctx, socket, message) })
		}
		switch {
		case errors.Is(err, problem.NotFound):
			return CloseDeleted, err.Error()
		case err != nil:
			return websocket.StatusGoingAway, "connect again soon"
		}
	}
}

// next is the next update or, with a heartbeat, a Beat if that is long in coming.
func next(ctx context.Context, watcher *table.Watcher, heartbeat bool) (any, error) {
	if heartbeat {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, beatEvery)
		defer cancel()
	}
	update, err := watcher.Next(ctx)
	if errors.Is(err, context.DeadlineExceeded) {
		return Beat{true}, nil
	}
	return update, err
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
