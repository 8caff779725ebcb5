package selfplay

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

	"parlor/internal/engine/nn"
	"parlor/internal/engine/search"
)

// ModelFile is the name of the newest model in a school's folder.
const ModelFile = "model.bin"

// School trains one pupil. All its work is in one folder, so it can be stopped
// at any time and keeps the games that it has played.
type School struct {
	pupil  Pupil
	folder string
	rng    *rand.Rand
	model  *nn.Model
	// novice is set while the model has learnt nothing.
	novice bool
	tuner  *tuner
}

// Plan is the work of one generation.
type Plan struct {
	// Positions is how many to play, searching each for so many Nodes.
	Positions int
	Nodes     int64
	// Lessons is how many to learn from, drawn from the newest Window of them.
	Lessons, Window int
	// Rate is the size of the first steps of gradient descent.
	Rate float64
	// Tune lets the games tune the search as well.
	Tune bool
}

// Report is what a generation did.
type Report struct {
	Games, Positions int
	// Window is how many positions the lessons were drawn from.
	Window int
	Fit
	Tuning search.Tuning
}

// Open resumes the work in a folder. A new folder starts from the shipped
// model, or from nothing if afresh is set.
func Open(pupil Pupil, folder string, afresh bool, rng *rand.Rand) (*School, error) {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return nil, err
	}
	s := &School{pupil: pupil, folder: folder, rng: rng, tuner: newTuner(pupil.Tuning)}
	path := filepath.Join(folder, ModelFile)
	file, err := os.ReadFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist) && afresh:
		s.model, s.novice = nn.NewModel(pupil.Shape, rng), true
	case errors.Is(err, fs.ErrNotExist):
		s.model = pupil.Shipped().Model
	case err != nil:
		return nil, err
	case afresh:
		return nil, fmt.Errorf("%s is already there: move it away to start afresh", path)
	default:
		if s.model, err = nn.ReadModel(pupil.Shape, file); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	return s, nil
}

// Generation plays games with the newest model, and trains the next on them.
func (s *School) Generation(ctx context.Context, plan Plan) (Report, error) {
	report, err := s.play(ctx, plan)
	if err != nil || plan.Lessons == 0 {
		return report, err
	}
	samples, err := s.newestSamples(plan.Window)
	if err != nil {
		return report, err
	}
	report.Window = len(samples)
	model, fitness, err := fit(ctx, s.pupil, s.model, samples, plan, s.rng)
	if err != nil {
		return report, err
	}
	s.model, s.novice, report.Fit = model, false, fitness
	return report, s.save(ModelFile, model.Bytes())
}

func (s *School) play(ctx context.Context, plan Plan) (Report, error) {
	p := newPlayer(s.pupil, s.model, plan.Nodes, s.rng)
	if s.novice {
		p.seen = search.Level{Tallies: true, Whim: 25}.Cloud(p.pos, s.rng.Uint64())
	}
	var report Report
	var samples []Sample
	for ; len(samples) < plan.Positions && ctx.Err() == nil; report.Games++ {
		if plan.Tune {
			p.tunings = s.tuner.rivals(s.rng)
		}
		p.deal()
		points := p.play(false)
		samples = p.appendSamples(samples, points)
		if plan.Tune {
			s.tuner.learn(p.firstMoverPoints(points))
		}
	}
	report.Positions, report.Tuning = len(samples), s.tuner.tuning(nil)
	if len(samples) == 0 {
		return report, ctx.Err()
	}
	files, err := s.sampleFiles()
	if err != nil {
		return report, err
	}
	number := 0
	if len(files) > 0 {
		_, _ = fmt.Sscanf(files[len(files)-1], "%d", &number) // the pattern allows only digits
	}
	return report, cmp.Or(s.save(fmt.Sprintf("%05d.games", number+1), appendSamples(nil, samples)), ctx.Err())
}

// sampleFiles are the names of the generations' games, the oldest first.
func (s *School) sampleFiles() ([]string, error) {
	return fs.Glob(os.DirFS(s.folder), "[0-9][0-9][0-9][0-9][0-9].games")
}

func (s *School) newestSamples(window int) ([]Sample, error) {
	files, err := s.sampleFiles()
	if err != nil {
		return nil, err
	}
	var samples []Sample
	for _, name := range slices.Backward(files) {
		if len(samples) >= window {
			break
		}
		path := filepath.Join(s.folder, name)
		file, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		if samples, err = readSamples(samples, file); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	if len(samples) == 0 {
		return nil, fmt.Errorf("there are no games in %s to learn from", s.folder)
	}
	return samples, nil
}

// save writes a file whole or not at all.
func (s *School) save(name string, content []byte) error {
	path := filepath.Join(s.folder, name)
	if err := os.WriteFile(path+".part", content, 0o644); err != nil {
		return err
	}
	return os.Rename(path+".part", path)
}
