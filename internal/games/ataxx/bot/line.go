package bot

import (
	"cmp"

	"parlor/internal/engine/nn"
	"parlor/internal/engine/search"
	"parlor/internal/engine/selfplay"
	"parlor/internal/game"
	"parlor/internal/games/ataxx"
)

// line is a position and those that led to it.
type line struct {
	now     ataxx.Position
	earlier []ataxx.Position
	network *nn.Network
	// Each side has an eye for each stage, since it is its own last position that is most alike.
	eyes [stages][2]eye
	room [ataxx.MaxMoves]ataxx.Move
}

func newLine(network *nn.Network) *line {
	return &line{network: network, earlier: make([]ataxx.Position, 0, 128)}
}

func (l *line) start(pos ataxx.Position) { l.now, l.earlier = pos, l.earlier[:0] }

func (l *line) Load(view game.View) { l.start(view.Board.(ataxx.Board).Position()) }

func (l *line) Play(m search.Move) {
	l.earlier = append(l.earlier, l.now)
	l.now.Play(ataxx.Move(m))
}

func (l *line) Undo() {
	last := len(l.earlier) - 1
	l.now, l.earlier = l.earlier[last], l.earlier[:last]
}

func (l *line) Key() uint64 {
	p := &l.now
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

func (l *line) Verdict() search.Verdict {
	if l.now.Over() {
		return search.Verdict(cmp.Compare(l.now.Margin(), 0))
	}
	if l.now.Quiet >= shortestCycle && l.now.Tournament && l.repeats() {
		return search.Drawn
	}
	return search.Open
}

// shortestCycle is two jumps out and two jumps back.
const shortestCycle = 4

// repeats reports whether the position has arisen since the one that was loaded.
// No rule forbids that, but sides that can do no better go round in circles
// until the quiet limit.
func (l *line) repeats() bool {
	for back := shortestCycle; back <= min(int(l.now.Quiet), len(l.earlier)-1); back += 2 {
		if was := &l.earlier[len(l.earlier)-back]; was.Mine == l.now.Mine && was.Theirs == l.now.Theirs {
			return true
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

const (
	// maxOpinion bounds the network's score, below that of any settled game.
	maxOpinion = 8000
	settled    = 10_000
)

func (l *line) Evaluate() int {
	p := &l.now
	if score, ok := walledOff(p); ok {
		return score
	}
	phase := phase(p)
	e := &l.eyes[phase*stages/phases][len(l.earlier)&1]
	e.look(p)
	score := min(max(e.Score(l.network, phase), -maxOpinion), maxOpinion)
	// As the quiet limit nears, the score slides towards what the limit would give.
	atLimit := 0
	if !p.Tournament {
		atLimit = min(max(p.Lead(), -4), 4) * nn.ScoreUnit
	}
	quiet := int(p.Quiet)
	return score + (atLimit-score)*quiet*quiet/(ataxx.QuietLimit*ataxx.QuietLimit)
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

func (l *line) Doubt() int { return int(l.network.Doubts[l.Phase()]) }

func (l *line) Phase() int { return phase(&l.now) }

func (l *line) Tally() int { return search.PieceScore * l.now.Lead() }

func (l *line) Chances(score int) float64 { return l.network.Chances(score) }

func (l *line) Spell(m search.Move) string { return ataxx.Move(m).String() }

func (l *line) Pack() (selfplay.Packed, bool) {
	const typicalQuiet = 24
	p := &l.now
	_, decided := walledOff(p)
	return selfplay.Packed{uint64(p.Mine), uint64(p.Theirs), uint64(p.Empty)}, p.Quiet <= typicalQuiet && !decided
}

func (l *line) Unpack(packed selfplay.Packed) {
	mine := ataxx.Cells(packed[0]) & ataxx.AllCells
	theirs := ataxx.Cells(packed[1]) & ataxx.AllCells &^ mine
	empty := ataxx.Cells(packed[2]) & ataxx.AllCells &^ (mine | theirs)
	l.start(ataxx.Position{Mine: mine, Theirs: theirs, Empty: empty, Tournament: true})
}

func (l *line) AppendFeatures(features []nn.Feature) []nn.Feature {
	var e eye
	e.look(&l.now)
	return e.AppendFeatures(features)
}
