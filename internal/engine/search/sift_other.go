//go:build !amd64 || purego

package search

func sift(s *sieve, listed *candidateRoom, count int, shortlist *candidateRoom) (kept, top int) {
	return siftPortable(s, listed, count, shortlist)
}
