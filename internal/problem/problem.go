// Package problem is the one shape of Parlor's refusals and failures: a kind
// that says how to react, a code and facts for programs, and a sentence for
// people. Nothing reads the sentence but a person.
package problem

import (
	"errors"
	"fmt"
)

// Kind says who must do what about a problem. errors.Is matches it.
type Kind string

// The kinds.
const (
	// Malformed is a request that cannot be read.
	Malformed Kind = "malformed"
	// Invalid is understood and can never be done, like an illegal move.
	Invalid Kind = "invalid"
	// Unidentified needs a token that the caller did not bring.
	Unidentified Kind = "unidentified"
	// Forbidden is not this caller's to do.
	Forbidden Kind = "forbidden"
	NotFound  Kind = "not_found"
	// Conflict is something that the present state does not allow.
	Conflict Kind = "conflict"
	// Locked is a game that another process runs.
	Locked   Kind = "locked"
	TooLarge Kind = "too_large"
	// TooMany is past a limit on the caller.
	TooMany Kind = "too_many"
	// Unavailable is nobody's fault, and worth trying again soon.
	Unavailable Kind = "unavailable"
	// Storage is a disk that is full or failing.
	Storage Kind = "storage"
	// Broken is damaged data, or a fault in Parlor.
	Broken Kind = "broken"
)

func (k Kind) Error() string { return string(k) }

// Facts are what a sentence says, for programs. A code always has the same ones.
type Facts struct {
	// Field is the part of the request at fault.
	Field string `json:"field,omitempty"`
	// Name is the game, layout or player concerned.
	Name string `json:"name,omitempty"`
	// Limit is the bound that was passed, in the unit that the code implies.
	Limit float64 `json:"limit,omitempty"`
	// Rev is the revision that the game is at.
	Rev *int `json:"rev,omitempty"`
	// Line is a line of a file, and Ply a move of a game. Both count from 1.
	Line int `json:"line,omitempty"`
	Ply  int `json:"ply,omitempty"`
}

// Error is a problem. errors.Is matches another with the same code.
type Error struct {
	Kind Kind
	// Code names the cause, in snake case. Once released it never changes.
	Code string
	Facts
	words error
}

// New makes a problem. The format may wrap a cause with %w.
func New(kind Kind, code, format string, args ...any) *Error {
	return &Error{Kind: kind, Code: code, words: fmt.Errorf(format, args...)}
}

// With returns a copy that has these facts.
func (e Error) With(facts Facts) *Error {
	e.Facts = facts
	return &e
}

// Saying returns a copy in other words.
func (e Error) Saying(format string, args ...any) *Error {
	e.words = fmt.Errorf(format, args...)
	return &e
}

func (e *Error) Error() string { return e.words.Error() }
func (e *Error) Unwrap() error { return errors.Unwrap(e.words) }

// Is matches the problem's kind, or its code.
func (e *Error) Is(target error) bool {
	other, ok := target.(*Error)
	return target == e.Kind || ok && other.Code == e.Code
}

// Of is the problem within an error, with the whole error's words. It is nil
// for an error that nobody foresaw.
func Of(err error) *Error {
	found, ok := errors.AsType[*Error](err)
	if !ok {
		return nil
	}
	return found.Saying("%w", err)
}

// Ensure gives an error a kind and a code, unless it has its own or is nil.
func Ensure(err error, kind Kind, code string) error {
	if err == nil || Of(err) != nil {
		return err
	}
	return New(kind, code, "%w", err)
}
