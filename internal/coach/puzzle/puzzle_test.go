package puzzle_test

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/coach"
	"parlor/internal/coach/puzzle"
	"parlor/internal/game"
	"parlor/internal/games"
)

func bookOf(name string) puzzle.Book {
	b, _ := games.All().Find(name)
	return *b.Puzzles
}

func eachBook(t *testing.T, test func(*testing.T, puzzle.Book)) {
	for _, b := range games.All() {
		if b.Puzzles != nil && b.Puzzles.Deduction == nil {
			t.Run(b.Info().Name, func(t *testing.T) { test(t, *b.Puzzles) })
		}
	}
}

// sample draws some puzzles of each theme.
func sample(book puzzle.Book, each int) (drawn []puzzle.Puzzle) {
	rng := game.NewRand(1)
	for _, theme := range book.Themes {
		all := slices.DeleteFunc(slices.Clone(book.Shipped()), func(p puzzle.Puzzle) bool {
			return p.Theme != theme.Name || p.Goal.Moves != theme.Goal.Moves
		})
		for _, i := range rng.Perm(len(all))[:each] {
			drawn = append(drawn, all[i])
		}
	}
	return drawn
}

func start(t *testing.T, book puzzle.Book, p puzzle.Puzzle) game.State {
	t.Helper()
	state, err := book.Tutor.Rules.Start(game.Setup{Position: p.Position})
	if err != nil {
		t.Fatal(err)
	}
	return state
}

func TestShippedPuzzles(t *testing.T) {
	eachBook(t, func(t *testing.T, book puzzle.Book) {
		ids, grades := map[string]bool{}, map[int]bool{}
		for _, p := range book.Shipped() {
			ids[p.ID], grades[p.Difficulty] = true, true
		}
		if len(ids) < 200 || len(ids) != len(book.Shipped()) || len(grades) != 5 {
			t.Errorf("%d puzzles have %d ids and the grades %v", len(book.Shipped()), len(ids), grades)
		}
		for _, p := range sample(book, 2) {
			if err := book.Check(p); err != nil {
				t.Errorf("%s: %v", p.ID, err)
			}
		}
	})
}

// forces is a second opinion, from the states that people play and with no cut-offs but the obvious.
func forces(state game.State, winner game.Seat, plies int) bool {
	if outcome := state.Outcome(); outcome != nil || plies == 0 {
		return outcome != nil && outcome.Points(winner) == 1
	}
	attacks := state.Turn() == winner
	return attacks == slices.ContainsFunc(state.Moves(), func(move string) bool {
		next, _, _ := state.Play(move)
		return forces(next, winner, plies-1) == attacks
	})
}

func TestTheRulesAgreeWithTheProver(t *testing.T) {
	eachBook(t, func(t *testing.T, book puzzle.Book) {
		for _, p := range sample(book, 2) {
			wins := p.Goal.Kind == puzzle.Win && p.Goal.Moves <= 2
			if !wins && p.Goal != (puzzle.Goal{Kind: puzzle.Defend, Moves: 1}) {
				continue
			}
			state := start(t, book, p)
			solutions := slices.DeleteFunc(state.Moves(), func(move string) bool {
				next, _, _ := state.Play(move)
				if wins {
					return !forces(next, p.Turn, 2*p.Goal.Moves-2)
				}
				return forces(next, p.Turn.Other(), 1)
			})
			if !slices.Equal(solutions, p.Solution[:1]) {
				t.Errorf("%s has the solutions %v, not %s", p.ID, solutions, p.Solution[0])
			}
		}
	})
}

func TestCheckRefusesAnUnsoundPuzzle(t *testing.T) {
	book := bookOf("boop")
	sound := book.Shipped()[slices.IndexFunc(book.Shipped(), func(p puzzle.Puzzle) bool { return p.Goal == puzzle.Goal{Kind: puzzle.Win, Moves: 2} })]
	for words, spoil := range map[string]func(*puzzle.Puzzle){
		"the search finds": func(p *puzzle.Puzzle) { p.Solution = p.Solution[1:] },
		"stops short":      func(p *puzzle.Puzzle) { p.Solution = p.Solution[:2] },
		"cannot go on":     func(p *puzzle.Puzzle) { p.Solution = append(p.Solution[:2:2], "z9") },
		"the id":           func(p *puzzle.Puzzle) { p.Position = "6/6/6/6/6/6 x 0 0" },
		"the words":        func(p *puzzle.Puzzle) { p.Goal.Moves = 3 },
		"1 to 4 moves":     func(p *puzzle.Puzzle) { p.Goal.Moves = 99 },
	} {
		p := sound
		spoil(&p)
		if err := book.Check(p); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("got %v, want %q", err, words)
		}
	}
}

