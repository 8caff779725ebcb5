package tui

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"parlor/internal/app"
	"parlor/internal/app/table"
	"parlor/internal/game"
	"parlor/internal/prose"
	"parlor/internal/tui/canvas"
	"parlor/internal/tui/view"
)

// The size of a game's box on the menu, and of the picture on its lid.
const (
	boxWidth, boxHeight = lidWidth + 2, lidHeight + 5
	lidWidth, lidHeight = 24, 6
	// itemTap begins the meaning of a click on a menu's item, whose number follows.
	itemTap = "item "
)

// menuPage offers the games, then those that can be continued, and then
// those that can be reviewed.
type menuPage struct {
	app   *model
	boxes []playable
	saved []app.Summary
	// standing is empty if it could not be had.
	standing standing
	// at counts through the boxes and then the saved games.
	at int
	// sideBySide is set while the boxes stand side by side.
	sideBySide bool
	// deleting is set while the saved game in hand waits for a yes.
	deleting bool
	note     string
}

func newMenu(a *model) *menuPage {
	m := &menuPage{app: a, boxes: a.parlor.boxes()}
	unfinished, err := a.parlor.unfinished(a.ctx)
	finished, finishedErr := a.parlor.finished(a.ctx)
	var standingErr error
	m.standing, standingErr = a.parlor.standing(a.ctx)
	if err = cmp.Or(err, finishedErr, standingErr); err != nil {
		m.note = sentence(err)
	}
	m.saved = slices.Concat(unfinished, finished)
	return m
}

func (m *menuPage) canContinue() bool { return len(m.saved) > 0 && m.saved[0].Outcome == nil }

// open goes on with a saved game, or reviews it if it is over.
func (m *menuPage) open(saved app.Summary) (cmd tea.Cmd) {
	cmd, m.note = m.app.sitAt(m.app.parlor.resume(m.app.ctx, saved.ID))
	if m.note == "" && saved.Outcome != nil {
		return tea.Batch(cmd, m.app.play.openReview())
	}
	return cmd
}

func (m *menuPage) press(key string) (cmd tea.Cmd) {
	boxes, step := len(m.boxes), steps[key]
	deleting := m.deleting
	m.note, m.deleting = "", false
	switch {
	case deleting && (key == "y" || key == "Y"):
		m.deleteSaved(m.at - boxes)
	case deleting:
	case (key == "d" || key == "delete") && m.at >= boxes:
		m.note, m.deleting = "Delete this game for good?", true
	case key == "q" || key == "esc":
		return tea.Quit
	case key == "c" && m.canContinue():
		m.at = boxes
		fallthrough
	case (key == "enter" || key == " ") && m.at >= boxes:
		cmd = m.open(m.saved[m.at-boxes])
	case key == "enter" || key == " ":
		m.app.page = newSetup(m.app, m.boxes[m.at])
	case key == "?" && m.at < boxes:
		m.app.page = newManual(m.app, m.boxes[m.at], nil)
	case key == "t" && m.at < boxes:
		m.app.page = newTrail(m.app, m.boxes[m.at], Quest)
	case key == "tab":
		m.at = (m.at + 1) % (boxes + len(m.saved))
	case m.sideBySide && step.Y > 0 && m.at < boxes && len(m.saved) > 0:
		m.at = boxes
	default:
		m.at = max(0, min(m.at+step.X+step.Y, boxes+len(m.saved)-1))
	}
	return cmd
}

func (m *menuPage) deleteSaved(i int) {
	if err := m.app.parlor.Delete(m.app.ctx, m.app.parlor.caller(), m.saved[i].ID); err != nil {
		m.note = sentence(err)
		return
	}
	m.saved = slices.Delete(m.saved, i, i+1)
	m.at = min(m.at, len(m.boxes)+len(m.saved)-1)
}

// tapOn is the meaning of a click on the item with a number.
func tapOn(number int) string { return itemTap + strconv.Itoa(number) }

