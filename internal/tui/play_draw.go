package tui

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"parlor/internal/game"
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
	keysShown := p.drawPanel(middle.Part(board.X+gap, 0, panel, stage), s)
	p.drawPrompt(c, s, keysShown)
	c.Write(0, c.H-1, legend(c.W, p.commandKeys()...))
}

func (p *play) drawTitle(c canvas.Canvas, s view.Scene) {
	stage := p.view.Stage(s)
	x := c.Put(0, 0, " "+strings.ToUpper(p.Info().Title)+" ", canvas.Chip)
	x = c.Put(x+1, 0, stage, canvas.Strong)
	if name := p.now.Setup.Layout.Name; name != "" {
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

// drawPanel draws the seats, the latest moves and, if there is room, the keys.
func (p *play) drawPanel(c canvas.Canvas, s view.Scene) (keysShown bool) {
	y, boxed := 0, c.W >= roomyPanel && c.H >= roomyStage
	for _, seat := range game.BothSeats() {
		y += p.drawSeat(c.Part(0, y, c.W, c.H-y), s, seat, boxed)
	}
	if boxed {
		c = c.Part(1, 0, c.W-1, c.H)
	}
	var keys []canvas.Line
	if s.Outcome == nil {
		for _, key := range p.view.Keys(p.present()) {
			keys = append(keys, key.Line())
		}
	}
	keys = canvas.Flow(keys, c.W)
	const leastLog = 3
	if keysShown = c.H-y-len(keys) >= leastLog; keysShown {
		for i, line := range keys {
			c.Write(0, c.H-len(keys)+i, line)
		}
		c = c.Part(0, 0, c.W, c.H-len(keys))
		if c.H-y > leastLog+2 {
			c = c.Part(0, 0, c.W, c.H-1)
		}
	}
	if outcome := s.Outcome; outcome != nil && len(p.queue) == 0 && boxed {
		y += p.drawResult(c.Part(0, y, c.W-1, c.H-y), *outcome)
	}
	p.drawLog(c.Part(0, y, c.W, c.H-y))
	return keysShown
}

// drawSeat draws a seat's card and returns its height.
func (p *play) drawSeat(c canvas.Canvas, s view.Scene, seat game.Seat, boxed bool) int {
	colour, border, inset := canvas.Style{Fg: p.Colours[seat], Bold: true}, canvas.Rule, 0
	if boxed {
		inset = 2
	}
	tally := p.view.Tally(s, seat, c.W-2*inset)
	name, status := canvas.Say(p.seatName(seat), colour), ""
	if s.Turn == seat && s.Outcome == nil {
		name, border, status = append(canvas.Say("▶ ", colour), name...), colour, " to move "
		if p.thinking(s.View) {
			status = " thinking " + spinner() + " "
		}
	}
	var clock canvas.Line
	if p.now.ClocksMS != nil {
		left, style := p.timeLeft(seat), canvas.Strong
		if left < 20*time.Second {
			style = canvas.Alarm
		}
		clock = canvas.Say(" "+clockFace(left)+strings.Repeat(" ", inset/2), style)
	}
	if room := c.W - 2*inset - name.Width() - clock.Width() - 2; p.player(seat) != "" && room >= 3 {
		name = name.And(" "+canvas.Clip(p.player(seat), room), canvas.Muted)
	}
	height := len(tally) + 1
	if boxed {
		height++
		c.Part(0, 0, c.W, height).Box(border)
		name = append(canvas.Say(" ", canvas.Plain), name...).And(" ", canvas.Plain)
		c.Put(c.W-1-canvas.Width(status), height-1, status, colour)
	}
	c.Write(inset/2, 0, name)
	c.Write(c.W-inset/2-clock.Width(), 0, clock)
	for i, line := range tally {
		c.Part(inset, 1, c.W-2*inset, len(tally)).Write(0, i, line)
	}
	return height
}

func spinner() string {
	return []string{"●··", "·●·", "··●", "·●·"}[time.Now().UnixMilli()/200%4]
}

// clockFace shows a time as a chess clock does, with tenths near the end.
func clockFace(left time.Duration) string {
	if left < 10*time.Second {
		return fmt.Sprintf("0:%04.1f", left.Truncate(100*time.Millisecond).Seconds())
	}
	seconds := int((left + time.Second - 1) / time.Second)
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// drawResult draws the card that ends a game, and returns its height.
func (p *play) drawResult(c canvas.Canvas, outcome game.Outcome) int {
	heading := "A draw"
	if winner := outcome.Winner; winner != nil && !p.shared() && *winner == p.seats[0] {
		heading = "★  You win!  ★"
	} else if winner != nil {
		heading = p.seatName(*winner) + " wins"
	}
	banner := c.Part(0, 0, c.W, 3)
	banner.Fill(canvas.Chip.Bg)
	banner.Box(canvas.Style{Fg: canvas.Chip.Fg}).Middle(0, heading, canvas.Style{Fg: canvas.Chip.Fg, Bold: true})
	return banner.H + 1
}

// drawLog lists the moves in words, the latest first.
func (p *play) drawLog(c canvas.Canvas) {
	told := p.told
	if len(p.queue) > 0 {
		told = append(slices.Clip(told), p.queue[0].Ply)
	}
	y, style, words := 0, canvas.Plain, c.Part(2, 0, c.W-2, c.H)
	for _, ply := range slices.Backward(told) {
		text := textfile.Printable(ply.Text)
		if y > 0 && y+len(canvas.Wrap(text, words.W)) > c.H {
			return
		}
		bullet := canvas.Muted
		if ply.Seat.Plays() {
			bullet = canvas.Style{Fg: p.Colours[ply.Seat]}
		}
		c.Put(0, y, "•", bullet)
		y, style = words.Paragraph(y, text, style), canvas.Muted
	}
}

func (p *play) message(s view.Scene) canvas.Span {
	switch {
	case p.question == resign:
		return canvas.Span{Text: fmt.Sprintf("Resign this game as %s?", p.seatName(p.now.Seat)), Style: canvas.Accent}
	case p.question == restart:
		return canvas.Span{Text: "Drop this game and start again?", Style: canvas.Accent}
	case p.now.Trouble != "":
		return canvas.Span{Text: "The game cannot be saved: " + textfile.Printable(p.now.Trouble), Style: canvas.Alarm}
	case p.note.Text != "":
		return p.note
	case p.now.Paused:
		return canvas.Span{Text: "The game is paused."}
	case p.thinking(s.View):
		return canvas.Span{Text: fmt.Sprintf("%s is thinking %s", p.seatName(s.Turn), spinner()), Style: canvas.Muted}
	case s.Before != nil:
		return canvas.Span{}
	case s.Outcome != nil:
		return canvas.Span{Text: p.verdict(*s.Outcome), Style: canvas.Accent}
	}
	return canvas.Span{Text: p.view.Ask(s)}
}

// drawPrompt draws the message and the typed line. A long message takes the
// prompt's line if that is idle, and then covers the foot of the board.
func (p *play) drawPrompt(c canvas.Canvas, s view.Scene, keysShown bool) {
	message := p.message(s)
	lines, last := canvas.Wrap(message.Text, c.W), c.H-3
	if len(lines) > 1 && p.line == "" && p.question == "" {
		last++
	} else {
		c.Write(0, c.H-2, p.promptLine(c.W, keysShown))
	}
	for i, line := range lines {
		row := c.Part(0, last-len(lines)+1+i, c.W, 1)
		row.Fill(canvas.Colour{})
		row.Put(0, 0, line, message.Style)
	}
}

func (p *play) promptLine(width int, keysShown bool) canvas.Line {
	if p.question != "" {
		return legend(width, view.Key{Name: "y", Label: "y", Does: "yes"}, view.Key{Name: "n", Label: "n", Does: "no"})
	}
	typed := []rune(p.line)
	line := canvas.Say("› ", canvas.Accent).And(string(typed[max(0, len(typed)-width+4):]), canvas.Strong).And("_", canvas.Accent)
	switch name := commandFor(p.line); {
	case name != "" && name != p.done:
		return line.And("  Enter to "+name, canvas.Muted)
	case p.line != "" || p.now.Outcome != nil:
		return line
	case !keysShown:
		keys := slices.DeleteFunc(p.view.Keys(p.present()), func(key view.Key) bool { return key.Off || key.Name == "" })
		return append(line.And(" ", canvas.Plain), legend(width-line.Width()-1, keys...)...)
	}
	return line.And(" or type a move: "+p.Example, canvas.Muted)
}

// commandKeys are the commands for the foot of the screen, the most needed first.
func (p *play) commandKeys() []view.Key {
	can := p.now.Can
	off := map[string]bool{undo: !can.Undo, hint: !can.Hint, pause: !can.Pause, resign: !can.Resign}
	order := []string{help, quit, undo, hint, menu, pause, restart, resign}
	labels := map[string]string{help: "rules"}
	if p.now.Outcome != nil {
		order, labels[restart] = []string{restart, menu, quit, undo, help}, "rematch"
	}
	var keys []view.Key
	for _, name := range order {
		key := view.Key{Name: commandTap + name, Does: name, Off: off[name]}
		key.Label = commands[slices.IndexFunc(commands, func(c command) bool { return c.words[0] == name })].key
		if label, ok := labels[name]; ok {
			key.Does = label
		}
		keys = append(keys, key)
	}
	return keys
}

// legend is as many keys as fit on one line.
func legend(width int, keys ...view.Key) canvas.Line {
	items := make([]canvas.Line, len(keys))
	for i, key := range keys {
		items[i] = key.Line()
	}
	if len(items) == 0 {
		return nil
	}
	return canvas.Flow(items, width)[0]
}
