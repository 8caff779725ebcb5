package table

import (
	"context"
	"maps"
	"slices"

	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/prose"
	"parlor/internal/store"
)

const (
	// Team is the player of a seat whose roles are shared out.
	Team = store.Team
	// Mate is the player of a role that the computer plays.
	Mate = "computer"
)

// Invitation takes one free place at a game with a team.
type Invitation struct {
	Seat game.Seat `json:"seat"`
	// Role is missing if the place is a whole seat.
	Role   string `json:"role,omitempty"`
	Invite string `json:"invite"`
}

func badRoles(format string, args ...any) error {
	return problem.New(problem.Invalid, "bad_roles", format, args...).With(problem.Facts{Field: "roles"})
}

// draftTeam gives all of the host's roles to one participant, and each other role its own.
func draftTeam(box game.Game, plan Plan, seat game.Seat) (store.Seat, error) {
	if info := box.Info(); box.Team == nil || box.Team.Seat != seat {
		return store.Seat{}, badRoles("in %s, %s cannot be a %q", info.Title, info.Seats[seat], Team)
	}
	start, err := box.Start(plan.Setup)
	if err != nil {
		return store.Seat{}, invalid(err, "bad_setup")
	}
	var ids []string
	for _, role := range box.Team.Roles(start) {
		ids = append(ids, role.ID)
	}
	if !slices.Equal(slices.Sorted(maps.Keys(plan.Roles)), slices.Sorted(slices.Values(ids))) {
		return store.Seat{}, badRoles(`"roles" must name a player for %s, and for no other`, prose.List(ids, "and"))
	}
	name, err := plainName(plan.Names[seat])
	var team []store.Participant
	for _, id := range ids {
		host := slices.IndexFunc(team, func(p store.Participant) bool { return p.Kind == Local })
		switch player := plan.Roles[id]; {
		case player == Human && host >= 0:
			team[host].Roles = append(team[host].Roles, id)
		case player == Human:
			team = append(team, store.Participant{Roles: []string{id}, Kind: Local, Name: name, Owner: plan.Owner})
		case player == Friend:
			team = append(team, store.Participant{Roles: []string{id}, Kind: Remote})
		case player == Mate:
			team = append(team, store.Participant{Roles: []string{id}, Kind: Computer})
		default:
			return store.Seat{}, badRoles("%s is played by a %q, a %q or the %q, not %.40q", id, Human, Friend, Mate, player)
		}
	}
	return teamSeat(team), err
}

// teamSeat is Remote if any friend is in it, since it is then held to the rules between friends.
func teamSeat(team []store.Participant) store.Seat {
	seat := store.Seat{Kind: Local, Player: Team, Team: team}
	if slices.ContainsFunc(team, func(p store.Participant) bool { return p.Kind == Remote }) {
		seat.Kind = Remote
	}
	return seat
}

// checkCompany refuses roles with no team, and a game with a team that has not exactly one host.
func checkCompany(plan Plan, g store.Game) error {
	hosts, partners := 0, 0
	for _, s := range spots(g.Seats) {
		if s.occupant(g.Seats).Kind == Local {
			hosts++
		}
		if s.role != "" {
			partners++
		}
	}
	switch {
	case !g.Shared() && len(plan.Roles) > 0:
		return badRoles(`"roles" are for a seat whose player is %q`, Team)
	case !g.Shared():
	case partners == 0:
		return badRoles("a team needs a person: for a side that is all the computer's, name an opponent")
	case hosts != 1:
		return badRoles("a game with a team needs a %q on one side, and not on both", Human)
	}
	return nil
}

// firstTokens are a new game's: the host's, and the invitations.
func firstTokens(g store.Game, host store.Owner) ([]store.Token, Seating) {
	if !g.Shared() {
		return issue(nil, SeatsOf(g.Seats, host), friendSeat(g.Seats))
	}
	free := spots(g.Seats)
	i := slices.IndexFunc(free, func(s spot) bool { return s.occupant(g.Seats).Kind == Local })
	given := free[i]
	return issueTo(nil, given, slices.Delete(free, i, i+1))
}

