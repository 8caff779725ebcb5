package train

import (
	"bytes"
	"math"
	"testing"

	"parlor/internal/engine/neural"
	"parlor/internal/engine/nn"
	"parlor/internal/game"
)

func TestCalibrationFindsTheSpreadAndShowsAWrongOne(t *testing.T) {
	const spread = 400
	rng := game.NewRand(1)
	forecasts := make([]forecast, 50_000)
	for i := range forecasts {
		forecasts[i].score = rng.IntN(3001) - 1500
		if rng.Float64() < nn.Sigmoid(float64(forecasts[i].score)/spread) {
			forecasts[i].points = 1
		}
	}
	fitted := fitSpread(forecasts)
	if math.Abs(float64(fitted-spread)) > 10 {
		t.Errorf("fitted a spread of %d, want %d", fitted, spread)
	}
	right, wrong := check(&nn.Model{Spread: int16(fitted)}, forecasts), check(&nn.Model{Spread: spread / 2}, forecasts)
	if right.WorstMiss() > 0.03 || wrong.WorstMiss() < 0.1 {
		t.Errorf("the right spread misses by %.3f, and a wrong one by %.3f", right.WorstMiss(), wrong.WorstMiss())
	}
}

func FuzzReadSamples(f *testing.F) {
	f.Add(appendSamples(nil, []Sample{{Position: neural.Packed{1, 2, 3}, Move: 4, Score: -5, Worth: 0.25}}))
	f.Fuzz(func(t *testing.T, file []byte) {
		if samples, err := readSamples(nil, file); err == nil && !bytes.Equal(appendSamples(nil, samples), file) {
			t.Error("the samples were not written as they were read")
		}
	})
}
