//go:build !amd64 || purego

package nn

func swapAndWeigh(sums *[bankWidth]int16, rows [][bankWidth]int16, swaps []swap, weights *[lanes]int16) int32 {
	return swapAndWeighPortable(sums, rows, swaps, weights)
}

var gather, scatter, activate = gatherPortable, scatterPortable, activatePortable
