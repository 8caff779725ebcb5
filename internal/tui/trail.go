package tui

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"parlor/internal/app/progress"
	"parlor/internal/game"
	"parlor/internal/prose"
	"parlor/internal/tui/canvas"
	"parlor/internal/tui/view"
)

// trailPage offers one game's fair match, its daily, its puzzles and the stops of its quest.
type trailPage struct {
	app  *model
	box  playable
	rows []trailRow
	// at is the row in hand, and top the first on show.
	at, top       int
	heading, note string
}

type trailRow struct {
	goal Goal
	seat game.Seat
	stop progress.Stop
	// label is its line in the list, and mark goes at the end of that.
	label string
	mark  canvas.Line
	// title, subtitle and text are shown while it is in hand.
	title, subtitle, text string
}

// newTrail opens on a goal. For the quest, that is its next stop.
func newTrail(a *model, b playable, goal Goal) *trailPage {
	t, name := &trailPage{app: a, box: b}, b.Info().Name
	s, err := a.parlor.standing(a.ctx)
	for _, r := range s.ratingsAt(name) {
		t.rows = append(t.rows, fairRow(b, r))
	}
	if daily, has := s.today[name]; has {
		t.add(dailyRow(daily, s.Streak), goal == Today)
	}
	if b.Puzzles != nil {
		t.add(puzzlesRow(a.parlor.solved(a.ctx, b)), goal == Puzzle)
	}
	if err == nil && progress.HasQuest(b.Box) {
		var trail progress.Quest
		trail, err = a.parlor.Quest(a.ctx, a.parlor.caller(), name)
		t.heading = fmt.Sprintf("%s  ★ %d of %d", trail.Title, trail.Stars, trail.StarsInAll)
		for _, chapter := range trail.Chapters {
			for _, stop := range chapter.Stops {
				t.add(stopRow(b, chapter, stop), goal == Quest && stop.ID == trail.Next)
			}
		}
	}
	if err != nil {
		t.note = sentence(err)
	}
	return t
}

func (t *trailPage) add(row trailRow, inHand bool) {
	if inHand {
		t.at = len(t.rows)
	}
	t.rows = append(t.rows, row)
}

func fairRow(b playable, r progress.Rating) trailRow {
	rating := ratingText(r.Rating, r.Provisional)
	return trailRow{
		goal: Fair, seat: r.Seat, label: "Fair match" + strings.TrimPrefix(r.Title, b.Info().Title), mark: canvas.Say(rating, canvas.Muted),
		title: "A fair match", subtitle: "Against " + b.playerTitle(r.Fair.Name, r.Seat.Other()),
		text: fmt.Sprintf("Your rating is %s, from %s. A hint or an undo leaves a game unrated.", rating, prose.Count(r.Games, "rated game")),
	}
}

func dailyRow(daily progress.Daily, streak int) trailRow {
	row := trailRow{goal: Today, label: "Today's " + daily.Kind, title: daily.Title, subtitle: "The same for everyone today", text: dailyText(daily)}
	if daily.Done {
		row.mark = canvas.Say("done", canvas.Good)
	}
	if streak > 0 {
		row.text += " Your streak is " + prose.Count(streak, "day") + "."
	}
	return row
}

func puzzlesRow(solved []bool) trailRow {
	count := len(slices.DeleteFunc(slices.Clone(solved), func(done bool) bool { return !done }))
	return trailRow{
		goal: Puzzle, label: "Puzzles", mark: canvas.Say(fmt.Sprintf("%d of %d", count, len(solved)), canvas.Muted),
		title: "Puzzles", subtitle: "The easiest first", text: "Enter opens the next that you have not solved.",
	}
}

func stopRow(b playable, chapter progress.Chapter, stop progress.Stop) trailRow {
	row := trailRow{
		goal: Quest, stop: stop, label: fmt.Sprintf("%2d %s", stop.Number, stop.Title), text: stop.Lesson,
		title: stop.Title, subtitle: chapter.Title + " · against " + b.playerTitle(stop.Opponent.Name, stop.Seat.Other()),
	}
	if clock := stop.Clock; clock != nil {
		row.subtitle += fmt.Sprintf(" · %g s, and %g a move", clock.Seconds, clock.Increment)
	}
	for _, feat := range stop.Feats {
		row.mark = append(row.mark, starOf(feat)...)
	}
	return row
}

func starOf(feat progress.Feat) canvas.Line {
	if feat.Earned {
		return canvas.Say("★", canvas.Accent)
	}
	return canvas.Say("·", canvas.Muted)
}

