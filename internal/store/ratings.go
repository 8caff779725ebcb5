package store

import (
	"context"
	"strings"
	"time"
)

// The origins of games between members, before any event's id.
const casual, rated Origin = "club", "rated"

// InClub is the origin of a game between two members. Its event is the id of a
// tournament, or is empty.
func InClub(isRated bool, event string) Origin {
	origin := casual
	if isRated {
		origin = rated
	}
	if event != "" {
		origin += Origin(":" + event)
	}
	return origin
}

// Club is the event given to InClub.
func (o Origin) Club() (event string, ok bool) {
	kind, event, _ := strings.Cut(string(o), ":")
	if Origin(kind) != casual && Origin(kind) != rated {
		return "", false
	}
	return event, true
}

// Rated reports whether the game changes its members' ratings.
func (o Origin) Rated() bool { return o == rated || strings.HasPrefix(string(o), string(rated)+":") }

// ClubGames keeps what members have played against each other. Any game that is
// stored with an origin from InClub is among them. Its result is noted by the
// save that ends it, and stays when the game is deleted.
type ClubGames interface {
	// ClubGame returns one game, or else NoGame.
	ClubGame(ctx context.Context, id string) (ClubGame, error)
	// InPlay lists unfinished games, the live ones first, and then the latest begun.
	InPlay(ctx context.Context, limit int) ([]ClubGame, error)
	// Awaiting lists a member's unfinished live games for which they have no token yet.
	Awaiting(ctx context.Context, member string) ([]ClubGame, error)
	// History lists a member's games: the unfinished, and then the latest ended.
	History(ctx context.Context, member string, limit int) ([]ClubGame, error)
	// Scores sums up a member's finished games against another, by the name of the game.
	Scores(ctx context.Context, member, against string) (map[string]Score, error)
}

// ClubGame is a game between two members.
type ClubGame struct {
	ID, Game, Event string
	Rated, Live     bool
	// Players are by seat. One who has left the club is zero.
	Players [2]Person
	Created time.Time
	// Ended is zero until the game is over. Points are then the first seat's.
	Ended  time.Time
	Points float64
	// Changes are by seat, and nil until the game has been rated.
	Changes *[2]Change
	// Deleted is set if its moves are no longer stored.
	Deleted bool
}

// Change is what one game did to a rating.
type Change struct{ Before, After float64 }

// Score counts one player's results.
type Score struct {
	Won   int `json:"won"`
	Drawn int `json:"drawn"`
	Lost  int `json:"lost"`
}

// Ratings keeps each member's rating at each game that they have played for one.
type Ratings interface {
	// Ratings returns all that these members have.
	Ratings(ctx context.Context, members ...string) ([]Rating, error)
	// Ranking lists a game's highest ratings, without those of suspended members.
	Ranking(ctx context.Context, gameName string, limit int) ([]Rating, error)
	// Unrated lists rated games that are over and have no Changes, the first ended first.
	Unrated(ctx context.Context, limit int) ([]string, error)
	// Rate stores what judge makes of an Unrated game and its players' ratings, and
	// does nothing to any other game. A player with no rating yet, or who has left,
	// comes with no Games. Judge may be called twice.
	Rate(ctx context.Context, id string, judge Judge) error
}

// Judge works out the ratings after a game, by seat.
type Judge func(g ClubGame, before [2]Rating) (after [2]Rating, changes [2]Change)

// Rating is a member's Glicko-2 rating at one game.
type Rating struct {
	Member                       Person
	Game                         string
	Value, Deviation, Volatility float64
	Games                        int
	// Played is when the latest of them ended.
	Played time.Time
}
