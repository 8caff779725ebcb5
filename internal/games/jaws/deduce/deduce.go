// Package deduce mines, proves and marks the puzzles of Jaws. Each is the start
// of the crew's turn, and can be worked out from that round's map and paper.
package deduce

import (
	"crypto/sha256"
	_ "embed"
	"encoding/hex"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"

	"parlor/internal/coach/puzzle"
	"parlor/internal/games/jaws"
	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/seamap"
	"parlor/internal/prose"
)

//go:embed puzzles.jsonl
var shipped []byte

// Puzzles are those of Jaws.
var Puzzles = puzzle.Book{
	Shipped:   sync.OnceValue(func() []puzzle.Puzzle { return puzzle.MustShip(shipped) }),
	Deduction: setter{},
}

// These keep a puzzle within what a person can hold in mind.
const (
	maxCells  = 5
	maxGiven  = 3
	maxPowers = 2
	hardest   = 5
)

// fewestActions makes a tag more than a step and a shot.
const fewestActions = 3

type setter struct{}

// Check sets the puzzle again from its story, and compares the two.
func (setter) Check(p puzzle.Puzzle) error {
	m, err := open(p.Story)
	if err != nil {
		return err
	}
	if found, known := m.cells(), m.Possible.Cells(); !slices.Equal(found, known) {
		return fmt.Errorf("the swims lead to %v, but the rules say %v", found, known)
	}
	again, err := compose(&m.Facts, p.Goal.Kind)
	if err != nil {
		return err
	}
	if !slices.Equal(again.Solution, p.Solution) {
		return fmt.Errorf("the search finds %q", again.Solution)
	}
	if again.Story, again.Source = p.Story, p.Source; !reflect.DeepEqual(again, p) {
		return errors.New("the id, the words or the grade do not fit the story")
	}
	return nil
}

// compose makes a puzzle of the start of the crew's turn, or says why it is not one.
func compose(f *hunt.Facts, kind puzzle.Kind) (puzzle.Puzzle, error) {
	cells := f.Possible.Cells()
	if len(cells) > maxCells {
		return puzzle.Puzzle{}, fmt.Errorf("the shark can be in more than %d cells", maxCells)
	}
	given, err := premise(f)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	p := puzzle.Puzzle{Turn: jaws.Crew, Goal: puzzle.Goal{Kind: kind, Moves: 1}, Given: seamap.Names(given)}
	if len(given) == 0 {
		p.Given = nil
	}
	effort, identity := reading(f, given), fmt.Sprint(kind, f.Map.Rows, seamap.Names(cells))
	switch kind {
	case puzzle.Locate:
		p.Theme, p.Goal.Cells, p.Solution = "where must it be", len(cells), []string{spellCells(cells)}
		p.Text = "Where must it be? Mark the one cell."
		if len(cells) > 1 {
			p.Text = fmt.Sprintf("Where must it be? Mark all %d cells that fit.", len(cells))
		}
		effort += len(cells) / 2
	case puzzle.Catch:
		p.Theme, p.Text = "tag it for certain", "Tag it for certain this turn. A guess will miss."
		if p.Solution, err = solve(*f); err != nil {
			return p, err
		}
		identity += f.Hands[hunt.Quint].Cell.String()
		if len(cells) > 1 {
			effort += len(cells)
		}
		if f.Hands[hunt.Quint].Barrels == 0 {
			effort++
		}
	default:
		return p, errors.New("a goal is to locate or to catch")
	}
	sum := sha256.Sum256([]byte(identity))
	p.ID, p.Difficulty = hex.EncodeToString(sum[:5]), min(1+effort, hardest)
	p.Text += " " + tellPremise(given)
	return p, nil
}

// premise is all that a solver needs of the earlier rounds: nothing, or else the
// few cells from which the shark can have set out.
func premise(f *hunt.Facts) ([]seamap.Cell, error) {
	heard := f.Last
	powers := heard.Powers()
	if heard.Report.Filmed != seamap.Nowhere || len(powers.List()) > maxPowers {
		return nil, errors.New("the report says too much, or too little")
	}
	suffices := func(starts []seamap.Cell) bool {
		belief := hunt.Evenly(starts)
		for i := range belief {
			belief[i].Pasts = hunt.Past(f.Map.Rules.Powers &^ powers) // The paper names those that it can have used.
		}
		return slices.Equal(heard.Before.Follow(belief, heard.Report).Cells(), f.Possible.Cells())
	}
	if suffices(slices.Concat(f.Map.Where(seamap.Water), f.Map.Where(seamap.Beach), f.Map.Where(seamap.Dock))) {
		return nil, nil
	}
	if given := heard.Before.Possible.Cells(); len(given) <= maxGiven && suffices(given) {
		return given, nil
	}
	return nil, errors.New("it cannot be worked out from this round alone")
}

func tellPremise(given []seamap.Cell) string {
	switch len(given) {
	case 0:
		return "It can have set out from anywhere."
	case 1:
		return "It set out from the ring, at " + given[0].String() + "."
	}
	return "It set out from one of the rings: " + prose.List(seamap.Names(given), "or") + "."
}

// reading counts what makes a report hard to follow.
func reading(f *hunt.Facts, given []seamap.Cell) (effort int) {
	report := f.Last.Report
	silent := len(report.Kills())+len(report.Barrels()) == 0
	for _, hard := range []bool{len(given) > 1, silent, report.Power, f.Last.Powers().Allows(seamap.Dash)} {
		if hard {
			effort++
		}
	}
	return effort
}

// pointing begins the answer to "where must it be?", as in "at c3 d4".
const pointing = "at"

func spellCells(cells []seamap.Cell) string {
	return pointing + " " + strings.Join(seamap.Names(cells), " ")
}
