package app

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"parlor/internal/problem"
	"parlor/internal/store"
)

// mostInInbox bounds each of an inbox's lists.
const mostInInbox = 100

// Inbox is what waits for the caller. A guest's has only games.
type Inbox struct {
	// YourMove has the games in which a person waits: the live ones, and then the most urgent.
	YourMove []YourMove `json:"your_move"`
	// Challenges are those to the caller, and Sent their own, the latest first.
	Challenges []Challenge `json:"challenges"`
	Sent       []Challenge `json:"sent"`
	// Begun has the live games to which the caller has not yet come.
	Begun []ClubGame `json:"begun"`
}

// YourMove is a game that waits for the caller's move.
type YourMove struct {
	Summary
	Rated bool `json:"rated,omitempty"`
	// LeftMS is the time left for the move, in a slow game.
	LeftMS *int64 `json:"left_ms,omitempty"`
	// urgency is lowest for the game that can wait least.
	urgency time.Duration
}

// Inbox says where it is the caller's move, and who asks them for a game. To ask is to be here.
func (a *App) Inbox(ctx context.Context, caller Caller) (Inbox, error) {
	games, err := a.store.List(ctx, store.Query{Owner: caller.Owner, ToMove: true, Limit: mostInInbox})
	if err != nil {
		return Inbox{}, err
	}
	inbox := Inbox{
		YourMove:   showAll(games, func(g store.Game) YourMove { return a.yourMove(g, caller.Owner) }),
		Challenges: []Challenge{}, Sent: []Challenge{}, Begun: []ClubGame{},
	}
	slices.SortStableFunc(inbox.YourMove, func(a, b YourMove) int { return cmp.Compare(a.urgency, b.urgency) })
	me, err := a.member(ctx, caller)
	if errors.Is(err, problem.Forbidden) {
		return inbox, nil
	} else if err != nil {
		return Inbox{}, err
	}
	a.sightings.note(me.ID)
	// Challenges are read first, so that one that is accepted meanwhile is not missing from both lists.
	challenges, err := a.club.Challenges(ctx, me.ID, a.now(), mostInInbox)
	if err != nil {
		return Inbox{}, err
	}
	for _, c := range challenges {
		if c.From.ID == me.ID {
			inbox.Sent = append(inbox.Sent, showChallenge(c))
		} else {
			inbox.Challenges = append(inbox.Challenges, showChallenge(c))
		}
	}
	begun, err := a.club.Awaiting(ctx, me.ID)
	inbox.Begun = showAll(begun, showClubGame)
	return inbox, err
}

func (a *App) yourMove(g store.Game, owner store.Owner) YourMove {
	move := YourMove{Summary: a.summarise(g, owner), Rated: g.Origin.Rated()}
	if left, slow := a.hall.TimeLeft(g); slow {
		move.LeftMS, move.urgency = new(left.Milliseconds()), left
	} else if g.Allowance == 0 {
		move.urgency = math.MaxInt64
	}
	return move
}