// issueTo adds a token for one spot, and an invitation to each that is free.
func issueTo(tokens []store.Token, given spot, free []spot) (_ []store.Token, seating Seating) {
	tokens = slices.Clone(tokens)
	seating.Tokens[given.seat] = mint(&tokens, given, false)
	for _, s := range free {
		seating.Invites = append(seating.Invites, Invitation{s.seat, s.role, mint(&tokens, s, true)})
	}
	return tokens, seating
}

func (t *Table) invited(s spot) bool {
	return slices.ContainsFunc(t.saved.Tokens, func(token store.Token) bool { return token.Invite && s.holds(token) })
}

// turnout parts the team's people into those who have come and those who have not.
func (t *Table) turnout() (come, missing []spot) {
	for _, s := range spots(t.saved.Seats) {
		if s.role != "" && t.invited(s) {
			missing = append(missing, s)
		} else if s.role != "" {
			come = append(come, s)
		}
	}
	return come, missing
}

func spotOf(seats [2]store.Seat, owner store.Owner) (spot, bool) {
	for _, s := range spots(seats) {
		if owner != "" && s.occupant(seats).Owner == owner {
			return s, true
		}
	}
	return spot{}, false
}

// seatOwner is Seating at a game with a team.
func (t *Table) seatOwner(ctx context.Context, owner store.Owner) (Seating, error) {
	if mine, seated := spotOf(t.saved.Seats, owner); seated {
		return t.seatAt(ctx, t.saved.Seats, t.saved.Tokens, mine)
	}
	return Seating{ID: t.id}, t.closed
}

// seatAt saves the seats and tokens, with a new token for a spot. Only the host is
// given invitations: with the other side's, a partner could learn its secrets.
func (t *Table) seatAt(ctx context.Context, seats [2]store.Seat, tokens []store.Token, given spot) (Seating, error) {
	if t.closed != nil {
		return Seating{}, t.closed
	}
	host := given.occupant(seats).Kind == Local
	tokens, seating := issueTo(tokens, given, slices.DeleteFunc(spots(seats), func(s spot) bool { return !host || !t.invited(s) }))
	if err := t.saveSeats(ctx, seats, tokens); err != nil {
		return Seating{}, err
	}
	seating.ID = t.id
	return seating, nil
}

// joinTeam is Join at a game with a team, where each invitation is to one spot.
func (t *Table) joinTeam(ctx context.Context, owner store.Owner, invite, name string, admit Admission) (Seating, error) {
	mine, seated := spotOf(t.saved.Seats, owner)
	free, invited := t.holder(invite, true)
	switch {
	case seated && (t.hall.options.OwnersDiffer || !invited && mine.occupant(t.saved.Seats).Kind == Remote):
		return t.seatAt(ctx, t.saved.Seats, t.saved.Tokens, mine)
	case !invited && t.waiting():
		return Seating{}, errBadInvitation.Saying("that invitation has been used, or is not to this game: ask for another")
	case !invited:
		return Seating{}, errSeatTaken
	}
	guest := free.occupant(t.saved.Seats)
	// On a private server a friend's browser comes with the host's name.
	if !seated || name != mine.occupant(t.saved.Seats).Name {
		guest.Name = name
	}
	for _, seat := range people(t.saved.Seats) {
		t.presence.excuseIfAway(seat) // They cannot know that anyone has come.
	}
	return t.admitAt(ctx, owner, free, guest, admit)
}

