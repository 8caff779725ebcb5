package store

import (
	"context"
	"time"

	"parlor/internal/game"
	"parlor/internal/problem"
)

// What can go wrong with tournaments, for errors.Is.
var (
	ErrNoTournament    = problem.New(problem.NotFound, "no_such_tournament", "there is no such tournament")
	ErrManyTournaments = problem.New(problem.TooMany, "too_many_tournaments", "you have made too many tournaments that are not over")
)

// Tournaments keeps the club's tournaments.
type Tournaments interface {
	// AddTournament fails with ErrManyTournaments if its maker has that many that are not over.
	AddTournament(ctx context.Context, t Tournament, most int) error
	// Tournament fails with ErrNoTournament.
	Tournament(ctx context.Context, id string) (Tournament, error)
	// ChangeTournament stores what change makes of a tournament, with a higher Rev, and
	// with it some new games. No other write comes in between. Change may be called twice.
	ChangeTournament(ctx context.Context, id string, change func(*Tournament) error, games ...Game) error
	// ListTournaments gives those that are not over first, and then the latest made.
	ListTournaments(ctx context.Context, query TournamentQuery) ([]ListedTournament, error)
	// TournamentsBehind lists those that wait for a game which is over, or gone.
	TournamentsBehind(ctx context.Context) ([]string, error)
	// TournamentResults has each of a tournament's games, with nil for one in play.
	TournamentResults(ctx context.Context, id string) (map[string]*Result, error)
	// IdleTournamentGames lists the live games, made before a time, that have either
	// not begun or had no move since.
	IdleTournamentGames(ctx context.Context, since time.Time) ([]string, error)
}

// Phase is how far a tournament has come.
type Phase string

// The phases.
const (
	Gathering Phase = "open"
	Running   Phase = "running"
	Finished  Phase = "finished"
	Cancelled Phase = "cancelled"
)

// Over reports whether no more will be paired.
func (p Phase) Over() bool { return p == Finished || p == Cancelled }

// Billing is what a list says of a tournament.
type Billing struct {
	ID, Name string
	// Maker and Winner are zero if they have left the club. Nor is there a Winner
	// before the end, or of a shared first place.
	Maker, Winner Person
	Terms         Terms
	Phase         Phase
	Created       time.Time
}

// Terms say what is played, and how.
type Terms struct {
	Game      string     `json:"game"`
	Setup     game.Setup `json:"setup"`
	Format    string     `json:"format"`
	Rounds    int        `json:"rounds"`
	GamesEach int        `json:"games_each"`
	Seconds   float64    `json:"seconds"`
	Increment float64    `json:"increment"`
	Days      int        `json:"days"`
	Rated     bool       `json:"rated"`
}

// Tournament is a whole tournament.
type Tournament struct {
	Billing
	Rev      int
	Entrants []Entrant
	Rounds   [][]Meeting
}

// Entrant is a player in a tournament. The Member is zero if they have left the club.
type Entrant struct {
	Member
	Withdrawn bool
}

// Meeting is one pairing of a round.
type Meeting struct {
	// Players are places among the entrants. The second is -1 in a bye.
	Players [2]int `json:"players"`
	// Games are played with the first player in the first seat, and then the other.
	Games []Leg `json:"games"`
	// Bye is what a bye is worth.
	Bye float64 `json:"bye,omitempty"`
}

// Leg is one game of a meeting.
type Leg struct {
	// ID is empty until the game is made, and in one that is won by default.
	ID string `json:"id,omitempty"`
	// Points are by the meeting's players, and nil until the game is over.
	Points  *[2]float64 `json:"points,omitempty"`
	Forfeit bool        `json:"forfeit,omitempty"`
}

// Playing reports whether the game has been made and has no result.
func (l Leg) Playing() bool { return l.ID != "" && l.Points == nil }

// Result is how a game ended, with the first seat's points.
type Result struct {
	Points  float64
	Forfeit bool
}

// TournamentQuery picks tournaments for a member, or for a guest, who has no id.
type TournamentQuery struct {
	Member string
	// Theirs picks all that they made or entered. Otherwise any but the cancelled are picked.
	Theirs bool
	Limit  int
}

// ListedTournament is a tournament without its entrants and rounds.
type ListedTournament struct {
	Billing
	// Round counts those paired so far.
	Round, Players int
	// Entered is set if the query's member is in it, and has not withdrawn.
	Entered bool
}
