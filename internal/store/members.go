package store

import (
	"context"
	"time"

	"parlor/internal/problem"
)

// What can go wrong with members, for errors.Is.
var (
	ErrNoMember = problem.New(problem.NotFound, "no_such_member", "there is no such member")
	// ErrEnrolled means that the owner is a member already.
	ErrEnrolled = problem.New(problem.Conflict, "already_member", "you are a member already")
	ErrClubShut = problem.New(problem.Forbidden, "club_closed", "this club is closed to those without an invitation: ask its host for one")
)

// Person is all that anyone may know of a member.
type Person struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Face is an animal and the colour behind it: "fox-plum".
	Face string `json:"face"`
}

// Member is an owner who has taken a name.
type Member struct {
	Person
	Owner     Owner
	Joined    time.Time
	Suspended bool
	// Household is set for a profile, which anyone at a private server may switch to.
	Household bool
}

// Likeness is a name in two forms. No two members have the same in either.
type Likeness struct{ Folded, Looks string }

// Enrolment is a new member, and how they came.
type Enrolment struct {
	Member
	Likeness
	// Device is the one that asked, if any did.
	Device *Device
	// Invitation is the hash of the code that they brought. It is used up only if
	// the club is closed, and Excused needs none.
	Invitation string
	Excused    bool
}

// Device is a browser or a terminal whose secret is an owner's.
type Device struct {
	Hash        string
	Label       string
	Added, Seen time.Time
}

// Roll picks some members, by name. A zero field picks all.
type Roll struct {
	// Containing is part of a name's Folded form.
	Containing  string
	Household   bool
	Skip, Limit int
}

// Members keeps who is in the club.
type Members interface {
	// Enrol adds a member, or fails with ErrEnrolled, ErrClubShut or ErrNameTaken.
	Enrol(ctx context.Context, enrolment Enrolment) error
	// MemberByID, MemberByOwner and MemberByName fail with ErrNoMember.
	MemberByID(ctx context.Context, id string) (Member, error)
	MemberByOwner(ctx context.Context, owner Owner) (Member, error)
	MemberByName(ctx context.Context, folded string) (Member, error)
	// People leaves out any id that is not a member's.
	People(ctx context.Context, ids ...string) (map[string]Person, error)
	ListMembers(ctx context.Context, roll Roll) ([]Member, error)
	// ChangeMember gives a member a name and a face, or fails with ErrNameTaken.
	ChangeMember(ctx context.Context, person Person, likeness Likeness) error
	Suspend(ctx context.Context, id string, suspended bool) error
	// ClubClosed reports whether a new member needs an invitation.
	ClubClosed(ctx context.Context) (bool, error)
	CloseClub(ctx context.Context, closed bool) error
}
