package tui

import (
	"fmt"
	"math"
	"strconv"

	"parlor/internal/game"
	"parlor/internal/textfile"
	"parlor/internal/tui/canvas"
	"parlor/internal/tui/view"
)

// drawReview draws what goes under the seats: the chances, and the moves.
func (p *play) drawReview(c canvas.Canvas) {
	const graphHeight, leastList = 3, 5
	w := p.walk
	if w.review != nil && len(w.review.Moves) > 0 && c.H >= graphHeight+leastList && c.Solid() {
		p.drawChances(c.Part(0, 0, c.W-1, graphHeight))
		c = c.Part(0, graphHeight+1, c.W, c.H-graphHeight-1)
	}
	first := max(1, min(w.at-c.H/2, len(w.frames)-c.H+1))
	for ply := first; ply < first+c.H && ply <= len(w.frames); ply++ {
		p.drawPly(c.Part(0, ply-first, c.W-1, 1), ply)
	}
}

// drawChances draws the first seat's share of the chances, move by move.
func (p *play) drawChances(c canvas.Canvas) {
	moves, height := p.walk.review.Moves, 2*c.H
	for x := range c.W {
		from := x * len(moves) / c.W
		to := max(from, (x+1)*len(moves)/c.W-1)
		here := moves[from].Ply <= p.walk.at && p.walk.at <= moves[to].Ply
		share := int(math.Round(moves[to].Chances * float64(height)))
		for y := range height {
			colour := p.Colours[game.Second]
			if height-y <= share {
				colour = p.Colours[game.First]
			}
			if !here {
				colour = colour.Mix(canvas.Rule.Fg, 0.5)
			}
			c.Pixel(x, y, colour)
		}
		c.Part(x, 0, 1, c.H).Tap(tapOn(moves[to].Ply))
	}
}

func (p *play) drawPly(c canvas.Canvas, ply int) {
	frame, remark := p.walk.frames[ply-1], p.walk.remarkOn(ply)
	pointer, style, verdict := " ", canvas.Muted, canvas.Muted
	if frame.Seat.Plays() {
		style = canvas.Style{Fg: p.Colours[frame.Seat]}
	}
	if ply == p.walk.at {
		pointer, style.Bold = "▸", true
	}
	if remark.slip {
		verdict = canvas.Alarm
	}
	number := fmt.Sprintf("%*d ", len(strconv.Itoa(len(p.walk.frames))), ply)
	x := c.Write(0, 0, canvas.Say(pointer, canvas.Accent).And(number, canvas.Muted))
	word := remark.word
	if c.W < roomyPanel-2 {
		word = map[bool]string{true: "?"}[remark.slip]
	}
	c.Put(x, 0, canvas.Clip(frame.Lines[0], c.W-x-canvas.Width(word)-1), style)
	c.Put(c.W-canvas.Width(word), 0, word, verdict)
	c.Tap(tapOn(ply))
}

// reviewMessage is the coach's word on the move that is shown, or else what the move did.
func (p *play) reviewMessage() canvas.Span {
	w := p.walk
	remark := w.remarkOn(w.at)
	switch last := w.at == len(w.frames); {
	case w.failure != nil && last:
		return canvas.Span{Text: sentence(w.failure), Style: canvas.Alarm}
	case w.review != nil && last && !remark.slip:
		return canvas.Span{Text: textfile.Printable(w.review.Summary), Style: canvas.Good}
	case w.at == 0:
		return canvas.Span{Text: "The start of the game."}
	case remark.slip:
		return canvas.Span{Text: textfile.Printable(remark.words), Style: canvas.Accent}
	}
	return canvas.Span{Text: textfile.Printable(w.frames[w.at-1].Text + " " + remark.words)}
}

// stage follows the game's name in the title.
func (w *walkthrough) stage() string {
	stage := fmt.Sprintf("Review, %d of %d", w.at, len(w.frames))
	if w.judging() {
		stage += fmt.Sprintf(" (judging, %d%%)", w.percent.Load())
	}
	return stage
}

func (w *walkthrough) keys() []view.Key {
	return []view.Key{
		{Name: "esc", Label: "Esc", Does: "back"},
		{Name: "left", Label: "←", Does: "previous", Off: w.at == 0},
		{Name: "right", Label: "→", Does: "next", Off: w.at == len(w.frames)},
		{Name: "up", Label: "↑↓", Does: "slips", Off: w.review == nil},
		{Name: "home", Label: "Home", Does: "start"},
		{Name: "end", Label: "End", Does: "end"},
		{Name: "m", Label: "m", Does: menu},
		{Name: "q", Label: "q", Does: quit},
	}
}
