package table

import (
	"context"
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
)

// Motion is something that a team does only when its people agree.
type Motion = store.Motion

// The motions.
const (
	// Ending says that a participant is ready for the turn to end.
	Ending           = store.Ready
	Resigning Motion = "resign"
	Drawing   Motion = "draw"
	// GoingOn ends the turn without those who are not ready. It needs one vote.
	GoingOn Motion = "go_on"
)

var errCannotGoOn = problem.New(problem.Conflict, "cannot_go_on",
	"only the host of a game that has not begun, or a player who is ready and has long been kept waiting, can go on without the others")

// votes are never changed in place, since the stored game shares them.
type votes []store.Vote

func (t *Table) votes() votes { return t.saved.Votes }

func (v votes) has(role string, motion Motion) bool {
	return slices.Contains(v, store.Vote{Role: role, For: motion})
}

func (v votes) moved(motion Motion) bool {
	return slices.ContainsFunc(v, func(vote store.Vote) bool { return vote.For == motion })
}

func (v votes) without(motions ...Motion) votes {
	return slices.DeleteFunc(slices.Clone(v), func(vote store.Vote) bool { return slices.Contains(motions, vote.For) })
}

// vote only stores a participant's word. It is acted on as the table carries on.
func (t *Table) vote(role string, motion Motion) error {
	if t.votes().has(role, motion) {
		return nil
	}
	progress := t.progress()
	progress.Votes = append(slices.Clip(progress.Votes), store.Vote{Role: role, For: motion})
	return t.save(progress)
}

// agreed reports whether somebody is for a motion, and nobody is awaited.
func (t *Table) agreed(motion Motion) (agreed bool) {
	for _, p := range t.participants() {
		switch role := p.Roles[0]; {
		case p.Kind == Computer:
		case t.votes().has(role, motion):
			agreed = true
		case !t.gone(role):
			return false
		}
	}
	return agreed
}

// votesAfter are those that outlast a new revision, whose moves are given. To act
// is to be ready no longer, and nothing outlasts the turn, an undo or the game.
func (t *Table) votesAfter(progress store.Progress, added []ply) votes {
	if len(progress.Votes) == 0 || len(added) == 0 || progress.Outcome != nil {
		return nil
	}
	if added[0].Seat != t.box.Team.Seat {
		return progress.Votes
	}
	mover, acted := t.participantOf(added[0].Seat, added[0].Move.Move)
	return slices.DeleteFunc(slices.Clone(progress.Votes), func(vote store.Vote) bool {
		return !acted || vote.Role == mover.Roles[0] && (vote.For == Ending || vote.For == GoingOn)
	})
}

// offerDraw makes the offer that a team has agreed on, or accepts the other side's.
func (t *Table) offerDraw(seat game.Seat) error {
	if t.offers().has(Draw, seat.Other()) {
		return t.finish(game.Agreed())
	}
	progress := t.progress()
	progress.Votes, progress.Offers = t.votes().without(Drawing), t.offers().with(Draw, seat)
	return t.save(progress)
}

// patienceLeft is how much longer a team must sit with no move made, before one
// who is ready may go on without the rest. A clock makes that sooner, and in a
// slow game it is half of the turn's time.
func (t *Table) patienceLeft() time.Duration {
	if t.slow() {
		return t.clock.Left(t.now())[t.box.Team.Seat] - t.saved.Allowance/2
	}
	patience := t.hall.options.ClaimAfter
	if t.timed() {
		patience = min(patience, t.saved.Allowance/10)
	}
	return patience - t.hall.Now().Sub(t.saved.Updated)
}

// mayGoOn is for a whole seat. Snapshot.as narrows it to the host, or those who are ready.
func (t *Table) mayGoOn(seat game.Seat) bool {
	switch {
	case !t.shared() || t.over():
		return false
	case t.waiting():
		hosts := func(s spot) bool { return s.seat == seat && s.occupant(t.saved.Seats).Kind == Local }
		come, missing := t.turnout()
		return slices.ContainsFunc(spots(t.saved.Seats), hosts) && len(come) > 0 && len(missing) > 0
	}
	return seat == t.box.Team.Seat && t.votes().moved(Ending) && !t.team.briefed.last && t.patienceLeft() <= 0
}

// GoOn stops waiting for partners. Before play, the computer takes the team's
// places that are still free. In play, it finishes the turn for those not ready.
func (p Place) GoOn(ctx context.Context, seat game.Seat) (Snapshot, error) {
	return p.own(p.act(seat, func() error {
		switch {
		case !p.snapshot(seat).as(p.role).Can.GoOn:
			return errCannotGoOn
		case p.waiting():
			_, missing := p.turnout()
			return p.handOver(ctx, missing...)
		}
		return p.vote(p.role, GoingOn)
	}))
}
