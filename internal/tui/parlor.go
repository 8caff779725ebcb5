// Package tui is Parlor in a terminal: a full-screen frame, and a plain one for
// pipes and screen readers. Neither asks which game it holds.
package tui

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"parlor/internal/app"
	"parlor/internal/app/table"
	"parlor/internal/box"
	"parlor/internal/engine/arena"
	"parlor/internal/game"
	"parlor/internal/prose"
	"parlor/internal/textfile"
	"parlor/internal/tui/view"
)

// Parlor is what the terminal plays with.
type Parlor struct {
	*app.App
	// Seed, if set, decides chance in a game that is begun from a Request.
	Seed *uint64
	// Profile is who plays, if not the local owner.
	Profile app.Owner
}

func (p Parlor) caller() app.Caller { return app.Caller{Owner: cmp.Or(p.Profile, app.Local().Owner)} }

// Request is what someone asks to play. The zero Request asks for the menu.
type Request struct {
	Game string
	// Continue asks for the latest unfinished game, of Game if that is set.
	Continue bool
	// Versus is the other player, and Side the asker's. Each has a default.
	Versus, Side string
	Setup        game.Setup
	Clock        *table.Control
	// Goal, if set, decides all but Side. Stop numbers one of the quest's stops or a puzzle, or is 0 for the next.
	Goal Goal
	Stop int
}

// playable is a game that a terminal can show.
type playable struct {
	box.Box
	view.Kit
}

func (p Parlor) box(name string) (playable, error) { return playableIn(p.Games(), name) }

func playableIn(games box.Boxes, name string) (playable, error) {
	g, err := games.Find(name)
	if err != nil {
		return playable{}, err
	}
	if g.Terminal == nil {
		return playable{}, fmt.Errorf("%s cannot be played in a terminal", g.Info().Title)
	}
	return playable{g, *g.Terminal}, nil
}

func (p Parlor) boxes() []playable { return playables(p.Games()) }

func playables(games box.Boxes) (all []playable) {
	for _, name := range games.Names() {
		if b, err := playableIn(games, name); err == nil {
			all = append(all, b)
		}
	}
	return all
}

// enter seats the asker at the game that they ask for.
func (p Parlor) enter(ctx context.Context, request Request) (*sitting, error) {
	if request.Continue {
		return p.latest(ctx, request.Game)
	}
	b, err := p.box(request.Game)
	if err != nil {
		return nil, err
	}
	seat, err := b.side(request)
	if err != nil {
		return nil, err
	}
	if request.Goal != "" {
		return p.pursue(ctx, request.Game, request.Goal, seat, request.Stop)
	}
	if request.Versus == table.Friend {
		return nil, fmt.Errorf("to play a friend at this keyboard, use --vs %s; to invite one, use parlor serve --share", table.Human)
	}
	asked := app.NewGame{Game: request.Game, Seats: make([]string, 2), Start: app.StartAs(request.Setup), Clock: request.Clock, Seed: p.Seed}
	asked.Seats[seat], asked.Seats[seat.Other()] = table.Human, cmp.Or(request.Versus, b.Usual[seat.Other()])
	seating, err := p.Create(ctx, p.caller(), asked)
	if err != nil {
		return nil, err
	}
	return p.sit(ctx, seating)
}

// offers reports whether the computer has that player for a seat.
func (b playable) offers(player string, seat game.Seat) bool {
	_, err := b.Opponent(player, seat)
	return err == nil
}

// side is the seat asked for, or else the one that the opponent leaves free.
func (b playable) side(request Request) (game.Seat, error) {
	seats := b.Info().Seats
	if request.Side == "" {
		if b.offers(request.Versus, game.First) && !b.offers(request.Versus, game.Second) {
			return game.Second, nil
		}
		return game.First, nil
	}
	for seat, names := range [2][]string{{seats[0], "first", "x"}, {seats[1], "second", "o"}} {
		if slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, request.Side) }) {
			return game.Seat(seat), nil
		}
	}
	return 0, fmt.Errorf("%s has no side %s: choose from %s, %s, first, second",
		b.Info().Title, textfile.Quote(request.Side), strings.ToLower(seats[0]), strings.ToLower(seats[1]))
}

// unfinished lists the games that can go on here, the latest first. A game with
// a friend elsewhere needs the server.
func (p Parlor) unfinished(ctx context.Context) ([]app.Summary, error) {
	return p.playedHere(ctx, app.Filter{Unfinished: true})
}

// finished lists those among the latest games that can be reviewed here.
func (p Parlor) finished(ctx context.Context) ([]app.Summary, error) {
	return p.playedHere(ctx, app.Filter{Finished: true, Limit: 50})
}

func (p Parlor) playedHere(ctx context.Context, filter app.Filter) ([]app.Summary, error) {
	page, err := p.List(ctx, p.caller(), filter)
	return slices.DeleteFunc(page.Games, func(g app.Summary) bool {
		_, unknown := p.box(g.Game)
		return unknown != nil || g.Damaged || len(g.Mine) == 0 || g.Seats[0].Kind == table.Remote || g.Seats[1].Kind == table.Remote
	}), err
}

func (p Parlor) latest(ctx context.Context, name string) (*sitting, error) {
	games, err := p.unfinished(ctx)
	if err != nil {
		return nil, err
	}
	for _, g := range games {
		if name == "" || strings.EqualFold(g.Game, name) {
			return p.resume(ctx, g.ID)
		}
	}
	return nil, fmt.Errorf("there is no unfinished %s to continue", strings.TrimSpace(name+" game"))
}

func (p Parlor) resume(ctx context.Context, id string) (*sitting, error) {
	seating, err := p.Tokens(ctx, p.caller(), id)
	if err != nil {
		return nil, err
	}
	return p.sit(ctx, seating)
}

// Round says how far a saved game has come, if it is played in rounds: "round 3 of 10".
func (p Parlor) Round(ctx context.Context, saved app.Summary) string {
	b, err := p.box(saved.Game)
	if err != nil || !b.Rounds || saved.Damaged {
		return ""
	}
	playback, err := p.Replay(ctx, p.caller(), saved.ID, app.Range{From: saved.Plies})
	if err != nil {
		return ""
	}
	last := playback.Start
	for frame := range playback.Frames {
		last = frame.View
	}
	round, _, _ := strings.Cut(b.New().Stage(view.Scene{View: last}), " · ")
	return strings.ToLower(round)
}

// playerTitle is a computer's name and how it plays: "Purl, strength 3". An
// outside engine goes by its command.
func (b playable) playerTitle(player string, seat game.Seat) string {
	if opponent := b.Identify(player, seat); opponent.Character.Name != "" {
		return opponent.Character.Name + ", " + strings.ToLower(b.grade(opponent))
	}
	return textfile.Printable(strings.TrimPrefix(player, arena.EnginePrefix))
}

// grade is how an opponent plays, in a player's words.
func (b playable) grade(opponent game.Opponent) string {
	return cmp.Or(b.Faces[opponent.Character.Face].Grade, opponent.Title, opponent.Name)
}

// sentence is a refusal as it is shown.
func sentence(err error) string { return prose.Capital(textfile.Printable(err.Error())) + "." }
