package storetest

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"parlor/internal/game"
	"parlor/internal/store"
)

// between is an unfinished live game of Ann's and Bo's.
func between(id string, origin store.Origin) store.Game {
	g := Sample(id)
	g.Origin, g.Outcome, g.Tokens = origin, nil, nil
	return g
}

// end saves a game's ending, some minutes into the day.
func end(t *testing.T, s store.Store, id string, outcome *game.Outcome, minutes time.Duration) {
	t.Helper()
	progress := load(t, s, id).Progress
	progress.Rev, progress.Outcome, progress.Updated = progress.Rev+1, outcome, day.Add(minutes*time.Minute)
	must(t, s.Save(t.Context(), lease(t, s, id), progress.Rev-1, progress, nil))
}

func got[T any](t *testing.T) func(T, error) T {
	return func(value T, err error) T {
		t.Helper()
		must(t, err)
		return value
	}
}

func aChallengeIsSeenByWhomItIsFor(t *testing.T, open ClubOpener) {
	s, ctx, listed := open(), t.Context(), got[[]store.Challenge](t)
	ann, bo, cy := enrol(t, s, "Ann").Person, enrol(t, s, "Bo").Person, enrol(t, s, "Cy").Person
	toBo := store.Challenge{
		ID: "to-bo", From: ann, To: bo, Game: "pebbles", Setup: game.Setup{Layout: game.Layout{Name: "Seven", Data: "7"}, Position: "3", Variant: "duo"},
		Rated: true, Seat: new(game.Second), Allowance: time.Minute, Increment: time.Second, Created: day, Expires: day.Add(time.Hour),
	}
	live := store.Challenge{ID: "live", From: cy, Created: day, Expires: day.Add(time.Hour)}
	slow := store.Challenge{ID: "slow", From: cy, Days: 3, Created: day, Expires: day.Add(2 * time.Hour)}
	for _, c := range []store.Challenge{toBo, live, slow} {
		must(t, s.AddChallenge(ctx, c, 2))
	}
	wantError(t, s.AddChallenge(ctx, store.Challenge{ID: "third", From: cy, Created: day}, 2), store.ErrTooManyChallenges)
	wantError(t, s.AddChallenge(ctx, store.Challenge{ID: "lost", From: bo, To: store.Person{ID: "gone"}, Created: day}, 2), store.ErrNoMember)
	same(t, got[store.Challenge](t)(s.Challenge(ctx, "to-bo", day)), toBo)

	same(t, listed(s.OpenChallenges(ctx, day, day, 9)), []store.Challenge{slow})
	must(t, s.See(ctx, day, cy.ID, "gone"))
	same(t, got[[]store.Person](t)(s.Here(ctx, day, 9)), []store.Person{cy})
	same(t, got[time.Time](t)(s.Seen(ctx, cy.ID)), day)
	same(t, listed(s.OpenChallenges(ctx, day, day, 9)), []store.Challenge{live, slow})
	same(t, listed(s.OpenChallenges(ctx, live.Expires, day, 9)), []store.Challenge{slow})

	toBo.Setup.Layout.Data = ""
	same(t, listed(s.Challenges(ctx, bo.ID, day, 9)), []store.Challenge{toBo})
	wantError(t, s.DropChallenge(ctx, "to-bo", cy.ID), store.ErrNoChallenge)
	must(t, s.DropChallenge(ctx, "to-bo", bo.ID))
	toBo.Declined = true
	same(t, listed(s.Challenges(ctx, bo.ID, day, 9)), nil)
	same(t, listed(s.Challenges(ctx, ann.ID, day, 9)), []store.Challenge{toBo})
	wantError(t, s.AcceptChallenge(ctx, "to-bo", between("g", "")), store.ErrNoChallenge)
	must(t, s.DropChallenge(ctx, "to-bo", ann.ID))
	same(t, listed(s.Challenges(ctx, ann.ID, day, 9)), nil)

	same(t, got[[]store.Person](t)(s.FindMembers(ctx, "n", 9)), []store.Person{ann})
	same(t, got[[]store.Person](t)(s.FindMembers(ctx, "%", 9)), nil)
}

