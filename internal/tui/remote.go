package tui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"

	"parlor/internal/app"
	"parlor/internal/box"
	"parlor/internal/client"
	"parlor/internal/problem"
	"parlor/internal/prose"
)

// Remote is a Parlor on a server, which the terminal reaches through its API.
type Remote struct {
	Client *client.Client
	Games  box.Boxes
	// Link leads to a game, or else to the club.
	Link client.Link
	// Name is what to be called there.
	Name string
	// Attended is set if a person types the plain frame's input, and can be asked about a rematch.
	Attended bool

	// visited holds the ids of the games that have been entered.
	visited *sync.Map
}

// afar is what only a game on a server has.
type afar struct {
	*client.Table
	// invitation has the links for friends whose places are free.
	invitation string
	// notice is said on arrival.
	notice string
	muted  bool
}

// FullScreen is Parlor.FullScreen, on the server.
func (r Remote) FullScreen(ctx context.Context, in io.Reader, out io.Writer) error {
	a, err := r.model(ctx)
	if err != nil {
		return err
	}
	return a.run(in, out)
}

// model opens on the link's game, or else on the club, or on its door for a guest.
func (r Remote) model(ctx context.Context) (*model, error) {
	r.visited = &sync.Map{}
	a := &model{ctx: ctx, remote: &r}
	if r.Link.Game != "" {
		s, err := r.enter(ctx, r.Link.Game, r.Link.Invite)
		if err == nil {
			a.page = newPlay(a, s)
		}
		return a, err
	}
	known, err := r.arrive(ctx)
	a.club = &clubPage{app: a}
	a.club.show(known)
	if a.page = a.club; known.Me == nil {
		a.page = newJoin(a)
	}
	return a, err
}

// Plain is Parlor.Plain, on the server.
func (r Remote) Plain(ctx context.Context, in io.Reader, out io.Writer) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	r.visited = &sync.Map{}
	f := &plainFrame{out: out, lines: readLines(ctx, in), remote: &r}
	if r.Link.Game != "" {
		s, err := r.enter(ctx, r.Link.Game, r.Link.Invite)
		if err != nil {
			return err
		}
		if err := f.playOn(ctx, s); !errors.Is(err, errToClub) {
			return f.outcome(err)
		}
	}
	known, err := r.arrive(ctx)
	if err != nil {
		return err
	}
	return f.visitClub(ctx, known)
}

// newlyBegun is the id of a live game that waits for a player who has not been taken to it, or "".
func (r Remote) newlyBegun(inbox app.Inbox) string {
	for _, g := range inbox.Begun {
		if _, been := r.visited.Load(g.ID); !been {
			return g.ID
		}
	}
	return ""
}

// enter takes the seat that an invitation offers, or one's own, or else watches.
func (r Remote) enter(ctx context.Context, id, invite string) (*sitting, error) {
	r.visited.Store(id, true)
	seating, err := r.Client.Seats(ctx, id, app.Join{Invite: invite, Name: r.Name})
	notice := ""
	switch refused := problem.Of(err); {
	case errors.Is(err, problem.NotFound):
		return nil, fmt.Errorf("%s has no such game: it may have been deleted, or the link cut short", r.Client.Address())
	case refused != nil && refused.Code == "seat_taken":
		seating, notice = app.Seating{ID: id}, "Someone has already taken that seat, so you are watching."
	case err != nil:
		return nil, err
	}
	s, err := r.sit(ctx, seating)
	if err == nil {
		s.afar.notice = notice
	}
	return s, err
}

func (r Remote) sit(ctx context.Context, seating app.Seating) (*sitting, error) {
	there, err := r.Client.Sit(ctx, seating)
	if err != nil {
		return nil, err
	}
	s, err := newSitting(ctx, r.Games, there, there.View(), r.sit)
	if err != nil {
		return nil, err
	}
	s.afar = &afar{Table: there, muted: r.Client.Muted(ctx)}
	link, invitations := there.Link(), []string{}
	if link.Invite = seating.Invite; link.Invite != "" {
		invitations = append(invitations, "Send this link to a friend: "+link.String())
	}
	for _, place := range seating.Invites {
		link.Invite = place.Invite
		invitations = append(invitations, "For "+cmp.Or(prose.Capital(place.Role), "the other side")+", send: "+link.String())
	}
	s.afar.invitation = strings.Join(invitations, "\n")
	return s, nil
}