// itemOf is the number of the item that a click means, or -1.
func itemOf(meaning string) int {
	if number, ok := strings.CutPrefix(meaning, itemTap); ok {
		item, _ := strconv.Atoi(number)
		return item
	}
	return -1
}

func (m *menuPage) tap(meaning string) tea.Cmd {
	if m.hover(meaning); itemOf(meaning) >= 0 {
		meaning = "enter"
	}
	return m.press(meaning)
}

func (m *menuPage) hover(meaning string) {
	if item := itemOf(meaning); item >= 0 && item < len(m.boxes)+len(m.saved) && !m.deleting {
		m.at = item
	}
}

func (m *menuPage) draw(c canvas.Canvas) {
	const signHeight, mostSaved = 4, 8
	width := len(m.boxes)*(boxWidth+1) - 1
	m.sideBySide = c.W >= width && c.H >= signHeight+boxHeight+6
	top := len(m.boxes) + 3
	if m.sideBySide {
		top = signHeight + boxHeight + 2
	}
	c = c.Centre(width, top+min(len(m.saved), mostSaved)+3)
	if m.sideBySide {
		drawSign(c.Part(0, 0, c.W, signHeight))
	} else {
		c.Put(c.Put(0, 0, " PARLOR ", canvas.Chip)+1, 0, "Pick a game", canvas.Strong)
	}
	for i, b := range m.boxes {
		if m.sideBySide {
			m.drawBox(c.Part(i*(boxWidth+1), signHeight+1, boxWidth, boxHeight), i)
		} else {
			m.drawRow(c.Part(0, i+2, c.W, 1), i, b.Info().Title, cmp.Or(m.badge(b.Info().Name), b.Blurb))
		}
	}
	m.drawSaved(c.Part(0, top, c.W, c.H-top-2))
	c.Put(1, c.H-2, canvas.Clip(m.note, c.W-1), canvas.Alarm)
	c.Write(1, c.H-1, legend(c.W-1, m.keys()...))
}

func (m *menuPage) keys() []view.Key {
	if m.deleting {
		return yesOrNo
	}
	keys := []view.Key{{Name: "enter", Label: "Enter", Does: "choose"}, {Name: "q", Label: "q", Does: quit}}
	if m.at >= len(m.boxes) && m.saved[m.at-len(m.boxes)].Outcome != nil {
		keys[0].Does = review
	}
	if m.canContinue() {
		keys = append(keys, view.Key{Name: "c", Label: "c", Does: "continue"})
	}
	if m.at >= len(m.boxes) {
		return append(keys, view.Key{Name: "d", Label: "d", Does: "delete"}, view.Steering("move"))
	}
	return append(keys, view.Key{Name: "t", Label: "t", Does: "quest and today"}, view.Key{Name: "?", Label: "?", Does: "rules"}, view.Steering("move"))
}

var sign = []string{
	"####   ###  ####  ##     ###  #### ",
	"## ## ## ## ## ## ##    ## ## ## ##",
	"## ## ## ## ## ## ##    ## ## ## ##",
	"####  ##### ####  ##    ## ## #### ",
	"##    ## ## ## ## ##    ## ## ## ##",
	"##    ## ## ## ## #####  ###  ## ##",
}

func drawSign(c canvas.Canvas) {
	c.Middle(c.H-1, "Pull up a chair, and pick a game", canvas.Muted)
	if c.ASCII || c.Depth == canvas.None {
		c.Middle(1, "P A R L O R", canvas.Accent)
		return
	}
	ember := canvas.Themed(0xff6f61, 0xb3261e, canvas.Default)
	for y, row := range sign {
		for x, pixel := range row {
			if pixel == '#' {
				c.Pixel((c.W-len(row))/2+x, y, canvas.Accent.Fg.Mix(ember, float64(y)/float64(len(sign))))
			}
		}
	}
}

