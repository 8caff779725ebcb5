//go:build (!amd64 && !arm64 && !js) || purego

package nn

func swapAndWeigh(sums *orbit, b *bank, swaps []swap) int32 {
	return swapAndWeighPortable(sums, b, swaps)
}

var gather, scatter, activate = gatherPortable, scatterPortable, activatePortable
