// Package tournament takes a stored tournament from one moment to the next: who
// is in it, which games are due, and when it is over. It does no I/O.
package tournament

import (
	"cmp"
	"slices"

	"parlor/internal/pairing"
	"parlor/internal/problem"
	"parlor/internal/store"
)

var (
	errOver   = problem.New(problem.Conflict, "tournament_over", "the tournament is over")
	errClosed = problem.New(problem.Conflict, "entries_closed", "it is too late to join this tournament")
	errFew    = problem.New(problem.Conflict, "too_few_players", "a tournament needs at least two players")
)

// Place is a member's among the entrants, or -1.
func Place(t *store.Tournament, member string) int {
	return slices.IndexFunc(t.Entrants, func(e store.Entrant) bool { return member != "" && e.ID == member })
}

// Out reports whether an entrant has withdrawn, is suspended, or has left the club.
func Out(e store.Entrant) bool { return e.Withdrawn || e.Suspended || e.ID == "" }

// MayJoin is nil if a member may enter, or come back. A Swiss takes latecomers
// while it has a round to pair.
func MayJoin(t *store.Tournament, member string) error {
	format := pairing.Format(t.Terms.Format)
	switch {
	case t.Phase.Over():
		return errOver
	case t.Phase == store.Running && len(t.Rounds) == t.Terms.Rounds:
		return errClosed
	case Place(t, member) >= 0:
		return nil
	case t.Phase == store.Running && format == pairing.RoundRobin:
		return errClosed
	case len(t.Entrants) >= format.MaxPlayers():
		return problem.New(problem.Conflict, "tournament_full", "the tournament is full: its limit is %d players", format.MaxPlayers()).
			With(problem.Facts{Limit: float64(format.MaxPlayers())})
	}
	return nil
}

// Join enters a member, who plays from the next round. To join twice is harmless.
func Join(t *store.Tournament, member store.Member) error {
	place := Place(t, member.ID)
	if place >= 0 && !t.Entrants[place].Withdrawn {
		return nil
	}
	if err := MayJoin(t, member.ID); err != nil {
		return err
	}
	if place >= 0 {
		t.Entrants[place].Withdrawn = false
	} else {
		t.Entrants = append(t.Entrants, store.Entrant{Member: member})
	}
	return nil
}

// Withdraw takes a member out of the rounds to come. What they have played stands.
func Withdraw(t *store.Tournament, member string) error {
	switch place := Place(t, member); {
	case place < 0:
	case t.Phase.Over():
		return errOver
	case t.Phase == store.Gathering:
		t.Entrants = slices.Delete(t.Entrants, place, place+1)
	default:
		t.Entrants[place].Withdrawn = true
	}
	return nil
}

// Start seeds the players by their ratings, and settles the number of rounds. A
// Swiss with rounds enough for all to meet becomes a round robin. Advance must follow.
func Start(t *store.Tournament, rating func(member string) float64) error {
	switch t.Phase {
	case store.Running:
		return nil
	case store.Finished, store.Cancelled:
		return errOver
	}
	if t.Entrants = slices.DeleteFunc(t.Entrants, Out); len(t.Entrants) < 2 {
		return errFew
	}
	slices.SortStableFunc(t.Entrants, func(a, b store.Entrant) int { return cmp.Compare(rating(b.ID), rating(a.ID)) })
	if all := pairing.RoundsToMeetAll(len(t.Entrants)); pairing.Format(t.Terms.Format) == pairing.RoundRobin || all <= t.Terms.Rounds {
		t.Terms.Format, t.Terms.Rounds = string(pairing.RoundRobin), all
	}
	t.Phase = store.Running
	return nil
}

// Cancel pairs no more, and names no winner.
func Cancel(t *store.Tournament) error {
	if t.Phase == store.Finished {
		return errOver
	}
	t.Phase = store.Cancelled
	return nil
}
