package tui

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"parlor/internal/game"
	"parlor/internal/prose"
	"parlor/internal/textfile"
	"parlor/internal/tui/canvas"
	"parlor/internal/tui/view"
)

// drawPanel draws the seats, the latest moves and, if there is room, the keys.
// It returns all the room under the seats.
func (p *play) drawPanel(c canvas.Canvas, s view.Scene) (keysShown bool, rest canvas.Canvas) {
	const leastLog = 3
	y, boxed := 0, c.W >= roomyPanel && c.H >= roomyStage
	cards := c
	if boxed {
		c = c.Part(1, 0, c.W-1, c.H)
	}
	keys := p.viewKeys(s, c.W)
	spare := c.H - len(keys) - leastLog
	for _, seat := range game.BothSeats() {
		spare -= len(p.tally(s, seat, c.W)) + 2
	}
	portrayed := boxed && c.Solid() && spare >= view.FaceHeight && !p.reviewing()
	for _, seat := range game.BothSeats() {
		y += p.drawSeat(cards.Part(0, y, cards.W, c.H-y), s, seat, boxed, portrayed)
	}
	rest = c.Part(0, y, c.W, c.H-y)
	if p.reviewing() {
		p.drawReview(rest)
		return false, rest
	}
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
	return keysShown, rest
}

func (p *play) tally(s view.Scene, seat game.Seat, width int) []canvas.Line {
	return append(p.view.Tally(s, seat, width), p.roster(seat, width)...)
}

func (p *play) viewKeys(s view.Scene, width int) []canvas.Line {
	var keys []canvas.Line
	if s.Outcome == nil && !p.watching() {
		for _, key := range p.view.Keys(p.present()) {
			keys = append(keys, key.Line())
		}
	}
	return canvas.Flow(keys, width)
}

// drawOpponent draws a character's portrait, beside its name and how it plays.
func (b playable) drawOpponent(c canvas.Canvas, opponent game.Opponent) {
	face := b.Faces[opponent.Character.Face]
	c.Part(0, 0, view.FaceWidth, view.FaceHeight).Paint(face.Portrait, face.Colours)
	c.Put(view.FaceWidth+1, 1, opponent.Character.Name, canvas.Strong)
	c.Put(view.FaceWidth+1, 2, b.grade(opponent), canvas.Muted)
}

// label is the fullest that fits of the ways to say who fills a seat.
func (p *play) label(seat game.Seat, room int) string {
	labels := []string{p.player(seat)}
	if who := p.Identify(p.now.Seats[seat].Player, seat).Character; who.Name != "" {
		small := p.Faces[who.Face].Small + " "
		labels = []string{small + p.player(seat), small + who.Name, who.Name}
	}
	for _, label := range labels {
		if canvas.Width(label) <= room {
			return label
		}
	}
	return canvas.Clip(labels[len(labels)-1], room)
}

// drawSeat draws a seat's card and returns its height.
func (p *play) drawSeat(c canvas.Canvas, s view.Scene, seat game.Seat, boxed, portrayed bool) int {
	colour, border, inset := canvas.Style{Fg: p.Colours[seat], Bold: true}, canvas.Rule, 0
	if boxed {
		inset = 2
	}
	tally := p.tally(s, seat, c.W-2*inset)
	top, opponent := 1, p.Identify(p.now.Seats[seat].Player, seat)
	if portrayed = portrayed && p.Faces[opponent.Character.Face].Portrait != nil; portrayed {
		p.drawOpponent(c.Part(inset, top, c.W-inset-1, view.FaceHeight), opponent)
		top += view.FaceHeight
	}
	name, status := canvas.Say(p.seatName(seat), colour), ""
	if s.Turn == seat && s.Outcome == nil {
		name, border, status = append(canvas.Say("▶ ", colour), name...), colour, " to move "
		if p.thinking(s.View) {
			status = " thinking " + spinner() + " "
		}
	}
	if p.away(seat) {
		status = " away "
	}
	var clock canvas.Line
	if p.now.ClocksMS != nil && !p.reviewing() {
		left, style := p.timeLeft(seat), canvas.Strong
		if left < 20*time.Second {
			style = canvas.Alarm
		}
		clock = canvas.Say(" "+clockFace(left)+strings.Repeat(" ", inset/2), style)
	}
	if room := c.W - 2*inset - name.Width() - clock.Width() - 2; p.player(seat) != "" && room >= 3 && !portrayed {
		name = name.And(" "+p.label(seat, room), canvas.Muted)
	}
	height := top + len(tally)
	if boxed {
		height++
		c.Part(0, 0, c.W, height).Box(border)
		name = append(canvas.Say(" ", canvas.Plain), name...).And(" ", canvas.Plain)
		c.Put(c.W-1-canvas.Width(status), height-1, status, colour)
	}
	c.Write(inset/2, 0, name)
	c.Write(c.W-inset/2-clock.Width(), 0, clock)
	for i, line := range tally {
		c.Part(inset, top, c.W-2*inset, len(tally)).Write(0, i, line)
	}
	return height
}

func spinner() string {
	return []string{"●··", "·●·", "··●", "·●·"}[time.Now().UnixMilli()/200%4]
}

// clockFace shows a time as a chess clock does, with tenths near the end.
func clockFace(left time.Duration) string {
	if left >= 10*time.Hour {
		return prose.Span(left)
	}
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
	if winner := outcome.Winner; p.won(outcome) {
		heading = "★  You win!  ★"
	} else if winner != nil {
		heading = p.called(*winner) + " wins"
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
