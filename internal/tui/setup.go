package tui

import (
	"image"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"parlor/internal/app/table"
	"parlor/internal/game"
	"parlor/internal/prose"
	"parlor/internal/tui/canvas"
	"parlor/internal/tui/view"
)

// setup is the page on which a new game is arranged.
type setup struct {
	app *model
	form
	submission
	box     playable
	request Request
	// layouts are the levels or maps that the owner can play.
	layouts []game.Layout
	at      int
}

// form is what differs between one kind of set-up and another.
type form struct {
	heading, verb string
	dials         func() []dial
	submit        func() tea.Cmd
}

// dial is one thing that can be set.
type dial struct {
	name   string
	labels []string
	at     int
	set    func(int)
}

var clocks = []*table.Control{nil, {Seconds: 60}, {Seconds: 180, Increment: 2}, {Seconds: 300}, {Seconds: 600, Increment: 5}, {Seconds: 1800}}

func newSetup(a *model, b playable) *setup {
	s := &setup{app: a, box: b, request: Request{Game: b.Info().Name, Side: b.Info().Seats[game.First], Versus: b.Usual[game.Second]}}
	s.form = form{"A new game", "Play", s.gameDials, s.play}
	if b.Layouts == nil {
		return s
	}
	library, _ := a.parlor.Library(a.parlor.caller(), b.Info().Name) // It has layouts.
	listed, err := library.List(a.ctx)
	if err != nil {
		s.note, s.layouts = sentence(err), b.Layouts.Shipped()
	}
	for _, each := range listed.Layouts {
		s.layouts = append(s.layouts, each.Layout)
	}
	s.request.Setup.Layout = s.layouts[max(0, slices.IndexFunc(s.layouts, func(l game.Layout) bool { return l.Name == b.Info().Featured }))]
	return s
}

func (s *setup) play() (cmd tea.Cmd) {
	cmd, s.note = s.app.sitAt(s.app.parlor.enter(s.app.ctx, s.request))
	return cmd
}

func (s *setup) gameDials() []dial {
	info, side := s.box.Info(), s.side()
	opponents := append(s.box.OpponentsFor(side.Other()), game.Opponent{Name: table.Human, Title: "A friend, here"})
	players := labelled(opponents, func(o game.Opponent) string { return o.Name })
	titles := labelled(opponents, s.box.grade)
	dials := []dial{
		{"Opponent", titles, slices.Index(players, s.request.Versus), func(i int) { s.request.Versus = players[i] }},
		{"You play", info.Seats[:], int(side), s.takeSide},
	}
	return append(append(dials, s.boardDials()...), s.clockDial(clocks))
}

// boardDials set the layout and the variant, if the game has them.
func (s *setup) boardDials() (dials []dial) {
	if s.layouts != nil {
		names := labelled(s.layouts, func(l game.Layout) string { return l.Name })
		dials = append(dials, dial{prose.Capital(s.box.Layouts.Noun()), names, slices.Index(names, s.request.Setup.Layout.Name), func(i int) {
			s.request.Setup.Layout = s.layouts[i]
			if !slices.Contains(s.variants(), s.request.Setup.Variant) {
				s.request.Setup.Variant = ""
			}
		}})
	}
	if variants := s.variants(); len(variants) > 0 {
		dials = append(dials, dial{prose.Capital(s.box.Info().VariantNoun), labelled(variants, prose.Capital), max(0, slices.Index(variants, s.request.Setup.Variant)),
			func(i int) { s.request.Setup.Variant = variants[i] }})
	}
	return dials
}

func (s *setup) clockDial(clocks []*table.Control) dial {
	return dial{"Clock", labelled(clocks, clockLabel), slices.Index(clocks, s.request.Clock), func(i int) { s.request.Clock = clocks[i] }}
}

func (s *setup) side() game.Seat {
	seats := s.box.Info().Seats
	return game.Seat(slices.Index(seats[:], s.request.Side))
}

func (s *setup) takeSide(side int) {
	other := game.Seat(side).Other()
	s.request.Side = s.box.Info().Seats[side]
	if !s.box.offers(s.request.Versus, other) && s.request.Versus != table.Human {
		s.request.Versus = s.box.Usual[other]
	}
}

// variants are those that the rules accept on the chosen layout.
func (s *setup) variants() []string {
	return slices.DeleteFunc(slices.Clone(s.box.Info().Variants), func(variant string) bool {
		_, err := s.box.Start(game.Setup{Layout: s.request.Setup.Layout, Variant: variant})
		return err != nil
	})
}

func labelled[T any](things []T, label func(T) string) []string {
	labels := make([]string, len(things))
	for i, thing := range things {
		labels[i] = label(thing)
	}
	return labels
}

func clockLabel(clock *table.Control) string {
	if clock == nil {
		return "None"
	}
	if clock.Days > 0 {
		return prose.Count(clock.Days, "day") + " a move"
	}
	label := prose.Count(int(clock.Seconds/60), "minute")
	if int(clock.Seconds)%60 != 0 {
		label = prose.Count(int(clock.Seconds), "second")
	}
	if clock.Increment > 0 {
		label += " + " + strconv.Itoa(int(clock.Increment)) + " s"
	}
	return label
}

