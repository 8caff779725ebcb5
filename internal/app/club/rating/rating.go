// Package rating is Glicko-2 between members: what a game does to two ratings,
// and how a rating is shown.
package rating

import (
	"math"
	"time"

	"parlor/internal/glicko"
	"parlor/internal/store"
)

const (
	first, lowest = 1000, 100
	// settled is the deviation above which a rating is provisional.
	settled = 110
	// period is the time without a game that adds as much doubt as one of Glickman's periods.
	period = 24 * time.Hour
)

// MemberRating is a member's strength at one game, against other members.
type MemberRating struct {
	Rating    int `json:"rating"`
	Deviation int `json:"deviation"`
	Games     int `json:"games"`
	// Provisional is set while the deviation is over 110.
	Provisional bool `json:"provisional"`
}

// Show is a stored rating as it stands now. The zero one is a newcomer's.
func Show(stored store.Rating, now time.Time) MemberRating {
	r := asOf(stored, now)
	return MemberRating{Whole(r.Value), Whole(r.Deviation), stored.Games, r.Deviation > settled}
}

// Whole is a figure as players see it.
func Whole(points float64) int { return int(math.Round(points)) }

func asOf(stored store.Rating, at time.Time) glicko.Rating {
	if stored.Games == 0 {
		return glicko.New(first)
	}
	r := glicko.Rating{Value: stored.Value, Deviation: stored.Deviation, Volatility: stored.Volatility}
	return r.Idle(max(0, at.Sub(stored.Played).Hours()/period.Hours()))
}

// Judge makes a game one rating period for each player, against what the other
// had before it. It goes by when the game ended, and not by when it is asked.
func Judge(g store.ClubGame, before [2]store.Rating) (after [2]store.Rating, changes [2]store.Change) {
	for seat, points := range [2]float64{g.Points, 1 - g.Points} {
		was := asOf(before[seat], g.Ended)
		now := was.After(glicko.Result{Opponent: asOf(before[1-seat], g.Ended), Points: points})
		after[seat] = store.Rating{
			Value: max(now.Value, lowest), Deviation: now.Deviation, Volatility: now.Volatility,
			Games: before[seat].Games + 1, Played: g.Ended,
		}
		changes[seat] = store.Change{Before: was.Value, After: after[seat].Value}
	}
	return after, changes
}
