package tui

import (
	"context"
	"strings"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"parlor/internal/textfile"
	"parlor/internal/tui/canvas"
	"parlor/internal/tui/view"
)

// longestAnswer has room for a link.
const longestAnswer = 300

// submission is a form's request to the server.
type submission struct {
	working bool
	// note says why it was refused.
	note string
}

// submit sends a form once, and goes on only if its page is still on show.
func (a *model) submit(s *submission, send func(context.Context) (sequel, error)) tea.Cmd {
	if s.working {
		return nil
	}
	s.working = true
	from := a.page
	return a.errand(func() sequel {
		then, err := send(a.ctx)
		return func() tea.Cmd {
			if s.working = false; err != nil {
				s.note = sentence(err)
			} else if a.page == from {
				return then()
			}
			return nil
		}
	})
}

// question asks for one line of text.
type question struct {
	// tab names it among others on its page, and verb is what Enter does.
	tab, about, verb string
	send             func(ctx context.Context, answer string) (sequel, error)
}

// askPage puts one of a few questions. Every letter is typing.
type askPage struct {
	app *model
	submission
	heading   string
	questions []question
	at        int
	line      string
	// back is what Esc does.
	back string
}

func newFind(a *model) *askPage {
	return &askPage{app: a, heading: "Find a member", back: "back", questions: []question{{
		tab: "Name", about: "Type some of their name. They need not be here now.", verb: "challenge",
		send: func(ctx context.Context, name string) (sequel, error) {
			member, err := a.remote.findMember(ctx, name)
			return func() tea.Cmd {
				a.page = newChallenge(a, member)
				return nil
			}, err
		},
	}}}
}

func (p *askPage) press(key string) tea.Cmd {
	p.note = ""
	switch step := steps[key].X + map[string]int{"tab": 1, "shift+tab": -1}[key]; {
	case utf8.RuneCountInString(key) == 1:
		p.paste(key)
	case key == "backspace" || key == "ctrl+h":
		_, size := utf8.DecodeLastRuneInString(p.line)
		p.line = p.line[:len(p.line)-size]
	case key == "ctrl+u" || key == "ctrl+w":
		p.line = ""
	case key == "esc":
		return p.app.showClub(canvas.Span{})
	case key == "enter" && strings.TrimSpace(p.line) != "":
		send, answer := p.questions[p.at].send, textfile.Printable(p.line)
		return p.app.submit(&p.submission, func(ctx context.Context) (sequel, error) { return send(ctx, answer) })
	default:
		p.at = (p.at + step + len(p.questions)) % len(p.questions)
	}
	return nil
}

func (p *askPage) paste(text string) { p.line = textfile.Shorten(p.line+text, longestAnswer) }

func (p *askPage) tap(meaning string) tea.Cmd {
	if item := itemOf(meaning); item >= 0 && item < len(p.questions) {
		p.at = item
		return nil
	}
	return p.press(meaning)
}

func (p *askPage) hover(string) {}

func (p *askPage) draw(c canvas.Canvas) {
	const signHeight, formHeight = 5, 13
	if c = c.Centre(60, signHeight+formHeight); c.H == signHeight+formHeight && len(p.questions) > 1 {
		drawSign(c.Part(0, 0, c.W, signHeight-1))
		c = c.Part(0, signHeight, c.W, formHeight)
	}
	c = c.Centre(c.W, formHeight)
	p.app.drawHeading(c, p.heading)
	asked, x := p.questions[p.at], 0
	for i, q := range p.questions {
		style := map[bool]canvas.Style{true: canvas.Chip, false: canvas.Muted}[i == p.at]
		x = c.Write(x, 2, canvas.Say(" "+q.tab+" ", style).Tapping(tapOn(i))) + 1
	}
	field := c.Part(0, 3, c.W, 3).Box(canvas.Accent)
	typed := []rune(p.line)
	for canvas.Width(string(typed)) > field.W-3 {
		typed = typed[1:]
	}
	field.Write(1, 0, canvas.Say(string(typed), canvas.Strong).And("_", canvas.Accent))
	said := canvas.Span{Text: asked.about, Style: canvas.Muted}
	if p.working {
		said.Text = "One moment…"
	} else if p.note != "" {
		said = canvas.Span{Text: p.note, Style: canvas.Alarm}
	}
	c.Part(1, 6, c.W-2, c.H-7).Paragraph(0, said.Text, said.Style)
	keys := []view.Key{{Name: "enter", Label: "Enter", Does: asked.verb}, {Name: "esc", Label: "Esc", Does: p.back}}
	if len(p.questions) > 1 {
		keys = append(keys, view.Key{Name: "tab", Label: "Tab", Does: "another way"})
	}
	c.Write(1, c.H-1, legend(c.W-1, keys...))
}
