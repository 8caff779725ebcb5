package deduce

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"parlor/internal/coach/puzzle"
	"parlor/internal/game"
	"parlor/internal/games/jaws"
)

// sample is the puzzles of a kind: all of them, or in a short run every fifth.
func sample(kind puzzle.Kind) (puzzles []puzzle.Puzzle) {
	for i, p := range Puzzles.Shipped() {
		if p.Goal.Kind == kind && (!testing.Short() || i%5 == 0) {
			puzzles = append(puzzles, p)
		}
	}
	return puzzles
}

func try(t *testing.T, p puzzle.Puzzle, aided bool, moves ...string) puzzle.Attempt {
	t.Helper()
	attempt, err := Puzzles.Try(t.Context(), p, moves, aided)
	if err != nil {
		t.Fatalf("%s: %q: %v", p.ID, moves, err)
	}
	return attempt
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestTheBookIsVaried(t *testing.T) {
	ids, sorts := map[string]bool{}, map[[3]any]bool{}
	for _, p := range Puzzles.Shipped() {
		ids[p.ID], sorts[[3]any{p.Goal.Kind, p.Difficulty}] = true, true
		sorts[[3]any{p.Goal.Kind, nil, must(open(p.Story)).Map.Classic()}] = true
	}
	if len(ids) < 60 || len(ids) != len(Puzzles.Shipped()) || len(sorts) != len(kinds)*(hardest+2) {
		t.Errorf("%d ids; kinds, grades and rules: %v", len(ids), sorts)
	}
}

func TestEveryPuzzleIsProvedAndSolvedByItsSolution(t *testing.T) {
	for _, p := range slices.Concat(sample(puzzle.Locate), sample(puzzle.Catch)) {
		if err := Puzzles.Check(p); err != nil {
			t.Errorf("%s: %v", p.ID, err)
		}
		if got := try(t, p, false, p.Solution...); got.Status != puzzle.Solved {
			t.Errorf("%s: its solution is %s: %s", p.ID, got.Status, got.Text)
		}
	}
}

func TestCheckRefusesAlteredPuzzles(t *testing.T) {
	for name, alter := range map[string]func(*puzzle.Puzzle){
		"solution": func(p *puzzle.Puzzle) { p.Solution = []string{"at a1"} },
		"id":       func(p *puzzle.Puzzle) { p.ID = "0123456789" },
		"goal":     func(p *puzzle.Puzzle) { p.Goal.Kind = puzzle.Win },
		"no story": func(p *puzzle.Puzzle) { p.Story = nil },
		"cut":      func(p *puzzle.Puzzle) { p.Story = &puzzle.Story{Setup: p.Story.Setup, Moves: p.Story.Moves[:2]} },
		"illegal":  func(p *puzzle.Puzzle) { p.Story = &puzzle.Story{Setup: p.Story.Setup, Moves: []string{"start"}} },
	} {
		p := sample(puzzle.Locate)[0]
		if alter(&p); Puzzles.Check(p) == nil {
			t.Errorf("%s: the puzzle passes", name)
		}
	}
}

// Real games give the answers here, one for each shark that fits the story.
func TestTheAdviceTagsEverySharkThatFits(t *testing.T) {
	for _, p := range sample(puzzle.Catch) {
		m := must(open(p.Story))
		s := newSearch(&m.Facts)
		for _, suspect := range m.suspects {
			state := must(m.replay(suspect.moves))
			for {
				f, _, _ := jaws.Know(state.View(jaws.Crew))
				if s.tagged(&f) {
					break
				}
				next := s.best(&f)
				if next.cost >= never {
					t.Fatalf("%s: a shark on %s gets away", p.ID, suspect.Cell)
				}
				state, _, _ = state.Play(f.Spell(next.action))
			}
		}
	}
}

func TestAGuessAlwaysMisses(t *testing.T) {
	guesses := 0
	for _, p := range sample(puzzle.Catch) {
		blind := slices.DeleteFunc(slices.Clone(p.Solution), func(move string) bool { return move == "hooper ping" })
		if len(blind) == len(p.Solution) {
			continue
		}
		guesses++
		if got := try(t, p, false, blind...); got.Status == puzzle.Solved {
			t.Errorf("%s: solved with no ping", p.ID)
		}
		if got := try(t, p, true, "end"); got.Status != puzzle.Wrong || got.Next != nil {
			t.Errorf("%s: ending the turn is %+v", p.ID, got)
		}
	}
	if guesses == 0 {
		t.Error("no puzzle needs a ping")
	}
}

func TestOnlyTheExactCellsWillDo(t *testing.T) {
	puzzles := sample(puzzle.Locate)
	p := puzzles[slices.IndexFunc(puzzles, func(p puzzle.Puzzle) bool { return p.Goal.Cells > 1 })]
	cells := strings.Fields(p.Solution[0])[1:]
	slices.Reverse(cells)
	for answer, want := range map[string]puzzle.Status{
		strings.ToUpper("at " + strings.Join(cells, "  ")): puzzle.Solved,
		"at " + cells[0]:       puzzle.Wrong,
		p.Solution[0] + " z26": puzzle.Wrong,
	} {
		if got := try(t, p, false, answer); got.Status != want {
			t.Errorf("%q is %s, want %s", answer, got.Status, want)
		}
	}
	for _, refused := range [][]string{{""}, {"at"}, {"at sea"}, {"end"}, {p.Solution[0], p.Solution[0]}} {
		if _, err := Puzzles.Try(t.Context(), p, refused, false); err == nil {
			t.Errorf("%q is taken", refused)
		}
	}
}

func TestTheAnswerIsKeptUntilItIsFoundOrGivenUp(t *testing.T) {
	tells := func(attempt puzzle.Attempt) bool {
		text := string(must(json.Marshal([]any{attempt, attempt.From.View(game.Referee)})))
		return slices.ContainsFunc([]string{`"possible"`, `"odds"`, `"next"`, `"trail"`}, func(field string) bool { return strings.Contains(text, field) })
	}
	for _, kind := range kinds {
		p := sample(kind)[0]
		if tells(try(t, p, false)) || !tells(try(t, p, true)) || !tells(try(t, p, false, p.Solution...)) {
			t.Errorf("%s: the answer is told at the wrong time", kind)
		}
	}
}
