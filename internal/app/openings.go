package app

import (
	"context"
	"errors"
	"sync"

	"parlor/internal/app/table"
	"parlor/internal/app/think"
	"parlor/internal/box"
	"parlor/internal/coach/opening"
	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/record"
	"parlor/internal/store"
)

const (
	// exploredGames are the most of an owner's that the explorer counts, the latest first.
	exploredGames = 5000
	// keptCourses take about 20 MB.
	keptCourses = 50_000
)

// Explore asks what is played from a position.
type Explore struct {
	Game string `json:"game"`
	Start
	Moves []string `json:"moves,omitempty"`
}

// Explore sets the engine's book beside the caller's finished games.
func (a *App) Explore(ctx context.Context, caller Caller, asked Explore) (opening.Openings, error) {
	b, setup, err := a.setup(ctx, caller, asked.Game, asked.Start)
	if err != nil {
		return opening.Openings{}, err
	}
	if b.Openings == nil {
		return opening.Openings{}, problem.New(problem.Invalid, "no_openings", "%s has no opening book", b.Info().Title)
	}
	book, err := b.Openings.Shipped()
	if err != nil {
		return opening.Openings{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, maxAnalysis)
	defer cancel()
	return inTurn(ctx, a, caller, think.Openings, func() (opening.Openings, error) {
		line := record.Record{Setup: setup, Moves: asked.Moves}
		state, err := line.Replay(b, func(game.Seat, game.Step) {})
		if err != nil {
			return opening.Openings{}, invalid(err, "illegal_move")
		}
		if err := a.mayAnalyse(ctx, caller, b, line); err != nil {
			return opening.Openings{}, err
		}
		played, err := a.playedBy(ctx, caller.Owner, b)
		return book.Explore(state, played), err
	})
}

// playedBy lists an owner's finished games, once for each seat that was theirs.
func (a *App) playedBy(ctx context.Context, owner store.Owner, b box.Box) (played []opening.Played, _ error) {
	listed, err := a.store.List(ctx, store.Query{Owner: owner, Game: b.Info().Name, Finished: true, Limit: exploredGames})
	for _, g := range listed {
		mine := table.SeatsOf(g.Seats, owner)
		if g.Damaged || len(mine) == 0 {
			continue
		}
		course, err := a.openingOf(ctx, b, g)
		if errors.Is(err, problem.Broken) || errors.Is(err, problem.Invalid) {
			continue // It is damaged.
		} else if err != nil {
			return nil, err
		}
		for _, seat := range mine {
			played = append(played, opening.Played{Course: course, Seat: seat, Points: g.Outcome.Points(seat)})
		}
	}
	return played, err
}

// courses are the openings that have been read, so that each is read once.
type courses struct {
	mu    sync.Mutex
	known map[revision]opening.Course
}

type revision struct {
	id  string
	rev int
}

func (a *App) openingOf(ctx context.Context, b box.Box, listed store.Game) (opening.Course, error) {
	all, of := &a.courses, revision{listed.ID, listed.Rev}
	all.mu.Lock()
	course, known := all.known[of]
	all.mu.Unlock()
	if known {
		return course, nil
	}
	moves, err := a.store.FirstMoves(ctx, listed.ID, opening.Plies)
	if err != nil {
		return course, err
	}
	start, err := b.Start(listed.Setup)
	if err != nil {
		return course, err
	}
	course = b.Openings.CourseOf(start, moves)
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.known == nil || len(all.known) >= keptCourses {
		all.known = map[revision]opening.Course{}
	}
	all.known[of] = course
	return course, ctx.Err()
}
