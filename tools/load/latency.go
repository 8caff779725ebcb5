package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/sync/errgroup"

	"parlor/internal/app"
	"parlor/internal/app/table"
	"parlor/internal/game"
)

const (
	// Games begin up to maxOpening moves in, so that boards are as full as real ones.
	maxOpening  = 60
	settingUp   = 32
	strongest   = "level:8"
	lostAfter   = 30 * time.Second
	maxUpdateKB = 1024
	maxGarbage  = 3 << 30
)

// timeMoves measures how long a move takes to reach the other player.
func (t trial) timeMoves(ctx context.Context, parlor *cluster, out io.Writer) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	c := newClient(parlor, t.games)
	pairs := make([]*pair, t.games)
	var seating errgroup.Group
	seating.SetLimit(settingUp)
	for i := range pairs {
		pairs[i] = &pair{trial: t, client: c, rng: game.NewRand(t.seed<<32 + uint64(i))}
		seating.Go(func() error { return pairs[i].sit(ctx) })
	}
	if err := seating.Wait(); err != nil {
		return err
	}

	// A collection here would be timed as if it were the server's.
	runtime.GC()
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(maxGarbage))
	began, before := time.Now(), parlor.effort()
	playing, ctx := errgroup.WithContext(ctx)
	thinking, stopThinking := context.WithTimeout(ctx, t.lasts)
	defer stopThinking()
	for range t.thinking {
		playing.Go(func() error { return t.think(thinking, c, strongest, new(pulse)) })
	}
	for _, p := range pairs {
		playing.Go(func() error { return p.play(ctx, began) })
	}
	if err := playing.Wait(); err != nil {
		return err
	}
	var delays []time.Duration
	var updates, bytes int
	for _, p := range pairs {
		delays, updates, bytes = append(delays, p.delays...), updates+p.updates, bytes+p.bytes
	}
	slices.Sort(delays)
	at := func(percent int) time.Duration {
		return delays[(len(delays)-1)*percent/100].Round(100 * time.Microsecond)
	}
	_, err := fmt.Fprintf(out, "%d games, %d thinking: %d moves in %.1f s\n"+
		"a move reached the other player in: median %v, 99th percentile %v, worst %v\n"+
		"processor time for each move: %s\nan update had %.1f kB\npeak memory: %s\n",
		t.games, t.thinking, len(delays), time.Since(began).Seconds(), at(50), at(99), at(100),
		parlor.cost(before, len(delays)), float64(bytes)/float64(updates)/1000, parlor.peakMemory())
	return err
}

// think keeps one game going between two computers.
func (t trial) think(ctx context.Context, c client, opponent string, moved *pulse) error {
	var seating app.Seating
	for at := (view{Outcome: &game.Outcome{}}); ; {
		var now view
		_, err := insist(ctx, func() error {
			if at.Outcome != nil {
				return c.call(ctx, "", nil, app.NewGame{Game: t.game.Info().Name, Seats: []string{opponent, opponent}}, &seating)
			}
			return c.call(ctx, fmt.Sprintf("/%s?after=%d", seating.ID, at.Rev), nil, nil, &now)
		})
		if err != nil {
			return unlessEnded(ctx, err)
		}
		if now.Rev > at.Rev {
			moved.Add(1)
		}
		at = now
	}
}

// unlessEnded forgives an error that the end of the trial caused.
func unlessEnded(ctx context.Context, err error) error {
	if ctx.Err() == nil || errors.Is(err, errWrong) {
		return err
	}
	return nil
}

// pair is two friends, each with a WebSocket, who play game after game.
type pair struct {
	trial
	client
	rng     *rand.Rand
	seating app.Seating
	sockets [2]*websocket.Conn
	heard   [2]chan arrival
	// views are the latest that each seat has heard.
	views  [2]view
	delays []time.Duration
	// updates counts what both have heard, and bytes is its size.
	updates, bytes int
}

