package tui

import (
	"context"
	"slices"

	tea "charm.land/bubbletea/v2"

	"parlor/internal/app"
	"parlor/internal/game"
	"parlor/internal/tui/canvas"
)

// challenge is the set-up page, with the dials of a game between members.
type challenge struct {
	*setup
	// rivals begin with the zero Person, who is anyone.
	rivals []app.Person
	rival  int
	// side is 0 if chance decides, or else one more than the seat.
	side  int
	rated bool
}

func newChallenge(a *model, to app.Person) page {
	c := &challenge{rivals: []app.Person{{}}, rated: true}
	for _, member := range append([]app.Person{to}, a.club.lobby.Here...) {
		if !a.club.isMe(member) && !slices.ContainsFunc(c.rivals, func(p app.Person) bool { return p.ID == member.ID }) {
			c.rivals = append(c.rivals, member)
		}
	}
	if to.ID != "" {
		c.rival = 1
	}
	c.setup = &setup{app: a, form: form{"A challenge", "Challenge", c.dials, c.submit}}
	c.request.Clock = clubClocks[4]
	c.choose(playables(a.remote.Games)[0])
	return c.setup
}

// choose offers only the layouts that every server has.
func (c *challenge) choose(b playable) {
	c.box, c.layouts, c.request.Setup = b, nil, game.Setup{Layout: b.Featured()}
	if b.Layouts != nil {
		c.layouts = b.Layouts.Shipped()
	}
}

func (c *challenge) dials() []dial {
	games, info := playables(c.app.remote.Games), c.box.Info()
	titles, names := labelled(games, func(b playable) string { return b.Info().Title }), labelled(c.rivals, func(p app.Person) string { return p.Name })
	names[0] = "Anyone"
	return append([]dial{
		{"Game", titles, slices.Index(titles, info.Title), func(i int) { c.choose(games[i]) }},
		{"Against", names, c.rival, func(i int) { c.rival = i }},
		c.clockDial(clubClocks),
		{"Rated", []string{"No", "Yes"}, map[bool]int{true: 1}[c.rated], func(i int) { c.rated = i == 1 }},
		{"You play", append([]string{"Either side"}, info.Seats[:]...), c.side, func(i int) { c.side = i }},
	}, c.boardDials()...)
}

func (c *challenge) submit() tea.Cmd {
	a := c.app
	asked := app.NewChallenge{
		Game: c.box.Info().Name, To: c.rivals[c.rival].ID, Rated: c.rated, Clock: c.request.Clock, Start: startOn(c.box, c.request.Setup),
	}
	if c.side > 0 {
		asked.Seat = new(game.Seat(c.side - 1))
	}
	return a.submit(&c.submission, func(ctx context.Context) (sequel, error) {
		return func() tea.Cmd { return a.showClub(canvas.Span{Text: challengeMade(asked), Style: canvas.Good}) }, a.remote.Client.Challenge(ctx, asked)
	})
}

// startOn names a shipped layout, so that the server uses its own copy.
func startOn(b playable, setup game.Setup) app.Start {
	start := app.Start{Variant: setup.Variant}
	if b.Layouts != nil {
		*map[bool]*string{true: &start.Map, false: &start.Level}[b.Layouts.Noun() == "map"] = setup.Layout.Name
	}
	return start
}

func challengeMade(asked app.NewChallenge) string {
	if asked.Clock != nil && asked.Clock.Days > 0 {
		return "Your challenge is made. You need not wait for it to be accepted."
	}
	return "Your challenge is made. The game opens here when it is accepted."
}
