package table

import (
	"slices"

	"parlor/internal/game"
	"parlor/internal/prose"
	"parlor/internal/store"
)

// Participant is what may be known of one of those who share a seat.
type Participant struct {
	Roles []game.Role `json:"roles"`
	Kind  Kind        `json:"kind" jsonschema:"enum=local,enum=remote,enum=computer"`
	// Name is as a seat's.
	Name      string `json:"name,omitempty"`
	Connected bool   `json:"connected"`
	// You is set on the viewer.
	You bool `json:"you,omitempty"`
	// Invited is set until they come.
	Invited bool `json:"invited,omitempty"`
	// Gone is set on one who has been away too long to be waited for.
	Gone bool `json:"gone,omitempty"`
	// Votes are "end" for one who is ready, "resign", "draw" and "go_on". Only their own side is told.
	Votes []Motion `json:"votes,omitempty"`
}

// participantViews are what a list says of a stored team.
func participantViews(team []store.Participant) (views []Participant) {
	for _, p := range team {
		view := Participant{Kind: p.Kind, Name: p.Name}
		for _, id := range p.Roles {
			view.Roles = append(view.Roles, game.Role{ID: id, Name: prose.Capital(id)})
		}
		views = append(views, view)
	}
	return views
}

// showTeam adds to a snapshot what only the table knows of its participants.
func (t *Table) showTeam(s *Snapshot) {
	if !t.shared() {
		return
	}
	seat := t.box.Team.Seat
	s.team, s.Seats[seat.Other()].Invited = t.box.Team, t.invited(spot{seat: seat.Other()})
	for i, p := range t.participants() {
		view, role := &s.Seats[seat].Team[i], p.Roles[0]
		for j, id := range p.Roles {
			view.Roles[j] = t.role(id)
		}
		view.Connected, view.Invited = p.Kind == Computer || t.there(role), t.invited(spot{seat, role})
		view.Gone = !view.Connected && t.playing() == nil && t.gone(role)
		for _, vote := range t.votes() {
			if vote.Role == role && p.Kind != Computer && s.Seat == seat {
				view.Votes = append(view.Votes, vote.For)
			}
		}
	}
}

// as narrows a seat's fresh snapshot to what one of its participants may do.
func (s Snapshot) as(role string) Snapshot {
	if role == "" || s.team == nil || s.Seat != s.team.Seat {
		return s
	}
	team := s.Seats[s.Seat].Team
	me := &team[slices.IndexFunc(team, func(p Participant) bool { return p.Roles[0].ID == role })]
	if me.Kind == Computer {
		s.Moves, s.Can = []string{}, Can{Offer: []Proposal{}}
		return s
	}
	var mine []string
	for _, role := range me.Roles {
		mine = append(mine, role.ID)
	}
	me.You, s.Moves = true, movesOf(s.team, mine, s.Moves)
	s.Can.GoOn = s.Can.GoOn && (s.Waiting && me.Kind == Local || slices.Contains(me.Votes, Ending))
	s.Can.Resign = s.Can.Resign && !slices.Contains(me.Votes, Resigning)
	if slices.Contains(me.Votes, Drawing) {
		s.Can.Offer = slices.DeleteFunc(s.Can.Offer, func(kind Proposal) bool { return kind == Draw })
	}
	return s
}
