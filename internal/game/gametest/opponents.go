package gametest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"parlor/internal/game"
)

const (
	// positionsPerSeat are shown to each opponent, from each set-up.
	positionsPerSeat = 6
	// fewNodes keeps a search short, and the same on every machine.
	fewNodes = 500
	// patience is how long a cancelled player may take before it is held to hang.
	patience = 20 * time.Second
)

// Opponents checks each of a game's opponents, in each of its seats: it plays
// legal moves from a view alone, even if it did not see the moves before; its
// seed decides them; and it stops when it is cancelled.
func Opponents(t *testing.T, g game.Game, setups ...game.Setup) {
	t.Helper()
	for _, opponent := range g.Opponents {
		t.Run(opponent.Name, func(t *testing.T) {
			for _, setup := range orDefault(setups) {
				if err := opponentConforms(t.Context(), g.Rules, setup, opponent, patience); err != nil {
					t.Error(err)
				}
			}
		})
	}
}

func opponentConforms(ctx context.Context, rules game.Rules, setup game.Setup, opponent game.Opponent, patience time.Duration) error {
	start, err := rules.Start(setup)
	if err != nil {
		return err
	}
	h, err := playOut(start, game.NewRand(1))
	if err != nil {
		return err
	}
	if len(opponent.Seats) == 0 {
		return errors.New("it plays no seat")
	}
	for _, seat := range opponent.Seats {
		player, double := opponent.New(1), opponent.New(1)
		plies := h.turnsOf(seat)
		for _, ply := range plies {
			if err := checkChoice(ctx, player, double, h.states[ply]); err != nil {
				return h.blame(ply, err)
			}
		}
		if len(plies) > 0 {
			// An early position again, as after an undo.
			if err := checkCancelling(ctx, player, h.states[plies[0]].View(seat), patience); err != nil {
				return h.blame(plies[0], err)
			}
		}
	}
	return nil
}

// turnsOf picks a few of a seat's turns, from its first to its last.
func (h history) turnsOf(seat game.Seat) []int {
	var all, few []int
	for ply := range h.steps {
		if h.states[ply].Turn() == seat {
			all = append(all, ply)
		}
	}
	for i := 0; i < positionsPerSeat && len(all) > 0; i++ {
		few = append(few, all[i*(len(all)-1)/(positionsPerSeat-1)])
	}
	return slices.Compact(few)
}

func checkChoice(ctx context.Context, player, double game.Player, state game.State) error {
	limits, view := game.Limits{Nodes: fewNodes}, state.View(state.Turn())
	before := encode(view)
	choice, err := player.Choose(ctx, view, limits)
	switch {
	case err != nil:
		return fmt.Errorf("it does not choose: %w", err)
	case !slices.Contains(state.Moves(), choice.Move):
		return fmt.Errorf("it chooses the illegal move %q", choice.Move)
	case choice.Chances != nil && !(*choice.Chances >= 0 && *choice.Chances <= 1):
		return fmt.Errorf("it puts its chances at %v", *choice.Chances)
	case encode(view) != before:
		return errors.New("it changes the view that it is given")
	}
	if again, _ := double.Choose(ctx, view, limits); again.Move != choice.Move {
		return fmt.Errorf("it chooses %q, and %q from the same seed", choice.Move, again.Move)
	}
	return nil
}

func checkCancelling(ctx context.Context, player game.Player, view game.View, patience time.Duration) error {
	const thinkingTime = 5 * time.Millisecond
	for _, after := range []time.Duration{0, thinkingTime} {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		if after == 0 {
			cancel()
		} else {
			time.AfterFunc(after, cancel)
		}
		result := make(chan error, 1)
		go func() {
			choice, err := player.Choose(ctx, view, game.Limits{MoveTime: time.Hour})
			if errors.Is(err, context.Canceled) || err == nil && slices.Contains(view.Moves, choice.Move) {
				result <- nil
			} else {
				result <- fmt.Errorf("when cancelled it gives %q (error %v)", choice.Move, fmt.Sprint(err))
			}
		}()
		select {
		case err := <-result:
			if err != nil {
				return err
			}
		case <-time.After(patience):
			return errors.New("it does not stop when it is cancelled")
		}
	}
	return nil
}
