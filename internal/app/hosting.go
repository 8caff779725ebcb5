package app

import (
	"context"
	"errors"
	"slices"
	"time"

	"parlor/internal/app/names"
	"parlor/internal/problem"
	"parlor/internal/store"
	"parlor/internal/textfile"
)

// The host's limits.
const (
	// RollPage is how many members are listed at once.
	RollPage          = 50
	maxInvitationUses = 500
)

var (
	errNotHost = problem.New(problem.Forbidden, "not_host", "only the host can do that")
	errIsHost  = problem.New(problem.Conflict, "is_host", "that member is the host, who cannot be suspended or removed")
)

// Host is the uses that are the host's alone.
type Host struct {
	app    *App
	caller Caller
}

// Host refuses anyone else.
func (a *App) Host(caller Caller) (Host, error) {
	switch {
	case a.club == nil:
		return Host{}, ErrNoClub
	case !a.isHost(caller):
		return Host{}, errNotHost
	}
	return Host{a, caller}, nil
}

// Door says who may join the club.
type Door struct {
	Closed bool `json:"closed"`
	// Invitations are those that can still be used, the oldest first.
	Invitations []ClubInvitation `json:"invitations"`
}

// ClubInvitation is one that the host has given out. Its code cannot be had again.
type ClubInvitation struct {
	ID      string    `json:"id"`
	Uses    int       `json:"uses"`
	Expires time.Time `json:"expires"`
}

// Door is how the club stands to newcomers.
func (h Host) Door(ctx context.Context) (Door, error) {
	closed, err := h.app.club.ClubClosed(ctx)
	if err != nil {
		return Door{}, err
	}
	door := Door{closed, []ClubInvitation{}}
	codes, err := h.app.club.Codes(ctx, "", h.app.now())
	for _, code := range codes {
		door.Invitations = append(door.Invitations, ClubInvitation{shortID(code.Hash), code.Uses, code.Expires})
	}
	return door, err
}

// CloseClub closes the club to those without an invitation, or opens it. Guests can play either way.
func (h Host) CloseClub(ctx context.Context, closed bool) error {
	return h.app.club.CloseClub(ctx, closed)
}

// Invite makes an invitation that so many people can use.
func (h Host) Invite(ctx context.Context, uses int) (Code, error) {
	if uses < 1 || uses > maxInvitationUses {
		return Code{}, badField("uses", "an invitation is for 1 to %d people, not %d", maxInvitationUses, uses)
	}
	return h.app.issueCode(ctx, h.caller, store.ClubInvitation, "", uses)
}

// Withdraw voids an invitation.
func (h Host) Withdraw(ctx context.Context, id string) error {
	codes, err := h.app.club.Codes(ctx, "", h.app.now())
	if err != nil {
		return err
	}
	at := slices.IndexFunc(codes, func(code store.Code) bool { return shortID(code.Hash) == id })
	if at < 0 {
		return store.ErrNoInvitation
	}
	return h.app.club.DropCodes(ctx, codes[at].Hash)
}

// Listed is a member as the host sees them.
type Listed struct {
	Person
	Joined    time.Time `json:"joined"`
	Suspended bool      `json:"suspended,omitempty"`
	Host      bool      `json:"host,omitempty"`
}

func listed(m store.Member) Listed {
	return Listed{m.Person, m.Joined, m.Suspended, m.Owner == store.LocalOwner}
}

// Roll is some of the members, by name.
type Roll struct {
	Members []Listed `json:"members"`
	More    bool     `json:"more,omitempty"`
}

// Members lists a page of those whose names hold some text, after skipping some.
func (h Host) Members(ctx context.Context, containing string, skip int) (Roll, error) {
	members, err := h.app.club.ListMembers(ctx, store.Roll{Containing: names.Likeness(textfile.Name(containing)).Folded, Skip: skip, Limit: RollPage + 1})
	roll := Roll{Members: []Listed{}, More: len(members) > RollPage}
	for _, m := range members[:min(len(members), RollPage)] {
		roll.Members = append(roll.Members, listed(m))
	}
	return roll, err
}

// Find gives the member who has a name, however it is spelt, or an id.
func (h Host) Find(ctx context.Context, name string) (store.Member, error) {
	name = textfile.Name(name)
	member, err := h.app.club.MemberByID(ctx, name)
	if errors.Is(err, store.ErrNoMember) {
		member, err = h.app.club.MemberByName(ctx, names.Likeness(name).Folded)
	}
	if errors.Is(err, store.ErrNoMember) {
		err = store.ErrNoMember.Saying("no member is called %q", name)
	}
	return member, err
}

// Ruling changes what it gives.
type Ruling struct {
	Name      *string `json:"name,omitempty"`
	Suspended *bool   `json:"suspended,omitempty"`
}

// Rule renames a member, suspends them or lets them back.
func (h Host) Rule(ctx context.Context, id string, ruling Ruling) (Listed, error) {
	member, err := h.app.club.MemberByID(ctx, id)
	if err == nil && ruling.Suspended != nil && member.Owner == store.LocalOwner {
		err = errIsHost
	}
	if err == nil && ruling.Name != nil {
		err = h.app.rename(ctx, member, Naming{Name: ruling.Name})
	}
	if err == nil && ruling.Suspended != nil {
		err = h.app.club.Suspend(ctx, id, *ruling.Suspended)
	}
	if err == nil {
		member, err = h.app.club.MemberByID(ctx, id)
	}
	return listed(member), err
}

// Remove erases a member, as they could themself.
func (h Host) Remove(ctx context.Context, id string) error {
	member, err := h.app.club.MemberByID(ctx, id)
	if err != nil {
		return err
	}
	if member.Owner == store.LocalOwner {
		return errIsHost
	}
	return h.app.erase(ctx, member.Owner)
}

// Return asks for a code that gives an account back.
type Return struct {
	// Alone first puts out every device, and voids the recovery key, for an account in the wrong hands.
	Alone bool `json:"alone,omitempty"`
}

// GiveBack makes a code that lets one device in as a member.
func (h Host) GiveBack(ctx context.Context, id string, asked Return) (Code, error) {
	member, err := h.app.club.MemberByID(ctx, id)
	if err != nil {
		return Code{}, err
	}
	code, err := h.app.issueCode(ctx, h.caller, store.ReturnCode, member.Owner, 1)
	if err == nil && asked.Alone {
		err = h.lockOut(ctx, member.Owner, hashCode(code.Code))
	}
	return code, err
}

// lockOut leaves one code as the only way in. The devices go first, since they could make more.
func (h Host) lockOut(ctx context.Context, owner store.Owner, keep string) error {
	devices, err := h.app.club.Devices(ctx, owner)
	if err != nil {
		return err
	}
	var hashes []string
	for _, device := range devices {
		hashes = append(hashes, device.Hash)
	}
	if err := h.app.putOut(ctx, owner, hashes...); err != nil {
		return err
	}
	codes, err := h.app.club.Codes(ctx, owner, h.app.now())
	for _, code := range codes {
		if err == nil && code.Hash != keep {
			err = h.app.club.DropCodes(ctx, code.Hash)
		}
	}
	return err
}
