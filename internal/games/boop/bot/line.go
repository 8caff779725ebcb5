package bot

import (
	"math/rand/v2"

	"parlor/internal/engine/nn"
	"parlor/internal/engine/search"
	"parlor/internal/engine/selfplay"
	"parlor/internal/game"
	"parlor/internal/games/boop"
)

// line is a position and those that led to it.
type line struct {
	now boop.Position
	// earlier are the positions since the one that was loaded.
	earlier []boop.Position
	// keys has one for each position of the game, the present one last.
	keys []uint64
	// arisen counts the keys by their lowest bits, which rules out most
	// repetitions at a glance.
	arisen  [1 << 12]uint16
	network *nn.Network
	// Each side has an eye, since it is its own last position that is most alike.
	eyes [2]eye
	room [boop.MaxMoves]boop.Move
}

func newLine(network *nn.Network) *line {
	return &line{
		network: network,
		earlier: make([]boop.Position, 0, boop.MaxTurns),
		keys:    make([]uint64, 0, boop.MaxTurns+1),
	}
}

func (l *line) start(pos boop.Position, earlierKeys []uint64) {
	for len(l.keys) > 0 {
		l.popKey()
	}
	for _, key := range earlierKeys {
		l.pushKey(key)
	}
	l.pushKey(pos.Key())
	l.now, l.earlier = pos, l.earlier[:0]
}

func (l *line) tallyOf(key uint64) *uint16 { return &l.arisen[key%uint64(len(l.arisen))] }

func (l *line) pushKey(key uint64) {
	l.keys = append(l.keys, key)
	*l.tallyOf(key)++
}

func (l *line) popKey() {
	*l.tallyOf(l.Key())--
	l.keys = l.keys[:len(l.keys)-1]
}

func (l *line) Load(view game.View) {
	board := view.Board.(boop.Board)
	l.start(board.Position(), board.EarlierKeys())
}

func (l *line) Deal(*rand.Rand) { l.start(boop.Position{}, nil) }

func (l *line) Play(m search.Move) {
	l.earlier = append(l.earlier, l.now)
	l.now = l.now.Play(boop.Move(m))
	l.pushKey(l.now.Key())
}

func (l *line) Undo() {
	last := len(l.earlier) - 1
	l.now, l.earlier = l.earlier[last], l.earlier[:last]
	l.popKey()
}

func (l *line) Key() uint64 { return l.keys[len(l.keys)-1] }

func (l *line) Verdict() search.Verdict {
	switch {
	case l.now.Won():
		return search.Lost
	case len(l.keys) > boop.MaxTurns || *l.tallyOf(l.Key()) > 1 && l.repeats():
		return search.Drawn
	default:
		return search.Open
	}
}

// repeats reports whether the position has arisen often enough to draw, or
// twice since the one that was loaded: what was worth repeating once is worth
// repeating again.
func (l *line) repeats() bool {
	last := len(l.keys) - 1
	loaded, times := last-len(l.earlier), 1
	for i := last - 2; i >= 0; i -= 2 {
		if l.keys[i] == l.keys[last] {
			if times++; times == boop.Repetitions || i > loaded {
				return true
			}
		}
	}
	return false
}

func (l *line) AppendMoves(moves []search.Move) []search.Move {
	for _, m := range l.now.AppendMoves(l.room[:0]) {
		moves = append(moves, search.Move(m))
	}
	return moves
}

func (l *line) Evaluate() int {
	e := &l.eyes[len(l.earlier)&1]
	e.look(l.now)
	return min(max(e.Score(l.network, phase(l.now)), -search.MaxEvaluation), search.MaxEvaluation)
}

func (l *line) Doubt() int { return int(l.network.Doubts[l.Phase()]) }

func (l *line) Phase() int { return phase(l.now) }

func (l *line) Tally() int {
	// A cat outweighs any difference in pieces on the board.
	const piece, cat = search.PieceScore, search.PieceScore * (2*boop.PiecesEach + 1)
	p := l.now
	return cat*(catsOwned(p)-catsOwned(p.Pass())) + piece*(p.Mine.Count()-p.Theirs.Count())
}

// catsOwned counts the mover's cats, on the board and in hand.
func catsOwned(p boop.Position) int { return (p.Mine & p.Cats).Count() + int(p.MyCatsInHand) }

func (l *line) Chances(score int) float64 { return l.network.Chances(score) }

func (l *line) Spell(m search.Move) string { return boop.Move(m).String() }

// Pack keeps each side's cats in hand in the gutter below its pieces.
func (l *line) Pack() (selfplay.Packed, bool) {
	const typicalTurns = boop.MaxTurns - 40
	p := l.now
	return selfplay.Packed{
		uint64(p.Mine) | uint64(p.MyCatsInHand), uint64(p.Theirs) | uint64(p.TheirCatsInHand), uint64(p.Cats),
	}, len(l.keys) < typicalTurns
}

func (l *line) Unpack(packed selfplay.Packed) {
	var p boop.Position
	p.Mine, p.Theirs = boop.Bitboard(packed[0])&boop.Bed, boop.Bitboard(packed[1]&^packed[0])&boop.Bed
	p.Cats = boop.Bitboard(packed[2]) & (p.Mine | p.Theirs)
	p.MyCatsInHand, p.TheirCatsInHand = uint8(packed[0]), uint8(packed[1])
	if p.Hand(game.First).Kittens < 0 || p.Hand(game.Second).Kittens < 0 {
		p = boop.Position{} // a damaged sample must not index past the network
	}
	l.start(p, nil)
}

func (l *line) AppendFeatures(features []nn.Feature) []nn.Feature {
	var e eye
	e.look(l.now)
	return e.AppendFeatures(features)
}
