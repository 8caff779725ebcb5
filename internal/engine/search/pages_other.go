//go:build !linux

package search

func useLargePages([]slot) {}
