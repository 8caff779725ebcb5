package table

import (
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/store"
)

// Grace is how long a live game that others wait for may stand still.
const Grace = 5 * time.Minute

// Steady reports whether the process has run for Grace without a break, so that
// players have had that long to come back.
func (h *Hall) Steady() bool {
	now, latest := h.uptime.now()
	if h.nodes != nil {
		latest.at = h.nodes.Joined()
	}
	return now.Sub(latest.at) >= Grace
}

// EndIfStalled ends a live game between friends that no clock would end. A player
// who has not come within Grace forfeits. If both have, and no clock has run to a
// move for that long, whoever is away loses: of two, the one whose turn it is.
func (t *Table) EndIfStalled() error {
	return t.intervene(func() *game.Outcome {
		now := t.hall.Now()
		if t.clock.Running() || now.Sub(t.saved.Created) < Grace {
			return nil
		}
		switch first, second := t.came(game.First), t.came(game.Second); {
		case !first && !second:
			return game.Draw(game.Forfeit, "neither player came")
		case !first:
			return game.Forfeited(game.First)
		case !second:
			return game.Forfeited(game.Second)
		case now.Sub(t.saved.Updated) < Grace:
			return nil
		}
		loser := t.state.Turn()
		if t.presence.connected(loser, t.now()) {
			loser = loser.Other()
		}
		if t.bothMoved() {
			return game.Abandoned(loser)
		}
		return game.Forfeited(loser)
	})
}

// EndUnplayed ends a game as it is told to, unless both players have moved.
func (t *Table) EndUnplayed(outcome *game.Outcome) error {
	return t.intervene(func() *game.Outcome {
		if t.bothMoved() {
			return nil
		}
		return outcome
	})
}

// intervene ends an unfinished game, at neither player's word, if judge gives an outcome.
func (t *Table) intervene(judge func() *game.Outcome) error {
	_, err := afresh(func() (any, error) { return nil, t.interveneOnce(judge) })
	return err
}

func (t *Table) interveneOnce(judge func() *game.Outcome) error {
	t.lock()
	defer t.mu.Unlock()
	if !t.goingOn() {
		return t.closed
	}
	defer t.carryOn()
	if outcome := judge(); outcome != nil {
		return t.finish(outcome)
	}
	return nil
}

// came reports whether a seat's player has ever opened the game, for which they need a token.
func (t *Table) came(seat game.Seat) bool {
	return slices.ContainsFunc(t.saved.Tokens, func(token store.Token) bool { return token.Seat == seat })
}

func (t *Table) bothMoved() bool {
	var moved [2]bool
	for _, p := range t.plies {
		if p.Seat.Plays() && !p.forced {
			moved[p.Seat] = true
		}
	}
	return moved[game.First] && moved[game.Second]
}
