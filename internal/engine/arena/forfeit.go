package arena

import (
	"context"
	"fmt"
	"time"

	"parlor/internal/game"
	"parlor/internal/textfile"
)

// Fault is a way to forfeit a game.
type Fault string

// The faults, each worded to follow a player's name.
const (
	Crash       Fault = "crashed"
	IllegalMove Fault = "played an illegal move"
	Hang        Fault = "stopped answering"
	LostFlag    Fault = "ran out of time"
)

// Forfeit is a game lost by a fault.
type Forfeit struct {
	Game int `json:"game"`
	// Side is "a" or "b".
	Side   string `json:"side"`
	Fault  Fault  `json:"fault"`
	Detail string `json:"detail"`
}

func (f *Forfeit) Error() string { return fmt.Sprintf("%s (%s)", f.Fault, f.Detail) }

func illegal(move string, in game.View, why error) *Forfeit {
	detail := textfile.Quote(move)
	if in.Position != "" {
		detail += " in " + in.Position
	}
	return &Forfeit{Fault: IllegalMove, Detail: fmt.Sprintf("%s: %v", detail, why)}
}

// attempt calls a player, who forfeits by failing, by panicking, or, with the
// given fault, by taking longer than is allowed.
func attempt(ctx context.Context, allowed time.Duration, late Fault, call func(context.Context) (game.Choice, error)) (choice game.Choice, err error) {
	ctx, cancel := context.WithTimeout(ctx, allowed)
	defer cancel()
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
		if deadline, _ := ctx.Deadline(); !time.Now().Before(deadline) {
			err = &Forfeit{Fault: late, Detail: fmt.Sprintf("no answer in %v", allowed.Round(time.Millisecond))}
		} else if err != nil {
			err = &Forfeit{Fault: Crash, Detail: textfile.Printable(err.Error())}
		}
	}()
	return call(ctx)
}
