//go:build !js

package server

import (
	"bufio"
	"context"
	"errors"
	"net"
	"net/http"
	"strings"
	"sync"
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
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	context.AfterFunc(ctx, func() { _ = socket.Close(goodbye(context.Cause(ctx))) }) // The peer may well have gone.
	(&teller{ctx: ctx, end: end, socket: socket}).start(watcher, heartbeat)
	ping(ctx, socket, watcher)
	// Reading is what hears pongs and goodbyes. Nothing else is expected.
	for {
		if _, _, err := socket.Read(context.Background()); err != nil {
			return
		}
	}
}

func goodbye(cause error) (websocket.StatusCode, string) {
	if errors.Is(cause, problem.NotFound) {
		return CloseDeleted, cause.Error()
	}
	return websocket.StatusGoingAway, "connect again soon"
}

// teller sends a socket's messages one at a time. Between them it holds no
// goroutine, whose stack would stay as large as making an update had made it.
type teller struct {
	ctx    context.Context
	end    context.CancelCauseFunc
	socket *websocket.Conn

	mu sync.Mutex
	// beat is nil unless the peer has asked for a heartbeat.
	beat *time.Timer
}

func (t *teller) start(watcher *table.Watcher, heartbeat bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if heartbeat {
		t.beat = time.AfterFunc(beatEvery, func() { t.send(func() (any, error) { return Beat{true}, nil }) })
	}
	watcher.OnChange(func() { t.send(func() (any, error) { return watcher.Update() }) })
}

func (t *teller) send(next func() (any, error)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.ctx.Err() != nil {
		return
	}
	message, err := next()
	if err == nil {
		err = withPatience(func(ctx context.Context) error { return wsjson.Write(ctx, t.socket, message) })
	}
	if err != nil {
		t.end(err)
	} else if t.beat != nil {
		t.beat.Reset(beatEvery)
	}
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
