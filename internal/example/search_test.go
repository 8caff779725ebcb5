package example

import (
	"parlor/internal/engine/search"
	"parlor/internal/game"
)

// line is Pebbles as the search sees it. It judges nothing: the search looks
// to the end of so short a game.
type line []pile

func (l *line) now() pile             { return (*l)[len(*l)-1] }
func (l *line) Load(view game.View)   { *l = append((*l)[:0], view.Board.(pile)) }
func (l *line) Play(move search.Move) { *l = append(*l, l.now().take(int(move))) }
func (l *line) Undo()                 { *l = (*l)[:len(*l)-1] }
func (l *line) Key() uint64           { return search.Mix(uint64(l.now().Left) + 1) }

func (l *line) Verdict() search.Verdict {
	if l.now().Left == 0 {
		return search.Lost
	}
	return search.Open
}

func (l *line) AppendMoves(moves []search.Move) []search.Move {
	for count := range search.Move(l.now().most()) {
		moves = append(moves, count+1)
	}
	return moves
}

func (l *line) AppendCandidates(list []search.Candidate) []search.Candidate {
	for _, move := range l.AppendMoves(nil) {
		list = append(list, search.NewCandidate(move, 0))
	}
	return list
}

func (*line) Evaluate() int                        { return 0 }
func (*line) Material() int                        { return 0 }
func (*line) Volatility() int                      { return search.PieceScore }
func (*line) Salience(search.Move) search.Salience { return search.Plain }
func (*line) Chances(int) float64                  { return 0.5 }
func (*line) Spell(move search.Move) string        { return takes[move-1] }

var spec = search.Spec{
	NewPosition: func() search.Position { return new(line) },
	Strengths:   search.Strengths{Levels: [7]search.Level{{Nodes: 4}, {Nodes: 8}, {Nodes: 16}, {Nodes: 32}, {Nodes: 64}, {Nodes: 128}, {Nodes: 1024}}},
}
