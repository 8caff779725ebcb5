package tui

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"parlor/internal/tui/canvas"
)

func (p *play) run(name string) tea.Cmd {
	switch name {
	case undo:
		p.result(p.undo())
	case pause:
		p.result(p.togglePause())
	case finish:
		p.result(p.finish(p.ctx))
	case hint:
		return p.askHint()
	case restart, resign:
		if p.question = name; p.now.Outcome != nil {
			return p.answer(true)
		}
	case review:
		return p.openReview()
	case help:
		p.app.page = newManual(p.app, p.playable, p.view.Keys(p.present()))
	case menu:
		p.app.showMenu()
	case quit:
		return tea.Quit
	}
	return nil
}

func (p *play) answer(yes bool) (cmd tea.Cmd) {
	question := p.question
	switch p.question = ""; {
	case yes && question == resign:
		p.result(p.resign())
	case yes:
		cmd, p.note.Text = p.app.sitAt(p.again(p.ctx))
		p.note.Style = canvas.Alarm
	}
	return cmd
}

func (p *play) askHint() tea.Cmd {
	p.finishShowing()
	p.note = canvas.Span{Text: "Looking for a hint…", Style: canvas.Muted}
	p.asked++
	p.dropHint()
	ctx, drop := context.WithCancel(p.ctx)
	p.dropHint = drop
	think, rev, asked := p.hint(), p.now.Rev, p.asked
	return func() tea.Msg {
		given, err := think(ctx)
		return adviceMsg{p, rev, asked, given, err}
	}
}

// askIfSettled looks for an offer to finish, if there could be one.
func (p *play) askIfSettled() tea.Cmd {
	if !p.now.Can.Finish {
		return nil
	}
	think, rev := p.offerToFinish(), p.now.Rev
	return func() tea.Msg { return settledMsg{p, rev, think(p.ctx)} }
}

func (p *play) advise(given advice, err error) {
	if err != nil {
		p.result(p.now, err)
		return
	}
	p.hinted, p.note = given.cells, canvas.Span{Text: given.words, Style: canvas.Good}
	if given.move != "" && p.line == "" {
		p.view.Sync(p.present()) // A piece that is picked would change the move's meaning.
		p.edit(given.move)
		p.suggested = true
	}
}
