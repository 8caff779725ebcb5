package arena

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"parlor/internal/engine/protocol"
	"parlor/internal/game"
)

// Result is one finished game of a match.
type Result struct {
	// Number counts from 1.
	Number int
	// SeatOfA is where A sat.
	SeatOfA game.Seat
	Setup   game.Setup
	Moves   []string
	// Comments has one for each move: what its player thought, and for how long.
	Comments []string
	Outcome  game.Outcome
	// Forfeit is set if the loser lost by a fault and not on the board.
	Forfeit *Forfeit
	// efforts are indexed by seat.
	efforts [2]effort
}

// seats are A's and then B's.
func (r Result) seats() [2]game.Seat { return [2]game.Seat{r.SeatOfA, r.SeatOfA.Other()} }

// effort is the thinking that a player has done.
type effort struct {
	turns int
	time  time.Duration
	nodes int64
}

// contest is a game in progress. Its arrays are indexed by seat.
type contest struct {
	Result
	match   Match
	players [2]Competitor
	limits  [2]Limits
	clocks  [2]time.Duration
	state   game.State
	// position is the first one, for engines.
	position string
	// spent is the time that the mover's turn has taken, which may be several moves.
	spent time.Duration
	// hopeless counts the moves running at which a seat's chances were below the match's Resign.
	hopeless [2]int
}

// play runs one game. An error is the match's own, never a player's.
func (m Match) play(ctx context.Context, number int, players [2]Competitor) (Result, error) {
	c := contest{Result: Result{Number: number}, match: m}
	pair := number - 1
	if Paired(m.Game.Info()) {
		pair, c.SeatOfA = pair/2, game.Seat(pair%2)
	}
	var err error
	if c.Setup, c.state, err = m.opening(pair); err != nil {
		return Result{}, err
	}
	c.position = c.state.View(game.Referee).Position
	rng := m.rng(gameStream, number)
	for side, seat := range c.seats() {
		c.players[seat], c.limits[seat] = players[side], m.Entrants[side].Limits
		c.clocks[seat] = c.limits[seat].Clock
	}

	mover, err := c.run(ctx, rng)
	switch {
	case ctx.Err() != nil:
		return Result{}, context.Cause(ctx)
	case errors.As(err, &c.Forfeit):
		c.Forfeit.Game, c.Forfeit.Side = number, "b"
		if mover == c.SeatOfA {
			c.Forfeit.Side = "a"
		}
		c.Outcome = *game.Win(mover.Other(), game.Forfeit, fmt.Sprintf("%s %s", m.Game.Info().Seats[mover], c.Forfeit.Fault))
	case err != nil:
		return Result{}, err
	case c.state.Outcome() == nil:
		c.Outcome = *game.Resigned(mover)
	default:
		c.Outcome = *c.state.Outcome()
	}
	return c.Result, nil
}

// Each use of a match's seed has a stream of its own.
const (
	gameStream uint64 = iota
	openingStream
)

func (m Match) rng(use uint64, index int) *rand.Rand {
	return rand.New(rand.NewPCG(m.Seed, uint64(index)<<1|use))
}

// run plays to the end, or until an error or a resignation, which it returns
// with the seat that was moving.
func (c *contest) run(ctx context.Context, rng *rand.Rand) (game.Seat, error) {
	for _, seat := range game.BothSeats() {
		seed := rng.Uint64()
		_, err := attempt(ctx, c.match.Patience, Hang, func(ctx context.Context) (game.Choice, error) {
			return game.Choice{}, c.players[seat].NewGame(ctx, seed)
		})
		if err != nil {
			return seat, err
		}
	}
	pass := []string{c.match.Game.Info().Pass}
	for c.state.Outcome() == nil {
		mover, moves := c.state.Turn(), c.state.Moves()
		if mover != game.Chance && c.hopeless[mover] >= resignAfter {
			return mover, nil
		}
		var err error
		if mover == game.Chance || slices.Equal(moves, pass) {
			err = c.advance(moves[rng.IntN(len(moves))], "")
		} else {
			err = c.ask(ctx, mover)
		}
		if err != nil {
			return mover, err
		}
	}
	return game.Chance, nil
}

