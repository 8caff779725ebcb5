// Package archive turns stored games into records, and records into stored games.
package archive

import (
	"cmp"
	"crypto/rand"
	"maps"
	mathrand "math/rand/v2"
	"slices"
	"strings"
	"time"

	"parlor/internal/app/table"
	"parlor/internal/game"
	"parlor/internal/prose"
	"parlor/internal/record"
	"parlor/internal/store"
)

// Write is a stored game's record. Of an unfinished one it holds only what the
// viewer may know.
func Write(games game.List, stored store.Game, viewer game.Seat) (string, error) {
	r := Annotated(stored)
	if viewer.Plays() && slices.ContainsFunc(stored.Seats[:], func(seat store.Seat) bool { return seat.Kind == store.Remote }) {
		r.Players[viewer.Other()].Remote = true
	}
	var text strings.Builder
	if g, err := games.Find(stored.Game); err != nil || record.Write(&text, g, r, viewer) != nil {
		return "", table.ErrUnplayable // The cause would quote a move, which may be secret.
	}
	return text.String(), nil
}

// Viewer is an owner's seat in a game: the referee's if they hold both, and a
// spectator's if neither.
func Viewer(stored store.Game, owner store.Owner) game.Seat {
	switch mine := table.SeatsOf(stored.Seats, owner); len(mine) {
	case 0:
		return game.Spectator
	case 1:
		return mine[0]
	default:
		return game.Referee
	}
}

// RecordOf is a stored game as a record. One from a list has as many blank
// moves as it has plies.
func RecordOf(stored store.Game) record.Record {
	r := record.Record{
		Game: stored.Game, Setup: stored.Setup, Date: stored.Created, Tags: stored.Tags, Outcome: stored.Outcome,
		Allowance: stored.Allowance, Increment: stored.Increment, Days: stored.Days, Clocks: stored.Clocks,
		Moves: make([]string, max(stored.Plies, len(stored.Moves))),
	}
	for i, move := range stored.Moves {
		r.Moves[i] = move.Move
	}
	for i, seat := range stored.Seats {
		r.Players[i] = record.Player{Name: seat.Name}
		if seat.Kind == store.Computer {
			r.Players[i] = record.Player{Name: seat.Player, Computer: true}
		}
		if seat.Player == store.Team {
			r.Tags = withTeam(r.Tags, seat.Team)
		}
	}
	return r
}

// withTeam adds a tag for each role, which says who played it.
func withTeam(tags map[string]string, team []store.Participant) map[string]string {
	all := map[string]string{}
	maps.Copy(all, tags)
	for _, p := range team {
		for _, role := range p.Roles {
			if all[prose.Capital(role)] = cmp.Or(p.Name, store.Human); p.Kind == store.Computer {
				all[prose.Capital(role)] = table.Mate
			}
		}
	}
	return all
}

// GameOf makes a record the owner's game, which can go on if it is unfinished.
func GameOf(games game.List, r record.Record, owner store.Owner, now time.Time) (store.Game, error) {
	g, err := games.Find(r.Game)
	if err != nil {
		return store.Game{}, err
	}
	if r.Days > 0 && table.CheckLimits(store.Game{Allowance: r.Allowance, Days: r.Days}) != nil {
		r.Allowance, r.Days, r.Clocks = 0, 0, [2]time.Duration{} // Another program's days, which no game here can have.
	}
	if r.Clocks == [2]time.Duration{} || r.Days > 0 && r.Outcome == nil {
		r.Clocks = [2]time.Duration{r.Allowance, r.Allowance}
	}
	if r.Date.IsZero() && r.Tags["Date"] == "" {
		r.Tags["Date"] = record.UnknownDate // It is dated today, which an export must not claim.
	}
	stored := store.Game{
		Game: r.Game, Setup: r.Setup, Tags: r.Tags, Seed: mathrand.Uint64(), Created: r.Date, Origin: store.Imported,
		Allowance: r.Allowance, Increment: r.Increment, Days: r.Days,
		Progress: store.Progress{Outcome: r.Outcome, Clocks: r.Clocks},
	}
	stored.Annotations = encode(r.Annotations)
	seatPlayers(&stored, g, r, owner)
	_, err = r.Replay(g, func(seat game.Seat, step game.Step) {
		stored.Moves = append(stored.Moves, store.Move{Seat: seat, Move: step.Move, Clocks: r.Clocks})
	})
	stored.Complete(now)
	return stored, err
}

// seatPlayers leaves our own opponents and a friend their seats, and gives the
// owner the others. A friend must be invited again to an unfinished game, unless
// it has secrets: whoever holds the file knows them, and so takes both seats.
func seatPlayers(stored *store.Game, g game.Game, r record.Record, owner store.Owner) {
	for i, player := range r.Players {
		seat, other := game.Seat(i), r.Players[1-i]
		_, unknown := g.Opponent(player.Name, seat)
		switch {
		case player.Computer && unknown == nil:
			stored.Seats[seat] = store.Seat{Kind: store.Computer, Player: player.Name}
		case player.Remote && !other.Remote && !other.Computer && (r.Outcome != nil || !g.Info().Secrets):
			stored.Seats[seat] = store.Seat{Kind: store.Remote, Player: store.Human, Name: player.Name}
			if r.Outcome == nil {
				stored.Tokens = []store.Token{{Hash: store.Hash(rand.Text()), Seat: seat, Invite: true}}
			}
		default:
			stored.Seats[seat] = store.Seat{Kind: store.Local, Player: store.Human, Name: player.Name, Owner: owner}
		}
	}
}