func (m *menuPage) drawBox(c canvas.Canvas, i int) {
	b, border, title, words := m.boxes[i], canvas.Rule, canvas.Strong, canvas.Muted
	if i == m.at {
		border, title, words = canvas.Accent, canvas.Chip, canvas.Plain
	}
	inside := c.Box(border)
	b.Lid(inside.Part(0, 0, lidWidth, lidHeight))
	inside.Middle(lidHeight, " "+b.Info().Title+" ", title)
	for y, line := range canvas.Wrap(b.Blurb, inside.W) {
		inside.Middle(lidHeight+1+y, line, words)
	}
	if badge := m.badge(b.Info().Name); badge != "" {
		c.Middle(c.H-1, " "+badge+" ", words)
	}
	c.Tap(tapOn(i))
}

// badge is the player's ratings and stars at a game, once they have any.
func (m *menuPage) badge(name string) string {
	var facts []string
	for _, r := range m.standing.ratingsAt(name) {
		if r.Games > 0 {
			facts = append(facts, ratingText(r.Rating, r.Provisional))
		}
	}
	if stars := m.standing.Quests[name].Stars; stars > 0 {
		facts = append(facts, fmt.Sprintf("★ %d", stars))
	}
	return strings.Join(facts, " · ")
}

func (m *menuPage) drawRow(c canvas.Canvas, item int, title, detail string) {
	pointer, style, words := " ", canvas.Strong, canvas.Muted
	if item == m.at {
		pointer, style, words = "▸", canvas.Chip, canvas.Plain
	}
	x := c.Write(0, 0, canvas.Say(pointer, canvas.Accent).And(fmt.Sprintf(" %-5s ", title), style)) + 1
	c.Put(x, 0, canvas.Clip(detail, c.W-x), words)
	c.Tap(tapOn(item))
}

func (m *menuPage) drawSaved(c canvas.Canvas) {
	if len(m.saved) == 0 {
		return
	}
	rows := c.H - 1
	first := max(0, m.at-len(m.boxes)-rows+1)
	if x := c.Put(1, 0, "Your games", canvas.Accent); len(m.saved) > rows {
		c.Put(x+1, 0, fmt.Sprintf("%d to %d of %d", first+1, first+rows, len(m.saved)), canvas.Muted)
	}
	for y, saved := range m.saved[first:min(len(m.saved), first+rows)] {
		b, _ := m.app.parlor.box(saved.Game) // Only games with a box are listed.
		m.drawRow(c.Part(0, y+1, c.W, 1), len(m.boxes)+first+y, b.Info().Title, describe(b, saved, time.Now()))
	}
}

// describe tells one saved game from another.
func describe(b playable, saved app.Summary, now time.Time) string {
	facts, result := []string{"Two players"}, "drawn"
	if saved.Outcome != nil && saved.Outcome.Winner != nil {
		result = b.Info().Seats[*saved.Outcome.Winner] + " won"
	}
	for _, seat := range game.BothSeats() {
		if other := saved.Seats[seat.Other()]; other.Kind == table.Computer {
			facts[0] = b.Info().Seats[seat] + " against " + b.playerTitle(other.Player, seat.Other())
			if saved.Outcome != nil {
				result = map[float64]string{0: "lost", 0.5: "drawn", 1: "won"}[saved.Outcome.Points(seat)]
			}
		}
	}
	if saved.Outcome != nil {
		facts = append(facts, result)
	}
	// A game with secrets also records steps that no player would call a move.
	if !b.Info().Secrets {
		facts = append(facts, prose.Count(saved.Plies, "move"))
	}
	switch since := now.Sub(saved.Updated); {
	case since < time.Minute:
		facts = append(facts, "just now")
	case since < time.Hour:
		facts = append(facts, prose.Count(int(since.Minutes()), "minute")+" ago")
	case since < 24*time.Hour:
		facts = append(facts, prose.Count(int(since.Hours()), "hour")+" ago")
	default:
		facts = append(facts, prose.Count(int(since.Hours()/24), "day")+" ago")
	}
	if name := saved.Layout; name != "" {
		facts = append(facts, name)
	}
	return strings.Join(facts, " · ")
}
