//go:build (amd64 || arm64) && !purego

package memory

import "unsafe"

// Prefetch starts to bring something into the processor's cache, and does not wait for it.
//
//go:noescape
func Prefetch(address unsafe.Pointer)
