package progress

import (
	"slices"
	"time"

	"parlor/internal/app/table"
	"parlor/internal/box"
	"parlor/internal/game"
	"parlor/internal/quest"
	"parlor/internal/store"
)

// ending is the verdict on a finished game. It is stored, so its fields are only added to.
type ending struct {
	name string

	ID   string `json:"id"`
	Game string `json:"game"`
	// At is in Unix milliseconds.
	At     int64     `json:"at"`
	Seat   game.Seat `json:"seat,omitempty"`
	Points float64   `json:"points,omitempty"`
	// Counts is set if the game counts towards medals.
	Counts bool `json:"counts,omitempty"`
	// Against is the opponent's rating, if the game is rated.
	Against int    `json:"against,omitempty"`
	Stop    string `json:"stop,omitempty"`
	Feats   []int  `json:"feats,omitempty"`
	// Medals are those that the game earns by itself.
	Medals []string `json:"medals,omitempty"`
	// Date and Result, which is in words, are a daily game's.
	Date   string `json:"date,omitempty"`
	Result string `json:"result,omitempty"`
}

// fewestPlies makes a game more than a false start.
const fewestPlies = 6

// Judge gives the fact for a finished game on an owner's list. A game that is
// of no known kind, or cannot be replayed, still has one, so as to be judged once.
func Judge(boxes box.Boxes, g store.Game, owner store.Owner) Facts {
	e := ending{ID: g.ID, Game: g.Game, At: g.Updated.UnixMilli()}
	b, err := boxes.Find(g.Game)
	seat, alone := againstComputer(g, owner)
	switch {
	case err != nil || g.Damaged || !g.NeedsVerdict():
	case alone:
		e.judge(b, g, seat)
	case inCompany(g) && g.Plies-g.Given >= fewestPlies:
		e.Medals = []string{goodCompany}
	}
	return fact(g.EndingFact(), e)
}

func (e *ending) judge(b box.Box, g store.Game, seat game.Seat) {
	played := quest.Played{Seat: seat, Opponent: b.Identify(g.Seats[seat.Other()].Player, seat.Other()), Outcome: *g.Outcome}
	e.Seat, e.Points = seat, g.Outcome.Points(seat)
	if whyUnrated(b, g, seat) == "" {
		e.Against = played.Opponent.Rating
	}
	stop, atStop := stopOf(b, g)
	date, isDaily := g.Origin.Daily()
	if !atStop && !isDaily && !usualStart(b, g) || computerFlagged(g, seat) {
		return
	}
	var moves []string
	for _, move := range g.Moves {
		moves = append(moves, move.Move)
	}
	if _, err := played.Replay(b, g.Setup, moves); err != nil {
		return
	}
	e.Stop = stop.ID
	for i, feat := range stop.Feats {
		if (i == 0 || !g.Aided) && feat.Done(played) {
			e.Feats = append(e.Feats, i)
		}
	}
	if isDaily && HasDailyGame(b) {
		if e.Date, e.Result = date, b.Quest.Result(played); g.Aided {
			e.Result += ", with help"
		}
	}
	if !g.Aided {
		e.Counts, e.Medals = played.Won() || g.Plies >= fewestPlies, medalsOf(b, g, played)
	}
}

func medalsOf(b box.Box, g store.Game, played quest.Played) (ids []string) {
	const realClock, lastMoments = 30 * time.Second, 5 * time.Second
	if played.Won() && g.Allowance >= realClock && g.Clocks[played.Seat] < lastMoments {
		ids = append(ids, photoFinish)
	}
	for _, medal := range b.Quest.Medals {
		if medal.Earned(played) {
			ids = append(ids, medal.ID)
		}
	}
	return ids
}

// inCompany reports whether two people played: against each other, or in one team.
func inCompany(g store.Game) bool {
	a, b := g.Seats[0].Kind, g.Seats[1].Kind
	return a != store.Computer && b != store.Computer || a == store.Remote || b == store.Remote
}

func againstComputer(g store.Game, owner store.Owner) (seat game.Seat, ok bool) {
	mine := table.SeatsOf(g.Seats, owner)
	if len(mine) != 1 || g.Shared() {
		return game.Spectator, false
	}
	return mine[0], g.Seats[mine[0].Other()].Kind == store.Computer
}

// whyUnrated is empty if a finished game against the computer is rated.
func whyUnrated(b box.Box, g store.Game, seat game.Seat) string {
	switch {
	case !g.NeedsVerdict():
		return "Imported games and test plays are not rated."
	case g.Origin != "":
		return "Quests and daily games are not rated."
	case g.Aided:
		return "A game with a hint or an undo is not rated."
	case !usualStart(b, g):
		return "A game from a set-up position, or on a board of your own, is not rated."
	case b.Identify(g.Seats[seat.Other()].Player, seat.Other()).Rating == 0:
		return "This opponent has no rating."
	case computerFlagged(g, seat):
		return "A game that the computer loses on time is not rated."
	}
	return ""
}

// usualStart is false for whatever a player could have tilted their own way.
func usualStart(b box.Box, g store.Game) bool {
	layout := g.Setup.Layout
	return g.Setup.Position == "" && g.Given == 0 && (layout.Data == "" ||
		b.Layouts != nil && slices.ContainsFunc(b.Layouts.Shipped(), func(l game.Layout) bool { return l.Data == layout.Data }))
}

// computerFlagged is a win that a short enough clock would give anybody.
func computerFlagged(g store.Game, seat game.Seat) bool {
	return g.Outcome.Code == game.Timeout && g.Outcome.Points(seat) == 1
}
