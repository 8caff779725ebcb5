package client

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"parlor/internal/app"
	"parlor/internal/app/table"
	"parlor/internal/problem"
	"parlor/internal/server"
)

const (
	// silence is how long a socket may miss its heartbeat before it is taken for dead.
	silence = 8 * time.Second
	// backlog is how many updates wait for a reader, and how many missed moves are fetched.
	backlog   = 64
	maxUpdate = 16 << 20
)

var (
	errDeleted  = problem.New(problem.NotFound, "game_deleted", "the game has been deleted")
	errUnseated = problem.New(problem.Forbidden, "unseated", "this device no longer has a seat at the game")
)

// news is an update, or the failure that came in its place.
type news struct {
	update table.Update
	err    error
}

// Next returns the table as it stands, first when it is reached and then when it
// changes. An error that is Passing says that the connection is lost: the next
// call waits until it is back. Any other is final.
func (t *Table) Next(ctx context.Context) (table.Update, error) {
	select {
	case heard, open := <-t.heard:
		if !open {
			return table.Update{}, t.ended
		}
		if heard.err == nil {
			t.mu.Lock()
			defer t.mu.Unlock()
			t.now = heard.update.Snapshot
		}
		return heard.update, heard.err
	case <-ctx.Done():
		return table.Update{}, ctx.Err()
	}
}

// follow connects again and again, until the table is closed or the game is gone.
func (t *Table) follow() {
	defer close(t.heard)
	var last *table.Snapshot
	var wait backoff
	for {
		err := t.listen(last != nil, func(update table.Update) {
			if len(update.Frames) == 0 && last != nil {
				update.Frames = t.missed(*last, update.Snapshot)
			}
			last, wait = &update.Snapshot, backoff{}
			t.pass(news{update: update})
		})
		if Passing(err) && wait == (backoff{}) && t.ctx.Err() == nil {
			t.pass(news{err: err})
		}
		if !Passing(err) {
			t.ended = err
			return
		}
		if !wait.pause(t.ctx) {
			t.ended = t.ctx.Err()
			return
		}
	}
}

func (t *Table) pass(heard news) {
	select {
	case t.heard <- heard:
	case <-t.ctx.Done():
	}
}

// missed are the moves made while the connection was down, if moves alone lead
// from one snapshot to the other. Without them the game is still shown as it stands.
func (t *Table) missed(before, now table.Snapshot) []table.Frame {
	moves := now.Plies - before.Plies
	if moves <= 0 || moves > backlog || now.Rev-before.Rev != moves || len(t.Seats()) > 1 {
		return nil
	}
	frames, err := t.between(before.Plies, now.Plies)
	if err != nil || len(frames) != moves || frames[moves-1].Rev != now.Rev {
		return nil
	}
	return frames
}

// listen hands on the updates of one socket, and says why there are no more.
func (t *Table) listen(again bool, hear func(table.Update)) error {
	socket, err := t.dial()
	if errors.Is(err, app.ErrBadToken) {
		if err = t.renew(); err == nil {
			socket, err = t.dial()
		}
	}
	if again && errors.Is(err, ErrNotParlor) {
		return t.client.unreachable(err) // A proxy or a hotel's gateway is answering in its place.
	} else if err != nil {
		return err
	}
	defer func() { _ = socket.CloseNow() }()
	for {
		ctx, cancel := context.WithTimeout(t.ctx, silence)
		_, text, err := socket.Read(ctx)
		cancel()
		if closed, ok := errors.AsType[websocket.CloseError](err); ok && closed.Code == server.CloseDeleted {
			return errDeleted.Saying("%s", cmp.Or(quotable(closed.Reason), errDeleted.Error()))
		} else if err != nil {
			return t.client.unreachable(err)
		}
		var message struct {
			server.Beat
			table.Update
		}
		if json.Unmarshal(text, &message) != nil {
			return t.client.notParlor()
		}
		if message.Beat.Beat {
			continue
		}
		update := message.Update
		makePrintable(&update)
		if !readSnapshot(&update.Snapshot, t.board) || !readFrames(update.Frames, t.board) {
			return t.client.notParlor()
		}
		hear(update)
	}
}

func (t *Table) dial() (*websocket.Conn, error) {
	c, tokens := t.client, t.allTokens()
	// A token in the header is refused if it is no longer good, where a Hello's only watches.
	header, err := c.header(append(tokens, "")[0])
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(t.ctx, patience)
	defer cancel()
	//nolint:bodyclose // The socket takes the body over.
	socket, response, err := websocket.Dial(ctx, c.Address()+t.route("live?hello=1"), &websocket.DialOptions{HTTPClient: c.http, HTTPHeader: header})
	if err != nil && response != nil {
		if err := c.refusal(response); err != nil {
			return nil, err
		}
		return nil, c.notParlor()
	} else if err != nil {
		return nil, c.unreachable(err)
	}
	socket.SetReadLimit(maxUpdate)
	if err := wsjson.Write(ctx, socket, server.Hello{Tokens: tokens, Previews: true, Heartbeat: true}); err != nil {
		_ = socket.CloseNow()
		return nil, c.unreachable(err)
	}
	return socket, nil
}

// backoff spaces attempts out, and unevenly, so that a server that has just
// started is not met by everyone at once.
type backoff struct{ gap time.Duration }

// pause waits for the next attempt, and reports whether it is still wanted.
func (b *backoff) pause(ctx context.Context) bool {
	const shortest, longest = 100 * time.Millisecond, 2 * time.Second
	b.gap = min(max(2*b.gap, shortest), longest)
	select {
	case <-time.After(b.gap/2 + rand.N(b.gap/2)):
		return true
	case <-ctx.Done():
		return false
	}
}
