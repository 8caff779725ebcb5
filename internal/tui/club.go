package tui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"parlor/internal/app"
	"parlor/internal/app/table"
	"parlor/internal/box"
	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/prose"
	"parlor/internal/textfile"
)

const (
	// pollEvery is how often the inbox is read, which also tells the club that one is here.
	pollEvery = 3 * time.Second
	// wholeEvery is how many polls can pass before the rest of the club is read again.
	wholeEvery = 3
)

var errNoNext = errors.New("no other game is waiting for your move")

// club is a server's club as it was last read. Both frames show it.
type club struct {
	app.Standing
	inbox app.Inbox
	lobby app.Lobby
	// games are the caller's unfinished ones, whoever is to move.
	games []app.Summary
	// polls have read only the inbox since the rest was read.
	polls int
}

func (r Remote) readClub(ctx context.Context) (c club, err error) {
	if c.Standing, err = r.Client.Standing(ctx); errors.Is(err, problem.NotFound) || err == nil && !c.Club {
		return c, fmt.Errorf("%s has no club: ask for a link to a game there", r.Client.Address())
	} else if err != nil {
		return c, err
	}
	if c.inbox, err = r.Client.Inbox(ctx); err != nil {
		return c, err
	}
	// A closed club shows a guest nothing.
	if c.lobby, err = r.Client.Lobby(ctx); err != nil && !errors.Is(err, problem.Forbidden) {
		return c, err
	}
	c.games, err = r.Client.Unfinished(ctx)
	return c, err
}

// pollClub brings a club up to date, with few requests while little changes.
func (r Remote) pollClub(ctx context.Context, c club) (club, error) {
	inbox, err := r.Client.Inbox(ctx)
	if err != nil {
		return c, err
	}
	if c.polls++; c.polls >= wholeEvery || !slices.Equal(idsIn(inbox), idsIn(c.inbox)) {
		return r.readClub(ctx)
	}
	c.inbox = inbox
	return c, nil
}

// waitingGames are the ids of an inbox's games, the most urgent first.
func waitingGames(inbox app.Inbox) []string {
	ids := labelled(inbox.Begun, func(g app.ClubGame) string { return g.ID })
	for _, g := range inbox.YourMove {
		if !slices.Contains(ids, g.ID) {
			ids = append(ids, g.ID)
		}
	}
	return ids
}

func idsIn(inbox app.Inbox) []string {
	return append(waitingGames(inbox), labelled(slices.Concat(inbox.Challenges, inbox.Sent), func(c app.Challenge) string { return c.ID })...)
}

// otherGames are those that wait, but for one.
func otherGames(inbox app.Inbox, except string) []string {
	return slices.DeleteFunc(waitingGames(inbox), func(id string) bool { return id == except })
}

// next enters the most urgent game that waits, but for one.
func (r Remote) next(ctx context.Context, except string) (*sitting, error) {
	inbox, err := r.Client.Inbox(ctx)
	if err != nil {
		return nil, err
	}
	if others := otherGames(inbox, except); len(others) > 0 {
		return r.enter(ctx, others[0], "")
	}
	return nil, errNoNext
}

// open enters an entry's game, or the one that accepting it makes.
func (r Remote) open(ctx context.Context, e entry) (*sitting, error) {
	id := e.id
	if e.section == challenges {
		var err error
		if id, err = r.Client.Accept(ctx, e.id); err != nil {
			return nil, err
		}
	}
	return r.enter(ctx, id, "")
}

// findMember is the one member whose name is, or holds, some text.
func (r Remote) findMember(ctx context.Context, name string) (app.Person, error) {
	found, err := r.Client.FindMembers(ctx, name)
	switch exact := slices.IndexFunc(found, func(p app.Person) bool { return textfile.Fold(p.Name) == textfile.Fold(name) }); {
	case err != nil:
		return app.Person{}, err
	case exact >= 0 || len(found) == 1:
		return found[max(exact, 0)], nil
	case len(found) == 0:
		return app.Person{}, fmt.Errorf("no member is called %s", textfile.Quote(name))
	}
	return app.Person{}, fmt.Errorf("%s could be %s", textfile.Quote(name), prose.List(labelled(found, func(p app.Person) string { return p.Name }), "or"))
}

// section is the heading of one of the club's lists.
type section string

const (
	yourMove   section = "Your move"
	challenges section = "Challenges"
	sent       section = "Your challenges"
	otherMove  section = "Your other games"
	hereNow    section = "Here now"
	toWatch    section = "To watch"
)

// entry is one line of the club: a game, a challenge or a member.
type entry struct {
	section section
	id      string
	// title is a game's, or a member's name.
	title, detail string
	// declinable is set on a challenge that the caller can be rid of.
	declinable bool
}

