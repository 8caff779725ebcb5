package progress

import (
	"slices"
	"time"
)

// Medal is one of Parlor's, earned or not.
type Medal struct {
	// ID names its art.
	ID    string `json:"id"`
	Title string `json:"title"`
	// Text says what earns it.
	Text string `json:"text"`
	// Game is empty if it is for any.
	Game string    `json:"game"`
	At   time.Time `json:"at,omitzero"`
	// GameID is the game that earned it, which may since have been deleted.
	GameID string `json:"game_id,omitempty"`
}

// The medals that belong to no one game.
const (
	firstWin      = "first-win"
	tripleCrown   = "triple-crown"
	onARoll       = "on-a-roll"
	giantKiller   = "giant-killer"
	regular       = "regular"
	goodCompany   = "good-company"
	photoFinish   = "photo-finish"
	fullDay       = "full-day"
	weekStreak    = "week-streak"
	monthStreak   = "month-streak"
	trailblazer   = "trailblazer"
	constellation = "constellation"
)

var sharedMedals = []Medal{
	{ID: firstWin, Title: "Off the Mark", Text: "Beat the computer, with no hint or undo."},
	{ID: tripleCrown, Title: "Triple Crown", Text: "Beat the computer at three different games."},
	{ID: onARoll, Title: "On a Roll", Text: "Win five rated games running."},
	{ID: giantKiller, Title: "Giant Killer", Text: "Beat an opponent rated 300 above you, once your rating has settled."},
	{ID: regular, Title: "The Regular", Text: "Finish 100 games against the computer."},
	{ID: goodCompany, Title: "Good Company", Text: "Finish a game with a friend."},
	{ID: photoFinish, Title: "Photo Finish", Text: "Win with under five seconds on your clock."},
	{ID: fullDay, Title: "A Full Day", Text: "Do all of one day's puzzles, and its hunt."},
	{ID: weekStreak, Title: "Seven Days", Text: "Keep a streak for a week."},
	{ID: monthStreak, Title: "Thirty Days", Text: "Keep a streak for a month."},
	{ID: trailblazer, Title: "Trailblazer", Text: "Win every stop of a quest."},
	{ID: constellation, Title: "Constellation", Text: "Earn every star of a quest."},
}

// award is the fact that first earned a medal.
type award struct {
	fact, gameID string
	at           int64
}

func (l *Ledger) award(id string, e *ending) { l.give(id, award{e.name, e.ID, e.At}) }

func (l *Ledger) give(id string, a award) {
	if earlier, has := l.awards[id]; !has || a.at < earlier.at {
		l.awards[id] = a
	}
}

// tally counts what the medals for several games need.
type tally struct {
	games, run int
	wonAt      []string
}

func (l *Ledger) addMedals(e *ending, so *tally) {
	won := e.Counts && e.Points == 1
	if e.Counts {
		so.games++
	}
	if won && !slices.Contains(so.wonAt, e.Game) {
		so.wonAt = append(so.wonAt, e.Game)
	}
	if e.Against > 0 {
		if so.run++; !won {
			so.run = 0
		}
	}
	awardIf := func(id string, earned bool) {
		if earned {
			l.award(id, e)
		}
	}
	awardIf(firstWin, won)
	awardIf(tripleCrown, len(so.wonAt) == 3)
	awardIf(onARoll, so.run == 5)
	awardIf(regular, so.games == 100)
	for _, id := range e.Medals {
		l.award(id, e)
	}
}

func (l *Ledger) medals() (earned, left []Medal) {
	all := slices.Clone(sharedMedals)
	for _, b := range l.boxes {
		for _, medal := range b.Quest.Medals {
			all = append(all, Medal{ID: medal.ID, Title: medal.Title, Text: medal.Text, Game: b.Info().Name})
		}
	}
	earned, left = []Medal{}, []Medal{}
	for _, medal := range all {
		if a, has := l.awards[medal.ID]; has {
			medal.At, medal.GameID = time.UnixMilli(a.at).UTC(), a.gameID
			earned = append(earned, medal)
		} else {
			left = append(left, medal)
		}
	}
	slices.SortStableFunc(earned, func(a, b Medal) int { return b.At.Compare(a.At) })
	return earned, left
}

func (l *Ledger) medalsBy(fact string) []Medal {
	earned, _ := l.medals()
	return slices.DeleteFunc(earned, func(m Medal) bool { return l.awards[m.ID].fact != fact })
}
