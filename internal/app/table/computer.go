package table

import (
	"cmp"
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

// computer is the computer's part at a table, in either seat or both.
type computer struct {
	// turn is the turn under way, if any.
	turn *computerTurn
	// players are kept here while they are not thinking.
	players [2]game.Player
}

// thinking is false while a turn waits in the queue, which is charged to no clock.
func (c *computer) thinking() bool { return c.turn != nil && !c.turn.began.IsZero() }

func (c *computer) stop() {
	if c.turn != nil {
		c.turn.cancel()
		c.turn = nil
	}
}

// computerTurn is one move by the computer, from the queue to the board.
type computerTurn struct {
	table  *Table
	cancel context.CancelFunc
	// began is when the turn left the queue.
	began time.Time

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
	if t.computer.turn != nil {
		return
	}
	opponent, err := t.box.Opponent(t.saved.Seats[seat].Player, seat)
	if err != nil {
		t.hall.options.Log.Warn("a saved game's opponent is unknown, so it plays at random", "game", t.id, "error", err)
		opponent = game.Random(seat)
	}
	t.think(seat, t.state.View(seat), opponent)
}

// think starts a turn in which the computer chooses one of a view's moves.
func (t *Table) think(seat game.Seat, view game.View, opponent game.Opponent) {
	if !t.runsHere() {
		return
	}
	ctx, cancel := context.WithCancel(t.hall.open)
	turn := &computerTurn{
		table: t, cancel: cancel, opponent: opponent, seat: seat, owner: cmp.Or(cmp.Or(t.saved.Owners()...), store.LocalOwner),
		seed: t.seed(seat, len(t.plies)), view: view, player: t.computer.players[seat],
	}
	if t.timed() {
		turn.limits.Clocks = t.clock.Left(t.now())
		turn.limits.Increments = [2]time.Duration{t.saved.Increment, t.saved.Increment}
	}
	t.computer.turn, t.computer.players[seat] = turn, nil
	t.hall.busy.Go(func() { turn.run(ctx) })
}

func (c *computerTurn) run(ctx context.Context) {
	t := c.table
	var choice game.Choice
	err := t.hall.pool.Run(ctx, think.Turns, c.owner, func() {
		c.ifCurrent(func() { c.began = t.now() })
		choice = c.decide(ctx)
	})
	paced := c.began.Add(c.opponent.Pace)
	if err != nil || ctx.Err() != nil || sleep(ctx, paced.Sub(t.now())) != nil {
		return
	}
	c.ifCurrent(func() {
		if t.checkFlag() != nil || t.over() || t.rests(c.seat, choice.Move) {
			return
		}
		clocks := t.clock.Left(t.now())
		if c.opponent.Pace > 0 {
			clocks = t.clock.Left(paced)
		}
		t.computer.players[c.seat] = c.player
		// After a failed save, the table's alarm starts the turn again.
		if err := t.advance(clocks, store.Move{Move: choice.Move, Chances: choice.Chances}); errors.Is(err, problem.Invalid) {
			t.hall.options.Log.Error("the rules refused a move that they listed, so the computer resigns", "game", t.id)
			_ = t.finish(game.Resigned(c.seat))
		}
	})
}

// ifCurrent changes the table, unless this turn has been cancelled.
func (c *computerTurn) ifCurrent(change func()) {
	t := c.table
	t.lock()
	defer t.mu.Unlock()
	if t.computer.turn == c {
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
