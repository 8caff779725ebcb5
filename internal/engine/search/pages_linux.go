package search

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// useLargePages makes a probe cheaper, since it then seldom has to look its page
// up. It is only advice, and a system that declines it works as before.
func useLargePages(slots []slot) {
	memory := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(slots))), len(slots)*slotBytes)
	_ = unix.Madvise(memory, unix.MADV_HUGEPAGE)
}
