package progress

import (
	"cmp"
	"maps"
	"slices"
	"time"
)

// playedDay is a date on which something of the day's was done.
type playedDay struct {
	// done are its dailies, the first to be done first.
	done []*daily
	// run counts the days of its streak, up to and with this one.
	run int
}

func (l *Ledger) playedDays() []playedDay {
	byDate := map[string][]*daily{}
	for key, d := range l.dailies {
		if d.isDone() {
			byDate[key.date] = append(byDate[key.date], d)
		}
	}
	var days []playedDay
	for i, date := range slices.Sorted(maps.Keys(byDate)) {
		day := playedDay{done: byDate[date], run: 1}
		slices.SortFunc(day.done, func(a, b *daily) int {
			return cmp.Or(cmp.Compare(a.done.at, b.done.at), cmp.Compare(a.done.fact, b.done.fact))
		})
		if first := day.done[0]; i > 0 && days[i-1].leadsTo(first.day, time.UnixMilli(first.at)) {
			day.run += days[i-1].run
		}
		days = append(days, day)
	}
	return days
}

func (p playedDay) leadsTo(day Day, at time.Time) bool {
	return slices.ContainsFunc(p.done, func(d *daily) bool { return day.follows(d.day, at) })
}

// streaks leaves the current one standing until a whole day has been missed.
func (l *Ledger) streaks(today Day, now time.Time) (current, best int) {
	for _, day := range l.playedDays() {
		if current, best = 0, max(best, day.run); day.leadsTo(today, now) {
			current = day.run
		}
	}
	return current, best
}

func (l *Ledger) addDailyMedals() {
	const week, month = 7, 30
	all := len(l.boxes.Where(HasDaily))
	for _, day := range l.playedDays() {
		if day.run == week {
			l.give(weekStreak, day.done[0].done)
		}
		if day.run == month {
			l.give(monthStreak, day.done[0].done)
		}
		if len(day.done) == all {
			l.give(fullDay, day.done[all-1].done)
		}
	}
}
