package jawsview

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"parlor/internal/game"
	"parlor/internal/games/jaws"
	"parlor/internal/tui/canvas"
	"parlor/internal/tui/view"
)

const (
	// mostPaper is the most lines that the paper takes.
	mostPaper = 5
	// memberTap begins the meaning of a click on one of the crew.
	memberTap = "member "
)

// drawPaper prints the round's front page: its headline, report and sightings.
func drawPaper(page canvas.Canvas, board jaws.Board) {
	newsprint := canvas.Style{Fg: canvas.RGB(0x2b2620, canvas.Black)}
	headline, story, alarming := "Summer is coming", "The beaches open soon.", false
	if n := len(board.Issues); n > 0 {
		issue := board.Issues[n-1]
		headline, story = issue.Headline, arrivals(issue)
		if issue.Report != nil {
			story, alarming = issue.Report.Text, len(issue.Report.Kills) > 0
			headline = cmp.Or(issue.Report.Headline, headline)
		}
		for _, probe := range issue.Probes {
			story += " " + probe.Text
		}
		if issue.Event != nil && issue.Report == nil {
			story = issue.Event.Text + " " + story
		} else if issue.Event != nil {
			story += " " + issue.Event.Text
		}
	}
	page.Fill(canvas.RGB(0xf4ecd8, canvas.BrightWhite))
	page = page.Part(1, 0, page.W-2, page.H)
	y := 0
	if page.H >= 2+len(canvas.Wrap(story, page.W)) {
		page.Put(0, 0, strings.Repeat("═", page.W), canvas.Style{Fg: newsprint.Fg.Mix(sand, 0.5)})
		page.Middle(0, fmt.Sprintf(" %s Gazette ", board.Map.Name), newsprint)
		y++
	}
	if page.H > 2 || len(board.Issues) == 0 || board.Issues[len(board.Issues)-1].Report == nil {
		page.Middle(y, strings.ToUpper(headline), canvas.Style{Fg: newsprint.Fg, Bold: true})
		y++
	}
	if alarming {
		newsprint.Fg = canvas.RGB(0xa3121f, canvas.Red)
	}
	page.Paragraph(y, story, newsprint)
}

func arrivals(issue jaws.Issue) string {
	var counts []string
	for _, beach := range issue.Arrivals {
		counts = append(counts, fmt.Sprintf("%d at %s", beach.Count, beach.Name))
	}
	return "New swimmers: " + cmp.Or(strings.Join(counts, ", "), "none") + "."
}

// flash is a word that shows over a cell while a move does.
type flash struct {
	cell, word string
	colour     canvas.Colour
}

var flashes = map[string]flash{
	"arrived": {word: "+%d", colour: foam}, "restocked": {word: "+▮", colour: yellow},
	"ate": {word: "CHOMP", colour: blood}, "triggered": {word: "bob!", colour: yellow},
	"saved": {word: "saved", colour: lagoon}, "collected": {word: "+▮", colour: yellow},
	"picked_up": {word: "+▮", colour: yellow}, "gave": {word: "+▮", colour: yellow}, "dropped": {word: "+▮", colour: yellow},
	"closed": {word: "shut", colour: blood}, "tagged": {word: "TAG!", colour: blood}, "missed": {word: "splash", colour: foam},
	"here": {word: "HERE!", colour: blood}, "near": {word: "NEAR!", colour: yellow}, "far": {word: "far", colour: lagoon},
	"evacuated": {word: "out!", colour: lagoon}, "reopened": {word: "open", colour: foam}, "floated": {word: "+▮", colour: yellow},
	"filmed": {word: "A FIN!", colour: blood},
	"seen":   {word: "A FIN!", colour: blood}, "clear": {word: "clear", colour: lagoon},
}

func flashesOf(s view.Scene) (shown []flash) {
	for _, event := range s.Events {
		if f, ok := flashes[event.Kind]; ok && s.Before != nil {
			f.cell, f.word = event.To, strings.Replace(f.word, "%d", fmt.Sprint(event.Count), 1)
			shown = append(shown, f)
		}
	}
	return shown
}

func (c *mapView) Lasts(events []game.Event) time.Duration {
	has := func(kinds ...string) bool {
		return slices.ContainsFunc(events, func(e game.Event) bool { return slices.Contains(kinds, e.Kind) })
	}
	switch {
	case has("ate", "filmed", "triggered", "fired", "pinged", "looked", "news", "swam"):
		return 600 * time.Millisecond
	case len(events) == 0 || has("ended", "hid", "report"):
		return 0
	}
	return 250 * time.Millisecond
}

func (c *mapView) Stage(s view.Scene) string {
	board := boardOf(s.View)
	stage := fmt.Sprintf("Round %d of %d", max(board.Round, 1), board.Numbers.Rounds)
	if board.Event != nil {
		stage += " · " + board.Event.Title
	}
	return stage
}

func (c *mapView) Tally(s view.Scene, seat game.Seat, width int) []canvas.Line {
	board := boardOf(s.View)
	meter := func(name string, count, most int, style canvas.Style) canvas.Line {
		line := canvas.Say(fmt.Sprintf("%s %d/%d ", name, count, most), canvas.Strong)
		if line.Width()+most > width {
			return line
		}
		return line.And(strings.Repeat("●", min(count, most)), style).And(strings.Repeat("○", max(most-count, 0)), canvas.Muted)
	}
	if seat == jaws.Shark {
		return append([]canvas.Line{meter("Eaten", board.Toll, board.Numbers.Kills, canvas.Alarm)}, powerLines(board, width)...)
	}
	lines := []canvas.Line{meter("Tags", board.Tags, board.TagsToWin, canvas.Good)}
	if restock := fmt.Sprintf("  ▮ in round %d", board.NextRestock); board.NextRestock > 0 && lines[0].Width()+canvas.Width(restock) <= width {
		lines[0] = lines[0].And(restock, canvas.Muted)
	}
	for _, member := range board.Members {
		pointer, style := " ", canvas.Plain
		if s.Mine && board.Phase == "crew" && member.ID == c.member {
			pointer, style = "▸", canvas.Strong
		}
		line := append(canvas.Say(pointer, canvas.Accent), tokens[member.ID])
		if width >= 24 {
			line = line.And(fmt.Sprintf(" %-6s %-3s", member.Name, member.Cell), style)
		}
		line = line.And(" "+strings.Repeat("●", member.ActionsLeft), canvas.Good).
			And(fmt.Sprintf("%-*s", 5-member.ActionsLeft, strings.Repeat("○", member.Actions-member.ActionsLeft)), canvas.Muted)
		lines = append(lines, line.And(pips("▮", member.Barrels, 3), canvas.Accent).Tapping(memberTap+member.ID))
	}
	return lines
}

// powerLines list the powers that the shark may have left. The crew see a ? by
// any that it may have used.
func powerLines(board jaws.Board, width int) (lines []canvas.Line) {
	var words []string
	for _, power := range board.Powers {
		switch {
		case board.Shark != nil && !slices.Contains(board.Shark.Powers, power.ID), power.State == "spent":
		case board.Shark == nil && power.State == "maybe":
			words = append(words, power.ID+"?")
		default:
			words = append(words, power.ID)
		}
	}
	if len(board.Powers) == 0 {
		return nil
	}
	for _, text := range canvas.Wrap(cmp.Or(strings.Join(words, " "), "no powers left"), width) {
		lines = append(lines, canvas.Say(text, canvas.Muted))
	}
	return lines
}
