package app

import (
	"context"
	"time"

	"parlor/internal/app/club/rating"
	"parlor/internal/store"
)

const (
	// rateEvery is how soon a game is rated if nobody asks for a rating first.
	rateEvery = 5 * time.Second
	// Rankings and profiles have at most so many lines.
	mostRanked, mostHistory = 200, 200
)

// rateEnded rates the games that have ended, in that order. Any number of
// processes may do so at once, and what one fails to do is done by the next.
// It comes before every reading of a rating, so that none is out of date.
func (a *App) rateEnded(ctx context.Context) {
	const batch = 100
	var err error
	for more := true; more && err == nil; {
		var ids []string
		ids, err = a.club.Unrated(ctx, batch)
		for i := 0; i < len(ids) && err == nil; i++ {
			err = a.club.Rate(ctx, ids[i], rating.Judge)
		}
		more = len(ids) == batch
	}
	if err != nil && ctx.Err() == nil {
		a.log.Warn("finished games could not be rated", "error", err)
	}
}

// MemberRatings are a member's, by the name of the game. Every game has one.
type MemberRatings = map[string]rating.MemberRating

// ratingsOf gives each of the members' ratings, by their ids.
func (a *App) ratingsOf(ctx context.Context, members ...string) (map[string]MemberRatings, error) {
	a.rateEnded(ctx)
	stored, err := a.club.Ratings(ctx, members...)
	all, now := map[string]MemberRatings{}, a.now()
	for _, member := range members {
		all[member] = MemberRatings{}
		for _, name := range a.boxes.Names() {
			all[member][name] = rating.Show(store.Rating{}, now)
		}
	}
	for _, r := range stored {
		all[r.Member.ID][r.Game] = rating.Show(r, now)
	}
	return all, err
}

// Ranking is one game's table of ratings, the highest first.
type Ranking struct {
	Game    string   `json:"game"`
	Members []Ranked `json:"members"`
}

// Ranked is one line of a Ranking.
type Ranked struct {
	Person
	rating.MemberRating
}

// Ranking lists the members who have played a game for a rating.
func (a *App) Ranking(ctx context.Context, caller Caller, gameName string) (Ranking, error) {
	if _, err := a.onlooker(ctx, caller); err != nil {
		return Ranking{}, err
	}
	b, err := a.boxes.Find(gameName)
	if err != nil {
		return Ranking{}, err
	}
	a.rateEnded(ctx)
	stored, err := a.club.Ranking(ctx, b.Info().Name, mostRanked)
	now := a.now()
	return Ranking{b.Info().Name, showAll(stored, func(r store.Rating) Ranked { return Ranked{r.Member, rating.Show(r, now)} })}, err
}

// MemberProfile is what the club may know of a member.
type MemberProfile struct {
	Person
	Joined  time.Time     `json:"joined"`
	Here    bool          `json:"here"`
	Ratings MemberRatings `json:"ratings"`
	// History has their games with other members: those in play, and then the latest.
	History []ClubGame `json:"history"`
	// Record is how the caller has done against them, by the name of the game.
	Record map[string]store.Score `json:"record"`
}

// MemberProfile shows a member to the caller.
func (a *App) MemberProfile(ctx context.Context, caller Caller, id string) (MemberProfile, error) {
	viewer, err := a.onlooker(ctx, caller)
	if err != nil {
		return MemberProfile{}, err
	}
	member, err := a.club.MemberByID(ctx, id)
	if err != nil {
		return MemberProfile{}, err
	}
	profile := MemberProfile{Person: member.Person, Joined: member.Joined}
	if profile.Here, err = a.isHere(ctx, id); err != nil {
		return MemberProfile{}, err
	}
	ratings, err := a.ratingsOf(ctx, id)
	if err != nil {
		return MemberProfile{}, err
	}
	history, err := a.club.History(ctx, id, mostHistory)
	if err != nil {
		return MemberProfile{}, err
	}
	profile.Ratings, profile.History = ratings[id], showAll(history, showClubGame)
	profile.Record, err = a.club.Scores(ctx, viewer.ID, id)
	return profile, err
}
