package app

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"parlor/internal/app/progress"
	"parlor/internal/app/table"
	"parlor/internal/app/think"
	"parlor/internal/box"
	"parlor/internal/coach"
	"parlor/internal/coach/puzzle"
	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
)

// slipsSetting, with a game's name, is the setting that holds an owner's blunders.
const slipsSetting = "blunders."

// Puzzles are a game's puzzles.
type Puzzles struct {
	// Puzzles are those that come with Parlor, the easiest first.
	Puzzles []puzzle.Puzzle `json:"puzzles"`
	// Daily is the id of the puzzle of the day, or "" if the day has a game instead.
	Daily string `json:"daily"`
	// Own are made from the caller's blunders in reviewed games, the latest first.
	Own []puzzle.Puzzle `json:"own"`
}

// Puzzles lists a game's puzzles, with a date's and the caller's own.
func (a *App) Puzzles(ctx context.Context, caller Caller, gameName string, calendar progress.Calendar) (Puzzles, error) {
	day, err := calendar.Day(a.now())
	if err != nil {
		return Puzzles{}, err
	}
	b, own, err := a.ownPuzzles(ctx, caller, gameName)
	if err != nil {
		return Puzzles{}, err
	}
	listed := Puzzles{Puzzles: b.Puzzles.Posed(), Own: own}
	if !progress.HasDailyGame(b) {
		listed.Daily = b.Puzzles.Daily(day.Date).ID
	}
	return listed, nil
}

func (a *App) ownPuzzles(ctx context.Context, caller Caller, gameName string) (box.Box, []puzzle.Puzzle, error) {
	b, err := a.boxes.Find(gameName)
	if err != nil {
		return b, nil, err
	}
	if b.Puzzles == nil {
		return b, nil, problem.New(problem.NotFound, "no_puzzles", "%s has no puzzles", b.Info().Title)
	}
	settings, err := a.store.Settings(ctx, caller.Owner)
	return b, b.Puzzles.Own(slipsIn(settings[slipsSetting+b.Info().Name])), err
}

func slipsIn(setting json.RawMessage) (slips []puzzle.Slip) {
	_ = json.Unmarshal(setting, &slips) // An owner can set it to anything, which is how they empty it.
	return slips
}

// rememberSlips keeps the caller's blunders in a reviewed game, if it is theirs.
func (a *App) rememberSlips(ctx context.Context, caller Caller, saved store.Game, review coach.Review) error {
	mine := table.SeatsOf(saved.Seats, caller.Owner)
	if len(puzzle.Remember(nil, saved.ID, review, mine)) == 0 {
		return nil
	}
	_, err := a.changeSetting(ctx, caller, slipsSetting+saved.Game, func(old json.RawMessage) (json.RawMessage, error) {
		return json.Marshal(puzzle.Remember(slipsIn(old), saved.ID, review, mine))
	})
	return err
}

// Try is an attempt at a puzzle.
type Try struct {
	// Moves are all of the solver's so far, without the answers. With none, the
	// puzzle is set up.
	Moves []string `json:"moves"`
	// Calendar is for the puzzle of the day.
	progress.Calendar
	// Aided is set if the answer has been shown. In a deduction, it asks to see it.
	Aided bool `json:"aided,omitempty"`
}

// Tried is how an attempt went.
type Tried struct {
	puzzle.Attempt
	// Replay has a frame for each of Moves, and the previews of what may follow.
	Replay table.Replay `json:"replay"`
	// Daily is set when an attempt at the puzzle of the day ends, with any Medals that it earned.
	Daily  *progress.Daily  `json:"daily,omitempty"`
	Medals []progress.Medal `json:"medals,omitempty"`
}

// TryPuzzle plays the caller's moves against the best defence.
func (a *App) TryPuzzle(ctx context.Context, caller Caller, gameName, id string, asked Try) (Tried, error) {
	b, own, err := a.ownPuzzles(ctx, caller, gameName)
	if err != nil {
		return Tried{}, err
	}
	all := slices.Concat(b.Puzzles.Shipped(), own)
	at := slices.IndexFunc(all, func(p puzzle.Puzzle) bool { return p.ID == id })
	if at < 0 {
		return Tried{}, problem.New(problem.NotFound, "no_such_puzzle", "there is no puzzle %.40q", id).With(problem.Facts{Name: id})
	}
	ctx, cancel := context.WithTimeout(ctx, maxHinting)
	defer cancel()
	attempt, err := inTurn(ctx, a, caller, think.Turns, func() (puzzle.Attempt, error) {
		attempt, err := b.Puzzles.Try(ctx, all[at], asked.Moves, asked.Aided)
		return attempt, cmp.Or(err, ctx.Err())
	})
	if err != nil {
		return Tried{}, invalid(err, "illegal_move")
	}
	playback, err := table.Show(resumed{b, attempt.From}, game.Setup{Position: all[at].Position}, attempt.Moves, game.Referee)
	if err != nil {
		return Tried{}, err
	}
	tried := Tried{Attempt: attempt, Replay: playback.Whole()}
	err = a.noteTry(ctx, caller, b, id, asked, &tried)
	return tried, err
}

// resumed are rules whose every game starts from one state.
type resumed struct {
	game.Rules
	from game.State
}

func (r resumed) Start(game.Setup) (game.State, error) { return r.from, nil }
