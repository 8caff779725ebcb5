package memory

import (
	"runtime"
	"testing"
	"unsafe"
)

func TestAHotSliceStartsEmptyAndOutlivesACollection(t *testing.T) {
	for _, length := range []int{1, 1<<18 - 1, 1 << 18, 1<<18 + 1} {
		hot := Hot[int64](length)
		if len(hot) != length {
			t.Fatalf("it has %d numbers, want %d", len(hot), length)
		}
		for i := range hot {
			hot[i] += int64(i)
		}
		runtime.GC()
		other := Hot[int64](length)
		Prefetch(unsafe.Pointer(&other[0]))
		for i := range hot {
			if hot[i] != int64(i) || other[i] != 0 {
				t.Fatalf("number %d of %d is %d, and that of a new slice %d", i, length, hot[i], other[i])
			}
		}
	}
}
