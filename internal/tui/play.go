package tui

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"parlor/internal/app/table"
	"parlor/internal/client"
	"parlor/internal/game"
	"parlor/internal/tui/canvas"
	"parlor/internal/tui/view"
)

// How often the screen is drawn while a move shows, and while a clock runs or
// the computer thinks.
const (
	frameTime = 33 * time.Millisecond
	beatTime  = 100 * time.Millisecond
)

// play is the page with a game on it. This file follows the table.
type play struct {
	*sitting
	app  *model
	view view.View
	// ctx ends when the game is left.
	ctx  context.Context
	stop context.CancelFunc

	previews map[string][]game.Event
	// heard is when now arrived, and sent when the action under way began, if one is.
	heard, sent time.Time
	// awaited is the result of the latest action, until the table has told of it.
	awaited *table.Snapshot
	// lost is set while the server cannot be reached.
	lost bool

	// queue holds the moves yet to be shown. The first began at began, from before.
	queue  []table.Frame
	began  time.Time
	before game.View
	// hurried is set while the queue holds the rest of a game.
	hurried bool
	// told are the moves that have been shown.
	told []table.Ply
	// curtain hides everything until the next player has the keyboard.
	curtain bool

	// beat numbers the tick that is awaited, which is due after beatGap.
	beat    int
	beatGap time.Duration

	prompt
	// asked counts requests for a hint, so that a late answer to an early one is dropped.
	asked  int
	hinted []string
	// dropHint stops the search for the latest, which would hold up the next and the computer.
	dropHint context.CancelFunc
	// settled is the offer to finish, if there is one.
	settled string
	// walk is nil until the finished game has been reviewed.
	walk *walkthrough
}

type (
	heardMsg struct {
		play   *play
		update table.Update
		err    error
	}
	beatMsg struct {
		play *play
		beat int
	}
	settledMsg struct {
		play  *play
		rev   int
		offer string
	}
	adviceMsg struct {
		play       *play
		rev, asked int
		advice     advice
		err        error
	}
)

func newPlay(a *model, s *sitting) *play {
	if a.play != nil {
		a.play.stop()
	}
	p := &play{sitting: s, app: a, dropHint: func() {}}
	p.ctx, p.stop = context.WithCancel(a.ctx)
	a.play, a.sitting = p, s
	if p.hear(s.first); s.afar != nil {
		p.note = canvas.Span{Text: s.afar.notice, Style: canvas.Accent}
	}
	return p
}

// follow waits for the table's next news, and meanwhile looks for an offer to finish.
func (p *play) follow() tea.Cmd { return tea.Batch(p.listen(), p.askIfSettled()) }

func (p *play) listen() tea.Cmd {
	return func() tea.Msg {
		update, err := p.visit.Next(p.ctx)
		return heardMsg{p, update, err}
	}
}

func (p *play) handle(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case heardMsg:
		if msg.play == p && p.ctx.Err() == nil {
			return p.receive(msg.update, msg.err)
		}
	case beatMsg:
		if msg.play == p && msg.beat == p.beat {
			p.beatGap = 0
			p.advance()
		}
	case lingeredMsg:
		if msg.play == p && p.leaving != "" {
			return p.press("enter")
		}
	case reviewedMsg:
		msg.walk.hear(msg)
	case settledMsg:
		if msg.play == p && msg.rev == p.now.Rev {
			p.settled = msg.offer
		}
	case adviceMsg:
		if msg.play == p && msg.rev == p.now.Rev && msg.asked == p.asked {
			p.advise(msg.advice, msg.err)
		}
	}
	return nil
}

// receive takes what the table said, and listens on.
func (p *play) receive(update table.Update, err error) tea.Cmd {
	switch {
	case errors.Is(err, context.Canceled): // It has been left for a rematch.
		return nil
	case p.afar != nil && client.Passing(err):
		p.lost = true
		return p.listen()
	case err != nil && p.app.club != nil:
		p.app.showMenu()
		p.app.club.note = canvas.Span{Text: sentence(err), Style: canvas.Alarm}
		return nil
	case err != nil:
		p.app.failure = err
		return tea.Quit
	}
	news, agreed := p.passingNews(update), p.agreesRematch(update.Snapshot)
	standing, lost := p.offerNews(), p.lost
	p.lost = false
	if p.hear(update); p.awaited != nil && !behind(p.now, *p.awaited) {
		p.awaited = nil
	}
	if len(news) > 0 || lost || standing != p.offerNews() {
		p.note = canvas.Span{Text: strings.Join(news, "  "), Style: canvas.Good}
	}
	for _, gesture := range update.Gestures {
		if gesture.Kind == table.Pointing {
			p.hinted = []string{gesture.Cell}
		}
	}
	if agreed {
		p.app.later(p.moveOn(p.again))
	}
	return p.follow()
}

