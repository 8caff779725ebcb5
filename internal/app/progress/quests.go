package progress

import (
	"slices"

	"parlor/internal/app/table"
	"parlor/internal/box"
	"parlor/internal/game"
	"parlor/internal/quest"
	"parlor/internal/store"
)

// Quest is a game's trail, with a player's stars.
type Quest struct {
	Game       string `json:"game"`
	Title      string `json:"title"`
	Stars      int    `json:"stars"`
	StarsInAll int    `json:"stars_in_all"`
	// Next is the id of the stop to suggest, and is empty once every star is earned.
	Next     string    `json:"next"`
	Chapters []Chapter `json:"chapters"`
}

// Chapter is a stretch of a trail.
type Chapter struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Text  string `json:"text"`
	Stops []Stop `json:"stops"`
}

// Stop is one game of a quest.
type Stop struct {
	ID string `json:"id"`
	// Number counts along the whole trail, from 1.
	Number int         `json:"number"`
	Title  string      `json:"title"`
	Lesson string      `json:"lesson"`
	Twist  quest.Twist `json:"twist" jsonschema:"enum=,enum=handicap,enum=head_start,enum=clock,enum=rescue,enum=other_side"`
	// Seat is the player's.
	Seat     game.Seat     `json:"seat"`
	Opponent game.Opponent `json:"opponent"`
	// Layout is the name of the level or map, if it has one.
	Layout  string         `json:"layout"`
	Variant string         `json:"variant,omitempty"`
	Clock   *table.Control `json:"clock,omitempty"`
	// Start is a spectator's view before the first move.
	Start game.View `json:"start"`
	Feats []Feat    `json:"feats"`
	Stars int       `json:"stars"`
}

// Feat is what earns one star.
type Feat struct {
	Text   string `json:"text"`
	Earned bool   `json:"earned"`
}

// QuestSummary is how far a player has come along a trail.
type QuestSummary struct {
	Title      string `json:"title"`
	Stars      int    `json:"stars"`
	StarsInAll int    `json:"stars_in_all"`
	Next       *Stop  `json:"next" jsonschema:"nullable"`
}

type star struct {
	game, stop string
	feat       int
}

// HasQuest reports whether a game has a trail.
func HasQuest(b box.Box) bool { return b.Quest.Trail != nil }

// Plan is the game that a stop asks for.
func Plan(b box.Box, stop quest.Stop, owner store.Owner, origin store.Origin) table.Plan {
	plan := table.Plan{Owner: owner, Game: b.Info().Name, Setup: stop.Setup, Clock: clockOf(stop), Origin: origin}
	plan.Players[stop.Seat], plan.Players[stop.Seat.Other()] = table.Human, stop.Opponent
	return plan
}

func clockOf(stop quest.Stop) *table.Control {
	if stop.Seconds == 0 {
		return nil
	}
	return &table.Control{Seconds: stop.Seconds, Increment: stop.Increment}
}

func stopOf(b box.Box, g store.Game) (quest.Stop, bool) {
	if id, ok := g.Origin.Stop(); ok && HasQuest(b) {
		return b.Quest.Trail().Find(id)
	}
	return quest.Stop{}, false
}

func (l *Ledger) addStars(e *ending) {
	fresh := false
	for _, feat := range e.Feats {
		if s := (star{e.Game, e.Stop, feat}); l.stars[s] == "" {
			l.stars[s], fresh = e.name, true
		}
	}
	if !fresh {
		return
	}
	b, err := l.boxes.Find(e.Game)
	if err != nil || !HasQuest(b) {
		return
	}
	fewest := quest.Stars
	for _, stop := range b.Quest.Trail().Stops() {
		_, stars := l.feats(b, stop)
		fewest = min(fewest, stars)
	}
	if fewest > 0 {
		l.award(trailblazer, e)
	}
	if fewest == quest.Stars {
		l.award(constellation, e)
	}
}

func (l *Ledger) feats(b box.Box, stop quest.Stop) (feats []Feat, stars int) {
	name := b.Info().Name
	for i, feat := range stop.Feats {
		_, earned := l.stars[star{name, stop.ID, i}]
		if feats = append(feats, Feat{feat.Text(), earned}); earned {
			stars++
		}
	}
	return feats, stars
}

// Quest is the trail of a game that has one.
func (l *Ledger) Quest(b box.Box) Quest {
	trail := b.Quest.Trail()
	q, number := Quest{Game: b.Info().Name, Title: trail.Title}, 0
	for _, chapter := range trail.Chapters {
		shown := Chapter{ID: chapter.ID, Title: chapter.Title, Text: chapter.Text}
		for _, stop := range chapter.Stops {
			number++
			s := l.stop(b, stop, number)
			shown.Stops, q.Stars, q.StarsInAll = append(shown.Stops, s), q.Stars+s.Stars, q.StarsInAll+len(s.Feats)
		}
		q.Chapters = append(q.Chapters, shown)
	}
	if next := nextStop(q.Stops()); next != nil {
		q.Next = next.ID
	}
	return q
}

func (l *Ledger) stop(b box.Box, stop quest.Stop, number int) Stop {
	shown := Stop{
		ID: stop.ID, Number: number, Title: stop.Title, Lesson: stop.Lesson, Twist: stop.Twist,
		Seat: stop.Seat, Opponent: b.Identify(stop.Opponent, stop.Seat.Other()),
		Layout: stop.Setup.Layout.Name, Variant: stop.Setup.Variant, Clock: clockOf(stop), Start: stop.Start,
	}
	shown.Feats, shown.Stars = l.feats(b, stop)
	return shown
}

// Stops are all of the trail's, in order.
func (q Quest) Stops() (stops []Stop) {
	for _, chapter := range q.Chapters {
		stops = append(stops, chapter.Stops...)
	}
	return stops
}

// nextStop follows the furthest that has been won, so one who skips ahead is not
// called back. From the end it goes to those not won, and then to missing stars.
func nextStop(stops []Stop) *Stop {
	furthest := len(stops)
	for furthest > 0 && stops[furthest-1].Stars == 0 {
		furthest--
	}
	for _, at := range []int{
		furthest,
		slices.IndexFunc(stops, func(s Stop) bool { return s.Stars == 0 }),
		slices.IndexFunc(stops, func(s Stop) bool { return s.Stars < len(s.Feats) }),
	} {
		if at >= 0 && at < len(stops) {
			return &stops[at]
		}
	}
	return nil
}

func (q Quest) summary() QuestSummary {
	return QuestSummary{q.Title, q.Stars, q.StarsInAll, nextStop(q.Stops())}
}

func (l *Ledger) stopAndNext(b box.Box, id string) (stop, next *Stop) {
	stops := l.Quest(b).Stops()
	at := slices.IndexFunc(stops, func(s Stop) bool { return s.ID == id })
	if at+1 < len(stops) {
		next = &stops[at+1]
	}
	return &stops[at], next
}
