package tui

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"parlor/internal/app/table"
	"parlor/internal/textfile"
	"parlor/internal/tui/canvas"
	"parlor/internal/tui/view"
)

const (
	// The panel beside the board has boxes from roomyPanel columns and roomyStage lines.
	narrowestPanel, roomyPanel, widestPanel = 14, 28, 40
	roomyStage                              = 20
	// chrome is the lines above and below the board: a title, a message, the
	// prompt and the commands.
	chrome = 4
	// slowAnswer is how long a server may take before the wait is shown.
	slowAnswer = 500 * time.Millisecond
)

func (p *play) draw(c canvas.Canvas) {
	s, gap, panel := p.scene(), 1, narrowestPanel
	if c.W >= 72 {
		panel = roomyPanel
	}
	board := p.view.Fit(s, image.Pt(c.W-panel-gap, c.H-chrome))
	if c.W-board.X > roomyPanel+2 {
		gap = 2
	}
	panel = min(c.W-board.X-gap, widestPanel)
	stage := max(board.Y, min(c.H-chrome, roomyStage))
	c = c.Centre(max(board.X+gap+panel, 80), stage+chrome)
	middle := c.Part(0, 1, c.W, stage).Centre(board.X+gap+panel, stage)

	p.drawTitle(c.Part(0, 0, c.W, 1), s)
	switch {
	case p.curtain:
		drawCurtain(middle, "Pass the keyboard to the "+strings.ToLower(p.seatName(p.now.Seat)), "The other side must look away.", "Enter", "when you are ready")
		c.Write(0, c.H-1, legend(c.W, view.Key{Name: "m", Label: "m", Does: menu}, view.Key{Name: "q", Label: "q", Does: quit}))
		return
	case p.now.Paused:
		drawCurtain(middle.Part(0, 0, board.X, stage), "Paused", "", "Enter", "to go on")
	default:
		p.view.Draw(middle.Part(0, (stage-board.Y)/2, board.X, board.Y), s)
	}
	message := p.message(s)
	keysShown, log := p.drawPanel(middle.Part(board.X+gap, 0, panel, stage), s)
	// A long message takes the log's place if it can, and leaves the board clear.
	if !p.reviewing() && len(canvas.Wrap(message.Text, c.W)) > 2 && len(canvas.Wrap(message.Text, log.W)) <= log.H {
		log.Fill(canvas.Colour{})
		log.Paragraph(0, message.Text, message.Style)
		message.Text = ""
	}
	p.drawPrompt(c, message, keysShown)
	c.Write(0, c.H-1, legend(c.W, p.commandKeys()...))
}

func (p *play) drawTitle(c canvas.Canvas, s view.Scene) {
	stage := p.view.Stage(s)
	if p.reviewing() {
		stage = p.walk.stage()
	}
	x := c.Put(0, 0, " "+strings.ToUpper(p.Info().Title)+" ", canvas.Chip)
	x = c.Put(x+1, 0, stage, canvas.Strong)
	if p.watching() {
		x = c.Put(x, 0, ", watching", canvas.Strong)
	}
	if stop := p.earned.Stop; stop != nil {
		c.Put(x, 0, canvas.Clip(fmt.Sprintf(" · Stop %d, %s", stop.Number, stop.Title), c.W-x), canvas.Muted)
	} else if name := p.now.Setup.Layout.Name; name != "" {
		c.Put(x, 0, canvas.Clip(" on "+name, c.W-x), canvas.Muted)
	}
}

func drawCurtain(c canvas.Canvas, heading, detail, key, does string) {
	c.Tap("enter")
	for y := range c.H {
		c.Put(0, y, strings.Repeat("░", c.W), canvas.Rule)
	}
	card := c.Centre(canvas.Width(heading)+18, 7)
	card.Fill(canvas.Colour{})
	card = card.Box(canvas.Accent)
	card.Middle(1, heading, canvas.Strong)
	card.Middle(2, detail, canvas.Muted)
	line := view.Key{Label: key, Does: does}.Line()
	card.Write((card.W-line.Width())/2, 3, line)
}

