package game

import (
	"math"
	"strconv"
	"strings"
)

// The ratings that an opponent can be asked for. They are Elo, with level 1 at 600.
const (
	MinRating = 400
	MaxRating = 4000
)

const ratingPrefix = "rating:"

// RatedName is the name of the opponent with a rating: "rating:1200".
func RatedName(rating int) string { return ratingPrefix + strconv.Itoa(rating) }

// ratedOpponent finds the opponent of a name that begins with ratingPrefix.
func (g Game) ratedOpponent(name string) (Opponent, error) {
	rating, _ := strconv.Atoi(strings.TrimPrefix(name, ratingPrefix))
	if rating < MinRating || rating > MaxRating || name != RatedName(rating) {
		return Opponent{}, ErrNoSuchOpponent.Saying(
			"there is no player %.40q: a rating is a whole number from %d to %d, as in %s", name, MinRating, MaxRating, RatedName(1200))
	}
	return Opponent{
		Name: name, Seats: BothSeats(), Title: "Rated " + strconv.Itoa(rating), Rating: rating, Character: g.characterNear(rating),
		New: func(seed uint64) Player { return g.NewRated(rating, seed) },
	}, nil
}

// characterNear is that of the level nearest to a rating, the gentler of two.
func (g Game) characterNear(rating int) (character Character) {
	least := math.MaxInt
	for _, o := range g.Opponents {
		if gap := max(o.Rating-rating, rating-o.Rating); o.Level > 0 && gap < least {
			character, least = o.Character, gap
		}
	}
	return character
}
