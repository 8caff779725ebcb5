package table

import (
	"errors"
	"fmt"
)

// The kinds of refusal, for errors.Is. Each refusal has its own words, fit to
// show to a player, and changes nothing. The store's errors pass through.
var (
	// ErrInvalid is an illegal move, or a game that cannot be set up as asked.
	ErrInvalid = errors.New("invalid")
	// ErrStale is an answer to a view that is no longer the latest.
	ErrStale = errors.New("stale")
	// ErrNotNow is something that the state of the game does not allow.
	ErrNotNow = errors.New("not now")
	// ErrNotYours is something that is not this seat's, or this caller's, to do.
	ErrNotYours = errors.New("not yours")
	// ErrUnavailable means that the hall is full or closing.
	ErrUnavailable = errors.New("unavailable")
	// ErrUnplayable is a stored game that this release cannot replay.
	ErrUnplayable = errors.New("this saved game cannot be replayed")
)

var (
	errOver     = refuse(ErrNotNow, "the game is over")
	errClosing  = refuse(ErrUnavailable, "Parlor is stopping, and the game is saved")
	errUnloaded = refuse(ErrUnavailable, "the table was put away: open the game again")
)

type refusal struct {
	kind  error
	words error
}

func refuse(kind error, format string, args ...any) error {
	return &refusal{kind, fmt.Errorf(format, args...)}
}

func (r *refusal) Error() string   { return r.words.Error() }
func (r *refusal) Unwrap() []error { return []error{r.kind, r.words} }
