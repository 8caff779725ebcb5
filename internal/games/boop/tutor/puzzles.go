package tutor

import (
	_ "embed"
	"fmt"
	"sync"

	"parlor/internal/coach/puzzle"
	"parlor/internal/game"
	"parlor/internal/games/boop"
)

//go:embed puzzles.jsonl
var shipped []byte

// Puzzles are those of Boop.
var Puzzles = puzzle.Book{
	Tutor:   Tutor,
	Shipped: sync.OnceValue(func() []puzzle.Puzzle { return puzzle.MustShip(shipped) }),
	Rota:    sync.OnceValue(func() []puzzle.Puzzle { return puzzle.MustRota(shipped, 240) }),
	Prover:  puzzle.NewProver(func(view game.View) plain { return plain{position(view)} }),
	Picture: func(view game.View) ([]string, string) { return plain{position(view)}.Picture() },
	Themes:  []puzzle.Theme{attack(1, 2), attack(2, 3), attack(3, 3), defence(1, 2), defence(2, 2)},
}

func attack(moves, share int) puzzle.Theme {
	return puzzle.Theme{
		Name: "attack", Goal: puzzle.Goal{Kind: puzzle.Win, Moves: moves}, Share: share, Levels: [2]int{3 + moves, 5},
		Where: func(_ game.View, left int) bool { return left <= 2*moves+2 },
		Suits: func(_ game.View, best, next game.Line) bool {
			return puzzle.Wins(best, moves) && next.WinIn != best.WinIn
		},
	}
}

// defence leaves out positions that are lost anyway.
func defence(moves, share int) puzzle.Theme {
	const hope = 0.15
	return puzzle.Theme{
		Name: "only defence", Goal: puzzle.Goal{Kind: puzzle.Defend, Moves: moves}, Share: share, Levels: [2]int{5, 5},
		Where: func(view game.View, _ int) bool { return win(position(view).Pass()) != "" },
		Suits: func(_ game.View, best, next game.Line) bool {
			return best.WinIn == 0 && best.Chances >= hope && next.WinIn == -2*moves
		},
	}
}

// plain is a position as the prover plays it. No puzzle is long enough for a draw.
type plain struct{ boop.Position }

func (p plain) AppendNext(next []plain) []plain {
	var room [boop.MaxMoves]boop.Move
	for _, move := range p.AppendMoves(room[:0]) {
		next = append(next, plain{p.Play(move)})
	}
	return next
}

func (p plain) Result() (int, bool) {
	if p.Won() {
		return -1, true
	}
	return 0, false
}

func (p plain) Pieces() (mine, theirs int) { return p.Mine.Count(), p.Theirs.Count() }

func (p plain) Picture() (ranks []string, rest string) {
	for rank := range boop.Size {
		letters := []byte("......")
		for file := range letters {
			square, pieces := boop.SquareAt(file, rank), "xo"
			if p.Cats.Has(square) {
				pieces = "XO"
			}
			if p.Mine.Has(square) {
				letters[file] = pieces[0]
			} else if p.Theirs.Has(square) {
				letters[file] = pieces[1]
			}
		}
		ranks = append(ranks, string(letters))
	}
	return ranks, fmt.Sprint(p.MyCatsInHand, p.TheirCatsInHand)
}
