package store

import (
	"context"
	"time"

	"parlor/internal/game"
	"parlor/internal/problem"
)

// Lobby keeps who is here, and the challenges that wait. Members are named by
// their ids. One who is suspended is on no list, and nor are their challenges.
type Lobby interface {
	// See notes that members are here, and passes over any that have gone.
	See(ctx context.Context, now time.Time, members ...string) error
	// Seen is when a member was last here, or else the zero time.
	Seen(ctx context.Context, member string) (time.Time, error)
	// Here lists those seen since a time, by name.
	Here(ctx context.Context, since time.Time, limit int) ([]Person, error)
	// FindMembers lists, by name, those whose Likeness.Folded holds some text.
	FindMembers(ctx context.Context, part string, limit int) ([]Person, error)

	// AddChallenge refuses, with ErrTooManyChallenges, a member who has so many
	// waiting already. It also forgets all that expired before this one was made.
	AddChallenge(ctx context.Context, c Challenge, most int) error
	// Challenge returns one that can be accepted now, or else ErrNoChallenge.
	Challenge(ctx context.Context, id string, now time.Time) (Challenge, error)
	// Challenges lists, the latest first and without their layouts' data, those
	// that a member has made and those that wait for that member's answer.
	Challenges(ctx context.Context, member string, now time.Time, limit int) ([]Challenge, error)
	// OpenChallenges lists in the same way those that anyone may accept. One to a
	// live game is left out unless its maker has been seen since a time.
	OpenChallenges(ctx context.Context, now, since time.Time, limit int) ([]Challenge, error)
	// DropChallenge withdraws the member's own challenge, or declines one to them.
	// Any other is ErrNoChallenge.
	DropChallenge(ctx context.Context, id, member string) error
	// AcceptChallenge trades a challenge for its game, as of the game's creation.
	// For all but the first to ask, it is ErrNoChallenge and stores nothing.
	AcceptChallenge(ctx context.Context, id string, g Game) error
}

// What can go wrong with a challenge, for errors.Is.
var (
	ErrNoChallenge       = problem.New(problem.NotFound, "no_such_challenge", "that challenge has been taken, withdrawn or has run out")
	ErrTooManyChallenges = problem.New(problem.TooMany, "too_many_challenges", "you have too many challenges waiting")
)

// Challenge is a member's offer of a game.
type Challenge struct {
	ID string
	// To is zero in an open challenge. Only the ids are stored.
	From, To Person
	Game     string
	Setup    game.Setup
	Rated    bool
	// Seat is the challenger's, or nil if chance decides.
	Seat *game.Seat
	// The clock is as in a Game.
	Allowance, Increment time.Duration
	Days                 int
	// Declined keeps a refused challenge, for its maker to see.
	Declined         bool
	Created, Expires time.Time
}
