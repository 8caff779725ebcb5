//go:build !purego

package search

import "golang.org/x/sys/cpu"

func sift(s *sieve, listed *candidateRoom, count int, shortlist *candidateRoom) (kept, top int) {
	if !cpu.X86.HasAVX512BW {
		return siftPortable(s, listed, count, shortlist)
	}
	return siftAVX512(s, listed, count, shortlist)
}

//go:noescape
func siftAVX512(s *sieve, listed *candidateRoom, count int, shortlist *candidateRoom) (kept, top int)
