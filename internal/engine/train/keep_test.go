package train

import (
	"bytes"
	"testing"

	"parlor/internal/engine/nn"
	"parlor/internal/game"
	"parlor/internal/games/boop/bot"
)

func TestKeepsAChangeOnlyIfItHelps(t *testing.T) {
	spec, rng := bot.Neural, game.NewRand(1)
	good, ignorant := spec.Shipped().Model, nn.NewModel(spec.Shape, rng)
	var held []Sample
	for p := newPlayer(spec, good, 30, rng); len(held) < 300; {
		p.start()
		held = p.appendSamples(held, p.play(false))
	}
	kept, trial := keepWhatHelps(spec, good, ignorant, held)
	if trial.Network > 0.25 || trial.Policy > 0.25 || trial.After > trial.Before {
		t.Errorf("forgetting is kept: %+v", trial)
	}
	if _, trial = keepWhatHelps(spec, ignorant, good, held); trial.Network < 0.75 || trial.Policy < 0.75 || trial.After >= trial.Before {
		t.Errorf("learning is dropped: %+v", trial)
	}
	if !bytes.Equal(nn.Blend(good, kept, 0).Bytes(), good.Bytes()) {
		t.Error("keeping none of a change alters the model")
	}
}
