// Package train improves a game's model from games that it plays against
// itself, a generation at a time.
package train

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"parlor/internal/engine/neural"
	"parlor/internal/engine/nn"
	"parlor/internal/engine/search"
)

// ModelFile is the name of the newest model in a run's folder.
const ModelFile = "model.bin"

// Run is a training run for one game. All its work is in one folder, so it can be stopped
// at any time and keeps the games that it has played.
type Run struct {
	spec   neural.Spec
	folder string
	rng    *rand.Rand
	model  *nn.Model
	// untrained is set while the model has learnt nothing.
	untrained bool
	tuner     *tuner
}

// Plan is the work of one generation.
type Plan struct {
	// Positions is how many to play, searching each for so many Nodes.
	Positions int
	Nodes     int64
	// Examples is how many to learn from, drawn from the newest Window of them.
	Examples, Window int
	// Passes, if set, is the most examples for each position that there is.
	Passes int
	// Rate is the size of the first steps of gradient descent.
	Rate float64
	// Tune lets the games tune the search as well.
	Tune bool
}

// Report is what a generation did.
type Report struct {
	Games, Positions int
	// Window is how many positions the examples were drawn from.
	Window int
	Fit
	Tuning search.Tuning
}

// Open resumes the work in a folder. A new folder starts from the shipped
// model, or from nothing if afresh is set.
func Open(spec neural.Spec, folder string, afresh bool, rng *rand.Rand) (*Run, error) {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return nil, err
	}
	r := &Run{spec: spec, folder: folder, rng: rng, tuner: newTuner(spec.Tuning)}
	path := filepath.Join(folder, ModelFile)
	file, err := os.ReadFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist) && afresh:
		r.model, r.untrained = nn.NewModel(spec.Shape, rng), true
	case errors.Is(err, fs.ErrNotExist):
		r.model = spec.Shipped().Model
	case err != nil:
		return nil, err
	case afresh:
		return nil, fmt.Errorf("%s is already there: move it away to start afresh", path)
	default:
		if r.model, err = nn.ReadModel(spec.Shape, file); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	return r, nil
}

// Generation plays games with the newest model, and trains the next on them.
func (r *Run) Generation(ctx context.Context, plan Plan) (Report, error) {
	report, err := r.play(ctx, plan)
	if err != nil || plan.Examples == 0 {
		return report, err
	}
	samples, err := r.newestSamples(plan.Window)
	if err != nil {
		return report, err
	}
	report.Window = len(samples)
	model, fitness, err := fit(ctx, r.spec, r.model, samples, plan, r.rng)
	if err != nil {
		return report, err
	}
	r.model, r.untrained, report.Fit = model, false, fitness
	return report, r.save(ModelFile, model.Bytes())
}

func (r *Run) play(ctx context.Context, plan Plan) (Report, error) {
	p := newPlayer(r.spec, r.model, plan.Nodes, r.rng)
	if r.untrained {
		p.seen = search.Level{MaterialOnly: true, Noise: 25}.Handicap(p.pos, r.rng.Uint64())
	}
	var report Report
	var samples []Sample
	for ; len(samples) < plan.Positions && ctx.Err() == nil; report.Games++ {
		if plan.Tune {
			p.tunings = r.tuner.rivals(r.rng)
		}
		p.start()
		points := p.play(false)
		samples = p.appendSamples(samples, points)
		if plan.Tune {
			r.tuner.learn(p.firstMoverPoints(points))
		}
	}
	report.Positions, report.Tuning = len(samples), r.tuner.tuning(nil)
	if len(samples) == 0 {
		return report, ctx.Err()
	}
	files, err := r.sampleFiles()
	if err != nil {
		return report, err
	}
	number := 0
	if len(files) > 0 {
		_, _ = fmt.Sscanf(files[len(files)-1], "%d", &number) // the pattern allows only digits
	}
	return report, cmp.Or(r.save(fmt.Sprintf("%05d.games", number+1), appendSamples(nil, samples)), ctx.Err())
}

// sampleFiles are the names of the generations' games, the oldest first.
func (r *Run) sampleFiles() ([]string, error) {
	return fs.Glob(os.DirFS(r.folder), "[0-9][0-9][0-9][0-9][0-9].games")
}

func (r *Run) newestSamples(window int) ([]Sample, error) {
	files, err := r.sampleFiles()
	if err != nil {
		return nil, err
	}
	var samples []Sample
	for _, name := range slices.Backward(files) {
		if len(samples) >= window {
			break
		}
		path := filepath.Join(r.folder, name)
		file, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		if samples, err = readSamples(samples, file); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	if len(samples) == 0 {
		return nil, fmt.Errorf("there are no games in %s to learn from", r.folder)
	}
	return samples, nil
}

// save writes a file whole or not at all.
func (r *Run) save(name string, content []byte) error {
	path := filepath.Join(r.folder, name)
	if err := os.WriteFile(path+".part", content, 0o644); err != nil {
		return err
	}
	return os.Rename(path+".part", path)
}
