package train_test

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parlor/internal/engine/neural"
	"parlor/internal/engine/train"
	"parlor/internal/game"
	"parlor/internal/games"
)

var small = train.Plan{Positions: 300, Nodes: 60, Examples: 1, Window: 1000, Rate: 0.003, Tune: true}

func trainable() map[string]neural.Spec {
	specs := map[string]neural.Spec{}
	for _, b := range games.All() {
		if b.Neural != nil {
			specs[b.Info().Name] = *b.Neural
		}
	}
	return specs
}

func open(t *testing.T, name, folder string, afresh bool) *train.Run {
	t.Helper()
	run, err := train.Open(trainable()[name], folder, afresh, game.NewRand(1))
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func generation(t *testing.T, run *train.Run, plan train.Plan) train.Report {
	t.Helper()
	report, err := run.Generation(t.Context(), plan)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func modelIn(t *testing.T, folder string) []byte {
	t.Helper()
	file, err := os.ReadFile(filepath.Join(folder, train.ModelFile))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestLearnsFromNothingAndResumes(t *testing.T) {
	for name := range trainable() {
		t.Run(name, func(t *testing.T) {
			folder := t.TempDir()
			first := generation(t, open(t, name, folder, true), small)
			run := open(t, name, folder, false)
			second := generation(t, run, small)
			if second.Window != first.Positions+second.Positions {
				t.Errorf("the second generation did not learn from both: %+v then %+v", first, second)
			}
			revision := small
			revision.Positions, revision.Examples = 0, 120_000
			if third := generation(t, run, revision); third.Error >= second.Error || third.Guess <= second.Guess {
				t.Errorf("the fit went from %+v to %+v", second.Fit, third.Fit)
			}
		})
	}
}

func TestASeedRepeatsAGeneration(t *testing.T) {
	one, other := t.TempDir(), t.TempDir()
	generation(t, open(t, "ataxx", one, false), small)
	generation(t, open(t, "ataxx", other, false), small)
	if !bytes.Equal(modelIn(t, one), modelIn(t, other)) {
		t.Error("the models differ")
	}
}

func TestStoppingKeepsTheModel(t *testing.T) {
	folder := t.TempDir()
	run := open(t, "boop", folder, false)
	generation(t, run, small)
	before := modelIn(t, folder)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := run.Generation(ctx, small); !errors.Is(err, context.Canceled) || !bytes.Equal(before, modelIn(t, folder)) {
		t.Errorf("got %v, or the model changed", err)
	}
}

func TestNamesAFileThatItCannotUse(t *testing.T) {
	for _, c := range []struct {
		name, file, content, want string
		afresh                    bool
	}{
		{"another file", train.ModelFile, "hello", "model.bin: not a Parlor model", false},
		{"work in the way", train.ModelFile, "hello", "move it away", true},
		{"cut short", "00001.games", "hello", "00001.games: it is cut short", false},
		{"damaged", "00001.games", strings.Repeat("\xff", 64), "position 1 is damaged", false},
		{"no games", "notes.txt", "", "no games", false},
	} {
		t.Run(c.name, func(t *testing.T) {
			folder := t.TempDir()
			if err := os.WriteFile(filepath.Join(folder, c.file), []byte(c.content), 0o644); err != nil {
				t.Fatal(err)
			}
			run, err := train.Open(trainable()["boop"], folder, c.afresh, game.NewRand(1))
			if err == nil {
				_, err = run.Generation(t.Context(), train.Plan{Examples: 1, Window: 10, Rate: 0.001})
			}
			if err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v, want %q", err, c.want)
			}
		})
	}
}

func BenchmarkSelfPlay(b *testing.B) {
	for name, spec := range trainable() {
		b.Run(name, func(b *testing.B) {
			run, err := train.Open(spec, b.TempDir(), false, game.NewRand(1))
			for err == nil && b.Loop() {
				_, err = run.Generation(b.Context(), train.Plan{Positions: 150, Nodes: 20_000})
			}
			if err != nil {
				b.Fatal(err)
			}
		})
	}
}
