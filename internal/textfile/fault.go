package textfile

import (
	"errors"
	"fmt"

	"parlor/internal/problem"
)

// Fault is something wrong on a line of a file. It wraps the words after "line 3: ".
func Fault(line int, code, format string, args ...any) *problem.Error {
	return problem.New(problem.Malformed, code, "line %d: %w", line, fmt.Errorf(format, args...)).With(problem.Facts{Line: line})
}

// OverLimit is a Fault that passes a limit.
func OverLimit(line int, code string, limit int, format string, args ...any) *problem.Error {
	fault := Fault(line, code, format, args...)
	fault.Kind, fault.Limit = problem.TooLarge, float64(limit)
	return fault
}

// MoveFault renumbers a Fault in a part of a file, which began on line first.
// Any other error is put on that line.
func MoveFault(err error, first int) *problem.Error {
	fault, ok := errors.AsType[*problem.Error](err)
	if !ok || fault.Line == 0 {
		return Fault(first, "bad_text", "%w", err)
	}
	return Fault(first+fault.Line-1, fault.Code, "%w", fault.Unwrap())
}
