package catalog

import (
	ataxxtutor "parlor/internal/ataxx/tutor"
	booptutor "parlor/internal/boop/tutor"
	"parlor/internal/coach"
	"parlor/internal/coach/puzzle"
	jawstutor "parlor/internal/jaws/tutor"
)

// Tutors has the tutor of every game, by the game's name.
func Tutors() map[string]coach.Tutor {
	return map[string]coach.Tutor{"ataxx": ataxxtutor.Tutor, "boop": booptutor.Tutor, "jaws": jawstutor.Tutor{}}
}

// PuzzleBooks has the puzzles of each game that has any, by the game's name.
func PuzzleBooks() map[string]puzzle.Book {
	return map[string]puzzle.Book{"ataxx": ataxxtutor.Puzzles, "boop": booptutor.Puzzles}
}
