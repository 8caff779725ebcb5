package tutor

import (
	_ "embed"
	"sync"

	"parlor/internal/coach/puzzle"
	"parlor/internal/game"
	"parlor/internal/games/ataxx"
)

//go:embed puzzles.jsonl
var shipped []byte

// Puzzles are those of Ataxx.
var Puzzles = puzzle.Book{
	Tutor:   Tutor,
	Shipped: sync.OnceValue(func() []puzzle.Puzzle { return puzzle.MustShip(shipped) }),
	Rota:    sync.OnceValue(func() []puzzle.Puzzle { return puzzle.MustRota(shipped, 240) }),
	Prover:  puzzle.NewProver(func(view game.View) plain { return plain{position(view)} }),
	Picture: func(view game.View) ([]string, string) { return plain{position(view)}.Picture() },
	Themes: []puzzle.Theme{
		wipeOut(1, 1), wipeOut(2, 2), wipeOut(3, 1),
		endgame(2, 1), endgame(3, 2), endgame(4, 1),
		haul(2, 3, 28), haul(3, 1, 12),
	},
}

const (
	// roomy is more empty cells than an endgame has.
	roomy = 10
	// fewJumps in a row keep out games that have gone round in circles.
	fewJumps = 6
	// clearGap is how much better than the next the solution must look to the engine.
	clearGap = 0.1
)

func wipeOut(moves, share int) puzzle.Theme {
	return puzzle.Theme{
		Name: "wipe-out", Goal: puzzle.Goal{Kind: puzzle.Win, Moves: moves}, Share: share, Levels: [2]int{2, 5},
		Where: func(view game.View, left int) bool {
			p := position(view)
			return left <= 4*moves && p.Empty.Count() > roomy && p.Theirs.Count() > 1
		},
		Suits: func(_ game.View, best, next game.Line) bool {
			return puzzle.Wins(best, moves) && next.WinIn != best.WinIn
		},
	}
}

func endgame(moves, share int) puzzle.Theme {
	return puzzle.Theme{
		Name: "endgame", Goal: puzzle.Goal{Kind: puzzle.Win, Moves: moves}, Share: share, Levels: [2]int{2, 2},
		Where: func(view game.View, _ int) bool {
			p := position(view)
			return p.Empty.Count() <= moves && p.Quiet <= fewJumps
		},
		Suits: func(_ game.View, best, next game.Line) bool {
			return puzzle.Wins(best, moves) && next.Chances <= 0.5
		},
	}
}

// haul takes positions with up to so many empty cells, but none where
// it is enough to convert the most at once.
func haul(moves, share, holes int) puzzle.Theme {
	return puzzle.Theme{
		Name: "most pieces", Goal: puzzle.Goal{Kind: puzzle.Gain, Moves: moves}, Share: share, Levels: [2]int{4, 4},
		Where: func(view game.View, _ int) bool {
			p := position(view)
			return p.Empty.Count() <= holes && p.Quiet <= fewJumps
		},
		Suits: func(view game.View, best, next game.Line) bool {
			p := position(view)
			move, _ := play(p, best.Moves[0])
			if best.WinIn != 0 || best.Chances-next.Chances < clearGap {
				return false
			}
			for cells := p.Empty &^ move.To().Set(); cells != 0; cells = cells.Rest() {
				if catch(p, cells.First()) >= catch(p, move.To()) {
					return true
				}
			}
			return false
		},
	}
}

// plain is a position as the prover plays it.
type plain struct{ ataxx.Position }

func (p plain) AppendNext(next []plain) []plain {
	var room [ataxx.MaxMoves]ataxx.Move
	for _, move := range p.AppendMoves(room[:0]) {
		after := p
		after.Play(move)
		next = append(next, after)
	}
	return next
}

func (p plain) Result() (int, bool) {
	if !p.Over() {
		return 0, false
	}
	return p.Margin(), true
}

func (p plain) Pieces() (mine, theirs int) { return p.Mine.Count(), p.Theirs.Count() }

func (p plain) Picture() (ranks []string, rest string) {
	for rank := range ataxx.Size {
		letters := []byte("-------")
		for file := range letters {
			switch cell := ataxx.CellAt(file, rank); {
			case p.Mine.Has(cell):
				letters[file] = 'x'
			case p.Theirs.Has(cell):
				letters[file] = 'o'
			case p.Empty.Has(cell):
				letters[file] = '.'
			}
		}
		ranks = append(ranks, string(letters))
	}
	return ranks, ""
}