func thoseWhoAcceptAtOnceMakeOneGame(t *testing.T, open ClubOpener) {
	nodes, ctx := []ClubStore{open(), open()}, t.Context()
	s := nodes[0]
	ann, _ := enrol(t, s, "Ann"), enrol(t, s, "Bo")
	must(t, s.AddChallenge(ctx, store.Challenge{ID: "c", From: ann.Person, Created: day, Expires: day.Add(time.Hour)}, 1))
	var accepting sync.WaitGroup
	var late atomic.Int32
	for i := range 8 {
		accepting.Go(func() {
			if errors.Is(nodes[i%2].AcceptChallenge(ctx, "c", between(fmt.Sprint("g", i), store.InClub(false, ""))), store.ErrNoChallenge) {
				late.Add(1)
			}
		})
	}
	accepting.Wait()
	same(t, late.Load(), 7)
	inPlay := got[[]store.ClubGame](t)(s.InPlay(ctx, 9))
	same(t, len(inPlay), 1)
	same(t, len(got[[]store.Game](t)(s.List(ctx, store.Query{Owner: "bo"}))), 1)

	id := inPlay[0].ID
	must(t, s.SaveSeats(ctx, lease(t, s, id), load(t, s, id).Seats, []store.Token{{Hash: "bo's", Seat: game.Second}}))
	same(t, got[[]store.ClubGame](t)(s.Awaiting(ctx, "ann-id")), inPlay)
	same(t, got[[]store.ClubGame](t)(s.Awaiting(ctx, "bo-id")), nil)
}

// tally is a judge whose ratings count points, so that one game rated twice shows.
func tally(g store.ClubGame, before [2]store.Rating) (after [2]store.Rating, changes [2]store.Change) {
	for seat, points := range []float64{g.Points, 1 - g.Points} {
		after[seat] = store.Rating{Value: before[seat].Value + points, Deviation: 2, Volatility: 3, Games: before[seat].Games + 1, Played: g.Ended}
		changes[seat] = store.Change{Before: before[seat].Value, After: after[seat].Value}
	}
	return after, changes
}

func aResultOutlivesItsGameAndIsRatedOnce(t *testing.T, open ClubOpener) {
	nodes, ctx := []ClubStore{open(), open()}, t.Context()
	s, rated := nodes[0], store.InClub(true, "")
	ann, bo := enrol(t, s, "Ann").Person, enrol(t, s, "Bo").Person
	must(t, s.Create(ctx, "", between("won", rated), between("drawn", rated), between("forfeited", store.InClub(true, "cup")),
		between("casual", store.InClub(false, "")), between("going", rated), between("unplayed", rated), between("by-link", "")))
	end(t, s, "won", game.Resigned(game.Second), 1)
	end(t, s, "drawn", game.Agreed(), 2)
	end(t, s, "forfeited", game.Forfeited(game.Second), 3)
	end(t, s, "casual", game.Resigned(game.First), 4)
	end(t, s, "by-link", game.Resigned(game.First), 5)
	for _, id := range []string{"won", "unplayed"} {
		got[bool](t)(s.Disown(ctx, "ann", id))
		got[bool](t)(s.Disown(ctx, "bo", id))
	}
	same(t, got[[]string](t)(s.Unrated(ctx, 9)), []string{"won", "drawn"})

	var rating sync.WaitGroup
	for i := range 6 {
		rating.Go(func() {
			for _, id := range []string{"won", "drawn", "forfeited", "casual", "going", "by-link"} {
				if err := nodes[i%2].Rate(ctx, id, tally); err != nil {
					t.Error(err)
				}
			}
		})
	}
	rating.Wait()
	same(t, got[[]string](t)(s.Unrated(ctx, 9)), nil)
	ratings := []store.Rating{
		{Member: ann, Game: "pebbles", Value: 1.5, Deviation: 2, Volatility: 3, Games: 2, Played: day.Add(2 * time.Minute)},
		{Member: bo, Game: "pebbles", Value: 0.5, Deviation: 2, Volatility: 3, Games: 2, Played: day.Add(2 * time.Minute)},
	}
	same(t, got[[]store.Rating](t)(s.Ratings(ctx, bo.ID, ann.ID)), ratings)
	same(t, got[[]store.Rating](t)(s.Ranking(ctx, "pebbles", 1)), ratings[:1])
	same(t, got[store.ClubGame](t)(s.ClubGame(ctx, "won")), store.ClubGame{
		ID: "won", Game: "pebbles", Rated: true, Live: true, Players: [2]store.Person{ann, bo}, Created: day,
		Ended: day.Add(time.Minute), Points: 1, Changes: &[2]store.Change{{After: 1}}, Deleted: true,
	})
	same(t, got[map[string]store.Score](t)(s.Scores(ctx, bo.ID, ann.ID)), map[string]store.Score{"pebbles": {Won: 1, Drawn: 1, Lost: 2}})
	var history []string
	for _, g := range got[[]store.ClubGame](t)(s.History(ctx, bo.ID, 9)) {
		history = append(history, g.ID)
	}
	same(t, history, []string{"going", "casual", "forfeited", "drawn", "won"})
}
