package progress

import (
	"time"

	"parlor/internal/problem"
)

// Day is a date on the player's own calendar.
type Day struct {
	// Date is its midnight in UTC, where every day has 24 hours.
	Date time.Time
	// Offset is the minutes by which the player's clock is ahead of UTC.
	Offset int
}

// The clocks of the world, in minutes ahead of UTC.
const westmost, eastmost = -12 * 60, 14 * 60

const oneDay = 24 * time.Hour

// DayAt is the day of a time, in its own zone.
func DayAt(t time.Time) Day {
	_, seconds := t.Zone()
	return Day{dateAt(t, seconds/60), seconds / 60}
}

func dateAt(t time.Time, offset int) time.Time {
	return t.UTC().Add(time.Duration(offset) * time.Minute).Truncate(oneDay)
}

// Calendar is how a caller says what day it is for them. The default is this machine's day.
type Calendar struct {
	// Date is such as 2027-01-31.
	Date string `json:"date,omitempty"`
	// Offset is the minutes by which their clock is ahead of UTC.
	Offset *int `json:"offset,omitempty"`
}

// CalendarAt is the calendar of a time, in its own zone.
func CalendarAt(t time.Time) Calendar {
	day := DayAt(t)
	return Calendar{day.String(), &day.Offset}
}

// Day checks the calendar, and fills in what it does not say.
func (c Calendar) Day(now time.Time) (day Day, err error) {
	day = DayAt(now)
	if c.Offset != nil {
		if *c.Offset < westmost || *c.Offset > eastmost {
			return day, problem.New(problem.Malformed, "bad_parameter", "offset= takes minutes ahead of UTC, from %d to %d, not %d", westmost, eastmost, *c.Offset).
				With(problem.Facts{Field: "offset"})
		}
		day = Day{dateAt(now, *c.Offset), *c.Offset}
	}
	if c.Date == "" {
		return day, nil
	}
	if day.Date, err = time.Parse(time.DateOnly, c.Date); err != nil {
		return day, problem.New(problem.Malformed, "bad_parameter", "date= takes a date such as 2027-01-31, not %.40q", c.Date).With(problem.Facts{Field: "date"})
	}
	return day, nil
}

func (d Day) String() string { return d.Date.Format(time.DateOnly) }

// CheckCurrent refuses a date that is today nowhere. What was opened before
// midnight can still be done for a few hours.
func (d Day) CheckCurrent(now time.Time) error {
	const grace = 6 * time.Hour
	if d.Date.Before(dateAt(now.Add(-grace), westmost)) || d.Date.After(dateAt(now, eastmost)) {
		return problem.New(problem.Invalid, "not_today", "%s is not today anywhere: reload, or check the date on this device", d).With(problem.Facts{Field: "date"})
	}
	return nil
}

// follows reports whether a day, at a moment of it, keeps up a streak from an
// earlier one. A traveller whose clock has jumped ahead may have lost a date, so
// the day also counts as it would have by the clock that they left.
func (d Day) follows(earlier Day, at time.Time) bool {
	next := earlier.Date.Add(oneDay)
	return !d.Date.After(next) ||
		d.Date.Equal(next.Add(oneDay)) && d.Offset > earlier.Offset && dateAt(at, d.Offset).Equal(d.Date) && !dateAt(at, earlier.Offset).After(next)
}
