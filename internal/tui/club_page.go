package tui

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"parlor/internal/app"
	"parlor/internal/tui/canvas"
	"parlor/internal/tui/view"
)

// clubPage lists all that can be done at a server's club.
type clubPage struct {
	app *model
	club
	entries []entry
	// at is the entry in hand, and top the first line on show.
	at, top int
	note    canvas.Span
	// working is set while something is on its way, and lost while the server cannot be read.
	working bool
	lost    string
}

type pollMsg struct{}

func nextPoll() tea.Cmd { return tea.Tick(pollEvery, func(time.Time) tea.Msg { return pollMsg{} }) }

// poll reads the club if it is on show, and otherwise only the inbox.
func (a *model) poll() tea.Cmd {
	if page, ok := a.page.(*clubPage); ok {
		known := page.club
		return page.read(func(ctx context.Context) (club, error) { return a.remote.pollClub(ctx, known) }, nextPoll)
	}
	return a.errand(func() sequel {
		inbox, err := a.remote.Client.Inbox(a.ctx)
		return func() tea.Cmd {
			if err == nil {
				a.inbox = inbox
			}
			return nextPoll()
		}
	})
}

// showClub opens on what was last known, and reads the club again.
func (a *model) showClub(note canvas.Span) tea.Cmd {
	if a.club == nil {
		a.club = &clubPage{app: a}
	}
	a.page, a.club.note, a.club.at = a.club, note, 0
	return a.club.refresh()
}

func (p *clubPage) refresh() tea.Cmd {
	return p.read(p.app.remote.readClub, func() tea.Cmd { return nil })
}

func (p *clubPage) read(read func(context.Context) (club, error), then sequel) tea.Cmd {
	a := p.app
	a.reads++
	number := a.reads
	return a.errand(func() sequel {
		latest, err := read(a.ctx)
		return func() tea.Cmd {
			switch {
			case number != a.reads: // A later one is on its way.
			case err != nil:
				p.lost = sentence(err)
			default:
				p.show(latest)
				return tea.Batch(p.goToBegun(), then())
			}
			return then()
		}
	})
}

// show keeps the same entry in hand, wherever it has moved to.
func (p *clubPage) show(latest club) {
	held := p.inHand()
	p.club, p.entries, p.lost, p.app.inbox = latest, latest.entries(p.app.remote.Games), "", latest.inbox
	if i := slices.IndexFunc(p.entries, func(e entry) bool { return e.id == held.id }); i >= 0 && p.at > 0 {
		p.at = i
	}
	p.at = max(0, min(p.at, len(p.entries)-1))
}

func (p *clubPage) inHand() entry {
	if p.at < len(p.entries) {
		return p.entries[p.at]
	}
	return entry{}
}

// goToBegun takes the player to a live game that waits for them.
func (p *clubPage) goToBegun() tea.Cmd {
	if p.app.page != p || p.working {
		return nil
	}
	if id := p.app.remote.newlyBegun(p.inbox); id != "" {
		return p.enter(func(ctx context.Context) (*sitting, error) { return p.app.remote.enter(ctx, id, "") })
	}
	return nil
}

// work runs one errand at a time. A refusal is shown, and the club read again.
func (p *clubPage) work(do func(context.Context) (sequel, error)) tea.Cmd {
	if p.working {
		return nil
	}
	p.working = true
	return p.app.errand(func() sequel {
		then, err := do(p.app.ctx)
		return func() tea.Cmd {
			if p.working = false; err != nil {
				p.note = canvas.Span{Text: sentence(err), Style: canvas.Alarm}
				return p.refresh()
			}
			return then()
		}
	})
}

func (p *clubPage) enter(open func(context.Context) (*sitting, error)) tea.Cmd {
	return p.work(func(ctx context.Context) (sequel, error) {
		s, err := open(ctx)
		return func() tea.Cmd {
			cmd, _ := p.app.sitAt(s, nil)
			return cmd
		}, err
	})
}

func (p *clubPage) press(key string) tea.Cmd {
	const page = 8
	a, held := p.app, p.inHand()
	p.note = canvas.Span{}
	switch chosen := (key == "enter" || key == " ") && held.id != ""; {
	case key == "q" || key == "esc":
		return tea.Quit
	case p.working:
	case key == "n" || key == "]":
		return p.enter(func(ctx context.Context) (*sitting, error) { return a.remote.next(ctx, "") })
	case p.Me == nil && (slices.Contains([]string{"c", "f", "a", "i"}, key) || chosen && (held.section == hereNow || held.section == challenges)):
		a.page = newJoin(a)
	case key == "c":
		a.page = newChallenge(a, app.Person{})
	case key == "f":
		a.page = newFind(a)
	case key == "a":
		return p.addDevice()
	case (key == "d" || key == "delete") && held.declinable:
		return p.work(func(ctx context.Context) (sequel, error) {
			return p.refresh, a.remote.Client.DropChallenge(ctx, held.id)
		})
	case chosen && held.section == hereNow:
		a.page = newChallenge(a, app.Person{ID: held.id, Name: held.title})
	case chosen && held.section != sent:
		return p.enter(func(ctx context.Context) (*sitting, error) { return a.remote.open(ctx, held) })
	default:
		step := steps[key].Y + page*(steps[key].X+map[string]int{"pgup": -1, "pgdown": 1}[key])
		p.at = max(0, min(p.at+step, len(p.entries)-1))
	}
	return nil
}

