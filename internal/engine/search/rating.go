package search

import (
	"slices"

	"parlor/internal/game"
)

// Strengths are the weaker players that a game offers.
type Strengths struct {
	// Levels are levels 1 to 7.
	Levels [7]Level
	// RatedTuning is the one that they were measured with, if the spec has a NewRatedPosition.
	RatedTuning Tuning
	// Ladder makes a player of any rating, and Ratings are those measured for
	// the opponents, by name. A game without ratings has neither.
	Ladder  Ladder
	Ratings map[string]int
}

// Rung is a level with its measured rating.
type Rung struct {
	Rating int
	Level
}

// Ladder is rungs in rising order, from game.MinRating or below to
// game.MaxRating or above.
type Ladder []Rung

// level is how a player of a rating looks at one position. Between two rungs it
// plays now like one and now like the other, more often like the nearer, so
// strength rises smoothly even where depth or the evaluation changes.
func (l Ladder) level(rating int, draw uint64) Level {
	above := max(slices.IndexFunc(l, func(r Rung) bool { return r.Rating >= rating }), 1)
	low, high := l[above-1], l[above]
	// A few weak moves cost more than their share, so the mixture leans to the stronger rung.
	const lean = 2200
	gap, past, level := high.Rating-low.Rating, rating-low.Rating, low.Level
	if int(draw%uint64(gap)) < past+past*(gap-past)/lean {
		level = high.Level
	}
	level.BySalience = true
	return level
}

// Rated is the NewRated of the spec's game.
func (s *Spec) Rated() func(rating int, seed uint64) game.Player {
	engines := s.ratedPool()
	return func(rating int, seed uint64) game.Player {
		return &levelPlayer{seed: seed, engines: engines, level: func(pos Position) Level {
			return s.Ladder.level(rating, Mix(pos.Key()-Mix(seed)))
		}}
	}
}