func TestTry(t *testing.T) {
	eachBook(t, func(t *testing.T, book puzzle.Book) {
		for _, p := range sample(book, 1) {
			var mine []string
			for pair := range slices.Chunk(p.Solution, 2) {
				mine = append(mine, pair[0])
			}
			mine = slices.DeleteFunc(mine, func(move string) bool { return move == book.Tutor.Rules.Info().Pass })
			if got, err := book.Try(t.Context(), p, mine, false); err != nil || got.Status != puzzle.Solved || !slices.Equal(got.Moves, p.Solution) {
				t.Errorf("%s: its solution gives %+v and %v", p.ID, got, err)
			}
			wrong := slices.DeleteFunc(start(t, book, p).Moves(), func(move string) bool { return move == p.Solution[0] })[0]
			if got, err := book.Try(t.Context(), p, []string{wrong}, false); err != nil || got.Status != puzzle.Wrong {
				t.Errorf("%s: %s gives %+v and %v", p.ID, wrong, got, err)
			}
			for _, refused := range [][]string{{"z9"}, {wrong, wrong}} {
				if _, err := book.Try(t.Context(), p, refused, false); err == nil {
					t.Errorf("%s: %v is not refused", p.ID, refused)
				}
			}
		}
	})
}

func TestAnyProvenMoveIsAccepted(t *testing.T) {
	book := bookOf("boop")
	p := puzzle.Puzzle{Position: "6/6/6/2XX2/6/6 x 1 0", Goal: puzzle.Goal{Kind: puzzle.Win, Moves: 1}, Solution: []string{"C@b3"}}
	if got, err := book.Try(t.Context(), p, []string{"c@E3"}, false); err != nil || got.Status != puzzle.Solved {
		t.Errorf("got %+v and %v", got, err)
	}
}

func TestMiningResumes(t *testing.T) {
	g, _ := games.All().Games().Find("ataxx")
	miner := puzzle.Miner{Book: bookOf("ataxx"), Game: g, Seed: 7, Count: 4}
	miner.Book.Themes = miner.Book.Themes[:2]
	mine := func(have []puzzle.Puzzle) []puzzle.Puzzle {
		found := slices.Clone(have)
		if err := miner.Mine(context.Background(), have, func(p puzzle.Puzzle) error {
			found = append(found, p)
			return miner.Book.Check(p)
		}); err != nil {
			t.Fatal(err)
		}
		return found
	}
	whole := mine(nil)
	if diff := cmp.Diff(whole, mine(whole[:2])); diff != "" || len(whole) != miner.Count {
		t.Errorf("a run found %d, and resumed it differs by:\n%s", len(whole), diff)
	}
}

func TestEveryPuzzleHasItsDay(t *testing.T) {
	eachBook(t, func(t *testing.T, book puzzle.Book) {
		seen := map[string]bool{}
		for day := range len(book.Shipped()) {
			morning := time.Date(1969, 12, day, 0, 30, 0, 0, time.FixedZone("east", 10*60*60))
			id := book.Daily(morning).ID
			if seen[id] || book.Daily(morning.Add(23*time.Hour)).ID != id {
				t.Fatalf("the puzzle of %v is an old one, or changes before midnight", morning)
			}
			seen[id] = true
		}
	})
}

func TestOwnPuzzles(t *testing.T) {
	slips := []puzzle.Slip{
		{Position: "6/6/6/XX4/6/6 x 1 0", Played: "K@f6", Better: "C@c3"},
		{Position: "2O3/2O3/6/6/6/6 o 0 1", Played: "K@f1", Better: "C@c4"}, // the same, turned and with sides swapped
		{Position: "6/6/6/XX4/6/6 x 2 0", Played: "K@f6", Better: "C@c3"},
		{Position: "nonsense"},
		{Position: "6/6/6/XX4/6/6 x 3 0", Played: "K@f6", Better: "C@a3"},
	}
	own := bookOf("boop").Own(slips)
	if len(own) != 2 || *own[0].Slip != slips[0] || *own[1].Slip != slips[2] {
		t.Errorf("got %+v", own)
	}
}

func TestRememberKeepsTheLatestOfOnesOwn(t *testing.T) {
	var kept []puzzle.Slip
	for i := range puzzle.MaxSlips {
		kept = append(kept, puzzle.Slip{Game: "old", Position: strconv.Itoa(i)})
	}
	got := puzzle.Remember(kept, "new", coach.Review{Moves: []coach.Judgement{
		{Seat: game.First, Verdict: coach.Blunder, Position: "0"},
		{Seat: game.Second, Verdict: coach.Blunder, Position: "theirs"},
		{Seat: game.First, Verdict: coach.Mistake, Position: "small"},
		{Seat: game.First, Verdict: coach.Blunder, Position: "fresh"},
	}}, []game.Seat{game.First})
	want := append([]puzzle.Slip{{Game: "new", Position: "0"}, {Game: "new", Position: "fresh"}}, kept[1:len(kept)-1]...)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(`{"id":"a","position":"6/6/6/XX4/6/6 x 1 0","goal":{"kind":"win","moves":1},"solution":["C@c3"]}` + "\r\n\n")
	f.Add(`{"id":"a","solution":[]}`)
	f.Fuzz(func(t *testing.T, file string) {
		puzzles, _ := puzzle.Read([]byte(file))
		for _, p := range puzzles {
			if err := bookOf("boop").Check(p); err != nil && strings.Contains(err.Error(), "\n") {
				t.Errorf("the error %q is not one line", err)
			}
		}
	})
}
