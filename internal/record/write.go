package record

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"parlor/internal/game"
	"parlor/internal/textfile"
)

const (
	// maxTagValue is the most characters kept of a tag's value.
	maxTagValue = 255
	// layoutMark begins each line of the map in a transcript.
	layoutMark = "# |"
	dateLayout = "2006.01.02"
	// UnknownDate is the Date tag of a game that has none.
	UnknownDate = "????.??.??"
)

// Write writes a game and a blank line, so that more can follow. Of an
// unfinished game it writes only what the viewer may know.
func Write(w io.Writer, g game.Game, r Record, viewer game.Seat) error {
	if r.Outcome != nil {
		viewer = game.Referee
	}
	var (
		lines    []string
		withheld bool
	)
	last, err := r.Replay(g, func(_ game.Seat, step game.Step) {
		lines = append(lines, step.Told[viewer].Lines...)
		withheld = withheld || !slices.Equal(step.Told[viewer].Lines, step.Told[game.Referee].Lines)
	})
	if err != nil {
		return err
	}
	if r.Outcome == nil && !withheld {
		r.Outcome = last.Outcome()
	}
	text, err := Heading(g, r)
	if err != nil {
		return err
	}
	if withheld {
		text += formatTag(g, "Secrets", "withheld")
	}
	if !transcribed(g) {
		start, _ := g.Start(r.Setup) // It has just been replayed.
		moves, err := writeMovetext(r.Tree(), start, resultOf(r.Outcome))
		if err != nil {
			return err
		}
		lines = []string{"", moves}
	}
	_, err = io.WriteString(w, text+strings.Join(append(lines, "", ""), "\n"))
	return err
}

// Heading is all that Write puts before the moves. It only counts them.
func Heading(g game.Game, r Record) (string, error) {
	var text strings.Builder
	put := func(name, value string) {
		if value != "" {
			text.WriteString(formatTag(g, name, value))
		}
	}
	date, hour := UnknownDate, ""
	if stated := r.Tags["Date"]; stated != "" {
		date = stated
	} else if !r.Date.IsZero() {
		date, hour = r.Date.UTC().Format(dateLayout), r.Date.UTC().Format(time.TimeOnly)
	}
	put("Event", cmp.Or(r.Tags["Event"], "?"))
	put("Site", cmp.Or(r.Tags["Site"], "?"))
	put("Date", date)
	put("Round", cmp.Or(r.Tags["Round"], "?"))
	for seat, player := range r.Players {
		put(seatTag(g, seat), cmp.Or(textfile.Name(player.Name), "?"))
	}
	put("Result", resultOf(r.Outcome))
	put("Variant", g.Info().Title)
	put("UTCTime", hour)
	for seat, player := range r.Players {
		if player.Computer {
			put(seatTag(g, seat)+"Type", programType)
		} else if player.Remote {
			put(seatTag(g, seat)+"Type", remoteType)
		}
	}
	if r.Allowance > 0 {
		put("TimeControl", timeControl(r))
		if r.Clocks != [2]time.Duration{} {
			put("Clocks", seconds(r.Clocks[game.First])+" "+seconds(r.Clocks[game.Second]))
		}
	}
	if r.Outcome != nil {
		put("Termination", r.Outcome.Reason)
		if code := r.Outcome.Code; code != game.AsRecorded && slices.Contains(game.SharedEndings(), code) {
			put(endingTag, string(code))
		}
	}
	put("PlyCount", strconv.Itoa(len(r.Moves)))
	for _, name := range slices.Sorted(maps.Keys(r.Tags)) {
		if tagName.MatchString(name) && !reserved(g, name) {
			put(name, r.Tags[name])
		}
	}
	layout, err := describeSetup(g, r.Setup, put)
	return text.String() + layout, err
}

func timeControl(r Record) string {
	if r.Days > 0 {
		return oneMoveIn + seconds(r.Allowance)
	}
	return seconds(r.Allowance) + "+" + seconds(r.Increment)
}

// describeSetup puts the set-up's tags, and returns the lines that carry a
// layout which no position can.
func describeSetup(g game.Game, setup game.Setup, put func(name, value string)) (string, error) {
	if g.Info().TournamentRules {
		rules := casualRules
		if setup.Tournament {
			rules = tournamentRules
		}
		put("Rules", rules)
	}
	put(variantTag(g), setup.Variant)
	if setup.Position == "" && setup.Layout.Data == "" {
		return "", nil
	}
	start, err := g.Start(setup)
	if err != nil {
		return "", err
	}
	if setup.Position == "" {
		put(layoutTag(g), setup.Layout.Name)
	}
	if position := start.View(game.Spectator).Position; !transcribed(g) || setup.Position != "" {
		put("FEN", position)
		return "", nil
	}
	file, err := g.Layouts.Write([]game.Layout{setup.Layout})
	var lines strings.Builder
	for line := range strings.Lines(string(file)) {
		lines.WriteString(layoutMark + " " + line)
	}
	return lines.String(), err
}

var (
	tagName = regexp.MustCompile(`^\w{1,40}$`)
	escaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`)
)

func formatTag(g game.Game, name, value string) string {
	tag := fmt.Sprintf("[%s \"%s\"]\n", name, escaper.Replace(textfile.Shorten(textfile.Printable(value), maxTagValue)))
	if transcribed(g) {
		return "# " + tag
	}
	return tag
}

func seconds(d time.Duration) string {
	return strconv.FormatFloat(float64(d.Milliseconds())/1000, 'f', -1, 64)
}