func (p *play) message(s view.Scene) canvas.Span {
	switch {
	case p.reviewing():
		return p.reviewMessage()
	case p.question == resign:
		return canvas.Span{Text: fmt.Sprintf("Resign this game as %s?", p.seatName(p.now.Seat)), Style: canvas.Accent}
	case p.question == restart:
		return canvas.Span{Text: "Drop this game and start again?", Style: canvas.Accent}
	case p.question == say:
		return canvas.Span{Text: "Say: " + table.Phrases()[p.phrase].Text, Style: canvas.Accent}
	case p.lost && p.sending():
		return canvas.Span{Text: lostNotice + ", with your move " + spinner(), Style: canvas.Alarm}
	case p.lost:
		return canvas.Span{Text: lostNotice + " " + spinner(), Style: canvas.Alarm}
	case p.sending() && time.Since(p.sent) > slowAnswer:
		return canvas.Span{Text: "Waiting for the server " + spinner(), Style: canvas.Muted}
	case p.now.Trouble != "":
		return canvas.Span{Text: "The game cannot be saved: " + textfile.Printable(p.now.Trouble), Style: canvas.Alarm}
	case p.note.Text != "":
		return p.note
	case p.now.Paused:
		return canvas.Span{Text: "The game is paused."}
	case p.offerNews() != "":
		return canvas.Span{Text: p.offerNews(), Style: canvas.Accent}
	case p.thinking(s.View):
		return canvas.Span{Text: fmt.Sprintf("%s is thinking %s", p.called(s.Turn), spinner()), Style: canvas.Muted}
	case s.Before != nil:
		return canvas.Span{}
	case s.Outcome != nil:
		return canvas.Span{Text: strings.Join(append([]string{p.verdict(*s.Outcome, p.called)}, gains(p.earned)...), " "), Style: canvas.Accent}
	case p.afar != nil && !p.myTurn():
		return canvas.Span{Text: p.waitingFor()}
	case p.settled != "" && p.line == "":
		return canvas.Span{Text: p.settled, Style: canvas.Good}
	}
	return canvas.Span{Text: p.view.Ask(s)}
}

// drawPrompt draws the message and the typed line. A long message takes the
// prompt's line if that is idle, and then covers the foot of the board.
func (p *play) drawPrompt(c canvas.Canvas, message canvas.Span, keysShown bool) {
	lines, last := canvas.Wrap(message.Text, c.W), c.H-3
	if len(lines) > 1 && p.line == "" && p.question == "" && (keysShown || p.note.Text != "" || p.reviewing()) {
		last++
	} else if !p.reviewing() {
		c.Write(0, c.H-2, p.promptLine(c.W, keysShown))
	}
	for i, line := range lines {
		row := c.Part(0, last-len(lines)+1+i, c.W, 1)
		row.Fill(canvas.Colour{})
		row.Put(0, 0, line, message.Style)
	}
}

var yesOrNo = []view.Key{{Name: "y", Label: "y", Does: "yes"}, {Name: "n", Label: "n", Does: "no"}}