func (c *contest) advance(move, comment string) error {
	next, step, err := c.state.Play(move)
	if err == nil {
		c.state, c.Moves, c.Comments = next, append(c.Moves, step.Move), append(c.Comments, comment)
	}
	return err
}

// ask has a seat make one move, and charges it the time.
func (c *contest) ask(ctx context.Context, seat game.Seat) error {
	own := c.limits[seat]
	question := Question{
		View:   c.state.View(seat),
		Limits: game.Limits{MoveTime: own.MoveTime, Nodes: own.Nodes, Depth: own.Depth},
	}
	if !c.match.Game.Info().Secrets {
		question.Position, question.Moves = c.position, c.Moves
	}
	allowed, fault := own.MoveTime-c.spent+c.match.Patience, Hang
	if own.Clock > 0 {
		allowed, fault = c.clocks[seat]+c.match.Margin, LostFlag
		for s, clock := range c.clocks {
			// A clock within its margin must not read as no clock.
			question.Limits.Clocks[s], question.Limits.Increments[s] = max(clock, time.Millisecond), c.limits[s].Increment
		}
	}
	if c.spent == 0 {
		c.efforts[seat].turns++
	}

	began := time.Now()
	choice, err := attempt(ctx, allowed, fault, func(ctx context.Context) (game.Choice, error) {
		return c.players[seat].Choose(ctx, question)
	})
	took := max(time.Since(began), time.Nanosecond)
	c.spent += took
	c.clocks[seat] -= took
	c.efforts[seat].time += took
	c.efforts[seat].nodes += choice.Nodes
	if err != nil {
		return err
	}
	if err := c.advance(choice.Move, comment(choice, took)); err != nil {
		return illegal(choice.Move, question.View, err)
	}
	c.weigh(seat, chancesOf(choice))
	if c.state.Turn() != seat {
		c.spent = 0
		c.clocks[seat] = max(c.clocks[seat], 0) + own.Increment
	}
	return nil
}

// comment gives a move's score, depth and time as chess programs do: "+0.52/12 0.031s".
func comment(choice game.Choice, took time.Duration) string {
	seconds := fmt.Sprintf("%.3fs", took.Seconds())
	switch moves := protocol.MateIn(choice.WinIn); {
	case choice.Depth == 0:
		return seconds
	case moves > 0:
		return fmt.Sprintf("+M%d/%d %s", moves, choice.Depth, seconds)
	case moves < 0:
		return fmt.Sprintf("-M%d/%d %s", -moves, choice.Depth, seconds)
	default:
		return fmt.Sprintf("%+.2f/%d %s", float64(choice.Score)/100, choice.Depth, seconds)
	}
}

// resignAfter is two moves by each side.
const resignAfter = 4

// chancesOf is a player's opinion of its chances, if it has one. An outside engine gives
// only a score, which is read as in chess: 400 more multiplies the odds by ten.
func chancesOf(choice game.Choice) *float64 {
	switch {
	case choice.Chances != nil || choice.Depth == 0:
		return choice.Chances
	case choice.WinIn > 0:
		return new(1.0)
	case choice.WinIn < 0:
		return new(0.0)
	default:
		return new(1 / (1 + math.Pow(10, -float64(choice.Score)/400)))
	}
}

// weigh takes a mover's opinion of its chances, if it has one.
func (c *contest) weigh(mover game.Seat, chances *float64) {
	before := c.hopeless
	switch c.hopeless = [2]int{}; {
	case chances == nil:
	case *chances < c.match.Resign:
		c.hopeless[mover] = before[mover] + 1
	case 1-*chances < c.match.Resign:
		c.hopeless[mover.Other()] = before[mover.Other()] + 1
	}
}
