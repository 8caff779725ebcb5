package deduce

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"parlor/internal/coach/puzzle"
	"parlor/internal/game"
	"parlor/internal/games/jaws"
	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/seamap"
	"parlor/internal/prose"
)

// Try marks the cells that a solver points at, or answers their actions as the
// most awkward shark would.
func (setter) Try(p puzzle.Puzzle, tries []string, aided bool) (puzzle.Attempt, error) {
	m, err := open(p.Story)
	if err != nil {
		return puzzle.Attempt{}, err
	}
	t := trial{mystery: m, search: newSearch(&m.Facts), Attempt: puzzle.Attempt{Moves: []string{}, Solution: []string{}, Status: puzzle.Open, Text: p.Text}}
	mark, advise := t.point, t.adviseCells
	if p.Goal.Kind == puzzle.Catch {
		mark, advise = t.act, t.adviseAction
	}
	for i, try := range tries {
		if t.Status != puzzle.Open {
			return puzzle.Attempt{}, fmt.Errorf("the attempt was over after %s", prose.Count(i, "move"))
		}
		words := strings.Fields(strings.ToLower(try))
		if err = game.CheckLength("move", try); err == nil && len(words) == 0 {
			err = errors.New("the move is empty")
		} else if err == nil {
			err = mark(words)
		}
		if err != nil {
			return puzzle.Attempt{}, fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	if aided && t.Status == puzzle.Open {
		t.Next = advise()
	}
	from, err := m.replay(m.suspects[0].moves[:len(p.Story.Moves)])
	t.From = asCrew{from, aided || t.Status == puzzle.Solved}
	return t.Attempt, err
}

// trial is an attempt under way.
type trial struct {
	*mystery
	*search
	puzzle.Attempt
}

func (t *trial) point(words []string) error {
	if words[0] != pointing || len(words) == 1 {
		return fmt.Errorf(`name every cell where the shark can be, as in "%s c3 d4"`, pointing)
	}
	var marked []seamap.Cell
	for _, word := range words[1:] {
		cell, err := seamap.ParseCell(word)
		if err != nil {
			return err
		}
		marked = append(marked, cell)
	}
	slices.Sort(marked)
	// Which cells are wrong is not said, or a few guesses would give the rest.
	t.Status, t.Text = puzzle.Wrong, "That does not fit the report. Mind the swimmers and barrels that it did not touch."
	if slices.Equal(slices.Compact(marked), t.cells()) {
		t.Status, t.Text = puzzle.Solved, "Solved. "+t.explain()
	}
	return nil
}

func (t *trial) act(words []string) error {
	action, err := t.ParseAction(words)
	if err != nil {
		return err
	}
	answer, _ := t.worst(&t.Facts, action)
	t.Tried, t.Moves = len(t.Moves), append(t.Moves, t.Spell(action))
	t.do(action, answer)
	// A slip is not pointed out when it is made: the shot shows it.
	switch {
	case answer == hunt.Tag:
		t.Status, t.Text = puzzle.Solved, "Solved: it could have been nowhere else."
	case answer == hunt.Miss && t.best(&t.Facts).cost >= never:
		t.Status, t.Text = puzzle.Wrong, "A miss: it could be elsewhere, and so it was."
	case t.Hands[hunt.Quint].Actions == 0:
		t.Status, t.Text = puzzle.Wrong, "Quint's turn is over, and it has got away."
	}
	return nil
}

// explain gives a swim to each cell where the shark can be.
func (t *trial) explain() string {
	var swims []string
	for _, cell := range t.cells() {
		s := t.suspects[slices.IndexFunc(t.suspects, func(s suspect) bool { return s.Cell == cell })]
		if len(s.path) == 1 {
			swims = append(swims, "lain still at "+s.path[0])
		} else {
			swims = append(swims, "swum "+strings.Join(s.path, "–"))
		}
	}
	return "It can have " + prose.List(swims, "or") + "."
}

func (t *trial) adviseCells() *puzzle.Advice {
	return &puzzle.Advice{Move: spellCells(t.cells()), Text: t.explain(), Cells: []string{}}
}

// adviseAction is nil once the tag can no longer be made certain.
func (t *trial) adviseAction() *puzzle.Advice {
	next := t.best(&t.Facts)
	if next.cost >= never {
		return nil
	}
	action, cells := next.action, []seamap.Cell{next.action.Cell}
	if action.Verb == hunt.Move {
		cells = append([]seamap.Cell{t.Hands[action.Member].Cell}, action.Path()...)
	}
	text := fmt.Sprintf("Have %s %s %s.", action.Member.Name(), deeds[action.Verb], action.Cell)
	return &puzzle.Advice{Move: t.Spell(action), Text: text, Cells: seamap.Names(cells)}
}

// deeds are the actions that can matter, in words that a cell ends.
var deeds = map[hunt.Verb]string{
	hunt.Move: "move to", hunt.Collect: "collect a barrel at", hunt.Pickup: "pick up the barrel at", hunt.Fire: "fire at",
	hunt.Give: "give Quint his barrels, from", hunt.Ping: "use the fish finder at", hunt.Look: "look at", hunt.Drop: "drop his barrel at",
}

// asCrew is a game that tells every viewer what it tells the crew, and even that
// without the detective's aid until the answer is out.
type asCrew struct {
	game.State
	answered bool
}

func (c asCrew) Play(move string) (game.State, game.Step, error) {
	next, step, err := c.State.Play(move)
	for viewer := range step.Told {
		step.Told[viewer] = step.Told[jaws.Crew]
	}
	return asCrew{next, c.answered}, step, err
}

func (c asCrew) View(game.Seat) game.View {
	view := c.State.View(jaws.Crew)
	if board := view.Board.(jaws.Board); !c.answered {
		board.Chances = []jaws.Chance{}
		view.Possible, view.Board = nil, board
	}
	return view
}
