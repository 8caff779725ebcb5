package bot

import (
	"math/rand/v2"

	"parlor/internal/engine/neural"
	"parlor/internal/engine/nn"
	"parlor/internal/engine/search"
	"parlor/internal/game"
	"parlor/internal/games/boop"
)

// position is a position and those that led to it.
type position struct {
	now boop.Position
	// earlier are the positions since the one that was loaded.
	earlier []boop.Position
	// keys has one for each position of the game, the present one last.
	keys []uint64
	// arisen counts the keys by their lowest bits, which rules out most
	// repetitions cheaply.
	arisen   [1 << 12]uint16
	network  *nn.Network
	features featureList
	room     [boop.MaxMoves]boop.Move
}

func newPosition(network *nn.Network) *position {
	return &position{
		network: network,
		earlier: make([]boop.Position, 0, boop.MaxTurns),
		keys:    make([]uint64, 0, boop.MaxTurns+1),
	}
}

func (pos *position) start(first boop.Position, earlierKeys []uint64) {
	for len(pos.keys) > 0 {
		pos.popKey()
	}
	for _, key := range earlierKeys {
		pos.pushKey(key)
	}
	pos.pushKey(first.Key())
	pos.now, pos.earlier = first, pos.earlier[:0]
}

func (pos *position) timesSeen(key uint64) *uint16 { return &pos.arisen[key%uint64(len(pos.arisen))] }

func (pos *position) pushKey(key uint64) {
	pos.keys = append(pos.keys, key)
	*pos.timesSeen(key)++
}

func (pos *position) popKey() {
	*pos.timesSeen(pos.Key())--
	pos.keys = pos.keys[:len(pos.keys)-1]
}

func (pos *position) Load(view game.View) {
	board := view.Board.(boop.Board)
	pos.start(board.Position(), board.EarlierKeys())
}

func (pos *position) StartAtRandom(*rand.Rand) { pos.start(boop.Position{}, nil) }

func (pos *position) Play(m search.Move) {
	pos.earlier = append(pos.earlier, pos.now)
	pos.now = pos.now.Play(boop.Move(m))
	pos.pushKey(pos.now.Key())
}

func (pos *position) Undo() {
	last := len(pos.earlier) - 1
	pos.now, pos.earlier = pos.earlier[last], pos.earlier[:last]
	pos.popKey()
}

func (pos *position) Key() uint64 { return pos.keys[len(pos.keys)-1] }

func (pos *position) Verdict() search.Verdict {
	switch {
	case pos.now.Won():
		return search.Lost
	case len(pos.keys) > boop.MaxTurns || *pos.timesSeen(pos.Key()) > 1 && pos.repeats():
		return search.Drawn
	default:
		return search.Open
	}
}

// repeats reports whether the position has arisen often enough to draw, or
// twice since the one that was loaded: what was worth repeating once is worth
// repeating again.
func (pos *position) repeats() bool {
	last := len(pos.keys) - 1
	loaded, times := last-len(pos.earlier), 1
	for i := last - 2; i >= 0; i -= 2 {
		if pos.keys[i] == pos.keys[last] {
			if times++; times == boop.Repetitions || i > loaded {
				return true
			}
		}
	}
	return false
}

func (pos *position) AppendMoves(moves []search.Move) []search.Move {
	for _, m := range pos.now.AppendMoves(pos.room[:0]) {
		moves = append(moves, search.Move(m))
	}
	return moves
}

func (pos *position) Evaluate() (score, doubt int) {
	score, doubt = pos.network.Judge(pos.Features(), phase(pos.now))
	return min(max(score, -search.MaxEvaluation), search.MaxEvaluation), doubt
}

func (pos *position) Volatility() int { return int(pos.network.Volatility[pos.Phase()]) }

func (pos *position) Phase() int { return phase(pos.now) }

func (pos *position) Material() int {
	// A cat outweighs any difference in pieces on the board.
	const piece, cat = search.PieceScore, search.PieceScore * (2*boop.PiecesEach + 1)
	p := pos.now
	return cat*(catsOwned(p)-catsOwned(p.Pass())) + piece*(p.Mine.Count()-p.Theirs.Count())
}

// catsOwned counts the mover's cats, on the board and in hand.
func catsOwned(p boop.Position) int { return (p.Mine & p.Cats).Count() + int(p.MyCatsInHand) }

// Salience takes the eye to go to rows and to the other pieces, and never to a
// move that only costs the mover a piece, or to a lonely square on the edge.
func (pos *position) Salience(move search.Move) search.Salience {
	m, before := boop.Move(move), pos.now
	after := before.Play(m).Pass()
	switch {
	case m.Wins() || m.Removes():
		return search.Glaring
	case after.Mine.Count() <= before.Mine.Count() && after.Theirs.Count() == before.Theirs.Count():
		return search.Pointless
	case m.Square().Neighbours()&(before.Mine|before.Theirs) != 0:
		return search.Plain
	case m.Square().Bit()&inner != 0:
		return search.Subtle
	default:
		return search.Pointless
	}
}

func (pos *position) Chances(score int) float64 { return pos.network.Chances(score) }

func (pos *position) Spell(m search.Move) string { return boop.Move(m).String() }

// Pack keeps each side's cats in hand in the gutter below its pieces.
func (pos *position) Pack() (neural.Packed, bool) {
	const typicalTurns = boop.MaxTurns - 40
	p := pos.now
	return neural.Packed{
		uint64(p.Mine) | uint64(p.MyCatsInHand), uint64(p.Theirs) | uint64(p.TheirCatsInHand), uint64(p.Cats),
	}, len(pos.keys) < typicalTurns
}

func (pos *position) Unpack(packed neural.Packed) {
	var p boop.Position
	p.Mine, p.Theirs = boop.Bitboard(packed[0])&boop.Bed, boop.Bitboard(packed[1]&^packed[0])&boop.Bed
	p.Cats = boop.Bitboard(packed[2]) & (p.Mine | p.Theirs)
	p.MyCatsInHand, p.TheirCatsInHand = uint8(packed[0]), uint8(packed[1])
	if p.Hand(game.First).Kittens < 0 || p.Hand(game.Second).Kittens < 0 {
		p = boop.Position{} // a damaged sample must not index past the network
	}
	pos.start(p, nil)
}

func (pos *position) Features() []nn.Feature { return pos.features.of(pos.now) }
