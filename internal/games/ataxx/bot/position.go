package bot

import (
	"cmp"
	"math/rand/v2"

	"parlor/internal/engine/neural"
	"parlor/internal/engine/nn"
	"parlor/internal/engine/search"
	"parlor/internal/game"
	"parlor/internal/games/ataxx"
)

// position is a position and those that led to it.
type position struct {
	now      ataxx.Position
	earlier  []ataxx.Position
	network  *nn.Network
	features featureList
	room     [ataxx.MaxMoves]ataxx.Move
	weigher  weigher
	// openNetwork and blockedNetwork, if set, are those that Load chooses between.
	openNetwork, blockedNetwork *nn.Network
	// drawBoard is where a game of self-play starts.
	drawBoard func(*rand.Rand) ataxx.Position
}

func newPosition(network *nn.Network) *position {
	return &position{network: network, earlier: make([]ataxx.Position, 0, 128)}
}

func (pos *position) start(first ataxx.Position) { pos.now, pos.earlier = first, pos.earlier[:0] }

func (pos *position) Load(view game.View) {
	pos.start(view.Board.(ataxx.Board).Position())
	switch {
	case pos.openNetwork == nil:
	case pos.now.Blocked() == 0:
		pos.network = pos.openNetwork
	default:
		pos.network = pos.blockedNetwork
	}
}

func (pos *position) Play(m search.Move) {
	pos.earlier = append(pos.earlier, pos.now)
	pos.now.Play(ataxx.Move(m))
}

func (pos *position) Undo() {
	last := len(pos.earlier) - 1
	pos.now, pos.earlier = pos.earlier[last], pos.earlier[:last]
}

func (pos *position) Key() uint64 {
	p := &pos.now
	// Far from the quiet limit, a few turns more or less make little difference.
	history := uint64(p.Quiet) << 1
	if p.Quiet < ataxx.QuietLimit-20 {
		history &^= 15
	}
	if p.Tournament {
		history++
	}
	return search.Mix(uint64(p.Mine)|history<<56) ^ search.Mix(search.Mix(uint64(p.Theirs))+uint64(p.Empty))
}

func (pos *position) Verdict() search.Verdict {
	if pos.now.Over() {
		return search.Verdict(cmp.Compare(pos.now.Margin(), 0))
	}
	if pos.now.Quiet >= shortestCycle && pos.now.Tournament && pos.repeats() {
		return search.Drawn
	}
	return search.Open
}

// shortestCycle is two jumps out and two jumps back.
const shortestCycle = 4

// repeats reports whether the position has arisen since the one that was loaded.
// No rule forbids that, but sides that can do no better go round in circles
// until the quiet limit.
func (pos *position) repeats() bool {
	for back := shortestCycle; back <= min(int(pos.now.Quiet), len(pos.earlier)-1); back += 2 {
		if was := &pos.earlier[len(pos.earlier)-back]; was.Mine == pos.now.Mine && was.Theirs == pos.now.Theirs {
			return true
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

const (
	// maxOpinion bounds the network's score, below that of any settled game.
	maxOpinion = 8000
	settled    = 10_000
)

func (pos *position) Evaluate() (score, doubt int) {
	p := &pos.now
	if score, ok := walledOff(p); ok {
		return score, 0
	}
	score, doubt = pos.network.Judge(pos.Features(), phase(p))
	score = min(max(score, -maxOpinion), maxOpinion)
	// As the quiet limit nears, the score slides towards what the limit would give.
	atLimit := 0
	if !p.Tournament {
		atLimit = min(max(p.Lead(), -4), 4) * nn.ScoreUnit
	}
	quiet := int(p.Quiet)
	return score + (atLimit-score)*quiet*quiet/(ataxx.QuietLimit*ataxx.QuietLimit), doubt
}

// walledOff scores a position in which one side cannot move and the other wins
// by cloning into all the room that it has.
func walledOff(p *ataxx.Position) (score int, ok bool) {
	free, stuck, sign := p.Mine, p.Theirs, 1
	if p.Reach(stuck) != 0 {
		if free, stuck, sign = stuck, free, -1; p.Reach(stuck) != 0 {
			return 0, false
		}
	}
	filled := free
	for room := p.Empty; filled.Grown()&room != 0; room &^= filled {
		filled |= filled.Grown() & room
	}
	if filled.Count() <= stuck.Count() {
		return 0, false
	}
	return sign * (settled + search.PieceScore*(free.Count()-stuck.Count())), true
}

func (pos *position) Volatility() int { return int(pos.network.Volatility[pos.Phase()]) }

func (pos *position) Phase() int { return phase(&pos.now) }

func (pos *position) Material() int { return search.PieceScore * pos.now.Lead() }

// Salience takes jumps to be harder to see than clones, and large conversions easier.
func (pos *position) Salience(move search.Move) search.Salience {
	const many = 4
	m, salience := ataxx.Move(move), search.Plain
	converted := (m.To().Near() & pos.now.Theirs).Count()
	if m.Jumps() {
		if salience = search.Subtle; converted == 0 {
			return search.Pointless
		}
	}
	if converted >= min(many, pos.now.Theirs.Count()) {
		salience++
	}
	return salience
}

func (pos *position) Chances(score int) float64 { return pos.network.Chances(score) }

func (pos *position) Spell(m search.Move) string { return ataxx.Move(m).String() }

func (pos *position) Pack() (neural.Packed, bool) {
	const typicalQuiet = 24
	p := &pos.now
	_, decided := walledOff(p)
	return neural.Packed{uint64(p.Mine), uint64(p.Theirs), uint64(p.Empty)}, p.Quiet <= typicalQuiet && !decided
}

func (pos *position) Unpack(packed neural.Packed) {
	mine := ataxx.Cells(packed[0]) & ataxx.AllCells
	theirs := ataxx.Cells(packed[1]) & ataxx.AllCells &^ mine
	empty := ataxx.Cells(packed[2]) & ataxx.AllCells &^ (mine | theirs)
	pos.start(ataxx.Position{Mine: mine, Theirs: theirs, Empty: empty, Tournament: true})
}

func (pos *position) Features() []nn.Feature { return pos.features.of(&pos.now) }
