package progress_test

import (
	"maps"
	"testing"
	"time"
	_ "time/tzdata"

	"parlor/internal/app/progress"
	"parlor/internal/coach/puzzle"
	"parlor/internal/store"
)

func (p *player) try(name string, at time.Time, status puzzle.Status, move string) progress.Facts {
	news := p.ledger().Tried(find(name), progress.DayAt(at), at, puzzle.Attempt{Status: status, Moves: []string{move}}, false)
	maps.Copy(p.facts, news)
	return news
}

func TestADateKeepsItsDailiesForGood(t *testing.T) {
	got := map[string]string{}
	for name, daily := range newPlayer().ledger().Today(progress.DayAt(noon)) {
		got[name] = daily.ID
	}
	same(t, got, map[string]string{"ataxx": "e689d9254d", "boop": "dbb0b2ca6c", "jaws": "2027-01-31-among-the-pots"})
}

func TestTheStreakIsByThePlayersOwnCalendar(t *testing.T) {
	const london, la, sydney = "Europe/London", "America/Los_Angeles", "Australia/Sydney"
	type moment struct{ zone, time string }
	for name, c := range map[string]struct {
		solved []moment
		asked  moment
		want   int
	}{
		"either side of midnight":     {[]moment{{la, "03-01 23:59"}, {la, "03-02 00:01"}}, moment{la, "03-02 09:00"}, 2},
		"47 hours apart":              {[]moment{{sydney, "03-01 00:30"}, {sydney, "03-02 23:30"}}, moment{sydney, "03-03 23:59"}, 2},
		"twice in a day":              {[]moment{{la, "03-01 01:00"}, {la, "03-01 23:00"}}, moment{la, "03-01 23:30"}, 1},
		"a day missed":                {[]moment{{la, "03-01 23:59"}, {la, "03-03 00:01"}}, moment{la, "03-03 09:00"}, 1},
		"lapsed":                      {[]moment{{la, "03-01 23:59"}}, moment{la, "03-03 00:01"}, 0},
		"the clocks go forward":       {[]moment{{london, "03-27 23:30"}, {london, "03-28 23:30"}, {london, "03-29 00:30"}}, moment{london, "03-30 23:30"}, 3},
		"the clocks go back":          {[]moment{{london, "10-30 00:10"}, {london, "10-31 23:50"}}, moment{london, "11-01 23:50"}, 2},
		"a date lost in the air":      {[]moment{{la, "03-01 09:00"}, {sydney, "03-03 09:00"}}, moment{sydney, "03-04 09:00"}, 2},
		"just landed":                 {[]moment{{la, "03-01 09:00"}}, moment{sydney, "03-03 07:00"}, 1},
		"a day missed after a flight": {[]moment{{la, "03-01 09:00"}, {sydney, "03-04 09:00"}}, moment{sydney, "03-04 09:00"}, 1},
		"back into yesterday":         {[]moment{{sydney, "03-01 09:00"}, {sydney, "03-02 09:00"}}, moment{la, "03-01 20:00"}, 2},
	} {
		at := func(m moment) time.Time {
			zone, err := time.LoadLocation(m.zone)
			same(t, err, nil)
			parsed, err := time.ParseInLocation("2006-01-02 15:04", "2027-"+m.time, zone)
			same(t, err, nil)
			return parsed
		}
		p := newPlayer()
		for _, m := range c.solved {
			p.try("boop", at(m), puzzle.Solved, "")
		}
		same(t, []any{name, p.ledger().Progress(progress.DayAt(at(c.asked)), at(c.asked)).Streak}, []any{name, c.want})
	}
}

func TestAStreakEarnsItsMedalsAndIsRemembered(t *testing.T) {
	p, medals := newPlayer(), map[int][]string{}
	for day := 1; day <= 31; day++ {
		news := p.try("ataxx", noon.AddDate(0, 0, day-40), puzzle.Solved, "")
		if earned := ids(p.ledger().MedalsBy(news)); earned != nil {
			medals[day] = earned
		}
	}
	same(t, medals, map[int][]string{7: {"week-streak"}, 30: {"month-streak"}})
	same(t, []int{p.progress().Streak, p.progress().BestStreak}, []int{0, 31})
}

func TestTheDaysResultSpoilsNothing(t *testing.T) {
	p, day := newPlayer(), progress.DayAt(noon)
	same(t, p.progress().Share, "")
	p.try("boop", noon.AddDate(0, 0, -1), puzzle.Solved, "K@c3")
	for i, move := range []string{"a7c5", "b6", "a7c5"} {
		p.try("ataxx", noon.Add(time.Duration(i)*time.Second), puzzle.Wrong, move)
	}
	p.try("ataxx", noon.Add(time.Minute), puzzle.Solved, "d4")
	p.try("boop", noon, puzzle.Solved, "K@c3")
	p.try("boop", noon.Add(time.Minute), puzzle.Wrong, "K@a1")

	daily := func(g *store.Game) { g.Origin = store.OnDate(day.String()) }
	rematch, hunt := p.finish("jaws", "router", true, daily), p.finish("jaws", "router", false, daily)
	maps.Copy(p.facts, progress.Began(find("jaws"), day, noon, hunt.ID))

	same(t, p.progress().Share, `Parlor, 31 January 2027
🟥🟥🟩 Ataxx: solved in 3 tries
🟩 Boop: solved at the first try
🟦 Jaws: it got away
2 days running`)
	same(t, p.earned(rematch).Daily, nil)
	same(t, []any{p.earned(hunt).Daily.Done, ids(p.earned(hunt).Medals)}, []any{true, []string{"full-day"}})
}

func TestOnlyADateThatIsTodaySomewhereIsCurrent(t *testing.T) {
	for date, want := range map[string]bool{"2027-01-29": false, "2027-01-30": true, "2027-01-31": true, "2027-02-01": true, "2027-02-02": false} {
		day, err := progress.Calendar{Date: date}.Day(noon)
		same(t, []any{date, err, day.CheckCurrent(noon) == nil}, []any{date, nil, want})
	}
}
