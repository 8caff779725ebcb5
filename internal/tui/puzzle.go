package tui

import (
	"cmp"
	"image"
	"strings"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"parlor/internal/coach/puzzle"
	"parlor/internal/game"
	"parlor/internal/textfile"
	"parlor/internal/tui/canvas"
	"parlor/internal/tui/view"
)

// puzzlePage is one puzzle. Every letter is typing, so its commands are other keys.
type puzzlePage struct {
	*solving
	app  *model
	view view.View
	line string
	note canvas.Span
}

func newPuzzle(a *model, s *solving) *puzzlePage {
	p := &puzzlePage{solving: s, app: a, view: s.New()}
	p.view.Sync(p.scene())
	return p
}

func (p *puzzlePage) scene() view.Scene {
	replay, moving := p.tried.Replay, p.open() && !p.locating()
	s := view.Scene{View: p.now(), Mine: moving, Still: !moving, Previews: replay.Previews}
	if s.Hinted = p.posed.Given; p.locating() {
		s.Hinted = append(strings.Fields(strings.ToLower(p.line)), p.posed.Given...)
	}
	if len(replay.Frames) > 0 {
		s.Events = replay.Frames[len(replay.Frames)-1].Events
	}
	return s
}

func (p *puzzlePage) press(key string) tea.Cmd {
	p.note = canvas.Span{}
	step, steers := steps[key]
	switch typing := utf8.RuneCountInString(key) == 1; {
	case key == "?":
		p.note = canvas.Span{Text: p.reveal(p.app.ctx), Style: canvas.Good}
	case p.tried.Status == puzzle.Wrong && key == "enter":
		p.changed(p.reset(p.app.ctx))
	case p.goal == Puzzle && !p.open() && key == "enter":
		_, p.note.Text = p.app.pursue(p.playable, Puzzle, 0, 0)
	case !p.open() && (key == "enter" || key == "esc"):
		p.leave()
	case !p.open():
	case typing:
		p.edit(p.line + key)
	case steers:
		p.edit("")
		p.view.Steer(p.scene(), step)
	case p.line != "":
		p.pressOnLine(key)
	case (p.locating() || !p.offer(key)) && key == "esc":
		p.leave()
	}
	return nil
}

func (p *puzzlePage) leave() { p.app.page = newTrail(p.app, p.playable, p.goal) }

func (p *puzzlePage) pressOnLine(key string) {
	typed := []rune(p.line)
	switch p.edit(""); key {
	case "enter":
		action := view.Action{Move: string(typed)}
		if !p.locating() {
			action = p.view.Enter(p.scene(), action.Move)
		}
		p.act(string(typed), action)
	case "backspace":
		p.edit(string(typed[:len(typed)-1]))
	}
}

func (p *puzzlePage) edit(line string) {
	p.line = textfile.Shorten(strings.TrimLeft(line, " "), longestLine)
	p.view.Follow(p.scene(), p.line)
}

func (p *puzzlePage) offer(key string) bool {
	action, used := p.view.Press(p.scene(), key)
	p.act("", action)
	return used
}

func (p *puzzlePage) act(typed string, action view.Action) {
	p.note = canvas.Span{Text: action.Say, Style: canvas.Alarm}
	if action.Move != "" {
		p.changed(p.move(p.app.ctx, cmp.Or(typed, action.Move), action.Move))
	}
}

func (p *puzzlePage) changed(err error) {
	if p.view.Sync(p.scene()); err != nil {
		p.note = canvas.Span{Text: sentence(err), Style: canvas.Alarm}
	}
}

func (p *puzzlePage) tap(meaning string) tea.Cmd {
	if !p.open() || meaning == "?" || meaning == "esc" {
		return p.press(meaning)
	}
	if cell, ok := strings.CutPrefix(meaning, view.CellTap); ok && p.locating() {
		p.edit(p.line + " " + cell)
		return nil
	}
	p.edit("")
	if p.hover(meaning); !p.offer(meaning) && strings.HasPrefix(meaning, view.CellTap) {
		p.offer("enter")
	}
	return nil
}

func (p *puzzlePage) hover(meaning string) {
	if cell, ok := strings.CutPrefix(meaning, view.CellTap); ok && p.line == "" && p.open() {
		p.view.Point(p.scene(), cell)
	}
}

func (p *puzzlePage) draw(c canvas.Canvas) {
	s, panel := p.scene(), min(max(c.W/3, narrowestPanel), roomyPanel)
	board := p.view.Fit(s, image.Pt(c.W-panel-2, c.H-chrome))
	stage := max(board.Y, min(c.H-chrome, roomyStage))
	c = c.Centre(max(board.X+2+panel, 80), stage+chrome)
	c.Put(c.Put(0, 0, " "+strings.ToUpper(p.Info().Title)+" ", canvas.Chip)+1, 0, p.title, canvas.Strong)
	p.view.Draw(c.Part(0, 1+(stage-board.Y)/2, board.X, board.Y), s)
	p.drawPanel(c.Part(board.X+2, 1, c.W-board.X-2, stage), s)

	keys := []view.Key{{Name: "esc", Label: "Esc", Does: "back"}, {Name: "?", Label: "?", Does: "solution"}}
	switch p.tried.Status {
	case puzzle.Open:
		ask := "Type or click " + p.prompt() + ", and press Enter."
		if !p.locating() {
			ask, keys = p.view.Ask(s), append(keys, p.view.Keys(s)...)
		}
		c.Put(0, c.H-3, canvas.Clip(ask, c.W), canvas.Plain)
		c.Write(0, c.H-2, canvas.Say("› ", canvas.Accent).And(p.line, canvas.Strong).And("_", canvas.Accent))
	case puzzle.Wrong:
		keys = append([]view.Key{{Name: "enter", Label: "Enter", Does: "try again"}}, keys...)
	case puzzle.Solved:
		if keys = keys[:1]; p.goal == Puzzle {
			keys = append(keys, view.Key{Name: "enter", Label: "Enter", Does: "next puzzle"})
		}
	}
	for i := range keys {
		keys[i].Label = strings.TrimSuffix(keys[i].Label, " hjkl")
	}
	c.Write(0, c.H-1, legend(c.W, keys...))
}

func (p *puzzlePage) drawPanel(c canvas.Canvas, s view.Scene) {
	said, y := canvas.Span{Text: p.news(), Style: canvas.Accent}, 0
	if p.note.Text != "" {
		said = p.note
	}
	if c.H >= roomyStage {
		for _, seat := range game.BothSeats() {
			c.Put(0, y, p.Info().Seats[seat], canvas.Style{Fg: p.Colours[seat], Bold: true})
			for _, line := range p.view.Tally(s, seat, c.W) {
				y++
				c.Write(0, y, line)
			}
			y += 2
		}
		if said.Text != p.posed.Text && p.Clue == nil {
			y = c.Paragraph(y, p.posed.Text, canvas.Muted) + 1
		}
	}
	c.Paragraph(y, said.Text, said.Style)
}
