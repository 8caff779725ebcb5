// Package pairing says who plays whom in a tournament, and how everyone stands.
// It does no I/O and draws no random numbers, so the same rounds always lead to
// the same next one.
package pairing

import "slices"

// Format says how rounds are paired.
type Format string

// The formats.
const (
	// Swiss pairs players on the same score who have not met.
	Swiss Format = "swiss"
	// RoundRobin has everyone meet everyone.
	RoundRobin Format = "round-robin"
)

// The limits within which a round is paired quickly.
const (
	MaxSwissPlayers      = 128
	MaxSwissRounds       = 15
	MaxRoundRobinPlayers = 20
)

// MaxPlayers is the format's limit.
func (f Format) MaxPlayers() int {
	if f == RoundRobin {
		return MaxRoundRobinPlayers
	}
	return MaxSwissPlayers
}

// Bye is the opponent of a player who has none.
const Bye = -1

// Pairing is two players' meeting in one round.
type Pairing struct {
	// Players are indexes, in the seats of their first game. The second may be Bye.
	Players [2]int
	// Points are what each has won from it so far.
	Points [2]float64
}

// Tournament is the players, who are numbered from the strongest, and their rounds so far.
type Tournament struct {
	Format Format
	// Length is how many rounds there will be.
	Length int
	// Games is how many make a pairing: one, or two with the sides swapped.
	Games int
	// Withdrawn has an element for each player.
	Withdrawn []bool
	Rounds    [][]Pairing
}

// Next pairs the next round, with the leaders first and any bye last. It is nil
// when the tournament is over, or fewer than two players are left.
//
// A round robin keeps to its schedule, so it pairs those who have withdrawn as
// well, for their opponents to win by default.
func (t Tournament) Next() []Pairing {
	switch {
	case len(t.Rounds) >= t.Length || len(t.playing()) < 2:
		return nil
	case t.Format == RoundRobin:
		return roundRobin(len(t.Withdrawn), len(t.Rounds))
	}
	return t.swiss()
}

func (t Tournament) playing() (players []int) {
	for player, withdrawn := range t.Withdrawn {
		if !withdrawn {
			players = append(players, player)
		}
	}
	return players
}

// history is one player's tournament so far.
type history struct {
	points float64
	// opponents include Bye, and won has the points taken from each.
	opponents []int
	won       []float64
	sides     sides
}

func (h history) met(opponent int) bool { return slices.Contains(h.opponents, opponent) }

func (t Tournament) histories() []history {
	all := make([]history, len(t.Withdrawn))
	for _, p := range slices.Concat(t.Rounds...) {
		for side, player := range p.Players {
			if player == Bye {
				continue
			}
			h, opponent := &all[player], p.Players[1-side]
			h.points += p.Points[side]
			h.opponents, h.won = append(h.opponents, opponent), append(h.won, p.Points[side])
			if opponent != Bye {
				h.sides = append(h.sides, side)
			}
		}
	}
	return all
}
