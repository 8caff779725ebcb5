package game

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"parlor/internal/problem"
	"parlor/internal/prose"
)

// ErrNoSuchOpponent is a computer player that a game lacks for a seat.
var ErrNoSuchOpponent = problem.New(problem.Invalid, "no_such_opponent", "there is no such player")

// Opponent is a kind of computer player.
type Opponent struct {
	// Name is its name in commands and routes: "level:3".
	Name string `json:"name"`
	// Seats are those that it can play.
	Seats []Seat `json:"seats"`
	// Title says plainly how it plays: "Strength 3", "Cunning". Cast makes one
	// from the name if there is none.
	Title string `json:"title"`
	// Level is its place, from 1, if it is one of a graded series.
	Level int `json:"level,omitempty"`
	// Rating is its measured strength, in a game that has ratings.
	Rating int `json:"rating,omitempty"`
	// Character is who appears to play. Cast gives it.
	Character Character `json:"character,omitzero"`
	// Pace, if set, is how long every one of its turns appears to take at a
	// table, so that its thinking time tells nothing about its secrets.
	Pace time.Duration `json:"-"`
	// New makes a player that draws all its random numbers from the seed. A server holds
	// thousands, so a player is cheap to make and small between turns.
	New func(seed uint64) Player `json:"-"`
}

// Character is a name and a face, which several opponents may share.
type Character struct {
	Name string `json:"name"`
	// Face names its art, in the browser and in the terminal.
	Face string `json:"face"`
}

// Casting is a character and the opponents that it plays.
type Casting struct {
	Name, Face string
	Plays      []string
}

// Cast returns the opponents with their characters and titles.
func Cast(opponents []Opponent, cast ...Casting) []Opponent {
	opponents = slices.Clone(opponents)
	for i := range opponents {
		opponent := &opponents[i]
		opponent.Title = cmp.Or(opponent.Title, prose.Capital(opponent.Name))
		for _, casting := range cast {
			if slices.Contains(casting.Plays, opponent.Name) {
				opponent.Character = Character{casting.Name, casting.Face}
			}
		}
	}
	return opponents
}

// BothSeats is the Seats of an opponent that can play either side.
func BothSeats() []Seat { return []Seat{First, Second} }

// OpponentsFor are the listed opponents that can take a seat, gentlest first.
func (g Game) OpponentsFor(seat Seat) []Opponent {
	return slices.DeleteFunc(slices.Clone(g.Opponents), func(o Opponent) bool { return !slices.Contains(o.Seats, seat) })
}

// Opponent finds the named opponent for a seat: a listed one, or one of any rating.
func (g Game) Opponent(name string, seat Seat) (Opponent, error) {
	if g.NewRated != nil && strings.HasPrefix(name, ratingPrefix) {
		return g.ratedOpponent(name)
	}
	listed := g.OpponentsFor(seat)
	var names []string
	for _, opponent := range listed {
		if opponent.Name == name {
			return opponent, nil
		}
		names = append(names, opponent.Name)
	}
	if g.NewRated != nil {
		names = append(names, RatedName(MinRating)+" to "+RatedName(MaxRating))
	}
	info := g.Info()
	return Opponent{}, ErrNoSuchOpponent.Saying("%s has no player %.40q for %s: choose from %s",
		info.Title, name, info.Seats[seat], strings.Join(names, ", "))
}

// Identify is Opponent for a name in a stored game. One that the game does not
// know, such as another program's, has its name for a title and no character.
func (g Game) Identify(name string, seat Seat) Opponent {
	opponent, _ := g.Opponent(name, seat)
	opponent.Name, opponent.Title = name, cmp.Or(opponent.Title, name)
	return opponent
}

// Called is what every screen calls the opponent: "Purl".
func (o Opponent) Called() string { return cmp.Or(o.Character.Name, o.Title, o.Name) }
