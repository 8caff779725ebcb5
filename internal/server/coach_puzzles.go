package server

import (
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
	"sync"
	"time"

	"parlor/internal/api"
	"parlor/internal/app/table"
	"parlor/internal/app/think"
	"parlor/internal/coach"
	"parlor/internal/coach/puzzle"
	"parlor/internal/game"
	"parlor/internal/store"
)

// slipsSetting, with a game's name, is the setting that holds an owner's blunders.
const slipsSetting = "blunders."

// slipsMu keeps two reviews that end together from losing each other's blunders.
var slipsMu sync.Mutex

// puzzles finds the puzzles of the game that the path names, and the caller's own.
func (c *call) puzzles() (book puzzle.Book, own []puzzle.Puzzle, err error) {
	box, err := c.options.Games.Find(c.r.PathValue("game"))
	if err != nil {
		return book, nil, problemf(http.StatusNotFound, "%.200v", err)
	}
	if box.Puzzles == nil {
		return book, nil, problemf(http.StatusNotFound, "%s has no puzzles", box.Info().Title)
	}
	settings, err := c.settings(nothing{})
	return *box.Puzzles, box.Puzzles.Own(slipsIn(settings, box.Info().Name)), err
}

func slipsIn(settings map[string]json.RawMessage, name string) (slips []puzzle.Slip) {
	// An owner can set it to anything, which is how they empty it.
	_ = json.Unmarshal(settings[slipsSetting+name], &slips)
	return slips
}

// rememberSlips keeps the caller's blunders in a reviewed game, if it is theirs.
func (c *call) rememberSlips(saved store.Game, review coach.Review) error {
	mine := table.SeatsOf(saved.Seats, c.owner())
	if len(puzzle.Remember(nil, saved.ID, review, mine)) == 0 {
		return nil
	}
	slipsMu.Lock()
	defer slipsMu.Unlock()
	settings, err := c.settings(nothing{})
	if err != nil {
		return err
	}
	value, err := json.Marshal(puzzle.Remember(slipsIn(settings, saved.Game), saved.ID, review, mine))
	if err != nil {
		return err
	}
	return c.options.Store.ChangeSetting(c.ctx(), c.owner(), slipsSetting+saved.Game, func(json.RawMessage) (json.RawMessage, error) { return value, nil })
}

func (c *call) listPuzzles(nothing) (api.Puzzles, error) {
	text := cmp.Or(c.r.URL.Query().Get("date"), time.Now().Format(time.DateOnly))
	date, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return api.Puzzles{}, problemf(http.StatusBadRequest, "date= takes a date such as 2027-01-31, not %.40q", text)
	}
	book, own, err := c.puzzles()
	if err != nil {
		return api.Puzzles{}, err
	}
	return api.Puzzles{Puzzles: book.Shipped(), Daily: book.Daily(date).ID, Own: own}, nil
}

func (c *call) tryPuzzle(asked api.Try) (api.Tried, error) {
	book, own, err := c.puzzles()
	if err != nil {
		return api.Tried{}, err
	}
	all, id := slices.Concat(book.Shipped(), own), c.r.PathValue("id")
	index := slices.IndexFunc(all, func(p puzzle.Puzzle) bool { return p.ID == id })
	if index < 0 {
		return api.Tried{}, problemf(http.StatusNotFound, "there is no puzzle %.40q", id)
	}
	ctx, cancel := c.lasting(maxHinting)
	defer cancel()
	var attempt puzzle.Attempt
	queued := c.options.Hall.Pool().Run(ctx, think.Turns, store.LocalOwner, func() { attempt, err = book.Try(ctx, all[index], asked.Moves) })
	if stopped := cmp.Or(queued, ctx.Err()); stopped != nil {
		return api.Tried{}, stopped
	}
	if err != nil {
		return api.Tried{}, problemf(http.StatusUnprocessableEntity, "%v", err)
	}
	playback, err := table.Show(book.Tutor.Rules, game.Setup{Position: all[index].Position}, attempt.Moves, game.Referee)
	return api.Tried{Attempt: attempt, Replay: api.Replay(playback)}, err
}
