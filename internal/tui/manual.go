package tui

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"parlor/internal/tui/canvas"
	"parlor/internal/tui/view"
)

// manual is the page with a game's rules and controls.
type manual struct {
	app  *model
	back page
	box  playable
	keys []view.Key
	// top is the first line on show, of height.
	top, height int
}

func newManual(a *model, b playable, keys []view.Key) *manual {
	return &manual{app: a, back: a.page, box: b, keys: keys}
}

func (m *manual) lines(width int) (lines []canvas.Line) {
	text := m.box.Manual + "\n# Typing a move\n" + m.box.Typing + " Then press Enter. The mouse works too.\n# Keys"
	for paragraph := range strings.SplitSeq(text, "\n") {
		if heading, ok := strings.CutPrefix(paragraph, "# "); ok {
			lines = append(lines, nil, canvas.Say(heading, canvas.Accent))
			continue
		}
		for i, line := range canvas.Wrap(paragraph, width-2) {
			lines = append(lines, canvas.Say(map[bool]string{true: "• ", false: "  "}[i == 0], canvas.Rule).And(line, canvas.Plain))
		}
	}
	entry := func(key, does string) {
		for _, line := range canvas.Wrap(does, width-14) {
			lines, key = append(lines, canvas.Say(fmt.Sprintf("  %-12s", key), canvas.Strong).And(line, canvas.Plain)), ""
		}
	}
	for _, key := range m.keys {
		entry(key.Label, key.Does)
	}
	for _, c := range commandsAt(m.app.sitting) {
		entry(c.key+", "+c.words[0], c.does)
	}
	return lines
}

func (m *manual) draw(c canvas.Canvas) {
	c = c.Centre(78, c.H)
	c.Put(c.Put(0, 0, " "+strings.ToUpper(m.box.Info().Title)+" ", canvas.Chip)+1, 0, "How to play", canvas.Strong)
	lines := m.lines(c.W)
	m.height = c.H - 3
	m.top = max(0, min(m.top, len(lines)-m.height))
	for y, line := range lines[m.top:min(len(lines), m.top+m.height)] {
		c.Write(0, y+1, line)
	}
	c.Write(0, c.H-1, legend(c.W,
		view.Key{Name: "esc", Label: "Esc", Does: "back"},
		view.Key{Name: "pgup", Label: "↑", Does: "earlier", Off: m.top == 0},
		view.Key{Name: "pgdown", Label: "↓", Does: "more", Off: m.top+m.height >= len(lines)}))
}

func (m *manual) press(key string) tea.Cmd {
	switch key {
	case "pgdown", " ":
		m.top += m.height - 1
	case "pgup":
		m.top -= m.height - 1
	case "esc", "enter", "q", "?", "backspace":
		m.app.page = m.back
	default:
		m.top += steps[key].Y
	}
	return nil
}

func (m *manual) tap(meaning string) tea.Cmd { return m.press(meaning) }

func (m *manual) hover(string) {}
