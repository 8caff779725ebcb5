package train

import (
	"math"
	"math/rand/v2"
	"reflect"

	"parlor/internal/engine/search"
)

// tuner improves a search's tuning by simultaneous perturbation: the two sides
// of a game have every setting nudged opposite ways, and the settings then move
// a little towards the winner's. It works on logarithms, so all stay positive.
type tuner struct {
	settings []float64
	nudges   []float64
}

const (
	nudgeSize  = 0.3
	tuningRate = 0.012
)

func newTuner(start search.Tuning) *tuner {
	t := &tuner{}
	for _, field := range reflect.ValueOf(start).Fields() {
		t.settings = append(t.settings, math.Log(float64(max(field.Int(), 1))))
	}
	t.nudges = make([]float64, len(t.settings))
	return t
}

// tuning is the settings, each moved by what offset gives it, if that is not nil.
func (t *tuner) tuning(offset func(i int) float64) (tuning search.Tuning) {
	for i, setting := range t.settings {
		if offset != nil {
			setting += offset(i)
		}
		reflect.ValueOf(&tuning).Elem().Field(i).SetInt(int64(math.Round(math.Exp(setting))))
	}
	return tuning
}

// rivals are the tunings of the first mover and the second for the next game.
func (t *tuner) rivals(rng *rand.Rand) [2]search.Tuning {
	for i := range t.nudges {
		t.nudges[i] = nudgeSize * float64(2*rng.IntN(2)-1)
	}
	return [2]search.Tuning{
		t.tuning(func(i int) float64 { return t.nudges[i] }),
		t.tuning(func(i int) float64 { return -t.nudges[i] }),
	}
}

// learn takes the points that the first mover won.
func (t *tuner) learn(points float64) {
	for i, nudge := range t.nudges {
		t.settings[i] += tuningRate * (2*points - 1) * nudge
	}
}
