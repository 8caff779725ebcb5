package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"parlor/internal/app"
	"parlor/internal/app/table"
	"parlor/internal/game"
)

const (
	// A server lives from shortestLife to twice that before it is killed.
	shortestLife = 200 * time.Millisecond
	retryEvery   = 20 * time.Millisecond
	// Among nodes, so many games are the computer's, which one node plays and another must take over.
	computerGames, quick = 2, "level:2"
)

// pulse counts one game's moves, and then the next one's.
type pulse = atomic.Int64

// survive kills servers, and crashes their database, again and again while games are
// played flat out. A move that gets no answer is sent again, as a browser would send it.
func (t trial) survive(ctx context.Context, parlor *cluster, out io.Writer) error {
	if t.game.Info().Secrets {
		return errors.New("-kills compares whole histories, so it needs a game without secrets")
	}
	c := newClient(parlor, t.games)
	playing, stop := context.WithCancel(ctx)
	defer stop()
	players, playing := errgroup.WithContext(playing)
	witnesses, harm := make([]*witness, t.games), &outages{cluster: parlor, rng: game.NewRand(t.seed)}
	for i := range witnesses {
		w := &witness{trial: t, client: c, rng: game.NewRand(t.seed<<32 + uint64(i)), told: map[string][]string{}}
		witnesses[i], harm.pulses = w, append(harm.pulses, &w.moves)
		players.Go(func() error { return unlessEnded(playing, w.play(playing)) })
	}
	for range min(t.nodes, computerGames) {
		moved := new(pulse)
		harm.pulses = append(harm.pulses, moved)
		players.Go(func() error { return t.think(playing, c, quick, moved) })
	}
	players.Go(func() error {
		defer stop()
		return harm.cause(playing, t.kills, t.restarts)
	})
	if err := players.Wait(); err != nil {
		return err
	}
	var games, moves, repeats int
	for _, w := range witnesses {
		if err := w.audit(ctx); err != nil {
			return err
		}
		games, moves, repeats = games+len(w.told), moves+int(w.moves.Load()), repeats+w.repeats
	}
	_, err := fmt.Fprintf(out, "%d kills: %d moves acknowledged in %d games, %d of them after being sent again; none lost or doubled\n%s",
		t.kills, moves, games, repeats, harm.report())
	return err
}

// witness plays both sides of game after game, and remembers what it was told.
type witness struct {
	trial
	client
	rng *rand.Rand
	// told is each game's history, as of its last acknowledged move.
	told    map[string][]string
	moves   pulse
	repeats int
}

type recorded struct {
	view
	History []string `json:"history"`
}

func (w *witness) play(ctx context.Context) error {
	asked := app.NewGame{Game: w.game.Info().Name, Seats: []string{table.Human, table.Human}}
	for {
		var seating app.Seating
		if _, err := insist(ctx, func() error { return w.call(ctx, "", nil, asked, &seating) }); err != nil {
			return err
		}
		w.told[seating.ID] = nil
		// A board of its own says what each answer must be.
		state, err := w.game.Start(game.Setup{})
		for err == nil && state.Outcome() == nil {
			state, err = w.step(ctx, seating, state)
		}
		if err != nil {
			return err
		}
	}
}

func (w *witness) step(ctx context.Context, seating app.Seating, state game.State) (game.State, error) {
	want, moves := slices.Clip(w.told[seating.ID]), state.Moves()
	at, move := view{Rev: len(want), Turn: state.Turn()}, moves[w.rng.IntN(len(moves))]
	pass := []string{w.game.Info().Pass}
	for next := move; ; next = pass[0] {
		var err error
		if state, _, err = state.Play(next); err != nil {
			return nil, err
		}
		if want = append(want, next); !slices.Equal(state.Moves(), pass) {
			break
		}
	}
	var got recorded
	repeated, err := insist(ctx, func() error { return w.move(ctx, seating, at, move, &got) })
	if err != nil {
		return nil, err
	}
	if !slices.Equal(got.History, want) {
		return nil, fmt.Errorf("%w: game %s should be %v, but is %v", errWrong, seating.ID, want, got.History)
	}
	w.told[seating.ID] = want
	if w.moves.Add(1); repeated {
		w.repeats++
	}
	return state, nil
}

// audit checks that every game still begins with all that was acknowledged.
func (w *witness) audit(ctx context.Context) error {
	for id, told := range w.told {
		var got recorded
		if _, err := insist(ctx, func() error { return w.call(ctx, "/"+id, nil, nil, &got) }); err != nil {
			return err
		}
		if len(got.History) < len(told) || !slices.Equal(got.History[:len(told)], told) {
			return fmt.Errorf("game %s was acknowledged as %v, but is %v", id, told, got.History)
		}
	}
	return nil
}

// insist repeats a request until the server answers it.
func insist(ctx context.Context, request func() error) (repeated bool, err error) {
	for ; ; repeated = true {
		if err := request(); err == nil || errors.Is(err, errWrong) || ctx.Err() != nil {
			return repeated, err
		}
		time.Sleep(retryEvery)
	}
}
