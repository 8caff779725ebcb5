package example

import (
	"parlor/internal/engine/search"
	"parlor/internal/game"
)

// position is Pebbles as the search sees it. It judges nothing: the search looks
// to the end of so short a game.
type position []pile

func (p *position) now() pile             { return (*p)[len(*p)-1] }
func (p *position) Load(view game.View)   { *p = append((*p)[:0], view.Board.(pile)) }
func (p *position) Play(move search.Move) { *p = append(*p, p.now().take(int(move))) }
func (p *position) Undo()                 { *p = (*p)[:len(*p)-1] }
func (p *position) Key() uint64           { return search.Mix(uint64(p.now().Left) + 1) }

func (p *position) Verdict() search.Verdict {
	if p.now().Left == 0 {
		return search.Lost
	}
	return search.Open
}

func (p *position) AppendMoves(moves []search.Move) []search.Move {
	for count := range search.Move(p.now().most()) {
		moves = append(moves, count+1)
	}
	return moves
}

func (p *position) AppendCandidates(list []search.Candidate) []search.Candidate {
	for _, move := range p.AppendMoves(nil) {
		list = append(list, search.NewCandidate(move, 0))
	}
	return list
}

func (*position) Evaluate() (score, doubt int)         { return 0, 0 }
func (*position) Material() int                        { return 0 }
func (*position) Volatility() int                      { return search.PieceScore }
func (*position) Salience(search.Move) search.Salience { return search.Plain }
func (*position) Chances(int) float64                  { return 0.5 }
func (*position) Spell(move search.Move) string        { return takes[move-1] }

var spec = search.Spec{
	NewPosition: func() search.Position { return new(position) },
	Strengths:   search.Strengths{Levels: [7]search.Level{{Nodes: 4}, {Nodes: 8}, {Nodes: 16}, {Nodes: 32}, {Nodes: 64}, {Nodes: 128}, {Nodes: 1024}}},
}
