package puzzle

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"

	"parlor/internal/game"
)

const (
	// maxMoves bounds a goal, and so the time that a proof takes.
	maxMoves = 4
	// clearMargin is how many pieces short of a Gain every other move must fall.
	clearMargin = 2
)

// Check proves a puzzle again: that its first move alone meets the goal, and
// that its solution does.
func (b Book) Check(p Puzzle) error {
	if b.Deduction != nil {
		return b.Deduction.Check(p)
	}
	state, err := b.start(p)
	switch {
	case err != nil:
		return err
	case !slices.Contains([]Kind{Win, Defend, Gain}, p.Goal.Kind) || p.Goal.Moves < 1 || p.Goal.Moves > maxMoves:
		return fmt.Errorf("a goal is to win, defend or gain, in 1 to %d moves", maxMoves)
	case p.ID != b.idOf(state.View(game.Spectator)):
		return errors.New("the id is not that of the position")
	case p.Turn != state.Turn() || p.Text != p.Goal.words(b.Tutor.Rules.Info(), p.Turn):
		return errors.New("the words do not fit the goal")
	}
	pr := b.prove(state, p.Goal)
	if found := pr.rivals(); !slices.Equal(found, p.Solution[:1]) {
		return fmt.Errorf("the search finds %v, and not %.20q alone", found, p.Solution[0])
	}
	for _, move := range p.Solution {
		if pr.finished() || !slices.Contains(pr.state.Moves(), move) {
			return fmt.Errorf("the solution cannot go on with %.20q", move)
		}
		if pr = pr.after(move); !pr.holds() {
			return fmt.Errorf("the solution fails at %s", move)
		}
	}
	if !pr.finished() && p.Goal.Kind != Defend {
		return errors.New("the solution stops short")
	}
	return nil
}

// rivals are up to two moves that meet the goal, or that come close to a Gain.
func (p proof) rivals() []string {
	if p.goal.Kind == Gain {
		p.goal.Pieces -= clearMargin - 1
	}
	return p.solutions(2)
}

// idOf is the same for all eight turns and reflections of a position, and
// whichever seat is to move in it.
func (b Book) idOf(view game.View) string {
	ranks, rest := b.Picture(view)
	size := len(ranks)
	var images []string
	for symmetry := range 8 {
		var image []byte
		for cell := range size * size {
			rank, file := cell/size, cell%size
			if symmetry&1 != 0 {
				rank = size - 1 - rank
			}
			if symmetry&2 != 0 {
				file = size - 1 - file
			}
			if symmetry&4 != 0 {
				rank, file = file, rank
			}
			image = append(image, ranks[rank][file])
		}
		images = append(images, string(image))
	}
	sum := sha256.Sum256([]byte(slices.Min(images) + rest))
	return hex.EncodeToString(sum[:5])
}