func (t *trailPage) press(key string) (cmd tea.Cmd) {
	const page = 6
	t.note = ""
	switch key {
	case "esc", "backspace", "m":
		t.app.page = newMenu(t.app)
	case "q":
		return tea.Quit
	case "enter", " ":
		if len(t.rows) > 0 {
			cmd, t.note = t.app.pursue(t.box, t.rows[t.at].goal, t.rows[t.at].seat, t.rows[t.at].stop.Number)
		}
	default:
		step := steps[key].Y + page*steps[key].X + page*map[string]int{"pgup": -1, "pgdown": 1}[key]
		t.at = max(0, min(t.at+step, len(t.rows)-1))
	}
	return cmd
}

// pursue shows a goal, unless it could not be had.
func (a *model) pursue(b playable, goal Goal, seat game.Seat, stop int) (tea.Cmd, string) {
	if !b.isPuzzle(goal) {
		return a.sitAt(a.parlor.pursue(a.ctx, b.Info().Name, goal, seat, stop))
	}
	s, err := a.parlor.pose(a.ctx, b, goal, 0)
	if err != nil {
		return nil, sentence(err)
	}
	a.page = newPuzzle(a, s)
	return nil, ""
}

func (t *trailPage) tap(meaning string) tea.Cmd {
	if t.hover(meaning); itemOf(meaning) >= 0 {
		meaning = "enter"
	}
	return t.press(meaning)
}

func (t *trailPage) hover(meaning string) {
	if item := itemOf(meaning); item >= 0 && item < len(t.rows) {
		t.at = item
	}
}

func (t *trailPage) draw(c canvas.Canvas) {
	const listWidth, sideBySide, leastRows = 34, 72, 3
	c = c.Centre(80, len(t.rows)+4)
	c.Put(c.Put(0, 0, " "+strings.ToUpper(t.box.Info().Title)+" ", canvas.Chip)+1, 0, t.heading, canvas.Strong)
	body := c.Part(0, 2, c.W, c.H-4)
	list, detail := body.Part(0, 0, listWidth, body.H), body.Part(listWidth+3, 0, body.W-listWidth-4, body.H)
	if c.W < sideBySide {
		rows := max(leastRows, body.H-14)
		list, detail = body.Part(0, -1, body.W, rows), body.Part(0, rows-1, body.W, body.H-rows+2)
	}
	t.top = max(min(t.top, t.at), t.at-list.H+1)
	for y, row := range t.rows[t.top:min(len(t.rows), t.top+list.H)] {
		line, pointer, style := list.Part(0, y, list.W, 1), " ", canvas.Plain
		if t.top+y == t.at {
			pointer, style = "▸", canvas.Chip
			t.drawDetail(detail, row)
		}
		line.Write(0, 0, canvas.Say(pointer, canvas.Accent).And(" "+canvas.Clip(row.label, line.W-row.mark.Width()-3)+" ", style))
		line.Write(line.W-row.mark.Width(), 0, row.mark)
		line.Tap(tapOn(t.top + y))
	}
	c.Put(1, c.H-2, canvas.Clip(t.note, c.W-1), canvas.Alarm)
	c.Write(1, c.H-1, legend(c.W-1, view.Key{Name: "enter", Label: "Enter", Does: "play"}, view.Key{Name: "esc", Label: "Esc", Does: menu},
		view.Key{Name: "q", Label: "q", Does: quit}, view.Steering("move")))
}

// drawDetail gives a small window the feats first, since the game's rules page has the lesson too.
func (t *trailPage) drawDetail(c canvas.Canvas, row trailRow) {
	const roomy = 14
	y := 0
	if c.H >= roomy {
		c.Put(0, 0, row.title, canvas.Accent)
		y = c.Paragraph(1, row.subtitle, canvas.Muted) + 1
		y = c.Paragraph(y, row.text, canvas.Plain) + 1
	}
	for _, feat := range row.stop.Feats {
		c.Write(0, y, starOf(feat))
		y = c.Part(2, 0, c.W-2, c.H).Paragraph(y, feat.Text, canvas.Strong)
	}
	if c.H < roomy {
		c.Paragraph(y, row.text, canvas.Muted)
		return
	}
	if opponent := row.stop.Opponent; c.Solid() && c.H-y > view.FaceHeight && t.box.Faces[opponent.Character.Face].Portrait != nil {
		t.box.drawOpponent(c.Part(0, y+1, c.W, view.FaceHeight), opponent)
	}
}