func (p *play) sending() bool { return !p.sent.IsZero() }

func (p *play) hear(update table.Update) {
	next, first := update.Snapshot, p.view == nil
	changed, hidden := first || next.Rev != p.now.Rev, p.handsOver(next)
	if len(p.queue) == 0 {
		p.before, p.began = p.now.View, time.Now()
	}
	if first || hidden {
		// Nothing of the last viewer's may stay: not a cursor, nor a line of the log.
		p.view, p.prompt, p.told, p.queue, p.curtain = p.New(), prompt{}, nil, nil, hidden
		if len(update.Frames) > 0 {
			p.before = update.Frames[0].View
		}
	}
	resumed := p.now.Paused && !next.Paused
	p.now, p.previews, p.heard = next, update.Previews, time.Now()
	if next.Outcome != nil {
		p.curtain, p.question = false, ""
	}
	if resumed {
		p.note = canvas.Span{}
	}
	if !changed {
		return
	}
	p.queue = append(p.queue, update.Frames...)
	p.settled, p.hurried = "", next.Outcome != nil && len(update.Frames) > longestEnding
	if len(update.Frames) == 0 {
		p.finishShowing()
		p.told = slices.DeleteFunc(p.told, func(ply table.Ply) bool { return ply.Number >= next.Plies })
		if next.Last != nil {
			p.told = append(p.told, *next.Last)
		}
	}
	if next.Outcome != nil {
		p.app.later(p.askEarned())
	}
	p.dropHint()
	p.dropReview()
	p.hinted, p.note = nil, canvas.Span{}
	if p.suggested {
		p.edit("")
	}
	// A partner's move leaves the cursor, and a half-made move, as they were.
	if !p.byPartners(update.Frames) {
		p.view.Sync(p.present())
	}
	p.view.Follow(p.present(), p.line)
	p.advance()
}

// advance drops the moves that have had their time on show.
func (p *play) advance() {
	for len(p.queue) > 0 && !p.curtain {
		lasts := p.lasts(p.queue[0])
		if time.Since(p.began) < lasts {
			return
		}
		p.began = p.began.Add(lasts)
		p.pop()
	}
}

func (p *play) lasts(frame table.Frame) time.Duration {
	if p.hurried {
		return p.view.Lasts(frame.Events) / playOutSpeed
	}
	return p.view.Lasts(frame.Events)
}

func (p *play) pop() {
	p.before, p.told, p.queue = p.queue[0].View, append(p.told, p.queue[0].Ply), p.queue[1:]
}

// finishShowing skips to the present, on which input always acts.
func (p *play) finishShowing() {
	for len(p.queue) > 0 {
		p.pop()
	}
}

// schedule asks for a tick if anything on the screen is moving.
func (p *play) schedule() tea.Cmd {
	gap := beatTime
	switch {
	case len(p.queue) > 0 && !p.curtain:
		gap = frameTime
	case p.reviewing() && p.walk.judging(), p.lost, p.sending():
	case !p.now.Ticking && !p.thinking(p.now.View):
		return nil
	case p.slow() && !p.thinking(p.now.View):
		gap = time.Second
	}
	if p.beatGap != 0 && p.beatGap <= gap {
		return nil
	}
	p.beat, p.beatGap = p.beat+1, gap
	msg := beatMsg{p, p.beat}
	return tea.Tick(gap, func(time.Time) tea.Msg { return msg })
}

func (p *play) thinking(at game.View) bool {
	return at.Outcome == nil && !p.reviewing() && !p.now.Paused && at.Turn.Plays() && p.now.Seats[at.Turn].Kind == table.Computer
}

// present is the game as it stands.
func (p *play) present() view.Scene {
	s := view.Scene{View: p.now.View, Mine: p.myTurn() && !p.now.Paused, Roles: p.roles(), Previews: p.previews, Hinted: p.hinted}
	if p.now.Last != nil {
		s.Events = p.now.Last.Events
	}
	return s
}

// scene is the game as it is shown, which may be a move or two behind.
func (p *play) scene() view.Scene {
	if p.reviewing() {
		return p.walk.scene()
	}
	if len(p.queue) == 0 {
		return p.present()
	}
	frame := p.queue[0]
	progress := float64(time.Since(p.began)) / float64(max(p.lasts(frame), 1))
	return view.Scene{View: frame.View, Events: frame.Events, Before: &p.before, Progress: min(progress, 1)}
}

// timeLeft is a seat's clock as it reads now.
func (p *play) timeLeft(seat game.Seat) time.Duration {
	left := time.Duration(p.now.ClocksMS[seat]) * time.Millisecond
	if p.now.Ticking && p.now.Turn == seat {
		left -= time.Since(p.heard)
	}
	return max(left, 0)
}
