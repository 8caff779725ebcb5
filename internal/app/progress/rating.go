package progress

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"

	"parlor/internal/box"
	"parlor/internal/game"
	"parlor/internal/glicko"
)

const (
	firstRating  = 1000
	lowestRating = 100
	// placementGames are those for which a rating is provisional.
	placementGames = 10
	// opponentDeviation is the doubt in a computer's measured rating.
	opponentDeviation = 50
	// historyPoints is the most that a graph is given.
	historyPoints = 200
)

// Rating is a player's Glicko-2 rating at a game, or at one side of it.
type Rating struct {
	Game  string    `json:"game"`
	Seat  game.Seat `json:"seat"`
	Title string    `json:"title"`

	Rating    int `json:"rating"`
	Deviation int `json:"deviation"`
	Games     int `json:"games"`
	// Provisional is set for the first ten games, which do not count towards Best.
	Provisional bool `json:"provisional"`
	Best        int  `json:"best"`
	// History has the rating after each game, the oldest first, thinned if it is long.
	History []RatingPoint `json:"history"`
	// Fair is the opponent of the nearest strength.
	Fair game.Opponent `json:"fair"`
}

// RatingPoint is a rating after one game.
type RatingPoint struct {
	At        time.Time `json:"at"`
	Rating    int       `json:"rating"`
	Deviation int       `json:"deviation"`
}

// RatingChange is what a game did to a rating.
type RatingChange struct {
	// Key is the rating's, in Progress.
	Key         string `json:"key"`
	Title       string `json:"title"`
	Before      int    `json:"before"`
	After       int    `json:"after"`
	Provisional bool   `json:"provisional"`
	// Best is set if After is higher than any settled rating before it.
	Best bool `json:"best"`
}

// side is what has a rating. Its seat is First in a game whose sides are alike.
type side struct {
	game string
	seat game.Seat
}

func sideOf(careers map[side]*career, name string, seat game.Seat) side {
	if careers[side{name, seat}] == nil {
		seat = game.First
	}
	return side{name, seat}
}

// career is the course of one rating.
type career struct {
	box        box.Box
	seat       game.Seat
	key, title string

	now  glicko.Rating
	best int
	// points are the total scored in the steps.
	points float64
	steps  []step
}

type step struct {
	RatingPoint
	fact string
	best bool
}

// careers begins one for each side that has a rated opponent.
func careers(boxes box.Boxes) map[side]*career {
	all := map[side]*career{}
	for _, b := range boxes {
		info := b.Info()
		alike := slices.ContainsFunc(b.Opponents, func(o game.Opponent) bool { return len(o.Seats) > 1 })
		for _, seat := range game.BothSeats() {
			c := &career{box: b, seat: seat, key: info.Name, title: info.Title, now: glicko.New(firstRating)}
			if role := strings.ToLower(info.Seats[seat]); !alike {
				if c.title += ", as the " + role; seat == game.Second {
					c.key += ":" + role
				}
			}
			if (seat == game.First || !alike) && len(c.opponents()) > 0 {
				all[side{info.Name, seat}] = c
			}
		}
	}
	return all
}

func (c *career) opponents() []game.Opponent {
	return slices.DeleteFunc(c.box.OpponentsFor(c.seat.Other()), func(o game.Opponent) bool { return o.Rating == 0 })
}

func (l *Ledger) rate(e *ending) {
	c := l.ratings[sideOf(l.ratings, e.Game, e.Seat)]
	if c == nil || e.Against == 0 {
		return
	}
	const giant = 300
	if e.Points == 1 && !c.provisional() && e.Against >= c.value()+giant {
		l.award(giantKiller, e)
	}
	c.play(e)
}

// play makes each game a rating period, and each day away another.
func (c *career) play(e *ending) {
	at, played := time.UnixMilli(e.At).UTC(), len(c.steps)
	if played > 0 {
		c.now = c.now.Idle(at.Sub(c.steps[played-1].At).Hours() / 24)
	}
	// Nothing but wins, or nothing but losses, only says which way the truth lies.
	// Doubt that shrank meanwhile would strand a strong newcomer far below it.
	if c.provisional() && (c.points == 0 || c.points == float64(played)) {
		c.now.Deviation = glicko.MaxDeviation
	}
	c.now = c.now.After(glicko.Result{Opponent: glicko.Rating{Value: float64(e.Against), Deviation: opponentDeviation}, Points: e.Points})
	c.now.Value = max(c.now.Value, lowestRating)
	c.points += e.Points
	c.steps = append(c.steps, step{RatingPoint{at, c.value(), c.deviation()}, e.name, c.best > 0 && c.value() > c.best})
	if !c.provisional() {
		c.best = max(c.best, c.value())
	}
}

func (c *career) value() int        { return int(math.Round(c.now.Value)) }
func (c *career) deviation() int    { return int(math.Round(c.now.Deviation)) }
func (c *career) provisional() bool { return len(c.steps) < placementGames }

func (c *career) rating() Rating {
	history := make([]RatingPoint, min(len(c.steps), historyPoints))
	for i := range history {
		history[i] = c.steps[i*(len(c.steps)-1)/max(len(history)-1, 1)].RatingPoint
	}
	return Rating{
		Game: c.box.Info().Name, Seat: c.seat, Title: c.title, Rating: c.value(), Deviation: c.deviation(),
		Games: len(c.steps), Provisional: c.provisional(), Best: c.best, History: history, Fair: c.fair(),
	}
}

func (c *career) fair() game.Opponent {
	const roundTo = 10
	rating := min(max((c.value()+roundTo/2)/roundTo*roundTo, game.MinRating), game.MaxRating)
	if exact, err := c.box.Opponent(game.RatedName(rating), c.seat.Other()); err == nil {
		return exact
	}
	gap := func(o game.Opponent) float64 { return math.Abs(float64(o.Rating) - c.now.Value) }
	return slices.MinFunc(c.opponents(), func(a, b game.Opponent) int { return cmp.Compare(gap(a), gap(b)) })
}

func (c *career) change(fact string) *RatingChange {
	at := slices.IndexFunc(c.steps, func(s step) bool { return s.fact == fact })
	change := RatingChange{
		Key: c.key, Title: c.title, Before: firstRating, After: c.steps[at].Rating,
		Provisional: at+1 < placementGames, Best: c.steps[at].best,
	}
	if at > 0 {
		change.Before = c.steps[at-1].Rating
	}
	return &change
}

// Fair is the opponent of the nearest strength for a player in a seat, if any is rated.
func (l *Ledger) Fair(b box.Box, seat game.Seat) (game.Opponent, bool) {
	c := l.ratings[sideOf(l.ratings, b.Info().Name, seat)]
	if c == nil {
		return game.Opponent{}, false
	}
	return c.fair(), true
}
