package jaws

import "slices"

// history is a list that grows at one end. States share what they have in
// common, so a move costs the same in any round. The empty history is nil.
type history[T any] struct {
	latest  T
	earlier *history[T]
}

func (h *history[T]) with(next T) *history[T] { return &history[T]{next, h} }

// all lists the history from its beginning, and is never nil.
func (h *history[T]) all() []T {
	count := 0
	for at := h; at != nil; at = at.earlier {
		count++
	}
	list := make([]T, count)
	for i := range slices.Backward(list) {
		list[i], h = h.latest, h.earlier
	}
	return list
}
