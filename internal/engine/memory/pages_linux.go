package memory

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// Hot is a slice that will be read at random, all the time. It lies on large pages,
// so a read seldom has to look its page up. T must hold no pointers.
func Hot[T any](length int) []T {
	const page = 2 << 20
	size := length * int(unsafe.Sizeof(*new(T)))
	size += -size & (page - 1)
	bytes := make([]byte, size+page)
	bytes = bytes[-uintptr(unsafe.Pointer(&bytes[0]))&(page-1):][:size]
	_ = unix.Madvise(bytes, unix.MADV_HUGEPAGE) // only advice: a system that declines it works as well, but slower
	return unsafe.Slice((*T)(unsafe.Pointer(&bytes[0])), length)
}
