package app

import (
	"cmp"
	"context"
	"errors"
	"time"

	"parlor/internal/app/names"
	"parlor/internal/problem"
	"parlor/internal/store"
)

// Why a caller is refused one of the club's uses.
var (
	ErrNoClub    = problem.New(problem.Forbidden, "no_club", "the club needs a server: this Parlor runs without one")
	ErrNotMember = problem.New(problem.Forbidden, "not_member", "this is for members: take a name first")
	ErrSuspended = problem.New(problem.Forbidden, "suspended", "the host has suspended you from the club")
)

// Person is all that anyone may know of a member.
type Person = store.Person

// member is the caller, if they are a member who is not suspended.
func (a *App) member(ctx context.Context, caller Caller) (store.Member, error) {
	member, err := a.enrolled(ctx, caller)
	if err == nil && member.Suspended {
		return store.Member{}, ErrSuspended
	}
	return member, err
}

// enrolled is member for what a suspension leaves them: their own account.
func (a *App) enrolled(ctx context.Context, caller Caller) (store.Member, error) {
	if a.club == nil {
		return store.Member{}, ErrNoClub
	}
	member, err := a.club.MemberByOwner(ctx, caller.Owner)
	if errors.Is(err, store.ErrNoMember) {
		err = ErrNotMember
	}
	return member, err
}

// onlooker lets anyone see who is in the club and what they play, unless it is closed.
// The member is the caller if they are one in good standing, and is otherwise zero.
func (a *App) onlooker(ctx context.Context, caller Caller) (store.Member, error) {
	me, refusal := a.member(ctx, caller)
	if !errors.Is(refusal, ErrNotMember) && !errors.Is(refusal, ErrSuspended) {
		return me, refusal
	}
	switch closed, err := a.club.ClubClosed(ctx); {
	case err != nil || !closed || a.isHost(caller):
		return me, err
	case errors.Is(refusal, ErrNotMember):
		return me, store.ErrClubShut
	}
	return me, refusal
}

// isHost is true of the local owner, and so of everyone at a private server.
func (a *App) isHost(caller Caller) bool {
	return !a.policy.Visitors || caller.Owner == store.LocalOwner
}

// Me is a member as they see themself.
type Me struct {
	Person
	Joined    time.Time `json:"joined"`
	Suspended bool      `json:"suspended,omitempty"`
	// Ratings are between members, by the name of the game.
	Ratings MemberRatings `json:"ratings"`
}

// Me is the caller's membership.
func (a *App) Me(ctx context.Context, caller Caller) (Me, error) {
	member, err := a.enrolled(ctx, caller)
	if err != nil {
		return Me{}, err
	}
	_ = a.club.SeeDevice(ctx, a.device(caller, caller.Device.Hash)) // Only a date in a list depends on it.
	return a.me(ctx, member)
}

func (a *App) me(ctx context.Context, member store.Member) (Me, error) {
	ratings, err := a.ratingsOf(ctx, member.ID)
	return Me{Person: member.Person, Joined: member.Joined, Suspended: member.Suspended, Ratings: ratings[member.ID]}, err
}

// Standing is what a page must know of the caller before it is drawn.
type Standing struct {
	// Club is set if there is one, and Closed if to join it needs an invitation.
	Club   bool `json:"club"`
	Closed bool `json:"closed,omitempty"`
	Host   bool `json:"host,omitempty"`
	// Me is left out for a guest.
	Me *Me `json:"me,omitempty"`
	// Profiles are the household's, at a private server.
	Profiles []Person `json:"profiles,omitempty"`
}

// Standing answers anyone.
func (a *App) Standing(ctx context.Context, caller Caller) (standing Standing, err error) {
	if a.club == nil {
		return standing, nil
	}
	standing.Club, standing.Host = true, a.isHost(caller)
	if me, err := a.Me(ctx, caller); err == nil {
		standing.Me = &me
	} else if !errors.Is(err, ErrNotMember) {
		return standing, err
	}
	if !a.policy.Visitors {
		if standing.Profiles, err = a.profiles(ctx); err != nil {
			return standing, err
		}
	}
	standing.Closed, err = a.club.ClubClosed(ctx)
	return standing, err
}

// Naming asks for a name and a face. A member keeps whichever is left out.
type Naming struct {
	Name *string `json:"name,omitempty"`
	// Face is an animal and a colour: "fox-plum".
	Face string `json:"face,omitempty"`
	// Invitation is the host's, for a club that is closed.
	Invitation string `json:"invitation,omitempty"`
}

// applyTo checks a naming, and gives the person that it makes of another.
func (n Naming) applyTo(person Person) (_ Person, err error) {
	if n.Name != nil {
		person.Name = *n.Name
	}
	if person.Name, err = names.Check(person.Name); err != nil {
		return person, err
	}
	person.Face = cmp.Or(n.Face, person.Face, names.FaceFor(person.Name))
	return person, names.CheckFace(person.Face)
}

// TakeName makes the caller a member, who keeps all that they had as a guest, or renames them.
func (a *App) TakeName(ctx context.Context, caller Caller, asked Naming) (Me, error) {
	member, err := a.member(ctx, caller)
	if errors.Is(err, ErrNotMember) {
		// Another tab may have been first.
		if err = a.enrol(ctx, caller, asked); errors.Is(err, store.ErrEnrolled) {
			return a.TakeName(ctx, caller, asked)
		}
	} else if err == nil {
		if err = a.heavy(caller); err == nil {
			err = a.rename(ctx, member, asked)
		}
	}
	if err != nil {
		return Me{}, err
	}
	return a.Me(ctx, caller)
}

func (a *App) enrol(ctx context.Context, caller Caller, asked Naming) error {
	const memberBytes = 500
	person, err := asked.applyTo(Person{ID: store.NewID()})
	if err != nil {
		return err
	}
	if err := a.makeRoom(ctx, caller, caller.Owner, memberBytes); err != nil {
		return err
	}
	enrolment := store.Enrolment{
		Member:   store.Member{Person: person, Owner: caller.Owner, Joined: a.now(), Household: !a.visiting(caller.Owner)},
		Likeness: names.Likeness(person.Name), Invitation: hashCode(asked.Invitation), Excused: a.isHost(caller),
	}
	if caller.Device.Hash != "" {
		enrolment.Device = new(a.device(caller, caller.Device.Hash))
	}
	if asked.Invitation == "" {
		err = a.club.Enrol(ctx, enrolment)
	} else if err = a.guess(caller, func() error { return a.club.Enrol(ctx, enrolment) }); errors.Is(err, store.ErrClubShut) {
		err = store.ErrClubShut.Saying("that invitation is wrong, or has been used, or has run out: ask the host for another")
	}
	if err != nil {
		return err
	}
	return a.reseat(ctx, store.Reseating{Owner: caller.Owner, Name: person.Name})
}

func (a *App) rename(ctx context.Context, member store.Member, asked Naming) error {
	person, err := asked.applyTo(member.Person)
	if err != nil {
		return err
	}
	if err := a.club.ChangeMember(ctx, person, names.Likeness(person.Name)); err != nil || person.Name == member.Name {
		return err
	}
	return a.reseat(ctx, store.Reseating{Owner: member.Owner, Name: person.Name})
}
