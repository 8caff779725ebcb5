package store

import "slices"

// Team is the Player of a seat that has participants.
const Team = "team"

// Participant is one of those who share a seat.
type Participant struct {
	// Roles are the pieces that they play. The first stands for them in tokens and votes.
	Roles []string
	Kind  Kind
	Name  string
	// Owner is as a Seat's.
	Owner Owner
}

// Motion is something that a team does only when its people agree.
type Motion string

// Ready is the motion to end the turn. A game is not waiting for one who has voted for it.
const Ready Motion = "end"

// Vote is one participant's word for a motion.
type Vote struct {
	Role string `json:"role"`
	For  Motion `json:"for"`
}

// Owners are the seat's owner or its participants', and none of them is empty.
func (s Seat) Owners() []Owner {
	owners := []Owner{s.Owner}
	for _, p := range s.Team {
		owners = append(owners, p.Owner)
	}
	return slices.DeleteFunc(owners, func(owner Owner) bool { return owner == "" })
}

// Without is the seat with no mention of an owner. It shares no list with s.
func (s Seat) Without(owner Owner) Seat {
	if s.Team = slices.Clone(s.Team); s.Owner == owner {
		s.Owner = ""
	}
	for i := range s.Team {
		if s.Team[i].Owner == owner {
			s.Team[i].Owner = ""
		}
	}
	return s
}

// Owners are all who own a place at the game, each once.
func (g *Game) Owners() []Owner {
	owners := append(g.Seats[0].Owners(), g.Seats[1].Owners()...)
	slices.Sort(owners)
	return slices.Compact(owners)
}

// Shared reports whether a side has participants, so that its result is no one person's.
func (g *Game) Shared() bool { return g.Seats[0].Player == Team || g.Seats[1].Player == Team }
