//go:build (!amd64 && !arm64 && !js) || purego

package nn

func pool(squares *[lanes]int16, b *bank, features []Feature) { poolPortable(squares, b, features) }

func arrange(*orbit) {}

var gather, scatter, activate = gatherPortable, scatterPortable, activatePortable
