package app

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"parlor/internal/app/names"
	"parlor/internal/app/table"
	"parlor/internal/store"
)

const (
	// A member's presence is stored at most once in seeEvery, and lasts for hereFor.
	// That allows for a tab in the background, which asks only once a minute.
	seeEvery, hereFor = time.Minute, 150 * time.Second
	// The lobby's lists have at most so many lines.
	mostHere, mostOpen, mostInPlay, mostFound = 100, 50, 24, 20
)

// sightings spare the store a write for each request. To lose them costs nothing
// but a member's place among those who are here, until they next ask.
type sightings struct {
	mu sync.Mutex
	// noted is when each member was last put among the unsaved.
	noted   map[string]time.Time
	unsaved []string
}

func (s *sightings) note(member string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.noted == nil {
		s.noted = map[string]time.Time{}
	}
	if time.Since(s.noted[member]) >= seeEvery {
		s.noted[member], s.unsaved = time.Now(), append(s.unsaved, member)
	}
}

func (s *sightings) take() (members []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if members, s.unsaved = s.unsaved, nil; len(members) > 0 {
		maps.DeleteFunc(s.noted, func(_ string, at time.Time) bool { return time.Since(at) >= seeEvery })
	}
	return members
}

// see stores, in one write, that these members and all those noted lately are here.
func (a *App) see(ctx context.Context, members ...string) {
	for _, member := range members {
		a.sightings.note(member)
	}
	if seen := a.sightings.take(); len(seen) > 0 {
		_ = a.club.See(context.WithoutCancel(ctx), a.now(), seen...) // They are noted again within a minute.
	}
}

func (a *App) isHere(ctx context.Context, member string) (bool, error) {
	a.see(ctx)
	seen, err := a.club.Seen(ctx, member)
	return a.now().Sub(seen) <= hereFor, err
}

// keepLobby does what no request has done first.
func (a *App) keepLobby(ctx context.Context) {
	for {
		select {
		case <-time.After(rateEvery):
			a.see(ctx)
			a.rateEnded(ctx)
		case <-ctx.Done():
			return
		}
	}
}

// Lobby is where members find a game.
type Lobby struct {
	// Here are the members who have Parlor open, by name.
	Here []Person `json:"here"`
	// Challenges are open to any member, the latest first.
	Challenges []Challenge `json:"challenges"`
	// Games are in play, the live ones first.
	Games []ClubGame `json:"games"`
	// Ratings are those of everyone who is here or has a challenge, by their ids.
	Ratings map[string]MemberRatings `json:"ratings"`
}

// Lobby shows who is here, what they offer, and what can be watched.
func (a *App) Lobby(ctx context.Context, caller Caller) (Lobby, error) {
	me, err := a.onlooker(ctx, caller)
	if err != nil {
		return Lobby{}, err
	}
	if me.ID != "" {
		a.sightings.note(me.ID)
	}
	a.see(ctx)
	now := a.now()
	here, err := a.club.Here(ctx, now.Add(-hereFor), mostHere)
	if err != nil {
		return Lobby{}, err
	}
	open, err := a.club.OpenChallenges(ctx, now, now.Add(-hereFor), mostOpen)
	if err != nil {
		return Lobby{}, err
	}
	games, err := a.club.InPlay(ctx, mostInPlay)
	if err != nil {
		return Lobby{}, err
	}
	lobby := Lobby{Here: append([]Person{}, here...), Challenges: showAll(open, showChallenge), Games: showAll(games, showClubGame)}
	lobby.Ratings, err = a.ratingsOf(ctx, slices.Concat(
		showAll(here, func(p Person) string { return p.ID }), showAll(open, func(c store.Challenge) string { return c.From.ID }))...)
	return lobby, err
}

// FoundMembers are the first of those whose names hold some letters.
type FoundMembers struct {
	Members []Person `json:"members"`
}

// FindMembers looks for members by part of a name, in any case.
func (a *App) FindMembers(ctx context.Context, caller Caller, part string) (FoundMembers, error) {
	if _, err := a.onlooker(ctx, caller); err != nil {
		return FoundMembers{}, err
	}
	if utf8.RuneCountInString(part) > table.MaxName || !utf8.ValidString(part) || strings.ContainsFunc(part, unicode.IsControl) {
		return FoundMembers{}, badField("name", "name= takes up to %d letters of a name", table.MaxName)
	}
	found, err := a.club.FindMembers(ctx, names.Likeness(strings.TrimSpace(part)).Folded, mostFound)
	return FoundMembers{append([]Person{}, found...)}, err
}
