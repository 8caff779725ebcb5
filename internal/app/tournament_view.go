package app

import (
	"context"
	"slices"
	"time"

	"parlor/internal/app/club/tournament"
	"parlor/internal/app/table"
	"parlor/internal/pairing"
	"parlor/internal/store"
)

// TournamentSummary is what a list says of a tournament.
type TournamentSummary struct {
	ID    string      `json:"id"`
	Name  string      `json:"name"`
	Phase store.Phase `json:"phase" jsonschema:"enum=open,enum=running,enum=finished,enum=cancelled"`
	Game  string      `json:"game"`
	// Layout is the name of the level or map.
	Layout  string         `json:"layout,omitempty"`
	Variant string         `json:"variant,omitempty"`
	Format  string         `json:"format" jsonschema:"enum=swiss,enum=round-robin"`
	Clock   *table.Control `json:"clock"`
	Rated   bool           `json:"rated"`
	// Round counts those paired so far, of Length. A round robin has no length until it starts.
	Round  int `json:"round"`
	Length int `json:"length"`
	// GamesEach is two where a pairing is played from both sides.
	GamesEach int `json:"games_each"`
	Players   int `json:"players"`
	// Entered is set if the caller is in it, and has not withdrawn.
	Entered bool `json:"entered"`
	// Maker and Winner are missing if they have left the club, and the Winner too if first place is shared.
	Maker   Person    `json:"maker,omitzero"`
	Winner  Person    `json:"winner,omitzero"`
	Created time.Time `json:"created"`
}

func showListedTournament(t store.ListedTournament) TournamentSummary {
	terms := t.Terms
	return TournamentSummary{
		ID: t.ID, Name: t.Name, Phase: t.Phase, Game: terms.Game, Layout: terms.Setup.Layout.Name, Variant: terms.Setup.Variant,
		Format: terms.Format, Clock: controlOf(terms), Rated: terms.Rated, Round: t.Round, Length: terms.Rounds, GamesEach: terms.GamesEach,
		Players: t.Players, Entered: t.Entered, Maker: t.Maker, Winner: t.Winner, Created: t.Created,
	}
}

// TournamentList has those that are not over first, and then the latest made.
type TournamentList struct {
	Tournaments []TournamentSummary `json:"tournaments"`
}

// Tournament is all of a tournament, as one caller sees it.
type Tournament struct {
	TournamentSummary
	// Rev rises with every change.
	Rev int `json:"rev"`
	// Standings run from the leader down. Before the start they are in the order of joining.
	Standings []TournamentPlayer    `json:"standings"`
	Rounds    [][]TournamentPairing `json:"rounds"`
	// You is the caller's number, if they are in the standings.
	You *int `json:"you,omitempty"`
	// YourGames are the caller's that are in play.
	YourGames []string `json:"your_games"`
	// CanJoin is set if a member in the caller's place could. CanOrganise is to start or cancel.
	CanJoin     bool `json:"can_join"`
	CanOrganise bool `json:"can_organise"`
	// GraceSeconds is how long a player has to come to a live game.
	GraceSeconds float64 `json:"grace_seconds"`
}

// TournamentPlayer is one line of the standings.
type TournamentPlayer struct {
	// Number stands for them in the pairings.
	Number int `json:"number"`
	// Member is missing if they have left the club.
	Member          Person  `json:"member,omitzero"`
	Withdrawn       bool    `json:"withdrawn,omitempty"`
	Rank            int     `json:"rank"`
	Points          float64 `json:"points"`
	Buchholz        float64 `json:"buchholz"`
	SonnebornBerger float64 `json:"sonneborn_berger"`
	HeadToHead      float64 `json:"head_to_head"`
}

// TournamentPairing is two players' meeting in a round, or one player's bye.
type TournamentPairing struct {
	// Players are numbers, in the seats of their first game. The second is -1 in a bye.
	Players [2]int           `json:"players"`
	Games   []TournamentGame `json:"games"`
	// Bye is what a bye is worth.
	Bye float64 `json:"bye,omitempty"`
}

// TournamentGame is one game of a pairing. In the second, the seats are swapped.
type TournamentGame struct {
	// ID is missing until the game is made, and in one that is won by default.
	ID string `json:"id,omitempty"`
	// Points are by the pairing's players, once the game is over.
	Points  *[2]float64 `json:"points,omitempty"`
	Forfeit bool        `json:"forfeit,omitempty"`
}

// Tournaments lists the club's, but for those that were cancelled.
func (a *App) Tournaments(ctx context.Context, caller Caller) (TournamentList, error) {
	me, err := a.onlooker(ctx, caller)
	if err != nil {
		return TournamentList{}, err
	}
	listed, err := a.club.ListTournaments(ctx, store.TournamentQuery{Member: me.ID, Limit: mostListedTournaments})
	return TournamentList{showAll(listed, showListedTournament)}, err
}

// Tournament shows one, with its standings and its rounds.
func (a *App) Tournament(ctx context.Context, caller Caller, id string) (Tournament, error) {
	me, err := a.onlooker(ctx, caller)
	if err != nil {
		return Tournament{}, err
	}
	t, err := a.club.Tournament(ctx, id)
	if err != nil {
		return Tournament{}, err
	}
	if len(t.Rounds) == 0 {
		t.Entrants = slices.DeleteFunc(t.Entrants, tournament.Out)
	}
	place := tournament.Place(&t, me.ID)
	entered := place >= 0 && !t.Entrants[place].Withdrawn
	shown := Tournament{
		TournamentSummary: showListedTournament(store.ListedTournament{Billing: t.Billing, Round: len(t.Rounds), Players: len(t.Entrants), Entered: entered}),
		Rev:               t.Rev, YourGames: []string{}, GraceSeconds: table.Grace.Seconds(),
		CanJoin: !entered && tournament.MayJoin(&t, me.ID) == nil, CanOrganise: !t.Phase.Over() && a.organises(caller, me, &t),
		Rounds: showAll(t.Rounds, func(round []store.Meeting) []TournamentPairing { return showAll(round, showMeeting) }),
	}
	shown.Standings = showAll(tournament.Standings(&t), func(s pairing.Standing) TournamentPlayer {
		e := t.Entrants[s.Player]
		return TournamentPlayer{s.Player, e.Person, e.Withdrawn || t.Phase == store.Running && tournament.Out(e), s.Rank, s.Points, s.Buchholz, s.SonnebornBerger, s.HeadToHead}
	})
	if place < 0 {
		return shown, nil
	}
	shown.You = &place
	for f := range tournament.Fixtures(&t) {
		if f.Playing() && slices.Contains(f.Seats[:], &t.Entrants[place]) {
			shown.YourGames = append(shown.YourGames, f.ID)
		}
	}
	return shown, nil
}

func showMeeting(m store.Meeting) TournamentPairing {
	return TournamentPairing{m.Players, showAll(m.Games, func(leg store.Leg) TournamentGame { return TournamentGame(leg) }), m.Bye}
}
