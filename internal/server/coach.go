package server

import (
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
	"time"

	"parlor/internal/api"
	"parlor/internal/app/archive"
	"parlor/internal/app/table"
	"parlor/internal/app/think"
	"parlor/internal/coach"
	"parlor/internal/game"
	"parlor/internal/record"
	"parlor/internal/store"
)

// These count the wait for the pool too.
const (
	maxHinting   = 30 * time.Second
	maxReviewing = 5 * time.Minute
)

const (
	usualAnalysis = 5 * time.Second
	maxAnalysis   = 30 * time.Second
)

// openingPlies are as many as can pass before a person's first move: in Jaws,
// the shark's start, the news and a swim.
const openingPlies = 3

func coachRoutes() []route {
	return []route{
		on("POST /api/games/{id}/hint", (*call).hint, "Get a hint, except against a remote friend").token(required).heavy(),
		on("POST /api/games/{id}/review", (*call).review, "Judge a game's moves, in lines of Reviewing").gives(jsonLines).heavy(),
		on("POST /api/analysis", (*call).analyse, "Find the best three lines, in lines of Analysing").gives(jsonLines).heavy(),
		on("GET /api/opponent/{game}", (*call).suggestOpponent, "Find the opponent that the caller would beat half the time"),
		on("GET /api/puzzles/{game}", (*call).listPuzzles, "List the puzzles, with the day's and the caller's own").
			query(parameter{"date", "string", "The caller's date, as 2027-01-31. The default is the server's."}),
		on("POST /api/puzzles/{game}/{id}", (*call).tryPuzzle, "Try moves in a puzzle, and get the best defence"),
	}
}

// taught finds a game and its tutor.
func (c *call) taught(name string) (game.Game, coach.Tutor, error) {
	box, err := c.options.Games.Find(name)
	if err != nil {
		return box.Game, nil, problemf(http.StatusNotFound, "%.200v", err)
	}
	if box.Tutor == nil {
		return box.Game, nil, problemf(http.StatusNotFound, "%s has no coach", box.Info().Title)
	}
	return box.Game, box.Tutor, nil
}

func (c *call) hint(nothing) (api.Hinted, error) {
	t, seat, err := c.sit(c.open)
	if err != nil {
		return api.Hinted{}, err
	}
	now := t.Snapshot(seat)
	if !now.Can.Hint {
		return api.Hinted{}, noHint(now)
	}
	_, tutor, err := c.taught(now.Game)
	if err != nil {
		return api.Hinted{}, err
	}
	ctx, cancel := c.lasting(maxHinting)
	defer cancel()
	hinted := api.Hinted{Rev: now.Rev}
	queued := c.options.Hall.Pool().Run(ctx, think.Turns, store.LocalOwner, func() { hinted.Hint, err = tutor.Hint(ctx, now.View) })
	return hinted, cmp.Or(queued, err)
}

func noHint(now table.Snapshot) error {
	switch {
	case now.Outcome != nil:
		return problemf(http.StatusConflict, "the game is over: ask for its review instead")
	case hasFriend(now):
		return problemf(http.StatusForbidden, "there are no hints in a game against a friend")
	case now.Paused:
		return problemf(http.StatusConflict, "the game is paused")
	default:
		return problemf(http.StatusConflict, "%v", coach.ErrNoMove)
	}
}

func hasFriend(now table.Snapshot) bool {
	return slices.ContainsFunc(now.Seats[:], func(seat table.SeatView) bool { return seat.Kind == table.Remote })
}

