package record

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"parlor/internal/game"
	"parlor/internal/prose"
	"parlor/internal/textfile"
)

const (
	// The values of the Rules tag, which is Setup.Tournament.
	tournamentRules = "tournament"
	casualRules     = "casual"
	// The values of a seat's Type tag, which are Player.Computer and Player.Remote.
	programType = "program"
	remoteType  = "remote"
	// endingTag holds the Outcome's code, where the moves do not explain it.
	endingTag = "TerminationCode"
)

// seatTag names a seat's player: "Black", or "SharkPlayer".
func seatTag(g game.Game, seat int) string {
	if transcribed(g) {
		return g.Info().Seats[seat] + "Player"
	}
	return colours[seat]
}

// layoutTag is "Level" or "Map".
func layoutTag(g game.Game) string {
	if g.Layouts == nil {
		return ""
	}
	return prose.Capital(g.Layouts.Noun())
}

// variantTag holds Setup.Variant, since PGN's Variant names the game: "Crew".
func variantTag(g game.Game) string { return prose.Capital(g.Info().VariantNoun) }

// reserved tags have their own place in a heading, or are worked out from the
// moves and so would be false once play went on.
func reserved(g game.Game, name string) bool {
	return slices.ContainsFunc([]string{
		"Event", "Site", "Date", "Round", "Result", "Variant", "UTCTime", "TimeControl", "Clocks", "Termination",
		endingTag, "Rules", "FEN", "Secrets", variantTag(g), layoutTag(g),
		seatTag(g, 0), seatTag(g, 1), seatTag(g, 0) + "Type", seatTag(g, 1) + "Type",
		"SetUp", "PlyCount", "FinalFEN", "Material",
	}, func(own string) bool { return strings.EqualFold(own, name) })
}

// tag is one line of a heading.
type tag struct {
	name, value string
	// order counts the tags before it.
	line, order int
}

// tags are keyed by their names in lower case.
type tags map[string]tag

// value is empty for a tag that is missing or unknown ("?").
func (t tags) value(name string) string {
	if value := t[strings.ToLower(name)].value; value != "?" {
		return value
	}
	return ""
}

const (
	// oneMoveIn begins the time control of a slow game, as PGN has it: "1/86400".
	oneMoveIn = "1/"
	day       = 24 * time.Hour
)

// describe fills in all that no move depends on.
func (t tags) describe(g game.Game, r *Record) {
	for seat := range r.Players {
		kind := strings.ToLower(t.value(seatTag(g, seat) + "Type"))
		r.Players[seat] = Player{Name: textfile.Name(t.value(seatTag(g, seat))), Computer: kind == programType, Remote: kind == remoteType}
	}
	allowance, increment, _ := strings.Cut(t.value("TimeControl"), "+")
	if each, ok := strings.CutPrefix(t.value("TimeControl"), oneMoveIn); ok && durationOf(each)%day == 0 {
		allowance, r.Days = each, int(durationOf(each)/day)
	}
	if r.Allowance = durationOf(allowance); r.Allowance > 0 {
		first, second, _ := strings.Cut(t.value("Clocks"), " ")
		r.Increment, r.Clocks = durationOf(increment), [2]time.Duration{durationOf(first), durationOf(second)}
	}
	r.Tags = map[string]string{}
	for _, name := range []string{"Event", "Site", "Date", "Round"} {
		if value := t.value(name); strings.Trim(value, "?.") != "" {
			r.Tags[name] = value
		}
	}
	var err error
	if r.Date, err = time.Parse(dateLayout+" "+time.TimeOnly, t.value("Date")+" "+t.value("UTCTime")); err == nil {
		delete(r.Tags, "Date")
	} else {
		r.Date = dateOf(t.value("Date"))
	}
	for _, extra := range t {
		if !reserved(g, extra.name) && extra.value != "" {
			r.Tags[extra.name] = extra.value
		}
	}
}

// durationOf is zero for anything but a number of seconds up to a year.
func durationOf(text string) time.Duration {
	const year = 365 * 24 * 60 * 60
	count, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err == nil && count > 0 && count <= year {
		return time.Duration(count * float64(time.Second)).Round(time.Millisecond)
	}
	return 0
}

var yearFirst = regexp.MustCompile(`^(\d{4})[./-](\d\d?)[./-](\d\d?)(?:[ T](\d\d:\d\d:\d\d))?`)

// dateOf reads another program's date, which is kept as a tag too. It takes
// noon for an unknown time, which is the same day almost everywhere, and does
// not guess at 01/02/2024.
func dateOf(text string) time.Time {
	parts := yearFirst.FindStringSubmatch(text)
	if parts == nil {
		return time.Time{}
	}
	if parts[4] == "" {
		parts[4] = "12:00:00"
	}
	date, _ := time.Parse("2006 1 2 15:04:05", strings.Join(parts[1:], " ")) // Zero if it is no date.
	return date
}
