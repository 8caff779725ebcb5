package table

import (
	"context"
	"slices"

	"parlor/internal/game"
	"parlor/internal/problem"
)

var (
	proposals = []Proposal{Draw, Takeback, Rematch}

	errNoFriend  = problem.New(problem.Conflict, "no_friend", "offers are made only between friends")
	errNotOver   = problem.New(problem.Conflict, "not_over", "the game is not over yet")
	errRematched = problem.New(problem.Conflict, "rematch_begun", "the rematch has already begun")
)

// offers wait for an answer, the oldest first, and at most one of a kind.
// Snapshots share the list, so it is never changed in place.
type offers []Offer

func (o offers) has(kind Proposal, by game.Seat) bool {
	return slices.Contains(o, Offer{Kind: kind, By: by})
}

func (o offers) with(kind Proposal, by game.Seat) offers {
	return append(slices.Clip(o), Offer{Kind: kind, By: by})
}

func (o offers) without(kind Proposal) offers {
	return slices.DeleteFunc(slices.Clone(o), func(offer Offer) bool { return offer.Kind == kind })
}

// afterMove is what outlasts a move: only the mover's own offer of a draw.
func (o offers) afterMove(mover game.Seat) offers {
	if o.has(Draw, mover) {
		return o.without(Takeback)
	}
	return nil
}

// latest is nil if there are none.
func (o offers) latest() *Offer {
	if len(o) == 0 {
		return nil
	}
	return &o[len(o)-1]
}

func (t *Table) offers() offers { return t.saved.Offers }

// Propose makes an offer to a friend, or accepts theirs if it is the same.
func (t *Table) Propose(seat game.Seat, kind Proposal, admit Admission) (Snapshot, error) {
	return t.act(seat, func() error {
		if err := t.mayPropose(seat, kind); err != nil {
			return err
		}
		switch {
		case t.offers().has(kind, seat):
			return nil
		case !t.offers().has(kind, seat.Other()):
			return t.saveOffers(t.offers().with(kind, seat))
		case kind == Draw:
			return t.finish(game.Agreed())
		case kind == Rematch:
			return t.beginRematch(context.Background(), t.nextSeats(), admit)
		}
		kept, err := t.beforeDecision(seat.Other())
		if err != nil {
			return err
		}
		return t.rewind(kept)
	})
}

// Decline refuses the latest offer, or withdraws it if it is this seat's.
func (t *Table) Decline(seat game.Seat) (Snapshot, error) {
	return t.act(seat, func() error {
		if latest := t.offers().latest(); latest != nil {
			return t.saveOffers(t.offers().without(latest.Kind))
		}
		return nil
	})
}

func (t *Table) saveOffers(standing offers) error {
	progress := t.progress()
	progress.Offers = standing
	return t.save(progress)
}

func (t *Table) mayPropose(seat game.Seat, kind Proposal) error {
	switch {
	case !slices.Contains(proposals, kind):
		return problem.New(problem.Invalid, "no_such_offer", "an offer is of a draw, a takeback or a rematch, not %.40q", kind).
			With(problem.Facts{Field: "kind"})
	case !t.betweenFriends() || t.isComputer(seat.Other()):
		return errNoFriend
	case kind == Takeback && t.shared():
		return errTeamTakeback
	case kind != Draw && t.inTournament():
		return errInTournament
	case kind == Takeback && t.saved.Origin.Rated():
		return errRatedTakeback
	case kind == Rematch && !t.over():
		return errNotOver
	case kind == Rematch && t.saved.Rematch != "":
		return errRematched
	case kind == Rematch:
		return nil
	}
	err := t.playing()
	if err == nil && kind == Takeback && !t.offers().has(Takeback, seat.Other()) {
		_, err = t.beforeDecision(seat)
	}
	return err
}
