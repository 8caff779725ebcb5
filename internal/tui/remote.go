package tui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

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
	a := &model{ctx: ctx, remote: &r}
	s, err := r.enter(ctx, r.Link.Game, r.Link.Invite)
	if err != nil {
		return err
	}
	a.page = newPlay(a, s)
	return a.run(in, out)
}

// Plain is Parlor.Plain, on the server.
func (r Remote) Plain(ctx context.Context, in io.Reader, out io.Writer) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	f := &plainFrame{out: out, lines: readLines(ctx, in), remote: &r}
	s, err := r.enter(ctx, r.Link.Game, r.Link.Invite)
	if err != nil {
		return err
	}
	return f.play(ctx, s)
}

// enter takes the seat that an invitation offers, or one's own, or else watches.
func (r Remote) enter(ctx context.Context, id, invite string) (*sitting, error) {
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
