// Package progress makes ratings, stars, medals and streaks out of an owner's
// facts. A finished game is judged once, and the verdict is kept as a fact, so
// deleting the game or taking its last move back changes nothing. It does no I/O.
package progress

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"parlor/internal/box"
	"parlor/internal/store"
)

// Facts are JSON values by name, as a store keeps them.
type Facts = map[string]json.RawMessage

func fact(name string, value any) Facts {
	text, _ := json.Marshal(value) // Facts are plain structs.
	return Facts{name: text}
}

// Ledger is what an owner's facts add up to. They give the same in whatever order they came.
type Ledger struct {
	boxes   box.Boxes
	endings []ending
	ratings map[side]*career
	// stars has the name of the fact that first earned each.
	stars   map[star]string
	awards  map[string]award
	dailies map[dailyKey]*daily
}

// Read adds up an owner's facts. It passes over any that it does not understand.
func Read(boxes box.Boxes, facts Facts) *Ledger {
	l := &Ledger{
		boxes: boxes, ratings: careers(boxes),
		stars: map[star]string{}, awards: map[string]award{}, dailies: map[dailyKey]*daily{},
	}
	var notes []note
	for name, value := range facts {
		if e := (ending{name: name}); strings.HasPrefix(name, store.EndingPrefix) && json.Unmarshal(value, &e) == nil {
			l.endings = append(l.endings, e)
		} else if n := (note{name: name}); strings.HasPrefix(name, notePrefix) && json.Unmarshal(value, &n) == nil {
			notes = append(notes, n)
		}
	}
	slices.SortFunc(l.endings, func(a, b ending) int { return cmp.Or(cmp.Compare(a.At, b.At), strings.Compare(a.name, b.name)) })
	slices.SortFunc(notes, func(a, b note) int { return cmp.Or(cmp.Compare(a.At, b.At), strings.Compare(a.name, b.name)) })

	for _, n := range notes {
		l.addNote(n)
	}
	var so tally
	for i := range l.endings {
		e := &l.endings[i]
		l.rate(e)
		l.addStars(e)
		l.addDailyGame(e)
		l.addMedals(e, &so)
	}
	l.addDailyMedals()
	return l
}

// Progress is all that a player has to show for their games against the computer.
type Progress struct {
	// Ratings are by game. Where its sides differ, the second's is "jaws:shark".
	Ratings map[string]Rating `json:"ratings"`
	// Medals are those earned, the latest first.
	Medals     []Medal `json:"medals"`
	MedalsLeft []Medal `json:"medals_left"`
	// Streak counts the days running on which something of the day's was done.
	Streak     int `json:"streak"`
	BestStreak int `json:"best_streak"`
	// Share is the day's results as text that spoils nothing, once there are any.
	Share  string                  `json:"share"`
	Quests map[string]QuestSummary `json:"quests"`
	// CatchingUp is set while older games are still to be judged: ask again.
	CatchingUp bool `json:"catching_up,omitempty"`
}

// Progress sums up the ledger, on one of the player's days.
func (l *Ledger) Progress(day Day, now time.Time) Progress {
	p := Progress{Ratings: map[string]Rating{}, Quests: map[string]QuestSummary{}}
	for _, c := range l.ratings {
		p.Ratings[c.key] = c.rating()
	}
	for _, b := range l.boxes.Where(HasQuest) {
		p.Quests[b.Info().Name] = l.Quest(b).summary()
	}
	p.Medals, p.MedalsLeft = l.medals()
	p.Streak, p.BestStreak = l.streaks(day, now)
	p.Share = l.share(day, p.Streak)
	return p
}

// Earned is what one game brought its player.
type Earned struct {
	// Rating is missing unless the game was rated. Unrated then says why not, of
	// a finished game against the computer.
	Rating  *RatingChange `json:"rating,omitempty"`
	Unrated string        `json:"unrated,omitempty"`
	// Medals are those that it was the first to earn.
	Medals []Medal `json:"medals"`
	// Stop is the one that the game is of, finished or not, and Next the one after it.
	Stop *Stop `json:"stop,omitempty"`
	Next *Stop `json:"next,omitempty"`
	// Feats says which of the stop's it achieved, and NewStars which of those for the first time.
	Feats    []bool `json:"feats"`
	NewStars []int  `json:"new_stars"`
	// Daily is set if this is the game that counts for its day.
	Daily *Daily `json:"daily,omitempty"`
}

// Earned tells what one of the owner's games brought. It looks at no move.
func (l *Ledger) Earned(b box.Box, g store.Game, owner store.Owner) Earned {
	earned := Earned{Medals: []Medal{}, Feats: []bool{}, NewStars: []int{}, Daily: l.dailyOf(b, g)}
	var e ending
	if at := slices.IndexFunc(l.endings, func(e ending) bool { return e.ID == g.ID && e.name == g.EndingFact() }); at >= 0 {
		e = l.endings[at]
		earned.Medals = l.medalsBy(e.name)
	}
	if c := l.ratings[sideOf(l.ratings, e.Game, e.Seat)]; e.Against > 0 && c != nil {
		earned.Rating = c.change(e.name)
	} else if seat, alone := againstComputer(g, owner); alone && g.Outcome != nil {
		earned.Unrated = whyUnrated(b, g, seat)
	} else if g.Shared() && g.Outcome != nil {
		earned.Unrated = "A game with several players on a side is not rated."
	}
	if stop, ok := stopOf(b, g); ok {
		earned.Stop, earned.Next = l.stopAndNext(b, stop.ID)
		for i := range stop.Feats {
			earned.Feats = append(earned.Feats, slices.Contains(e.Feats, i))
			if by, has := l.stars[star{g.Game, stop.ID, i}]; has && by == e.name {
				earned.NewStars = append(earned.NewStars, i)
			}
		}
	}
	return earned
}
