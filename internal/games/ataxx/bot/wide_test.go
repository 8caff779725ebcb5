package bot

import (
	"slices"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games/ataxx"
)

func TestTheChosenKernelsMatchThePortableOnes(t *testing.T) {
	rng, policy := game.NewRand(1), make([]int16, moveFeatures)
	for i := range policy {
		policy[i] = int16(rng.IntN(2000) - 1000)
	}
	var got, want featureList
	var w weigher
	for range 20_000 {
		mine := scatter(rng, 1+rng.IntN(80))
		theirs := scatter(rng, 1+rng.IntN(80)) &^ mine
		p := &ataxx.Position{Mine: mine, Theirs: theirs, Empty: ataxx.AllCells &^ (mine | theirs | scatter(rng, rng.IntN(10)))}
		var s sight
		s.take(p)
		if got, want := got[:listPatterns(&s, &got)], want[:listPatternsPortable(&s, &want)]; !slices.Equal(got, want) {
			t.Fatalf("%+v has the features %v, want %v", p, got, want)
		}
		if reach := p.Reach(mine); reach != 0 {
			if got, want := w.append(nil, p, reach, policy), appendPortable(nil, p, reach, policy); !slices.Equal(got, want) {
				t.Fatalf("%+v has the moves %v, want %v", p, got, want)
			}
		}
	}
}
