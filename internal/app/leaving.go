package app

import (
	"cmp"
	"context"
	"math"

	"parlor/internal/store"
)

// Account is all that is a member's. Any Parlor can import it as Everything, which leaves out the rest.
type Account struct {
	Everything
	Member     Me          `json:"member"`
	Devices    []Device    `json:"devices"`
	ClubGames  []ClubGame  `json:"club_games"`
	Challenges []Challenge `json:"challenges"`
	// Tournaments are those that they made or entered.
	Tournaments []TournamentSummary `json:"tournaments"`
	// Notified are the addresses to which their notifications are sent.
	Notified []string `json:"notified"`
}

// ExportAccount gives a member all that is kept of them, but for the hashes of their secrets.
func (a *App) ExportAccount(ctx context.Context, caller Caller) (all Account, err error) {
	if all.Member, err = a.Me(ctx, caller); err != nil {
		return all, err
	}
	if all.Everything, err = a.ExportEverything(ctx, caller); err != nil {
		return all, err
	}
	id := all.Member.ID
	devices, devicesErr := a.Devices(ctx, caller)
	games, gamesErr := a.club.History(ctx, id, math.MaxInt32)
	challenges, challengesErr := a.club.Challenges(ctx, id, a.now(), math.MaxInt32)
	notified, notifiedErr := a.club.Subscriptions(ctx, id)
	entered, enteredErr := a.club.ListTournaments(ctx, store.TournamentQuery{Member: id, Theirs: true, Limit: math.MaxInt32})
	all.Devices, all.ClubGames, all.Challenges = devices.Devices, showAll(games, showClubGame), showAll(challenges, showChallenge)
	all.Notified = showAll(notified, func(s store.Subscription) string { return s.Endpoint })
	all.Tournaments = showAll(entered, showListedTournament)
	return all, cmp.Or(devicesErr, gamesErr, challengesErr, notifiedErr, enteredErr)
}

// Erase ends the caller's membership, and deletes all that is theirs.
func (a *App) Erase(ctx context.Context, caller Caller) error {
	if _, err := a.enrolled(ctx, caller); err != nil {
		return err
	}
	return a.erase(ctx, caller.Owner)
}

// erase resigns the games that others are still playing, which stay with them under no name.
func (a *App) erase(ctx context.Context, owner store.Owner) error {
	ctx = context.WithoutCancel(ctx)
	stirring, err := a.club.Stirring(ctx, owner)
	if err != nil {
		return err
	}
	atTables(stirring, func(id string) error {
		if err := a.hall.Reseat(ctx, id, store.Reseating{Owner: owner, Forget: true, Revoke: true}); err != nil {
			return err
		}
		return a.hall.Delete(ctx, owner, id)
	})
	a.rateEnded(ctx) // While both players still have ratings.
	return a.club.Erase(ctx, owner)
}