// admitAt seats a guest, and voids the spot's invitations. An owner has only one spot.
func (t *Table) admitAt(ctx context.Context, owner store.Owner, at spot, guest store.Participant, admit Admission) (seating Seating, err error) {
	joined := t.saved
	keep := func() (err error) {
		tokens := slices.DeleteFunc(slices.Clone(t.saved.Tokens), func(token store.Token) bool { return token.Invite && at.holds(token) })
		seating, err = t.seatAt(ctx, joined.Seats, tokens, at)
		return err
	}
	if guest.Owner == "" && !slices.Contains(joined.Owners(), owner) {
		guest.Owner = owner
		joined.Seats = at.filled(joined.Seats, guest)
		err = admit(joined, keep)
	} else {
		joined.Seats = at.filled(joined.Seats, guest)
		err = keep()
	}
	if err == nil {
		t.lastSee(at.role, false)
		t.welcome([]game.Seat{at.seat})
	}
	return seating, err
}

// handOver gives spots in the team to the computer, for good.
func (t *Table) handOver(ctx context.Context, left ...spot) error {
	seats, tokens := t.saved.Seats, slices.Clone(t.saved.Tokens)
	for _, s := range left {
		seats = s.filled(seats, store.Participant{Roles: s.occupant(seats).Roles, Kind: Computer})
		tokens = slices.DeleteFunc(tokens, s.holds)
	}
	defer t.watchers.signal()
	return t.saveSeats(ctx, seats, tokens)
}

// walkOut comes before an owner deletes a game with a team. The computer takes
// over from one who leaves partners behind. Otherwise their side gives up, and a
// game that has not begun also ends with its host's going.
func (t *Table) walkOut(ctx context.Context, owner store.Owner) error {
	mine, seated := spotOf(t.saved.Seats, owner)
	if !seated || t.over() || len(t.saved.Owners()) == 1 && (t.waiting() || !t.betweenFriends()) {
		return nil
	}
	come, missing := t.turnout()
	callsOff := t.waiting() && mine.occupant(t.saved.Seats).Kind == Local
	switch {
	case mine.role != "" && len(come)+len(missing) > 1 && !callsOff:
		return t.handOver(ctx, mine)
	case !t.waiting():
		return t.finish(game.Resigned(mine.seat))
	}
	if err := t.finish(game.Abandoned(mine.seat)); err != nil {
		return err
	}
	return t.saveSeats(ctx, t.saved.Seats, slices.DeleteFunc(slices.Clone(t.saved.Tokens), isInvite))
}

// nextSeats are a rematch's. Friends swap sides, but a team and its rival keep
// their places, and the game goes on a partner's list only when they come to it.
func (t *Table) nextSeats() [2]store.Seat {
	seats := t.saved.Seats
	if !t.shared() {
		slices.Reverse(seats[:])
	}
	for _, s := range spots(seats) {
		if p := s.occupant(seats); s.role != "" && p.Kind == Remote {
			p.Owner = ""
			seats = s.filled(seats, p)
		}
	}
	return seats
}

// Rematch is the table's. Against the computer, the first of a team to ask begins it.
func (p Place) Rematch(ctx context.Context, owner store.Owner, seat game.Seat, admit Admission) (Seating, error) {
	if !p.shared() {
		return p.Table.Rematch(ctx, owner, seat, admit)
	}
	mine := spot{seat: seat}
	if p.inTeam(seat) {
		mine.role = p.role
	}
	after, err := p.act(seat, func() error {
		switch {
		case !p.over():
			return errNotOver
		case p.saved.Rematch != "":
			return nil
		case !p.isComputer(seat.Other()):
			return errRematchNotAgreed
		}
		return p.beginRematch(ctx, p.nextSeats(), admit)
	})
	if err != nil {
		return Seating{}, err
	}
	next, err := p.hall.Open(ctx, after.Rematch)
	if err != nil {
		return Seating{}, err
	}
	defer next.Close()
	next.lock()
	defer next.mu.Unlock()
	return afresh(func() (Seating, error) {
		if guest := mine.occupant(next.saved.Seats); guest.Kind != Computer {
			return next.admitAt(ctx, owner, mine, guest, admit)
		}
		return Seating{ID: next.id}, nil // They have left it, and can only watch.
	})
}
