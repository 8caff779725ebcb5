package opening

import (
	"cmp"
	"slices"
	"sync"

	"parlor/internal/coach"
	"parlor/internal/game"
)

// Spec is what the explorer needs of one game.
type Spec struct {
	Rules game.Rules
	Board func(game.View) Board
	// File gives the book that comes with Parlor.
	File func() ([]byte, error)

	mu      sync.Mutex
	shipped *Book
}

// Shipped reads the game's own book when it is first wanted.
func (s *Spec) Shipped() (*Book, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.shipped != nil {
		return s.shipped, nil
	}
	file, err := s.File()
	if err == nil {
		s.shipped, err = s.Read(file)
	}
	return s.shipped, err
}

// Openings are the moves from a position that are in the book or have been
// played: the book's best first, and then the most played.
type Openings struct {
	Turn  game.Seat      `json:"turn"`
	Moves []Continuation `json:"moves"`
}

// Continuation is one move, and those that come to the same thing.
type Continuation struct {
	Move string `json:"move"`
	// Mirrors are the other moves that lead to the same position, turned or reflected.
	Mirrors []string `json:"mirrors"`
	// Chances are First's winning chances, if the move is in the book.
	Chances *float64 `json:"chances,omitempty"`
	// Own has the owner's results after it, for each side that they may have had.
	Own [2]Results `json:"own"`
}

// Explore sets the book beside an owner's games.
func (b *Book) Explore(state game.State, games []Played) Openings {
	view := state.View(game.Referee)
	board := b.spec.Board(view)
	here, own := keyOf(board), map[key][2]Results{}
	for _, played := range games {
		if to, moved, found := played.from(here); found {
			side, results := view.Turn, own[to]
			if !moved {
				side = side.Other()
			}
			results[side].add(played.Points)
			own[to] = results
		}
	}
	openings := Openings{Turn: view.Turn, Moves: []Continuation{}}
	for _, c := range choicesAmong(board, view.Moves) {
		row := Continuation{Move: c.moves[0], Mirrors: c.moves[1:], Chances: b.chances(here, c.to, view.Turn), Own: own[c.to]}
		if row.Chances != nil || row.games() > 0 {
			openings.Moves = append(openings.Moves, row)
		}
	}
	slices.SortStableFunc(openings.Moves, func(a, b Continuation) int {
		return cmp.Or(cmp.Compare(b.worth(view.Turn), a.worth(view.Turn)), b.games()-a.games())
	})
	return openings
}

// chances are First's after a move, or nil if it is not in the book.
func (b *Book) chances(from, to key, mover game.Seat) *float64 {
	if b.pages[from] == nil {
		return nil
	}
	for _, br := range b.pages[from].branches {
		if br.to == to {
			return new(coach.FirstChances(mover, br.chances))
		}
	}
	return nil
}

func (c Continuation) games() int { return c.Own[game.First].games() + c.Own[game.Second].games() }

// worth puts any move of the book before those outside it.
func (c Continuation) worth(mover game.Seat) float64 {
	if c.Chances == nil {
		return -1
	}
	return coach.FirstChances(mover, *c.Chances)
}
