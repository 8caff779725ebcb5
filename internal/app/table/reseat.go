package table

import (
	"cmp"
	"context"
	"slices"

	"parlor/internal/problem"
	"parlor/internal/store"
)

var errRevoked = problem.New(problem.Unidentified, "bad_token", "that token is no longer good: ask for another")

// Reseat changes an owner's places at one game, and shows it to those who watch.
func (h *Hall) Reseat(ctx context.Context, id string, change store.Reseating) error {
	t, err := h.Open(ctx, id)
	if err != nil {
		return err
	}
	defer t.Close()
	t.lock()
	defer t.mu.Unlock()
	if t.closed != nil {
		return t.closed
	}
	seats, tokens := t.saved.Seats, slices.Clone(t.saved.Tokens)
	for _, s := range spots(seats) {
		p := s.occupant(seats)
		if p.Owner != change.Owner {
			continue
		}
		if change.Forget || change.Names(&t.saved) {
			p.Name = change.Name
		}
		if change.Revoke {
			tokens = slices.DeleteFunc(tokens, func(token store.Token) bool { return !token.Invite && s.holds(token) })
		}
		p.Owner = cmp.Or(change.To, p.Owner)
		seats = s.filled(seats, p)
	}
	defer t.watchers.signal()
	return t.saveSeats(ctx, seats, tokens)
}

// revoked reports whether a token that the watcher came with has since been voided.
func (w *Watcher) revoked() bool {
	return slices.ContainsFunc(w.watch.Held, func(hash string) bool {
		return !slices.ContainsFunc(w.table.saved.Tokens, func(token store.Token) bool { return token.Hash == hash })
	})
}
