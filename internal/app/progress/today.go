package progress

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"time"

	"parlor/internal/box"
	"parlor/internal/coach/puzzle"
	"parlor/internal/prose"
	"parlor/internal/quest"
	"parlor/internal/store"
)

// Daily is one game's puzzle or game of a day, and how the player has got on.
type Daily struct {
	// ID is the same on every Parlor. A puzzle's is its id among the game's puzzles.
	ID    string `json:"id"`
	Kind  string `json:"kind" jsonschema:"enum=puzzle,enum=game"`
	Title string `json:"title"`
	Text  string `json:"text"`
	Done  bool   `json:"done"`
	// Result is a few words, once it is done: "solved in 2 tries".
	Result string `json:"result"`
	// GameID is the player's game, once they have begun it.
	GameID string `json:"game_id,omitempty"`
}

// The kinds of Daily.
const (
	DailyPuzzle = "puzzle"
	DailyGame   = "game"
)

const notePrefix = "daily:"

// note is a fact about a daily. It is stored, so its fields are only added to.
type note struct {
	name string

	Kind   string `json:"kind"`
	Game   string `json:"game"`
	Date   string `json:"date"`
	Offset int    `json:"offset"`
	At     int64  `json:"at"`
	GameID string `json:"game_id,omitempty"`
	Aided  bool   `json:"aided,omitempty"`
}

// The kinds of note.
const began, missed, solved = "began", "missed", "solved"

// fact names the note so that the same again is no news.
func (n note) fact(day Day, now time.Time, detail string) Facts {
	n.Date, n.Offset, n.At = day.String(), day.Offset, now.UnixMilli()
	return fact(notePrefix+strings.Join([]string{n.Date, n.Game, n.Kind, detail}, ":"), n)
}

type dailyKey struct{ date, game string }

// daily is what a player has done about one.
type daily struct {
	// day and at are when they began the game or solved the puzzle.
	day    Day
	at     int64
	games  []string
	misses int
	// done has no fact until it is.
	done   award
	won    bool
	result string
}

func (d *daily) isDone() bool { return d != nil && d.done.fact != "" }

func (l *Ledger) addNote(n note) {
	key := dailyKey{n.Date, n.Game}
	date, err := time.Parse(time.DateOnly, n.Date)
	d := l.dailies[key]
	if err != nil || d.isDone() {
		return
	}
	if d == nil {
		d = &daily{}
		l.dailies[key] = d
	}
	if len(d.games) == 0 {
		d.day, d.at = Day{date, n.Offset}, n.At
	}
	switch n.Kind {
	case began:
		d.games = append(d.games, n.GameID)
	case missed:
		d.misses++
	case solved:
		d.done, d.won, d.result = award{fact: n.name, at: n.At}, true, solvedIn(d.misses, n.Aided)
	}
}

// mostMisses are kept for one puzzle.
const mostMisses = 9

func solvedIn(misses int, aided bool) string {
	switch {
	case aided:
		return "solved with help"
	case misses == 0:
		return "solved at the first try"
	case misses >= mostMisses:
		return "solved at last"
	}
	return fmt.Sprintf("solved in %d tries", misses+1)
}

// addDailyGame counts the first to end of those that were begun as the day's,
// which a rematch was not.
func (l *Ledger) addDailyGame(e *ending) {
	if d := l.dailies[dailyKey{e.Date, e.Game}]; d != nil && !d.isDone() && slices.Contains(d.games, e.ID) {
		d.done, d.won, d.result = award{e.name, e.ID, e.At}, e.Points == 1, e.Result
	}
}

// HasDailyGame reports whether a game's daily is a whole game.
func HasDailyGame(b box.Box) bool { return b.Quest.Dailies != nil }

// HasDaily reports whether a game has something new each day.
func HasDaily(b box.Box) bool { return HasDailyGame(b) || b.Puzzles != nil }

// GameOfTheDay is the same on every Parlor. The seed is as secret as any game's.
func GameOfTheDay(b box.Box, date time.Time) (stop quest.Stop, seed uint64) {
	all := b.Quest.Dailies()
	sum := sha256.Sum256(fmt.Append(nil, "daily ", b.Info().Name, " ", date.Format(time.DateOnly)))
	return all[puzzle.TurnOf(date, len(all))], binary.LittleEndian.Uint64(sum[:])
}

// Today has each game's daily, by the game's name.
func (l *Ledger) Today(day Day) map[string]Daily {
	today := map[string]Daily{}
	for _, b := range l.boxes.Where(HasDaily) {
		today[b.Info().Name] = l.Daily(b, day)
	}
	return today
}

// Daily is that of a game which has one.
func (l *Ledger) Daily(b box.Box, day Day) (shown Daily) {
	if HasDailyGame(b) {
		stop, _ := GameOfTheDay(b, day.Date)
		shown = Daily{ID: day.String() + "-" + stop.ID, Kind: DailyGame, Title: stop.Title, Text: stop.Lesson}
	} else {
		p := b.Puzzles.Daily(day.Date)
		shown = Daily{ID: p.ID, Kind: DailyPuzzle, Title: prose.Capital(p.Theme), Text: p.Text}
	}
	if d := l.dailies[dailyKey{day.String(), b.Info().Name}]; d != nil {
		shown.Done, shown.Result = d.isDone(), d.result
		if len(d.games) > 0 {
			shown.GameID = d.games[len(d.games)-1]
		}
	}
	return shown
}

func (l *Ledger) dailyOf(b box.Box, g store.Game) *Daily {
	date, _ := g.Origin.Daily()
	d := l.dailies[dailyKey{date, g.Game}]
	if d == nil || !slices.Contains(d.games, g.ID) || d.isDone() && d.done.gameID != g.ID {
		return nil
	}
	return new(l.Daily(b, d.day))
}

// Began is the fact that a game is the day's.
func Began(b box.Box, day Day, now time.Time, gameID string) Facts {
	return note{Kind: began, Game: b.Info().Name, GameID: gameID}.fact(day, now, gameID)
}

// Tried is the fact, if there is one, of an attempt at the day's puzzle that has ended.
func (l *Ledger) Tried(b box.Box, day Day, now time.Time, attempt puzzle.Attempt, aided bool) Facts {
	name := b.Info().Name
	switch d := l.dailies[dailyKey{day.String(), name}]; {
	case d.isDone():
	case attempt.Status == puzzle.Solved:
		return note{Kind: solved, Game: name, Aided: aided}.fact(day, now, "")
	case d == nil || d.misses < mostMisses:
		return note{Kind: missed, Game: name}.fact(day, now, strings.Join(attempt.Moves[:attempt.Tried+1], " "))
	}
	return nil
}

// MedalsBy are those that some facts were the first to earn.
func (l *Ledger) MedalsBy(facts Facts) (medals []Medal) {
	for name := range facts {
		medals = append(medals, l.medalsBy(name)...)
	}
	return medals
}

func (l *Ledger) share(day Day, streak int) string {
	var lines []string
	for _, b := range l.boxes {
		if d := l.dailies[dailyKey{day.String(), b.Info().Name}]; d.isDone() {
			last := "🟦"
			if d.won {
				last = "🟩"
			}
			lines = append(lines, fmt.Sprintf("%s%s %s: %s", strings.Repeat("🟥", d.misses), last, b.Info().Title, d.result))
		}
	}
	if len(lines) == 0 {
		return ""
	}
	if streak > 1 {
		lines = append(lines, fmt.Sprintf("%d days running", streak))
	}
	return "Parlor, " + day.Date.Format("2 January 2006") + "\n" + strings.Join(lines, "\n")
}
