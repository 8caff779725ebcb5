package search

import "math"

// Level is how a computer player falls short of full strength. It is set in
// nodes and not in time, so it plays alike on every machine.
type Level struct {
	Nodes int64
	// Depth, if set, is as far as it looks ahead.
	Depth int
	// Overlooks is the share of cells, in percent, that it fails to consider in
	// each position: its own chances and its opponent's threats alike.
	Overlooks int
	// BySalience makes it overlook moves as people do: the subtle ones more
	// often, the glaring ones seldom, and the pointless ones always.
	BySalience bool
	// MaterialOnly makes it count pieces instead of judging the position.
	MaterialOnly bool
	// Noise is the most by which it misjudges a score, in percent of the
	// position's volatility or, if it counts material, of a piece.
	Noise int
}

// Salience is how readily a person notices a move.
type Salience uint8

// The degrees of salience.
const (
	// Pointless is a move that gains nothing that a beginner could see.
	Pointless Salience = iota
	Subtle
	Plain
	Glaring
)

// Handicap returns the position as a player of this level sees it. The seed fixes
// what it misses, so a second look at a position finds the same.
func (l Level) Handicap(pos Position, seed uint64) Position {
	if l.Overlooks == 0 && l.Noise == 0 && !l.MaterialOnly {
		return pos
	}
	return &handicapped{Position: pos, level: l, seed: Mix(seed)}
}

type handicapped struct {
	Position
	level Level
	seed  uint64
}

func (h *handicapped) Evaluate() (score, doubt int) {
	noise := int(Mix(h.Key()^h.seed)%uint64(2*h.level.Noise+1)) - h.level.Noise
	if h.level.MaterialOnly {
		return h.Material() + noise*PieceScore/100, 0
	}
	score, doubt = h.Position.Evaluate()
	return min(max(score+noise*h.Volatility()/100, -MaxEvaluation), MaxEvaluation), doubt
}

func (h *handicapped) Volatility() int {
	if h.level.MaterialOnly {
		return 16 * PieceScore // one move can overturn a lead
	}
	return h.Position.Volatility()
}

func (h *handicapped) AppendCandidates(list []Candidate) []Candidate {
	all := h.Position.AppendCandidates(list)
	if h.level.Overlooks == 0 {
		return all
	}
	salt, noticed := h.Key()+h.seed, all[:len(list)]
	nearest, nearestMargin := Candidate(0), math.MinInt
	for _, c := range all[len(list):] {
		margin := int(Mix(salt+c.Move().cell())%100) - h.missed(c.Move())
		if margin >= 0 {
			noticed = append(noticed, c)
		} else if margin > nearestMargin {
			nearest, nearestMargin = c, margin
		}
	}
	// A player must move, even one who has overlooked everything.
	switch {
	case len(noticed) > len(list):
		return noticed
	case h.level.BySalience && h.level.MaterialOnly:
		return append(noticed, nearest)
	default:
		return all
	}
}

// missed is the chance, in percent, that a move is overlooked.
func (h *handicapped) missed(m Move) int {
	const beyondNotice = 200
	usual := h.level.Overlooks
	if !h.level.BySalience {
		return usual
	}
	switch salience := h.Salience(m); {
	case salience == Pointless && h.level.MaterialOnly:
		return beyondNotice
	case salience <= Subtle:
		return 100 - (100-usual)*(100-usual)/100
	case salience == Glaring:
		return usual * usual / 100
	default:
		return usual
	}
}
