package search

import (
	"context"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/game"
)

// heap is a toy game: take one to three stones, and win by taking the last.
// The side to move loses exactly when the heap is a multiple of four.
type heap struct{ sizes []int }

func (h *heap) size() int                 { return h.sizes[len(h.sizes)-1] }
func (h *heap) Load(view game.View)       { h.sizes = append(h.sizes[:0], view.Board.(int)) }
func (h *heap) Play(m Move)               { h.sizes = append(h.sizes, h.size()-int(m)) }
func (h *heap) Undo()                     { h.sizes = h.sizes[:len(h.sizes)-1] }
func (h *heap) Key() uint64               { return Mix(uint64(h.size()) + 1) }
func (h *heap) Evaluate() (int, int)      { return int(h.Key() % 50), h.size()%9 - 4 }
func (h *heap) Volatility() int           { return 64 }
func (h *heap) Material() int             { return h.size() }
func (h *heap) Chances(score int) float64 { return float64(score+infinity) / (2 * infinity) }
func (h *heap) Salience(m Move) Salience  { return Salience(m - 1) }
func (h *heap) Spell(m Move) string       { return strconv.Itoa(int(m)) }

func (h *heap) Verdict() Verdict {
	if h.size() == 0 {
		return Lost
	}
	return Open
}

func (h *heap) AppendMoves(moves []Move) []Move {
	for take := range min(h.size(), 3) {
		moves = append(moves, Move(take+1))
	}
	return moves
}

func (h *heap) AppendCandidates(list []Candidate) []Candidate {
	for take := range min(h.size(), 3) {
		list = append(list, NewCandidate(Move(take+1), -100*take))
	}
	return list
}

var toy = &Spec{
	NewPosition: func() Position { return &heap{} },
	Tuning: Tuning{
		Futility: 20, FutilityPerPly: 50, Razoring: 60, RazoringPerPly: 80, Span: 50, SpanPerPly: 45,
		Width: 32, WidthPerPly: 20, Reduction: 160, ReductionLate: 70, ReductionGap: 50, History: 64, Singular: 40, Aspiration: 40,
		Doubt: 48, Smoothing: 64, Correction: 64, ReductionHistory: 200, ReductionRefuted: 100, ReductionRoot: 100,
		FutilityGrowth: 20, Unrivalled: 24, Caution: 2,
	},
}

func heapOf(size int) game.View { return game.View{Board: size} }

func toyEngine(threads int) *Engine {
	return toy.NewEngine(game.EngineOptions{HashMB: 1, Threads: threads})
}

func TestFindsForcedWinsAndOnlyRealOnes(t *testing.T) {
	for _, threads := range []int{1, 3} {
		engine := toyEngine(threads)
		for size := 1; size <= 16; size++ {
			line := engine.Analyse(t.Context(), heapOf(size), game.Limits{Depth: 40}, 1, nil).Lines[0]
			want, move := -size/2, line.Moves[0]
			if size%4 != 0 {
				want, move = size/4*2+1, strconv.Itoa(size%4)
			}
			if line.WinIn != want || line.Moves[0] != move {
				t.Errorf("%d threads, heap %d: got %+v, want %s and a win in %d", threads, size, line, move, want)
			}
		}
	}
}

func TestAnalysisRanksDifferentMoves(t *testing.T) {
	var depths []int
	found := toyEngine(1).Analyse(t.Context(), heapOf(6), game.Limits{Depth: 8}, 5, func(a game.Analysis) {
		depths = append(depths, a.Depth)
	})
	var wins []int
	for _, line := range found.Lines {
		wins = append(wins, line.WinIn)
	}
	if !slices.Equal(wins, []int{3, -4, -2}) || !slices.Equal(depths, []int{1, 2, 3, 4, 5, 6, 7, 8}) {
		t.Errorf("got %+v after depths %v", found, depths)
	}
}

func TestAnalysisKeepsToTheViewsMoves(t *testing.T) {
	view := heapOf(6)
	view.Moves = []string{"1", "3"}
	if found := toyEngine(2).Analyse(t.Context(), view, game.Limits{Depth: 8}, 5, nil); len(found.Lines) != 2 || found.Lines[0].WinIn != -4 {
		t.Errorf("got %+v", found)
	}
}

