//go:build !linux

package memory

// Hot is a slice that will be read at random, all the time.
func Hot[T any](length int) []T { return make([]T, length) }