func (s *setup) press(key string) (cmd tea.Cmd) {
	dials, step := s.dials(), steps[key]
	s.note = ""
	switch key {
	case "enter":
		cmd = s.submit()
	case "esc", "m", "backspace":
		s.app.showMenu()
	case "q":
		return tea.Quit
	case "?":
		s.app.page = newManual(s.app, s.box, nil)
	case "tab":
		step.Y = 1
	case " ":
		step.X = 1
	}
	s.at = (s.at + step.Y + len(dials)) % len(dials)
	if d := dials[s.at]; step.X != 0 {
		d.set((d.at + step.X + len(d.labels)) % len(d.labels))
	}
	return cmd
}

// tap takes a key, or a dial's item and the key that turns it.
func (s *setup) tap(meaning string) tea.Cmd {
	s.hover(meaning)
	return s.press(meaning[strings.LastIndex(meaning, ":")+1:])
}

func (s *setup) hover(meaning string) {
	item, _, _ := strings.Cut(meaning, ":")
	if at := itemOf(item); at >= 0 && at < len(s.dials()) {
		s.at = at
	}
}

func (s *setup) draw(c canvas.Canvas) {
	const formWidth = 32
	c = c.Centre(110, 30)
	form, dials := c.Part(0, 2, formWidth, c.H-4), s.dials()
	if state, err := s.box.Start(s.request.Setup); err == nil && c.W >= 2*formWidth {
		scene, picture := view.Scene{View: state.View(game.Spectator), Still: true}, s.box.New()
		picture.Sync(scene)
		size := picture.Fit(scene, image.Pt(c.W-formWidth, c.H-4))
		c = c.Centre(formWidth+size.X+1, max(size.Y+4, 24))
		form = c.Part(0, 2, formWidth, c.H-4)
		picture.Draw(c.Part(c.W-size.X, 2, size.X, size.Y), scene)
	}
	c.Put(c.Put(0, 0, " "+strings.ToUpper(s.box.Info().Title)+" ", canvas.Chip)+1, 0, s.heading, canvas.Strong)
	y, pitch := 0, 1
	if form.H >= 2*len(dials)+6 {
		y, pitch = form.Part(1, 0, form.W-3, form.H).Paragraph(0, s.box.Blurb, canvas.Muted)+1, 2
	}
	for i, d := range dials {
		s.drawDial(form.Part(0, y+i*pitch, form.W-1, 1), i, d)
	}
	button := form.Part(1, y+len(dials)*pitch, form.W-3, 3)
	button.Box(canvas.Accent).Middle(0, " ▶ "+s.verb+" ", canvas.Chip)
	button.Tap("enter")
	if s.request.Versus != "" {
		s.drawOpponent(form, y+1, y+len(dials)*pitch+button.H, pitch > 1)
	}
	c.Put(0, c.H-2, canvas.Clip(s.note, c.W), canvas.Alarm)
	c.Write(0, c.H-1, legend(c.W, view.Key{Name: "enter", Label: "Enter", Does: strings.ToLower(s.verb)}, view.Key{Label: "↑↓", Does: "choose"},
		view.Key{Label: "←→", Does: "change"}, view.Key{Name: "esc", Label: "Esc", Does: "back"}, view.Key{Name: "?", Label: "?", Does: "rules"}))
}

// drawOpponent shows who will play: a portrait at the foot of the form if there
// is room, or else a name under the first dial.
func (s *setup) drawOpponent(form canvas.Canvas, underDial, foot int, spaced bool) {
	switch opponent := s.box.Identify(s.request.Versus, s.side().Other()); {
	case opponent.Character.Name == "":
	case form.Solid() && form.H-foot >= view.FaceHeight:
		s.box.drawOpponent(form.Part(3, foot, form.W-3, view.FaceHeight), opponent)
	case spaced:
		name := s.box.Faces[opponent.Character.Face].Small + " " + opponent.Character.Name
		form.Part(nameWidth, underDial, form.W-nameWidth-2, 1).Middle(0, name, canvas.Muted)
	}
}

const nameWidth = 10

// dialValue is the part of a dial's row between its arrows.
func dialValue(row canvas.Canvas) canvas.Canvas {
	return row.Part(nameWidth+1, 0, row.W-nameWidth-3, 1)
}

func (s *setup) drawDial(c canvas.Canvas, i int, d dial) {
	item, name, arrows, value := tapOn(i), canvas.Muted, canvas.Rule, canvas.Plain
	if i == s.at {
		name, arrows, value = canvas.Strong, canvas.Accent, canvas.Accent
		c.Put(0, 0, "▸", canvas.Accent)
	}
	c.Put(1, 0, d.name, name)
	c.Put(nameWidth, 0, "‹", arrows)
	c.Put(c.W-2, 0, "›", arrows)
	dialValue(c).Middle(0, d.labels[max(d.at, 0)], value)
	c.Tap(item + ":right")
	c.Part(nameWidth-1, 0, 3, 1).Tap(item + ":left")
}
