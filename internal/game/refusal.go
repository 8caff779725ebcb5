package game

import "parlor/internal/problem"

// The refusals of Play and Start. A game says each in its own words, with Saying.
var (
	// ErrNotAMove is text that the notation does not allow. Its words quote the text.
	ErrNotAMove    = problem.New(problem.Invalid, "not_a_move", "that is not a move")
	ErrIllegalMove = problem.New(problem.Invalid, "illegal_move", "that move is not allowed")
	ErrOver        = problem.New(problem.Invalid, "move_after_end", "the game is over")
	// ErrTooLong is a move or a position that is over MaxNotation.
	ErrTooLong = problem.New(problem.Invalid, "notation_too_long", "that is too long").With(problem.Facts{Limit: MaxNotation})

	ErrBadPosition = problem.New(problem.Invalid, "bad_position", "that is not a position")
	ErrBadLayout   = problem.New(problem.Invalid, "bad_layout", "that layout cannot be played")
	ErrBadVariant  = problem.New(problem.Invalid, "bad_variant", "there is no such variant")
)

// Illegal makes an error ErrIllegalMove, unless it has a code or is nil.
func Illegal(err error) error { return problem.Ensure(err, problem.Invalid, ErrIllegalMove.Code) }

// MaxNotation is the most bytes in a position or a move. A longer one is
// refused unread.
const MaxNotation = 200

// CheckLength refuses a text that is over MaxNotation. The noun is "move" or "position".
func CheckLength(noun, text string) error {
	if len(text) > MaxNotation {
		return ErrTooLong.Saying("a %s has at most %d characters", noun, MaxNotation)
	}
	return nil
}
