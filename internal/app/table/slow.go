package table

import (
	"context"
	"slices"
	"time"

	"parlor/internal/app/table/clock"
	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
)

// Day is the unit of a slow game's allowance.
const Day = 24 * time.Hour

// checkDays lets seconds say the same again, so that a view's clock can be sent back.
func (c Control) checkDays() error {
	switch {
	case !slices.Contains([]int{1, 3, 7}, c.Days):
		return problem.New(problem.Invalid, "clock_out_of_range", "a slow game has 1, 3 or 7 days a move, not %d", c.Days).
			With(problem.Facts{Field: "clock.days", Limit: 7})
	case c.Increment != 0 || c.Seconds != 0 && c.Seconds != float64(c.Days)*Day.Seconds():
		return problem.New(problem.Invalid, "clock_out_of_range", "a clock has days, or seconds and an increment, but not both").
			With(problem.Facts{Field: "clock.days"})
	}
	return nil
}

// ControlOf is a stored game's time control, or nil if it has no clocks.
func ControlOf(g *store.Game) *Control {
	if g.Allowance == 0 && g.Increment == 0 {
		return nil
	}
	return &Control{Seconds: g.Allowance.Seconds(), Increment: g.Increment.Seconds(), Days: g.Days}
}

// SetOff gives a new game its turn and, if it is slow, its first deadline, so
// that it is in an inbox and ends on time even if nobody ever opens it.
func (h *Hall) SetOff(ctx context.Context, g *store.Game) error {
	if !friendSeat(g.Seats).Plays() || slices.ContainsFunc(g.Tokens, isInvite) || g.Outcome != nil {
		return nil // Its table sees to it, since it is about to be opened.
	}
	box, err := h.games.Find(g.Game)
	if err != nil {
		return err
	}
	begun, err := replay(box, g.Setup, g.Moves)
	if err != nil {
		return err
	}
	if turn := begun.state.Turn(); turn.Plays() {
		g.Turn = &turn
	}
	if g.Days == 0 {
		return nil
	}
	if err := h.calendar.ready(ctx); err != nil {
		return err
	}
	if g.Deadline = h.calendar.now() + g.Allowance; g.Turn == nil {
		g.Deadline = time.Millisecond // The next sweep opens it, and so chance moves.
	}
	return nil
}

// TimeLeft is how long the seat to move has in a listed game, if it has a deadline.
func (h *Hall) TimeLeft(g store.Game) (left time.Duration, running bool) {
	if g.Deadline == 0 || g.Turn == nil {
		return 0, false
	}
	return min(max(0, g.Deadline-h.calendar.now()), g.Clocks[*g.Turn]), true
}

func (t *Table) slow() bool { return t.saved.Days > 0 }

// hasDeadline alone decides whether a slow game's clock runs. Who is there does not matter.
func (t *Table) hasDeadline(progress *store.Progress, turn game.Seat) bool {
	return t.slow() && progress.Outcome == nil && !progress.Paused && !t.waiting() && turn.Plays() && !t.isComputer(turn)
}

// stamp notes whose move it is in what is about to be saved, and by when.
func (t *Table) stamp(progress *store.Progress, turn game.Seat) {
	progress.Turn, progress.Deadline = nil, 0
	if progress.Outcome == nil && turn.Plays() {
		progress.Turn = &turn
	}
	if t.hasDeadline(progress, turn) {
		progress.Deadline = max(time.Millisecond, t.hall.calendar.now()+progress.Clocks[turn])
	}
}

// tellTurn is given what has just been saved, before that is the table's.
func (t *Table) tellTurn(progress store.Progress) {
	tell := t.hall.options.OnTurn
	if tell != nil && progress.Deadline != 0 && t.betweenFriends() && (t.saved.Deadline == 0 || *progress.Turn != t.state.Turn()) {
		g := t.saved
		g.Progress = progress
		tell(g)
	}
}

// setSlowClock makes the clock show the stored deadline, which alone counts.
func (t *Table) setSlowClock(now time.Time) {
	if t.goingOn() && t.saved.Deadline == 0 && t.hasDeadline(&t.saved.Progress, t.state.Turn()) {
		_ = t.save(t.progress()) // The friend has just come. The alarm tries again after a failure.
	}
	t.showDeadline(now)
}

func (t *Table) showDeadline(now time.Time) {
	if left, running := t.hall.TimeLeft(t.saved); running && t.trouble.err == nil {
		clocks := t.saved.Clocks
		clocks[*t.saved.Turn] = left
		t.clock = clock.Stopped(clocks).Start(*t.saved.Turn, now)
	}
}

// afterTurn is a seat's time once its whole turn is over.
func (t *Table) afterTurn(left time.Duration) time.Duration {
	if t.slow() {
		return t.saved.Allowance
	}
	return left + t.saved.Increment
}
