package table

import (
	"context"
	"errors"
	"slices"
	"time"

	"parlor/internal/app/think"
	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
)

const (
	// MaxThinking is the longest that the computer may take over one move.
	MaxThinking = 10 * time.Second
	// overrun is how long a player that has been told to stop is waited for.
	overrun = 2 * time.Second
)

// These say no more, since a player's own error could name a secret move.
var (
	errPlayerFailed  = errors.New("it returned an error")
	errPlayerPanic   = errors.New("it panicked")
	errPlayerStuck   = errors.New("it would not stop thinking")
	errPlayerIllegal = errors.New("it chose an illegal move")
)

// computerTurn is one move by the computer, from the queue to the board.
type computerTurn struct {
	table  *Table
	cancel context.CancelFunc

	opponent game.Opponent
	seat     game.Seat
	owner    store.Owner
	seed     uint64
	view     game.View
	// player is nil until it is needed. A turn that is cancelled drops it, so
	// that no player is ever asked two things at once.
	player game.Player
	limits game.Limits
}

func (t *Table) startComputer(seat game.Seat) {
	if t.turn != nil {
		return
	}
	opponent, err := t.box.Opponent(t.saved.Seats[seat].Player, seat)
	if err != nil {
		t.hall.options.Log.Warn("a saved game's opponent is unknown, so it plays at random", "game", t.id, "error", err)
		opponent = game.Random(seat)
	}
	ctx, cancel := context.WithCancel(t.hall.open)
	turn := &computerTurn{
		table: t, cancel: cancel, opponent: opponent, seat: seat, owner: t.saved.Seats[seat.Other()].Owner,
		seed: t.seed(seat, len(t.plies)), view: t.state.View(seat), player: t.players[seat],
	}
	if t.timed() {
		turn.limits.Clocks = t.saved.Clocks
		turn.limits.Increments = [2]time.Duration{t.saved.Increment, t.saved.Increment}
	}
	t.turn, t.players[seat] = turn, nil
	t.hall.busy.Go(func() { turn.run(ctx) })
}

func (t *Table) stopComputer() {
	if t.turn != nil {
		t.turn.cancel()
		t.turn = nil
	}
}

func (c *computerTurn) run(ctx context.Context) {
	t := c.table
	var choice game.Choice
	var began time.Time
	err := t.hall.pool.Run(ctx, think.Turns, c.owner, func() {
		began = time.Now() // Time in the queue is charged to no clock.
		c.ifCurrent(t.startClock)
		choice = c.decide(ctx)
	})
	if err != nil || sleep(ctx, time.Until(began.Add(c.opponent.Pace))) != nil || ctx.Err() != nil {
		return
	}
	c.ifCurrent(func() {
		if t.checkFlag() != nil || t.over() {
			return
		}
		clocks := t.clocks(time.Now())
		if c.opponent.Pace > 0 {
			clocks = t.clocks(t.since.Add(c.opponent.Pace))
		}
		t.players[c.seat] = c.player
		// After a failed save, the table's alarm starts the turn again.
		if err := t.advance(&store.Move{Move: choice.Move, Chances: choice.Chances}, clocks); errors.Is(err, problem.Invalid) {
			t.hall.options.Log.Error("the rules refused a move that they listed, so the computer resigns", "game", t.id)
			_ = t.resign(c.seat)
		}
	})
}

// ifCurrent changes the table, unless this turn has been cancelled.
func (c *computerTurn) ifCurrent(change func()) {
	t := c.table
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.turn == c {
		change()
		t.carryOn()
	}
}

// decide always finds a move: a player that fails is replaced by a new one, and
// if that fails too the move is drawn at random.
func (c *computerTurn) decide(ctx context.Context) game.Choice {
	allowed := MaxThinking
	if left := c.limits.Clocks[c.seat]; left > 0 {
		allowed = min(allowed, left/2)
	}
	first := allowed
	if c.opponent.Pace > 0 {
		first = min(allowed, c.opponent.Pace*9/10)
	}
	for _, limit := range []time.Duration{first, allowed / 2} {
		choice, err := c.ask(ctx, limit)
		if err == nil || ctx.Err() != nil {
			return choice
		}
		c.player = nil
		c.table.hall.options.Log.Warn("a computer player failed", "game", c.table.id, "player", c.opponent.Name, "error", err)
	}
	return game.Choice{Move: c.view.Moves[game.NewRand(c.seed).IntN(len(c.view.Moves))]}
}

func (c *computerTurn) ask(ctx context.Context, limit time.Duration) (game.Choice, error) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	type answer struct {
		player game.Player
		choice game.Choice
		err    error
	}
	answers := make(chan answer, 1)
	go func(a answer) {
		defer func() {
			if recover() != nil {
				a.err = errPlayerPanic
			}
			answers <- a
		}()
		if a.player == nil {
			a.player = c.opponent.New(c.seed)
		}
		if a.choice, a.err = a.player.Choose(ctx, c.view, c.limits); a.err != nil {
			a.err = errPlayerFailed
		}
	}(answer{player: c.player})

	var a answer
	select {
	case a = <-answers:
	case <-ctx.Done():
		select {
		case a = <-answers:
		case <-time.After(overrun):
			a.err = errPlayerStuck
		}
	}
	if a.err == nil && !slices.Contains(c.view.Moves, a.choice.Move) {
		a.err = errPlayerIllegal
	}
	// JSON has no spelling for NaN, and one would spoil every later view.
	if p := a.choice.Chances; p != nil && !(*p >= 0 && *p <= 1) {
		a.choice.Chances = nil
	}
	c.player = a.player
	return a.choice, a.err
}
