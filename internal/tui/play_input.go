package tui

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"parlor/internal/textfile"
	"parlor/internal/tui/canvas"
	"parlor/internal/tui/view"
)

// commandTap begins the meaning of a click on a command, whose word follows.
const commandTap = "command "

// prompt is the line that a player types on, and what they are being told.
//
// On an empty line some letters are keys: k is up, and u is undo. Each acts at
// once, but is remembered as the lead. If the next character carries it on into
// a move or a command, as in "k c3" or "undo", it joins the line after all.
// A key that leaves the game lingers for that character first, or the rest of
// "quit" would be typed at the shell.
type prompt struct {
	line, lead string
	// joined is set while the line may yet turn out not to need its lead, and
	// suggested while it holds a hint's move, which only Enter keeps.
	joined, suggested bool
	// done is a command that the line's first letter has already carried out.
	done string
	// leaving is a command whose key is lingering.
	leaving string
	// question is a command that waits for a yes, and phrase the one in hand to say.
	question string
	phrase   int
	note     canvas.Span
}

// lingerTime is longer than the gap between two letters of a word.
const lingerTime = 600 * time.Millisecond

type lingeredMsg struct{ play *play }

func (p *play) press(key string) tea.Cmd {
	lead, leaving, typing := p.lead, p.leaving, utf8.RuneCountInString(key) == 1
	p.lead, p.leaving, p.note = "", "", canvas.Span{}
	if p.suggested && key != "enter" {
		p.edit("")
	}
	switch {
	case p.reviewing():
		return p.pressInReview(key)
	case p.curtain:
		return p.pressAtCurtain(key)
	case lead != "" && typing && beginsAny(lead+key, p.words()):
		p.question = ""
		p.edit(lead + key)
		_, steered := steps[lead]
		p.joined = steered || p.done == undo || p.done == hint
	case leaving != "" && (key == "esc" || key == "backspace"):
	case leaving == quit || leaving != "" && key == "enter":
		return p.run(leaving)
	case leaving != "":
		left := p.run(leaving)
		return tea.Batch(left, p.app.page.press(key))
	case p.question != "":
		return p.answer(key)
	case p.line != "":
		return p.pressOnLine(key, typing)
	default:
		return p.pressAlone(key, typing)
	}
	return nil
}

// words are all that a lead can be the first letter of.
func (p *play) words() []string { return slices.Concat(commandWords(), p.view.Openings(p.present())) }

// unjoin takes a lead that has already acted off the line, if the one key after
// it came to nothing: h and then "e4" looks for a moment like "help".
func (p *play) unjoin(next string) {
	words, line := p.words(), strings.ToLower(p.line)
	if p.joined && len(line) == 2 && !slices.Contains(words, line) && (next == "enter" || !beginsAny(line+next, words)) {
		p.line, p.done = p.line[1:], ""
	}
}

func (p *play) pressAtCurtain(key string) tea.Cmd {
	switch name := commandFor(key); {
	case key == "enter":
		p.curtain, p.began = false, time.Now()
	case name == quit || name == menu:
		return p.run(name)
	}
	return nil
}

func (p *play) pressAlone(key string, typing bool) tea.Cmd {
	s := p.present()
	p.done = ""
	if key == "left" && s.Outcome != nil {
		return p.run(review)
	}
	if step, ok := steps[key]; ok {
		p.view.Steer(s, step)
		if typing {
			p.lead = key
		}
		return nil
	}
	// A letter that begins a move cannot be a command until Enter says so.
	if typing && (beginsAny(key, p.view.Openings(s)) && s.Outcome == nil && !p.now.Paused || key != strings.ToLower(key)) {
		p.edit(key)
		return nil
	}
	if name := commandFor(key); name != "" {
		if p.lead = key; name == undo || name == pause || name == hint {
			p.done = name
		}
		if name == quit || name == menu || name == restart && s.Outcome != nil {
			p.leaving = name
			return tea.Tick(lingerTime, func(time.Time) tea.Msg { return lingeredMsg{p} })
		}
		return p.run(name)
	}
	if !p.offer(key) && typing && key != " " {
		p.edit(key)
	}
	return nil
}

