package memory

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"parlor/internal/store"
)

type storedGame struct {
	store.Game
	owners map[store.Owner]bool
	// holder runs the game under the lease with this token, unless it has closed.
	holder *hold
	token  string
	wanted bool
	// unreadMoves, from a disk, stand for Moves until readMoves.
	unreadMoves []byte
}

// copyOf shares nothing that its caller could change, and is as exact as a disk.
func copyOf(g store.Game) store.Game {
	g.Tags, g.Offers = maps.Clone(g.Tags), cloneOrNil(g.Offers)
	g.Seats, g.Votes = copySeats(g.Seats), cloneOrNil(g.Votes)
	g.Moves, g.Tokens = cloneOrNil(g.Moves), cloneOrNil(g.Tokens)
	g.Created, g.Updated = time.UnixMilli(g.Created.UnixMilli()), time.UnixMilli(g.Updated.UnixMilli())
	g.Clocks, g.Deadline = inMillis(g.Clocks), g.Deadline.Truncate(time.Millisecond)
	for i := range g.Moves {
		g.Moves[i].Clocks = inMillis(g.Moves[i].Clocks)
	}
	return g
}

func copySeats(seats [2]store.Seat) [2]store.Seat {
	for i := range seats {
		seats[i].Team = cloneOrNil(seats[i].Team)
	}
	return seats
}

func cloneOrNil[T any](list []T) []T { return append([]T(nil), list...) }

func inMillis(clocks [2]time.Duration) [2]time.Duration {
	return [2]time.Duration{clocks[0].Truncate(time.Millisecond), clocks[1].Truncate(time.Millisecond)}
}

func (g *storedGame) addOwners(owner store.Owner) {
	for _, o := range append(g.Owners(), owner) {
		if o != "" {
			g.owners[o] = true
		}
	}
}

func (h *hold) Create(_ context.Context, owner store.Owner, games ...store.Game) error {
	return h.write(func() error {
		fresh, records := map[string]*storedGame{}, []string{}
		for _, g := range games {
			if h.games[g.ID] != nil || fresh[g.ID] != nil {
				return fmt.Errorf("there is already a game %q", g.ID)
			}
			fresh[g.ID] = &storedGame{Game: copyOf(g), owners: map[store.Owner]bool{}}
			fresh[g.ID].addOwners(owner)
			records = append(records, gameRecord+g.ID)
		}
		maps.Copy(h.games, fresh)
		return h.keep(records...)
	})
}

func (h *hold) Load(_ context.Context, id string) (store.Game, error) {
	return with(h, func() (store.Game, error) {
		if h.games[id] == nil {
			return store.Game{}, store.NoGame(id)
		}
		err := h.games[id].readMoves()
		return copyOf(h.games[id].Game), err
	})
}

func (h *hold) FirstMoves(_ context.Context, id string, plies int) ([]string, error) {
	return with(h, func() (moves []string, _ error) {
		g := h.games[id]
		if g == nil {
			return nil, nil
		}
		err := g.readMoves()
		for _, move := range g.Moves[:min(len(g.Moves), plies)] {
			moves = append(moves, move.Move)
		}
		return moves, err
	})
}

func (h *hold) List(_ context.Context, query store.Query) ([]store.Game, error) {
	return with(h, func() (listed []store.Game, _ error) {
		for _, g := range h.games {
			if g.owners[query.Owner] && picks(query, g.Game) && (!query.Unjudged || h.unjudged(query.Owner, &g.Game)) {
				heading := g.Game
				heading.Moves, heading.Tokens, heading.Annotations = nil, nil, ""
				listed = append(listed, copyOf(heading))
			}
		}
		slices.SortFunc(listed, func(a, b store.Game) int { return order(a.Place(), b.Place()) })
		return listed[:min(len(listed), cmp.Or(query.Limit, len(listed)))], nil
	})
}

