//go:build !js

package server

import (
	"bufio"
	"context"
	"errors"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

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

// live returns once the socket is open, so that the request's stack and buffers
// are freed. They are larger than all that a socket needs.
func (c *call) live(nothing) (written, error) {
	visit, err := c.app.Visit(c.ctx(), c.caller(), c.id())
	if err != nil {
		return written{}, err
	}
	c.sockets.Add(1)
	socket, hello, err := c.upgrade()
	if socket == nil {
		visit.Close()
		c.sockets.Done()
		return written{}, err
	}
	visit.Bring(hello.Tokens) // One whose tokens are not this game's is a spectator.
	server, leave, watcher := c.Server, c.leave, visit.Watch(hello.Previews)
	c.leave = func() {}
	go func() {
		defer server.sockets.Done()
		defer leave()
		defer visit.Close()
		defer watcher.Close()
		follow(server.running, socket, watcher, hello.Heartbeat)
	}()
	return written{}, nil
}

// upgrade gives neither a socket nor an error if the caller has been told of a fault already.
func (c *call) upgrade() (socket *websocket.Conn, hello Hello, refusal error) {
	if err := c.mayUpgrade(); err != nil {
		return nil, hello, err
	}
	// The origin has been checked.
	if socket, _ = websocket.Accept(smallBuffers{c.w}, c.r, &websocket.AcceptOptions{InsecureSkipVerify: true}); socket == nil {
		return nil, hello, nil
	}
	socket.SetReadLimit(maxHelloBytes)
	if c.query("hello") != "1" || withPatience(func(ctx context.Context) error { return wsjson.Read(ctx, socket, &hello) }) == nil {
		return socket, hello, nil
	}
	_ = socket.Close(websocket.StatusPolicyViolation, "the first message should be a Hello")
	return nil, hello, nil
}

// smallBuffers suit a socket that hears little but pongs, and whose updates would fit in no buffer.
type smallBuffers struct{ http.ResponseWriter }

func (s smallBuffers) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	const size = 128
	conn, buffers, err := http.NewResponseController(s.ResponseWriter).Hijack()
	if err == nil && buffers.Reader.Buffered() == 0 {
		buffers = bufio.NewReadWriter(bufio.NewReaderSize(conn, size), bufio.NewWriterSize(conn, size))
	}
	return conn, buffers, err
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
func follow(ctx context.Context, socket *websocket.Conn, watcher *table.Watcher, heartbeat bool) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	go func() { _ = socket.Close(tell(ctx, socket, watcher, heartbeat)) }() // The peer may well have gone.
	ping(ctx, socket, watcher)
	// Reading is what hears pongs and goodbyes. Nothing else is expected.
	for {
		if _, _, err := socket.Read(context.Background()); err != nil {
			return
		}
	}
}

// tell sends updates until there is a reason to close the socket. Each is made in a
// goroutine of its own, so that the one which waits keeps a small stack.
func tell(ctx context.Context, socket *websocket.Conn, watcher *table.Watcher, heartbeat bool) (websocket.StatusCode, string) {
	var err error
	for sent := make(chan error, 1); err == nil; {
		var beat <-chan time.Time
		if heartbeat {
			beat = time.After(beatEvery)
		}
		select {
		case <-watcher.Changed():
			go func() { sent <- sendUpdate(socket, watcher) }()
		case <-beat:
			go func() { sent <- sendMessage(socket, Beat{true}) }()
		case <-ctx.Done():
			sent <- ctx.Err()
		}
		err = <-sent
	}
	if errors.Is(err, problem.NotFound) {
		return CloseDeleted, err.Error()
	}
	return websocket.StatusGoingAway, "connect again soon"
}

func sendUpdate(socket *websocket.Conn, watcher *table.Watcher) error {
	update, err := watcher.Update()
	if err != nil {
		return err
	}
	return sendMessage(socket, &update)
}

func sendMessage(socket *websocket.Conn, message any) error {
	return withPatience(func(ctx context.Context) error { return wsjson.Write(ctx, socket, message) })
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