// offer gives a key to the view, and reports whether it meant anything.
func (p *play) offer(key string) bool {
	if key == "enter" && !p.ready() {
		return true
	}
	action, used := p.view.Press(p.present(), key)
	p.act("", action)
	return used
}

// ready brings the board up to date, and reports whether a move can be made on it.
func (p *play) ready() bool {
	p.finishShowing()
	switch {
	case p.now.Paused:
		p.do(p.actionFor(p.ctx, pause))
	case p.thinking(p.now.View):
		p.note = canvas.Span{Text: fmt.Sprintf("Not yet: %s is thinking.", p.called(p.now.Turn)), Style: canvas.Accent}
	case p.watching():
		p.refuse(errors.New(onlyWatching))
	case p.afar != nil && p.now.Outcome == nil && !p.myTurn():
		p.note = canvas.Span{Text: "Not yet. " + p.waitingFor(), Style: canvas.Accent}
	}
	return p.present().Mine
}

func (p *play) pressOnLine(key string, typing bool) tea.Cmd {
	switch _, steers := steps[key]; {
	case typing:
		p.unjoin(key)
		p.edit(p.line + key)
	case key == "enter":
		p.unjoin(key)
		return p.enter()
	case key == "backspace" || key == "ctrl+h":
		_, size := utf8.DecodeLastRuneInString(p.line)
		p.edit(p.line[:len(p.line)-size])
	case key == "esc" || key == "ctrl+u" || key == "ctrl+w":
		p.edit("")
	case steers || key == "tab":
		p.edit("")
		return p.pressAlone(key, false)
	}
	return nil
}

func (p *play) edit(line string) {
	if !p.curtain && !p.reviewing() {
		p.line, p.joined, p.suggested = textfile.Shorten(line, longestLine), false, false
		p.view.Follow(p.present(), p.line)
	}
}

func (p *play) enter() tea.Cmd {
	typed := textfile.Printable(p.line)
	if name := commandFor(typed); name != "" {
		p.edit("")
		if name == p.done {
			return nil
		}
		return p.run(name)
	}
	if gesture := p.gestureFor(typed); gesture != nil {
		p.edit("")
		p.do(gesture)
		return nil
	}
	// A view's key is typed like this where it is also a column of the map.
	if len(typed) == 1 && p.offer(typed) {
		p.edit("")
		return nil
	}
	// A move typed ahead stays on the line until it is the player's turn.
	if p.ready() || p.now.Outcome != nil {
		p.edit("")
		p.act(typed, p.view.Enter(p.present(), typed))
	}
	return nil
}

func (p *play) act(typed string, action view.Action) {
	if action.Say != "" {
		p.note = canvas.Span{Text: action.Say, Style: canvas.Alarm}
	}
	if action.Move != "" {
		p.finishShowing()
		p.do(p.move(cmp.Or(typed, action.Move), action.Move))
	}
}

func (p *play) tap(meaning string) tea.Cmd {
	if p.question != "" || p.curtain || p.reviewing() {
		return p.press(meaning)
	}
	p.edit("")
	p.lead, p.leaving, p.note = "", "", canvas.Span{}
	if name, ok := strings.CutPrefix(meaning, commandTap); ok {
		return p.run(name)
	}
	p.hover(meaning)
	if !p.offer(meaning) && strings.HasPrefix(meaning, view.CellTap) {
		p.offer("enter")
	}
	return nil
}

func (p *play) hover(meaning string) {
	if cell, ok := strings.CutPrefix(meaning, view.CellTap); ok && p.line == "" {
		p.view.Point(p.present(), cell)
	}
}