type arrival struct {
	View view `json:"view"`
	at   time.Time
	size int
	// closed is why no more will come.
	closed error
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// readUpdate takes in a whole update, but decodes only what comes before the board,
// and the revision. Reading all of it would take the cores from the server.
func readUpdate(ctx context.Context, socket *websocket.Conn) (update arrival, err error) {
	_, message, err := socket.Reader(ctx)
	if err != nil {
		return update, err
	}
	text := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(text)
	text.Reset()
	if _, err := text.ReadFrom(message); err != nil {
		return update, err
	}
	update.at, update.size = time.Now(), text.Len()
	head, rest, _ := bytes.Cut(text.Bytes(), []byte(`"board":`))
	_, rest, _ = bytes.Cut(rest, []byte(`,"rev":`))
	rev, _, _ := bytes.Cut(rest, []byte(`,`))
	return update, json.Unmarshal(slices.Concat(head, []byte(`"rev":`), rev, []byte(`}}`)), &update)
}

func (p *pair) sit(ctx context.Context) error {
	opening, err := p.opening()
	if err != nil {
		return err
	}
	p.seating = app.Seating{}
	asked := app.NewGame{
		Game: p.game.Info().Name, Seats: []string{table.Human, table.Friend}, Moves: opening, Clock: &table.Control{Seconds: 3600},
	}
	if err := p.call(ctx, "", nil, asked, &p.seating); err != nil {
		return err
	}
	var guest app.Seating
	if err := p.call(ctx, "/"+p.seating.ID+"/join", nil, app.Join{Invite: p.seating.Invite}, &guest); err != nil {
		return err
	}
	p.seating.Tokens[game.Second] = guest.Tokens[game.Second]
	for _, seat := range game.BothSeats() {
		if err := p.listen(ctx, seat); err != nil {
			return err
		}
	}
	return nil
}

// opening is some moves at random that leave the game unfinished.
func (p *pair) opening() (moves []string, err error) {
	state, err := p.game.Start(game.Setup{})
	if err != nil || p.game.Info().Secrets {
		return nil, err
	}
	for range p.rng.IntN(maxOpening) {
		move := p.pick(state.Moves())
		if state, _, err = state.Play(move); err != nil || state.Outcome() != nil {
			break
		}
		moves = append(moves, move)
	}
	return moves, err
}

func (p *pair) pick(moves []string) string { return moves[p.rng.IntN(len(moves))] }

func (p *pair) listen(ctx context.Context, seat game.Seat) error {
	if old := p.sockets[seat]; old != nil {
		_ = old.CloseNow()
	}
	//nolint:bodyclose // The socket takes the body over.
	socket, _, err := websocket.Dial(ctx, p.url.String()+"/api/games/"+p.seating.ID+"/live",
		&websocket.DialOptions{HTTPClient: p.dialler, HTTPHeader: http.Header{"Authorization": {"Bearer " + *p.seating.Tokens[seat]}}})
	if err != nil {
		return err
	}
	socket.SetReadLimit(maxUpdateKB << 10)
	heard := make(chan arrival, 16)
	p.sockets[seat], p.heard[seat] = socket, heard
	go func() {
		for {
			update, err := readUpdate(ctx, socket)
			update.closed = err
			if heard <- update; err != nil {
				return
			}
		}
	}()
	_, err = p.hear(seat, 0)
	return err
}

// hear waits for a seat to be told of a revision, and says when it was.
func (p *pair) hear(seat game.Seat, rev int) (time.Time, error) {
	for lost := time.After(lostAfter); ; {
		select {
		case update := <-p.heard[seat]:
			if update.closed != nil {
				return time.Time{}, fmt.Errorf("a WebSocket closed: %w", update.closed)
			}
			p.updates, p.bytes = p.updates+1, p.bytes+update.size
			if p.views[seat] = update.View; update.View.Rev >= rev {
				return update.at, nil
			}
		case <-lost:
			return time.Time{}, fmt.Errorf("a move had not arrived after %v", lostAfter)
		}
	}
}

// play times each move from when it was due, not from when it was sent, so that
// a stall counts against every move that it holds up.
func (p *pair) play(ctx context.Context, began time.Time) error {
	for due := began.Add(time.Duration(p.rng.Int64N(int64(p.every)))); due.Sub(began) < p.lasts; due = due.Add(p.every) {
		time.Sleep(time.Until(due))
		at := p.views[p.views[game.First].Turn]
		if err := p.move(ctx, p.seating, at, p.pick(at.Moves), nil); err != nil {
			return err
		}
		arrived, err := p.hear(at.Turn.Other(), at.Rev+1)
		if err != nil {
			return err
		}
		p.delays = append(p.delays, arrived.Sub(due))
		if _, err := p.hear(at.Turn, at.Rev+1); err != nil {
			return err
		}
		if p.views[game.First].Outcome != nil {
			if err := p.sit(context.WithoutCancel(ctx)); err != nil {
				return err
			}
		}
	}
	return nil
}