func picks(query store.Query, g store.Game) bool {
	return (query.Game == "" || query.Game == g.Game) && (!query.Unfinished || g.Outcome == nil) && (!query.Finished || g.Outcome != nil) &&
		(!query.ToMove || toMove(query.Owner, &g)) &&
		query.Trials == (g.Origin == store.Trial) && (query.After == nil || order(*query.After, g.Place()) < 0)
}

func order(a, b store.Place) int {
	return cmp.Or(b.Updated.Compare(a.Updated), cmp.Compare(a.ID, b.ID))
}

func (h *hold) Count(_ context.Context, owner store.Owner) (all, unfinished int, err error) {
	err = h.write(func() error {
		for _, g := range h.games {
			if g.owners[owner] {
				if all++; g.Outcome == nil {
					unfinished++
				}
			}
		}
		return nil
	})
	return all, unfinished, err
}

func (h *hold) Owns(_ context.Context, owner store.Owner, id string) (bool, error) {
	return with(h, func() (bool, error) { return h.games[id] != nil && h.games[id].owners[owner], nil })
}

// leased changes a game, if the lease still holds.
func (h *hold) leased(lease store.Lease, change func(*storedGame) error) error {
	return h.write(func() error {
		switch g := h.games[lease.Game]; {
		case g == nil:
			return store.NoGame(lease.Game)
		case g.holder == nil || g.token != lease.Token:
			return store.ErrOvertaken
		default:
			if err := g.readMoves(); err != nil {
				return err
			}
			if err := change(g); err != nil {
				return err
			}
			return h.keep(gameRecord + g.ID)
		}
	})
}

func (h *hold) Save(_ context.Context, lease store.Lease, rev int, progress store.Progress, moves []store.Move) error {
	return h.leased(lease, func(g *storedGame) error {
		if g.Rev != rev {
			return store.ErrOvertaken
		}
		saved := copyOf(store.Game{Progress: progress, Moves: moves})
		g.Progress, g.Moves = saved.Progress, append(g.Moves[:progress.Plies-len(moves)], saved.Moves...)
		return nil
	})
}

func (h *hold) SaveSeats(_ context.Context, lease store.Lease, seats [2]store.Seat, tokens []store.Token) error {
	return h.leased(lease, func(g *storedGame) error {
		g.Seats, g.Tokens = copySeats(seats), slices.Clone(tokens)
		g.addOwners("")
		return nil
	})
}

func (h *hold) Disown(_ context.Context, owner store.Owner, id string) (bool, error) {
	return with(h, func() (bool, error) {
		g := h.games[id]
		if g == nil || !g.owners[owner] {
			return false, store.NoGame(id)
		}
		for i := range g.Seats {
			g.Seats[i] = g.Seats[i].Without(owner)
		}
		if delete(g.owners, owner); len(g.owners) == 0 {
			delete(h.games, id)
			delete(h.reviews, id)
		}
		return len(g.owners) == 0, h.keep(gameRecord+id, reviewRecord+id)
	})
}

func (h *hold) Lease(_ context.Context, id string) (store.Lease, error) {
	return with(h, func() (store.Lease, error) {
		switch g := h.games[id]; {
		case g == nil:
			return store.Lease{}, store.NoGame(id)
		case g.holder != nil && g.holder != h && !g.holder.closed:
			g.wanted = true
			return store.Lease{}, store.ErrLeased
		default:
			g.holder, g.token, g.wanted = h, store.NewID(), false
			return store.Lease{Game: id, Token: g.token}, nil
		}
	})
}

func (h *hold) Release(_ context.Context, lease store.Lease) error {
	return h.write(func() error {
		if g := h.games[lease.Game]; g != nil && g.token == lease.Token {
			g.holder = nil
		}
		return nil
	})
}

func (h *hold) Wanted(context.Context) ([]string, error) {
	return with(h, func() (ids []string, _ error) {
		for id, g := range h.games {
			if g.holder == h && g.wanted {
				ids = append(ids, id)
			}
		}
		return ids, nil
	})
}
