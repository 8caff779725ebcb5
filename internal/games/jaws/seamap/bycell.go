package seamap

import "sync/atomic"

// byCell is a table whose rows are worked out when they are first wanted. It is
// safe for concurrent use.
type byCell[T any] struct{ rows []atomic.Pointer[T] }

func newByCell[T any](span int) *byCell[T] {
	return &byCell[T]{make([]atomic.Pointer[T], span)}
}

func (b *byCell[T]) get(cell Cell, work func() T) T {
	row := b.rows[cell].Load()
	if row == nil {
		row = new(work())
		b.rows[cell].Store(row)
	}
	return *row
}
