package table

import "parlor/internal/problem"

// The refusals that a door tests for, with errors.Is. A refusal changes nothing,
// and the store's own errors pass through.
var (
	// ErrStale is an answer to a view that is no longer the latest.
	ErrStale = problem.New(problem.Conflict, "stale", "that answers an earlier revision")
	// ErrUnplayable is a stored game that this release cannot replay.
	ErrUnplayable = problem.New(problem.Broken, "unplayable", "this saved game cannot be replayed")
)

var (
	errOver       = problem.New(problem.Conflict, "game_over", "the game is over")
	errPaused     = problem.New(problem.Conflict, "paused", "the game is paused")
	errWaiting    = problem.New(problem.Conflict, "waiting_for_friend", "your friend has not yet taken their seat")
	errNotAPlayer = problem.New(problem.Forbidden, "not_a_player", "only the game's players can do that")
	errDeleted    = problem.New(problem.NotFound, "game_deleted", "the game was deleted")
	errClosing    = problem.New(problem.Unavailable, "stopping", "Parlor is stopping, and the game is saved")
	errUnloaded   = problem.New(problem.Unavailable, "table_put_away", "the table was put away: open the game again")
)

// invalid makes an error of the rules' a refusal, with its own code if it has one.
func invalid(err error, code string) *problem.Error {
	refusal := problem.Of(problem.Ensure(err, problem.Invalid, code))
	refusal.Kind = problem.Invalid
	return refusal
}
