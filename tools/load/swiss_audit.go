package main

import (
	"context"
	"fmt"
	"net/http"
	"slices"

	"parlor/internal/app"
	"parlor/internal/app/club/rating"
	"parlor/internal/pairing"
	"parlor/internal/store"
)

// books are a tournament's scores and ratings, worked out afresh from its games.
type books struct {
	points  map[int]float64
	ratings map[int]store.Rating
	met     map[[2]int]bool
	games   int64
}

// audit holds the server's standings and ratings against books of its own, which
// count each game that the members saw end exactly once.
func (s *swiss) audit(ctx context.Context) error {
	var end app.Tournament
	if err := s.members[0].ask(ctx, http.MethodGet, s.path, "", nil, &end); err != nil {
		return err
	}
	b := books{points: map[int]float64{}, ratings: map[int]store.Rating{}, met: map[[2]int]bool{}}
	for _, p := range slices.Concat(end.Rounds...) {
		if err := s.enter(ctx, &b, p); err != nil {
			return err
		}
	}
	if want := int64(s.rounds * (s.swiss / 2) * end.GamesEach); b.games != want || s.ended.Load() != want || len(end.Standings) != s.swiss {
		return fmt.Errorf("%d players had %d games paired and %d played, not %d", len(end.Standings), b.games, s.ended.Load(), want)
	}
	for _, line := range end.Standings {
		var profile app.MemberProfile
		if err := s.members[0].ask(ctx, http.MethodGet, "/api/members/"+line.Member.ID, "", nil, &profile); err != nil {
			return err
		}
		got, want := profile.Ratings[end.Game], b.ratings[line.Number]
		if line.Points != b.points[line.Number] || got.Games != want.Games || len(profile.History) != want.Games || got.Rating != rating.Whole(want.Value) {
			return fmt.Errorf("%s has %g points, %d games and the rating %+v, but should have %g and %+v",
				line.Member.Name, line.Points, len(profile.History), got, b.points[line.Number], want)
		}
	}
	return nil
}

func (s *swiss) enter(ctx context.Context, b *books, p app.TournamentPairing) error {
	pair := [2]int{slices.Min(p.Players[:]), slices.Max(p.Players[:])}
	if b.met[pair] {
		return fmt.Errorf("the players %v were paired twice", pair)
	}
	if b.met[pair] = true; p.Players[1] == pairing.Bye {
		b.points[p.Players[0]] += p.Bye
	}
	for leg, g := range p.Games {
		var rated app.ClubGame
		if err := s.members[0].ask(ctx, http.MethodGet, "/api/games/"+g.ID+"/club", "", nil, &rated); err != nil {
			return err
		}
		seen, _ := s.seen.Load(g.ID)
		points, played := seen.(float64)
		if !played {
			return fmt.Errorf("nobody played the game %s", g.ID)
		}
		first, second := p.Players[leg], p.Players[1-leg]
		after, changes := rating.Judge(store.ClubGame{Points: points, Ended: rated.Ended}, [2]store.Rating{b.ratings[first], b.ratings[second]})
		for seat, side := range rated.Sides {
			if side.Before != rating.Whole(changes[seat].Before) || side.After != rating.Whole(changes[seat].After) {
				return fmt.Errorf("the game %s took a rating from %d to %d, not %+v", g.ID, side.Before, side.After, changes[seat])
			}
		}
		b.ratings[first], b.ratings[second] = after[0], after[1]
		b.points[first] += points
		b.points[second] += 1 - points
		b.games++
	}
	return nil
}