func (p *play) promptLine(width int, keysShown bool) canvas.Line {
	if p.question == say {
		return legend(width, view.Key{Name: "right", Label: "←→", Does: "another"}, view.Key{Name: "enter", Label: "Enter", Does: "say it"}, view.Key{Name: "esc", Label: "Esc", Does: "back"})
	}
	if p.question != "" {
		return legend(width, yesOrNo...)
	}
	if p.leaving != "" {
		return canvas.Say("› ", canvas.Accent).And(p.lead, canvas.Strong).And("_", canvas.Accent)
	}
	typed := []rune(p.line)
	line := canvas.Say("› ", canvas.Accent).And(string(typed[max(0, len(typed)-width+4):]), canvas.Strong).And("_", canvas.Accent)
	switch name := commandFor(p.line); {
	case name == menu && p.afar != nil:
		return line.And("  Enter for the club", canvas.Muted)
	case name == menu && p.earned.Stop != nil:
		return line.And("  Enter for the quest", canvas.Muted)
	case name != "" && name != p.done:
		return line.And("  Enter to "+name, canvas.Muted)
	case p.suggested:
		return line.And("  Enter to play it", canvas.Muted)
	case p.line != "":
		return line.And("  Esc clears", canvas.Muted)
	case p.now.Outcome != nil || p.watching():
		return line
	case !keysShown:
		keys := slices.DeleteFunc(p.view.Keys(p.present()), func(key view.Key) bool { return key.Off || key.Name == "" })
		return append(line.And(" ", canvas.Plain), legend(width-line.Width()-1, keys...)...)
	}
	return line.And(" or type "+p.view.Example(p.present()), canvas.Muted)
}

// commandKeys are the commands for the foot of the screen, the most needed first.
func (p *play) commandKeys() []view.Key {
	if p.reviewing() {
		return p.walk.keys()
	}
	can := p.now.Can
	off := map[string]bool{undo: !can.Undo, hint: !can.Hint, pause: !can.Pause, resign: !can.Resign}
	order := []string{help, quit, undo, hint, menu, pause, restart, resign}
	labels := map[string]string{help: "rules"}
	if p.now.Outcome != nil {
		order, labels[restart] = []string{restart, review, menu, quit, undo, help}, "rematch"
	}
	if p.afar != nil {
		order, labels[menu] = p.keysAfar(order), "club"
		if count := len(p.app.inbox.Challenges); count > 0 {
			labels[menu] = fmt.Sprintf("club (%d)", count)
		}
		if count := len(otherGames(p.app.inbox, p.now.ID)); count > 0 {
			order, labels[next] = append([]string{next}, order...), fmt.Sprintf("next game (%d)", count)
		}
		off[undo] = !can.Undo && !slices.Contains(can.Offer, table.Takeback)
		off[draw] = !slices.Contains(can.Offer, table.Draw)
	} else if p.earned.Stop != nil {
		labels[menu] = "quest"
	}
	var keys []view.Key
	for _, name := range order {
		key := view.Key{Name: commandTap + name, Does: name, Off: off[name]}
		key.Label = allCommands[slices.IndexFunc(allCommands, func(c command) bool { return c.words[0] == name })].key
		if label, ok := labels[name]; ok {
			key.Does = label
		}
		keys = append(keys, key)
	}
	return keys
}

// keysAfar suits the usual commands to a game on a server.
func (p *play) keysAfar(usual []string) []string {
	over := p.now.Outcome != nil
	switch {
	case p.watching() && over:
		return []string{review, menu, quit, help}
	case p.watching():
		return []string{help, quit, menu}
	case !p.withFriend():
		return usual
	}
	keys := []string{help, quit, menu, say, draw, undo, resign}
	if over {
		keys = []string{restart, review, menu, quit, say, help}
	}
	if partners(p.now) != nil && !over {
		keys = []string{help, quit, menu, point, say, draw, resign}
	}
	switch {
	case p.now.Can.CallOff:
		return append([]string{cancel}, keys...)
	case p.now.Can.GoOn:
		return append([]string{proceed}, keys...)
	case p.now.Can.Claim:
		return append([]string{claim}, keys...)
	case p.offered():
		return append([]string{accept, decline}, keys...)
	}
	return keys
}

// legend is as many keys as fit on one line.
func legend(width int, keys ...view.Key) canvas.Line {
	if len(keys) == 0 {
		return nil
	}
	return canvas.Flow(keyLines(keys), width)[0]
}

func keyLines(keys []view.Key) []canvas.Line {
	lines := make([]canvas.Line, len(keys))
	for i, key := range keys {
		lines[i] = key.Line()
	}
	return lines
}
