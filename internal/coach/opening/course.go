package opening

import (
	"slices"

	"parlor/internal/game"
)

// Plies is how far into an owner's game the explorer looks.
const Plies = 30

// Course is the opening of one game. It is small enough to keep thousands.
type Course struct {
	first     game.Seat
	positions []key
}

// CourseOf follows a game's first moves, which are legal. The seats must take turns.
func (s *Spec) CourseOf(start game.State, moves []string) Course {
	board := s.Board(start.View(game.Spectator))
	course := Course{start.Turn(), append(make([]key, 0, len(moves)+1), keyOf(board))}
	for _, move := range moves {
		board = board.After(move)
		course.positions = append(course.positions, keyOf(board))
	}
	return course
}

// Played is a finished game, and one seat that the owner had in it.
type Played struct {
	Course
	Seat   game.Seat
	Points float64
}

// from says where the game went on first reaching a position, and whether that was the owner's move.
func (p Played) from(position key) (to key, moved, found bool) {
	ply := slices.Index(p.positions, position)
	if ply < 0 || ply == len(p.positions)-1 {
		return 0, false, false
	}
	return p.positions[ply+1], (ply%2 == 0) == (p.Seat == p.first), true
}

// Results count an owner's games.
type Results struct {
	Won   int `json:"won"`
	Drawn int `json:"drawn"`
	Lost  int `json:"lost"`
}

func (r *Results) add(points float64) {
	switch points {
	case 1:
		r.Won++
	case 0:
		r.Lost++
	default:
		r.Drawn++
	}
}

func (r Results) games() int { return r.Won + r.Drawn + r.Lost }