func (p *clubPage) tap(meaning string) tea.Cmd {
	if p.hover(meaning); itemOf(meaning) >= 0 {
		meaning = "enter"
	}
	return p.press(meaning)
}

func (p *clubPage) hover(meaning string) {
	if item := itemOf(meaning); item >= 0 && item < len(p.entries) {
		p.at = item
	}
}

// drawHeading names the club, and returns the column after.
func (a *model) drawHeading(c canvas.Canvas, heading string) int {
	x := c.Put(c.Put(0, 0, " CLUB ", canvas.Chip)+1, 0, heading, canvas.Strong)
	return c.Put(x, 0, canvas.Clip(" at "+a.remote.Link.Server.Host, c.W-x), canvas.Muted)
}

func (p *clubPage) draw(c canvas.Canvas) {
	c = c.Centre(80, 30)
	if p.Me == nil {
		p.app.drawHeading(c, "A guest")
	} else if x, ratings := p.app.drawHeading(c, p.Me.Name), p.ratings(p.app.remote.Games, p.Me.ID); x+canvas.Width(ratings)+2 <= c.W {
		c.Put(c.W-canvas.Width(ratings), 0, ratings, canvas.Muted)
	}
	said := p.note
	switch {
	case p.lost != "":
		said = canvas.Span{Text: p.lost + " Trying again.", Style: canvas.Alarm}
	case p.working:
		said = canvas.Span{Text: "One moment…", Style: canvas.Muted}
	case said.Text == "" && p.Me != nil && p.Me.Suspended:
		said = canvas.Span{Text: sentence(app.ErrSuspended), Style: canvas.Alarm}
	}
	keys := canvas.Flow(keyLines(p.keys()), c.W-1)
	foot := c.H - len(keys) - len(canvas.Wrap(said.Text, c.W-1))
	p.drawEntries(c.Part(0, 2, c.W, foot-2))
	c.Part(1, 0, c.W-1, c.H).Paragraph(foot, said.Text, said.Style)
	for i, line := range keys {
		c.Write(1, c.H-len(keys)+i, line)
	}
}

func (p *clubPage) drawEntries(c canvas.Canvas) {
	if len(p.entries) == 0 && p.Club {
		card := c.Centre(48, 6).Box(canvas.Rule)
		card.Middle(1, "Nobody else is here just now.", canvas.Strong)
		card.Middle(2, map[bool]string{true: "Press c to leave a challenge.", false: "Press i to join the club."}[p.Me != nil], canvas.Muted)
		return
	}
	var lines []canvas.Line
	held := 0
	for i, e := range p.entries {
		if i == 0 || e.section != p.entries[i-1].section {
			if i > 0 {
				lines = append(lines, nil)
			}
			count := len(slices.DeleteFunc(slices.Clone(p.entries), func(other entry) bool { return other.section != e.section }))
			lines = append(lines, canvas.Say(" "+string(e.section), canvas.Accent).And(fmt.Sprint(" ", count), canvas.Muted))
		}
		pointer, style, words := " ", canvas.Strong, canvas.Muted
		if i == p.at {
			pointer, style, words, held = "▸", canvas.Chip, canvas.Plain, len(lines)
		}
		line := canvas.Say(pointer, canvas.Accent).And(fmt.Sprintf(" %-5s ", e.title), style)
		room := c.W - line.Width() - 1
		detail := canvas.Clip(e.detail, room)
		lines = append(lines, line.And(" "+detail+strings.Repeat(" ", max(0, room-canvas.Width(detail))), words).Tapping(tapOn(i)))
	}
	p.top = max(0, min(p.top, held-1, len(lines)-c.H), held-c.H+1)
	for y, line := range lines[min(p.top, len(lines)):] {
		c.Write(0, y, line)
	}
	if p.top+c.H < len(lines) {
		c.Put(c.W-7, c.H-1, " ↓ more", canvas.Accent)
	}
}

func (p *clubPage) keys() (keys []view.Key) {
	key := func(name, does string) view.Key { return view.Key{Name: name, Label: name, Does: does} }
	held := p.inHand()
	if does := map[section]string{yourMove: "play", otherMove: "open", challenges: accept, hereNow: "challenge", toWatch: "watch"}[held.section]; does != "" {
		keys = append(keys, view.Key{Name: "enter", Label: "Enter", Does: does})
	}
	if held.declinable {
		keys = append(keys, key("d", map[section]string{challenges: decline, sent: "withdraw"}[held.section]))
	}
	if len(waitingGames(p.inbox)) > 0 {
		keys = append(keys, key("n", "next game"))
	}
	if p.Me == nil {
		return append(keys, key("i", "join"), key("q", quit))
	}
	return append(keys, key("c", "new challenge"), key("f", "find a member"), key("a", "add a device"), key("q", quit))
}

// title is the window's, which says how much waits for the player.
func (a *model) title() string {
	here := ""
	if a.play != nil {
		here = a.play.now.ID
	}
	waiting := len(otherGames(a.inbox, here)) + len(a.inbox.Challenges)
	if a.play != nil && a.play.withFriend() && a.play.myTurn() && !ready(a.play.now) {
		waiting++
	}
	if waiting > 0 {
		return fmt.Sprintf("(%d) Parlor", waiting)
	}
	return "Parlor"
}
