package tui

import (
	"context"
	"slices"
	"strings"
	"sync/atomic"

	tea "charm.land/bubbletea/v2"

	"parlor/internal/app/table"
	"parlor/internal/coach"
	"parlor/internal/game"
	"parlor/internal/tui/canvas"
	"parlor/internal/tui/view"
)

// walkthrough steps through a finished game while the coach judges it.
type walkthrough struct {
	start  game.View
	frames []table.Frame
	// at is how many moves have been played on the board that is shown.
	at int
	// open is unset once the player has gone back to the result.
	open bool

	// percent is the coach's progress, until review or failure is set.
	percent atomic.Int32
	review  *coach.Review
	failure error
	stop    context.CancelFunc
}

type reviewedMsg struct {
	walk   *walkthrough
	review coach.Review
	err    error
}

const notOverYet = "A game can be reviewed once it is over."

// reviewing reports whether the page shows the walkthrough.
func (p *play) reviewing() bool { return p.walk != nil && p.walk.open }

func (p *play) openReview() tea.Cmd {
	if p.now.Outcome == nil {
		p.note = canvas.Span{Text: notOverYet, Style: canvas.Accent}
		return nil
	}
	p.finishShowing()
	if p.walk != nil && p.walk.failure == nil {
		p.walk.open = true
		return nil
	}
	return p.start(func() sequel {
		replay, err := p.visit.Replay(p.ctx)
		return func() tea.Cmd {
			if err != nil {
				p.refuse(err)
				return nil
			}
			return p.walkThrough(replay)
		}
	})
}

func (p *play) walkThrough(replay table.Replay) tea.Cmd {
	ctx, stop := context.WithCancel(p.ctx)
	w := &walkthrough{start: replay.Start, frames: replay.Frames, at: len(replay.Frames), open: true, stop: stop}
	p.walk = w
	return func() tea.Msg {
		review, err := p.visit.Review(ctx, func(done, total int) { w.percent.Store(int32(100 * done / max(total, 1))) })
		return reviewedMsg{w, review, err}
	}
}

// dropReview forgets the walkthrough of a game that an undo has opened again.
func (p *play) dropReview() {
	if p.walk != nil {
		p.walk.stop()
		p.walk = nil
	}
}

func (w *walkthrough) hear(msg reviewedMsg) {
	if w.failure = msg.err; msg.err == nil {
		w.review = &msg.review
	}
}

func (w *walkthrough) judging() bool { return w.review == nil && w.failure == nil }

func (p *play) pressInReview(key string) tea.Cmd {
	w := p.walk
	switch key {
	case "left", "h", "[":
		w.at = max(w.at-1, 0)
	case "right", "l", "]", " ":
		w.at = min(w.at+1, len(w.frames))
	case "home", "g":
		w.at = 0
	case "end", "G":
		w.at = len(w.frames)
	case "up", "k":
		w.seek(-1)
	case "down", "j":
		w.seek(1)
	case "esc", "backspace":
		w.open = false
	case "m", "q", "?":
		return p.run(commandFor(key))
	default:
		if ply := itemOf(key); ply >= 0 {
			w.at = ply
		}
	}
	return nil
}

// seek goes to the nearest move in one direction that the coach would change.
func (w *walkthrough) seek(way int) {
	for at := w.at + way; at > 0 && at <= len(w.frames); at += way {
		if w.remarkOn(at).slip {
			w.at = at
			return
		}
	}
}

func (w *walkthrough) scene() view.Scene {
	if w.at == 0 {
		return view.Scene{View: w.start, Still: true}
	}
	frame := w.frames[w.at-1]
	return view.Scene{View: frame.View, Events: frame.Events, Hinted: w.remarkOn(w.at).cells, Still: true}
}

// remark is what the coach says of one move.
type remark struct {
	// word goes in the list of moves, and words under the board.
	word, words string
	// slip is set if there was a clearly better move, which cells point to.
	slip  bool
	cells []string
}

func (w *walkthrough) remarkOn(ply int) remark {
	if w.review == nil {
		return remark{}
	}
	if i := slices.IndexFunc(w.review.Moves, func(j coach.Judgement) bool { return j.Ply == ply }); i >= 0 {
		j := w.review.Moves[i]
		r := remarkOnMove(j)
		if j.Proved != nil {
			r.words += " " + j.Proved.Text
		}
		return r
	}
	if r := remarkOnNotes(w.review, ply); r.words != "" {
		return r
	}
	if i := slices.IndexFunc(w.review.Shots, func(shot coach.Shot) bool { return shot.Ply == ply }); i >= 0 {
		return remarkOnShot(w.review.Shots[i])
	}
	return remark{}
}

var verdictWords = map[coach.Verdict]string{
	coach.Best: "The best move.", coach.Good: "A good move.",
	coach.Inaccuracy: "An inaccuracy.", coach.Mistake: "A mistake.", coach.Blunder: "A blunder.",
}

func remarkOnMove(j coach.Judgement) remark {
	switch {
	case j.Forced:
		return remark{words: "The only move."}
	case j.Verdict.Sound():
		return remark{word: string(j.Verdict), words: verdictWords[j.Verdict]}
	}
	r := remark{word: string(j.Verdict), words: verdictWords[j.Verdict] + " " + j.Reason, slip: true}
	if len(j.BestEvents) > 0 && j.BestEvents[0].To != "" {
		r.cells = []string{j.BestEvents[0].To}
	}
	return r
}

func remarkOnNotes(review *coach.Review, ply int) (r remark) {
	for _, round := range review.Rounds {
		for _, note := range round.Notes {
			if note.Ply != ply {
				continue
			}
			r.words = strings.TrimSpace(r.words + " " + note.Text)
			if !r.slip {
				r.word, r.slip, r.cells = string(note.Verdict), !note.Verdict.Sound(), note.Cells
			}
		}
	}
	return r
}

func remarkOnShot(shot coach.Shot) remark {
	chance, best := coach.Percent(shot.Chance), coach.Percent(shot.BestChance)
	r := remark{word: chance, words: "That shot's chance was " + chance}
	if r.slip = chance != best; r.slip {
		r.words, r.cells = r.words+", and one at "+shot.BestTarget+" had "+best+".", []string{shot.BestTarget}
	} else {
		r.words += ", the best on offer."
	}
	return r
}