func (c club) entries(games box.Boxes) (all []entry) {
	listed := map[string]bool{}
	add := func(in section, id, name string, declinable bool, facts ...string) {
		if b, err := games.Find(name); err == nil && in != hereNow {
			name = b.Info().Title
		}
		if facts = slices.DeleteFunc(facts, func(fact string) bool { return fact == "" }); !listed[id] {
			listed[id], all = true, append(all, entry{in, id, name, strings.Join(facts, " · "), declinable})
		}
	}
	for _, g := range c.inbox.Begun {
		add(yourMove, g.ID, g.Game, false, pairing(g), "has begun", ratedText(g.Rated))
	}
	for _, g := range c.inbox.YourMove {
		add(yourMove, g.ID, g.Game, false, against(g.Summary), leftText(g.LeftMS), ratedText(g.Rated), g.Layout)
	}
	for _, offer := range c.inbox.Challenges {
		add(challenges, offer.ID, offer.Game, true, c.rated(offer.From, offer.Game)+" challenges you", terms(games, offer, true))
	}
	for _, offer := range c.lobby.Challenges {
		if !c.isMe(offer.From) {
			add(challenges, offer.ID, offer.Game, false, c.rated(offer.From, offer.Game)+" will play anyone", terms(games, offer, true))
		}
	}
	for _, offer := range c.inbox.Sent {
		to := "to " + cmp.Or(offer.To.Name, "anyone")
		if offer.Declined {
			to = "declined by " + offer.To.Name
		}
		add(sent, offer.ID, offer.Game, true, to, terms(games, offer, false))
	}
	for _, g := range c.games {
		if !g.Damaged && len(g.Mine) > 0 {
			add(otherMove, g.ID, g.Game, false, against(g), g.Layout)
		}
	}
	for _, member := range c.lobby.Here {
		if !c.isMe(member) {
			add(hereNow, member.ID, member.Name, false, c.ratings(games, member.ID))
		}
	}
	for _, g := range c.lobby.Games {
		add(toWatch, g.ID, g.Game, false, pairing(g), map[bool]string{true: "live", false: "slow"}[g.Live], ratedText(g.Rated))
	}
	return all
}

func (c club) isMe(member app.Person) bool { return c.Me != nil && c.Me.ID == member.ID }

// rated is a member's name, with their rating at a game if they have played it.
func (c club) rated(member app.Person, name string) string {
	if r := c.lobby.Ratings[member.ID][name]; r.Games > 0 {
		return member.Name + " (" + ratingText(r.Rating, r.Provisional) + ")"
	}
	return member.Name
}

func (c club) ratings(games box.Boxes, member string) string {
	var facts []string
	for _, b := range games {
		if r := c.lobby.Ratings[member][b.Info().Name]; r.Games > 0 {
			facts = append(facts, b.Info().Title+" "+ratingText(r.Rating, r.Provisional))
		}
	}
	return strings.Join(facts, " · ")
}

func pairing(g app.ClubGame) string {
	const gone = "a former member"
	return cmp.Or(g.Sides[game.First].Member.Name, gone) + " v " + cmp.Or(g.Sides[game.Second].Member.Name, gone)
}

func against(g app.Summary) string {
	if len(g.Mine) != 1 || !g.Mine[0].Plays() {
		return "two players"
	}
	other := g.Seats[g.Mine[0].Other()]
	if other.Team != nil {
		return "against a team"
	}
	return "against " + cmp.Or(other.Name, other.Character.Name, other.Title, "a friend")
}

func ratedText(rated bool) string { return map[bool]string{true: "rated"}[rated] }

func leftText(milliseconds *int64) string {
	if milliseconds == nil {
		return ""
	}
	return prose.Span(time.Duration(*milliseconds)*time.Millisecond) + " left"
}

// terms are a challenge's, for whoever made it or for whoever can accept it.
func terms(games box.Boxes, offer app.Challenge, accepting bool) string {
	facts := []string{"no clock", ratedText(offer.Rated), "", offer.Layout, offer.Variant, ""}
	if offer.Clock != nil {
		facts[0] = clockLabel(offer.Clock)
	}
	if b, err := games.Find(offer.Game); err == nil && offer.Seat != nil && offer.Seat.Plays() {
		seat := *offer.Seat
		if accepting {
			seat = seat.Other()
		}
		facts[2] = "you play " + b.Info().Seats[seat]
	}
	if offer.Position != "" {
		facts[len(facts)-1] = "from a set position"
	}
	return strings.Join(slices.DeleteFunc(facts, func(fact string) bool { return fact == "" }), " · ")
}

// clubClocks are those that the full screen offers for a challenge.
var clubClocks = append(slices.Clone(clocks), &table.Control{Days: 1}, &table.Control{Days: 3}, &table.Control{Days: 7})
