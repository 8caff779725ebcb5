package app

import (
	"context"
	"slices"
	"strings"

	"parlor/internal/app/names"
	"parlor/internal/problem"
	"parlor/internal/store"
	"parlor/internal/textfile"
)

const maxProfiles = 12

var errNoHousehold = problem.New(problem.Forbidden, "not_private", "profiles are for a private Parlor: on a shared one, each person has their own devices")

// household are the profiles of a private Parlor, by name.
func (a *App) household(ctx context.Context) ([]store.Member, error) {
	switch {
	case a.club == nil:
		return nil, ErrNoClub
	case a.policy.Visitors:
		return nil, errNoHousehold
	}
	return a.club.ListMembers(ctx, store.Roll{Household: true})
}

// profiles are those to switch between. Until the local owner has a name, they are one with no id.
func (a *App) profiles(ctx context.Context) (people []Person, err error) {
	members, err := a.household(ctx)
	if len(members) > 0 && !slices.ContainsFunc(members, func(m store.Member) bool { return m.Owner == store.LocalOwner }) {
		people = append(people, Person{Name: "Guest"})
	}
	for _, m := range members {
		people = append(people, m.Person)
	}
	return people, err
}

// AddProfile makes a member for someone else at this machine, with nothing yet played.
func (a *App) AddProfile(ctx context.Context, asked Naming) (Person, error) {
	members, err := a.household(ctx)
	if err != nil {
		return Person{}, err
	}
	if len(members) >= maxProfiles {
		return Person{}, tooMany("too_many_profiles", "the limit is %g profiles: remove one first", maxProfiles)
	}
	newcomer := Caller{Owner: store.Owner("profile:" + store.NewID())}
	if err := a.enrol(ctx, newcomer, asked); err != nil {
		return Person{}, err
	}
	member, err := a.enrolled(ctx, newcomer)
	return member.Person, err
}

// Switch picks a profile. With no id, it is the local owner's.
type Switch struct {
	ID string `json:"id"`
}

// SwitchProfile gives the caller's browser the secret that is now to say who plays at it.
func (a *App) SwitchProfile(ctx context.Context, caller Caller, asked Switch) (secret string, err error) {
	members, err := a.household(ctx)
	if err != nil {
		return "", err
	}
	chosen := store.Member{Owner: store.LocalOwner}
	if at := slices.IndexFunc(members, func(m store.Member) bool { return m.ID == asked.ID }); at >= 0 {
		chosen = members[at]
	} else if asked.ID != "" {
		return "", store.ErrNoMember
	}
	return a.arrive(ctx, caller, store.Arrival{Member: chosen})
}

// Profile is the owner of the household's profile with a name, however it is spelt.
func (a *App) Profile(ctx context.Context, name string) (Owner, error) {
	members, err := a.household(ctx)
	if err != nil {
		return "", err
	}
	var known []string
	for _, m := range members {
		if names.Likeness(m.Name).Folded == names.Likeness(textfile.Name(name)).Folded {
			return m.Owner, nil
		}
		known = append(known, m.Name)
	}
	if len(known) == 0 {
		return "", store.ErrNoMember.Saying("there are no profiles yet: add them in the browser, from Settings")
	}
	return "", store.ErrNoMember.Saying("no profile is called %.40q: choose from %s", name, strings.Join(known, ", "))
}