func TestCancelledSearchStillAnswers(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if found := toyEngine(2).Analyse(ctx, heapOf(1000), game.Limits{}, 2, nil); len(found.Lines) != 2 || found.Depth != 1 {
		t.Errorf("got %+v", found)
	}
}

func TestForgettingRepeatsASearch(t *testing.T) {
	engine, limits := toyEngine(1), game.Limits{Nodes: 3000}
	want := engine.Analyse(t.Context(), heapOf(900), limits, 1, nil)
	if want.Nodes < limits.Nodes || want.Nodes > limits.Nodes+maxPly {
		t.Errorf("searched %d nodes of %d", want.Nodes, limits.Nodes)
	}
	for _, age := range []uint16{5, ageMask - 2, ageMask - 1} { // The ages run out on the way.
		engine.table.age = age
		engine.Analyse(t.Context(), heapOf(890), limits, 1, nil)
		engine.Forget()
		if diff := cmp.Diff(want, engine.Analyse(t.Context(), heapOf(900), limits, 1, nil)); diff != "" {
			t.Fatal(diff)
		}
	}
}

func TestKeepsToItsTime(t *testing.T) {
	const tick = 10 * time.Millisecond
	for _, c := range []struct {
		name        string
		limits      game.Limits
		least, most time.Duration
	}{
		{"move time", game.Limits{MoveTime: 200 * time.Millisecond}, 200 * time.Millisecond, 200 * time.Millisecond},
		{"no limits", game.Limits{}, pace, pace},
		{"clock", game.Limits{Clocks: [2]time.Duration{10 * time.Second, time.Hour}}, 100 * time.Millisecond, 2 * time.Second},
		{"large increment", game.Limits{Clocks: [2]time.Duration{time.Second}, Increments: [2]time.Duration{time.Minute}}, 0, time.Second / 2},
		{"overhead", game.Limits{MoveTime: 200 * time.Millisecond, Overhead: 150 * time.Millisecond}, 50 * time.Millisecond, 50 * time.Millisecond},
		{"more overhead than time", game.Limits{Clocks: [2]time.Duration{10 * time.Second}, Overhead: 5 * time.Second}, 0, tick},
		{"last move before more time", game.Limits{Clocks: [2]time.Duration{2 * time.Second}, MovesToGo: 1}, 900 * time.Millisecond, 1500 * time.Millisecond},
		{"overdrawn clock", game.Limits{Clocks: [2]time.Duration{-time.Second}}, 0, tick},
	} {
		t.Run(c.name, func(t *testing.T) {
			engine := toyEngine(1)
			var used time.Duration
			engine.now = func() time.Time {
				used += tick
				return time.Time{}.Add(used)
			}
			if _, err := engine.Choose(t.Context(), heapOf(1000), c.limits); err != nil {
				t.Fatal(err)
			}
			if used < c.least || used > c.most+3*tick {
				t.Errorf("thought for %s", used)
			}
		})
	}
}

func TestPlainOpponents(t *testing.T) {
	for _, c := range []struct {
		opponent game.Opponent
		want     string
	}{{toy.greedy(), "3"}, {toy.mcts(), "1"}} {
		t.Run(c.opponent.Name, func(t *testing.T) {
			choice, err := c.opponent.New(1).Choose(t.Context(), heapOf(9), game.Limits{})
			if err != nil || choice.Move != c.want || choice.Chances == nil {
				t.Errorf("got %+v, %v; want %s", choice, err, c.want)
			}
		})
	}
}

func TestHandicapHidesTheSameMovesEachTimeButNeverAll(t *testing.T) {
	pos, hidden := &heap{}, 0
	seen := Level{Overlooks: 50}.Handicap(pos, 1)
	for size := 3; size < 103; size++ {
		pos.Load(heapOf(size))
		noticed := seen.AppendCandidates(nil)
		if len(noticed) == 0 || !slices.Equal(noticed, seen.AppendCandidates(nil)) {
			t.Fatalf("heap %d: noticed %v", size, noticed)
		}
		hidden += 3 - len(noticed)
	}
	if hidden < 80 || hidden > 150 {
		t.Errorf("hid %d moves of 300", hidden)
	}
}