func (c *call) review(nothing) (written, error) {
	t, err := c.peek()
	if err != nil {
		return written{}, err
	}
	now, saved := t.Snapshot(game.Spectator), t.Saved()
	box, tutor, err := c.taught(saved.Game)
	if err != nil {
		return written{}, err
	}
	if now.Outcome == nil && (hasFriend(now) || box.Info().Secrets) {
		return written{}, problemf(http.StatusConflict, "this game can be reviewed once it is over")
	}
	start, err := box.Start(saved.Setup)
	if err != nil {
		return written{}, err
	}
	moves := archive.RecordOf(saved).Moves

	ctx, cancel := c.lasting(maxReviewing)
	defer cancel()
	c.line(api.Reviewing{Done: new(0), Total: len(moves)})
	var review coach.Review
	queued := c.options.Hall.Pool().Run(ctx, think.Reviews, store.LocalOwner, func() {
		review, err = tutor.Review(ctx, start, moves, func(done, total int) {
			// So few lines that a caller who does not read them cannot hold up the pool.
			if 100*done/total > 100*(done-1)/total {
				c.line(api.Reviewing{Done: &done, Total: total})
			}
		})
	})
	// The table has replayed these moves, so only ctx can have stopped the review.
	if cmp.Or(queued, err) != nil {
		c.line(api.Reviewing{Error: errStopped.Error()})
		return written{}, nil
	}
	if err := c.rememberSlips(saved, review); err != nil {
		c.options.Log.Warn("a review's blunders could not be kept as puzzles", "error", err)
	}
	c.line(api.Reviewing{Result: &review})
	return written{}, nil
}

func (c *call) analyse(asked api.Analyse) (written, error) {
	box, setup, err := c.setup(asked.Game, asked.Start)
	switch {
	case err != nil:
		return written{}, err
	case box.NewEngine == nil:
		return written{}, problemf(http.StatusUnprocessableEntity, "%s cannot be analysed", box.Info().Title)
	case asked.Seconds < 0 || asked.Seconds > maxAnalysis.Seconds():
		return written{}, problemf(http.StatusUnprocessableEntity, `"seconds" is from 0 to %g, not %g`, maxAnalysis.Seconds(), asked.Seconds)
	case asked.Depth < 0:
		return written{}, problemf(http.StatusUnprocessableEntity, `"depth" cannot be negative`)
	}
	state, err := record.Record{Setup: setup, Moves: asked.Moves}.Replay(box, func(game.Seat, game.Step) {})
	if err != nil {
		return written{}, problemf(http.StatusUnprocessableEntity, "%v", err)
	}
	waiting, cancel := c.lasting(maxAnalysis)
	defer cancel()
	var deepest coach.Analysis
	err = c.options.Hall.Pool().Run(waiting, think.Reviews, store.LocalOwner, func() {
		ctx, cancel := c.lasting(cmp.Or(time.Duration(asked.Seconds*float64(time.Second)), usualAnalysis))
		defer cancel()
		deepest = coach.Analyse(ctx, box.NewEngine(game.EngineOptions{}), state, asked.Depth, func(sofar coach.Analysis) {
			c.line(api.Analysing{Analysis: sofar})
		})
	})
	if err != nil {
		return written{}, err
	}
	c.line(api.Analysing{Analysis: deepest, Done: true})
	return written{}, nil
}

// line sends a line of a stream. A caller who has gone ends the request's context.
func (c *call) line(value any) {
	c.w.Header().Set("Content-Type", jsonLines)
	c.w.Header().Set("X-Accel-Buffering", "no") // Or nginx holds the lines back.
	control := http.NewResponseController(c.w)
	_ = control.SetWriteDeadline(time.Now().Add(writeWithin))
	_ = json.NewEncoder(c.w).Encode(value)
	_ = control.Flush()
}

func (c *call) suggestOpponent(nothing) (coach.Suggestion, error) {
	box, _, err := c.taught(c.r.PathValue("game"))
	if err != nil {
		return coach.Suggestion{}, err
	}
	games, err := c.options.Store.List(c.ctx(), store.Query{Owner: c.owner()})
	var bouts []coach.Bout
	for _, g := range games {
		mine := table.SeatsOf(g.Seats, c.owner())
		if g.Game != box.Info().Name || g.Outcome == nil || len(mine) != 1 {
			continue
		}
		// A game that was given up before it began says nothing of anyone's strength.
		if g.Plies <= openingPlies && g.Outcome.Points(mine[0]) == 0 {
			continue
		}
		if other := mine[0].Other(); g.Seats[other].Kind == store.Computer {
			bouts = append(bouts, coach.Bout{Opponent: g.Seats[other].Player, Seat: other, Points: g.Outcome.Points(mine[0])})
		}
	}
	return coach.Suggest(box, bouts), err
}
