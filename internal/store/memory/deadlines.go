package memory

import (
	"cmp"
	"context"
	"slices"
	"time"

	"parlor/internal/store"
)

func (h *hold) Uptime(_ context.Context, atLeast time.Duration) (time.Duration, error) {
	return with(h, func() (time.Duration, error) {
		for _, g := range h.games {
			if g.Deadline > 0 {
				h.uptime = max(h.uptime, atLeast.Truncate(time.Millisecond))
				return h.uptime, h.keep(uptimeRecord)
			}
		}
		return h.uptime, nil
	})
}

func (h *hold) Overdue(_ context.Context, uptime time.Duration, limit int) ([]string, error) {
	return with(h, func() (ids []string, _ error) {
		for id, g := range h.games {
			if g.Deadline > 0 && g.Deadline <= uptime {
				ids = append(ids, id)
			}
		}
		slices.SortFunc(ids, func(a, b string) int { return cmp.Compare(h.games[a].Deadline, h.games[b].Deadline) })
		return ids[:min(len(ids), limit)], nil
	})
}

// toMove reports whether a friend waits for the owner's move.
func toMove(owner store.Owner, g *store.Game) bool {
	awaited := func(p store.Participant) bool {
		return p.Owner == owner && !slices.Contains(g.Votes, store.Vote{Role: p.Roles[0], For: store.Ready})
	}
	return g.Turn != nil && (g.Seats[*g.Turn].Owner == owner || slices.ContainsFunc(g.Seats[*g.Turn].Team, awaited)) &&
		slices.ContainsFunc(g.Seats[:], func(seat store.Seat) bool { return seat.Kind == store.Remote }) &&
		!slices.ContainsFunc(g.Tokens, func(token store.Token) bool { return token.Invite })
}
