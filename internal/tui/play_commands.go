package tui

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"parlor/internal/app/table"
	"parlor/internal/tui/canvas"
)

func (p *play) run(name string) tea.Cmd {
	switch name {
	case undo, pause, finish, draw, accept, decline, claim, cancel, proceed:
		p.do(p.actionFor(p.ctx, name))
	case hint:
		return p.askHint()
	case restart, resign, say:
		return p.ask(name)
	case next:
		return p.goToNext()
	case point:
		p.edit(point + " ")
	case mute:
		p.note = canvas.Span{Text: p.toggleMute(), Style: canvas.Good}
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

// ask puts the question that comes before a command, if it needs one.
func (p *play) ask(command string) tea.Cmd {
	switch over := p.now.Outcome != nil; {
	case p.watching() || command == restart && p.asksFirst() || command == say && !p.withFriend():
		p.do(p.actionFor(p.ctx, command))
	case over && command != say:
		p.question = command
		return p.answer("y")
	default:
		p.question = command
	}
	return nil
}

func (p *play) answer(key string) tea.Cmd {
	question, yes, phrases := p.question, key == "y" || key == "Y" || key == "enter", table.Phrases()
	if step := steps[key].X + steps[key].Y; question == say && step != 0 {
		p.phrase = (p.phrase + step + len(phrases)) % len(phrases)
		return nil
	}
	switch p.question = ""; {
	case !yes:
	case question == say:
		p.do(p.gestureFor(say + " " + phrases[p.phrase].ID))
	case question == resign:
		p.do(p.actionFor(p.ctx, resign))
	default:
		return p.moveOn(p.again)
	}
	return nil
}

// start runs one errand at a time, while input waits.
func (p *play) start(work func() sequel) tea.Cmd {
	if p.sending() {
		p.note = canvas.Span{Text: "Wait: the last thing that you did is still on its way.", Style: canvas.Accent}
		return nil
	}
	p.sent = time.Now()
	return p.app.errand(func() sequel {
		then := work()
		return func() tea.Cmd {
			p.sent = time.Time{}
			return then()
		}
	})
}

// do acts at the table, and then waits to hear of the result.
func (p *play) do(act action) {
	p.app.later(p.start(func() sequel {
		after, err := act()
		return func() tea.Cmd {
			if err != nil {
				p.refuse(err)
			} else if behind(p.now, after) {
				p.awaited = &after
			}
			return nil
		}
	}))
}

func (p *play) refuse(err error) { p.note = canvas.Span{Text: sentence(err), Style: canvas.Alarm} }

// moveOn shows another game in place of this one, even while an action is on its way.
func (p *play) moveOn(open func(context.Context) (*sitting, error)) tea.Cmd {
	p.sent = time.Time{}
	return p.start(func() sequel {
		next, err := open(p.ctx)
		return func() (cmd tea.Cmd) {
			switch {
			case err != nil:
				p.refuse(err)
			case p.app.play != p:
				next.leave()
			default:
				if p.afar != nil {
					p.leave()
				}
				cmd, _ = p.app.sitAt(next, nil)
			}
			return cmd
		}
	})
}

func (p *play) goToNext() tea.Cmd {
	if p.afar == nil || p.sending() {
		p.do(refusal(needsFriend, next))
		return nil
	}
	here := p.now.ID
	return p.moveOn(func(ctx context.Context) (*sitting, error) { return p.app.remote.next(ctx, here) })
}

// askEarned finds what a finished game has brought.
func (p *play) askEarned() tea.Cmd {
	return p.app.errand(func() sequel {
		earned := p.reckon(p.ctx)
		return func() tea.Cmd {
			p.earned = earned
			return nil
		}
	})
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
		p.refuse(err)
		return
	}
	p.hinted, p.note = given.cells, canvas.Span{Text: given.words, Style: canvas.Good}
	if given.move != "" && p.line == "" {
		p.view.Sync(p.present()) // A piece that is picked would change the move's meaning.
		p.edit(given.move)
		p.suggested = true
	}
}
