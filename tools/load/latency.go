package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"slices"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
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
)

// timeMoves measures how long a move takes to reach the other player.
func (t trial) timeMoves(ctx context.Context, server *process, out io.Writer) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	c := newClient(server, t.games)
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

	began := time.Now()
	playing, ctx := errgroup.WithContext(ctx)
	thinking, stopThinking := context.WithTimeout(ctx, t.lasts)
	defer stopThinking()
	for range t.thinking {
		playing.Go(func() error { return t.think(thinking, c) })
	}
	for _, p := range pairs {
		playing.Go(func() error { return p.play(ctx, began) })
	}
	if err := playing.Wait(); err != nil {
		return err
	}
	var delays []time.Duration
	for _, p := range pairs {
		delays = append(delays, p.delays...)
	}
	slices.Sort(delays)
	at := func(percent int) time.Duration {
		return delays[(len(delays)-1)*percent/100].Round(100 * time.Microsecond)
	}
	took, memory := time.Since(began), server.peakMemory()
	server.kill()
	used := server.running.ProcessState.UserTime() + server.running.ProcessState.SystemTime()
	_, err := fmt.Fprintf(out, "%d games, %d thinking: %d moves in %.1f s\n"+
		"a move reached the other player in: median %v, 99th percentile %v, worst %v\n"+
		"server: peak memory %s, processor time %.1f s with setting up\n",
		t.games, t.thinking, len(delays), took.Seconds(), at(50), at(99), at(100), memory, used.Seconds())
	return err
}

// think keeps one game between two of the strongest opponents going.
func (t trial) think(ctx context.Context, c client) error {
	var seating app.Seating
	for at := (view{Outcome: &game.Outcome{}}); ; {
		var err error
		if at.Outcome != nil {
			at = view{}
			err = c.call(ctx, "", nil, app.NewGame{Game: t.game.Info().Name, Seats: []string{strongest, strongest}}, &seating)
		} else {
			err = c.call(ctx, fmt.Sprintf("/%s?after=%d", seating.ID, at.Rev), nil, nil, &at)
		}
		if err != nil {
			return unlessEnded(ctx, err)
		}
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
}

type arrival struct {
	View view `json:"view"`
	at   time.Time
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
	socket, _, err := websocket.Dial(ctx, "ws://"+p.address+"/api/games/"+p.seating.ID+"/live",
		&websocket.DialOptions{HTTPHeader: http.Header{"Authorization": {"Bearer " + *p.seating.Tokens[seat]}}})
	if err != nil {
		return err
	}
	socket.SetReadLimit(maxUpdateKB << 10)
	heard := make(chan arrival, 16)
	p.sockets[seat], p.heard[seat] = socket, heard
	go func() {
		defer close(heard)
		for {
			var update arrival
			if wsjson.Read(ctx, socket, &update) != nil {
				return
			}
			update.at = time.Now()
			heard <- update
		}
	}()
	_, err = p.hear(seat, 0)
	return err
}

// hear waits for a seat to be told of a revision, and says when it was.
func (p *pair) hear(seat game.Seat, rev int) (time.Time, error) {
	for lost := time.After(lostAfter); ; {
		select {
		case update, open := <-p.heard[seat]:
			if !open {
				return time.Time{}, errors.New("a WebSocket closed")
			}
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
