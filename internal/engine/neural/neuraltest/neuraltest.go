// Package neuraltest checks a game's search position, features and levels against
// its rules, by playing it from fixed seeds.
package neuraltest

import (
	"slices"
	"testing"

	"parlor/internal/engine/neural"
	"parlor/internal/engine/nn"
	"parlor/internal/engine/search"
	"parlor/internal/game"
)

// Run checks every position of a few random games from each set-up. The game
// holds the network's scores within the limit.
func Run(t *testing.T, rules game.Rules, spec neural.Spec, limit int, setups ...game.Setup) {
	t.Helper()
	rng := game.NewRand(1)
	for _, setup := range slices.Repeat(setups, 3) {
		state := Start(t, rules, setup)
		running := spec.NewPosition(spec.Shipped())
		running.Load(state.View(game.Referee))
		for state.Outcome() == nil {
			view := state.View(game.Referee)
			checkMoves(t, spec, running, view)
			checkFeatures(t, spec, limit, running, view)
			moves := running.AppendMoves(nil)
			move := moves[rng.IntN(len(moves))]
			running.Play(move)
			state = Play(t, state, running.Spell(move))
		}
		if got, want := running.Verdict().Points(), state.Outcome().Points(state.Turn()); got != want {
			t.Errorf("%s is worth %v, want %v", state.View(game.Referee).Position, got, want)
		}
	}
}

// Start begins a game, or fails the test.
func Start(t testing.TB, rules game.Rules, setup game.Setup) game.State {
	t.Helper()
	state, err := rules.Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	return state
}

// Play makes a move, or fails the test.
func Play(t testing.TB, state game.State, move string) game.State {
	t.Helper()
	next, _, err := state.Play(move)
	if err != nil {
		t.Fatalf("%s in %s: %v", move, state.View(game.Referee).Position, err)
	}
	return next
}

// checkMoves holds the candidates to the rules, and their prior to the facts
// that the policy is trained on.
func checkMoves(t *testing.T, spec neural.Spec, pos neural.Position, view game.View) {
	t.Helper()
	var spelt []string
	for _, c := range pos.AppendCandidates(nil) {
		spelt = append(spelt, pos.Spell(c.Move()))
		prior := 0
		for _, fact := range pos.Facts(c.Move()) {
			prior += int(spec.Shipped().Policy[fact])
		}
		pos.Play(c.Move())
		if c.Prior() != prior && pos.Verdict() != search.Lost {
			t.Fatalf("%s in %s has prior %d, but its facts give %d", pos.Spell(c.Move()), view.Position, c.Prior(), prior)
		}
		pos.Undo()
	}
	if slices.Sort(spelt); !slices.Equal(spelt, slices.Sorted(slices.Values(view.Moves))) {
		t.Fatalf("%s has candidates %v, want %v", view.Position, spelt, view.Moves)
	}
}

// checkFeatures holds a running evaluation to a fresh one, and to the features
// that the network is trained on.
func checkFeatures(t *testing.T, spec neural.Spec, limit int, running neural.Position, view game.View) {
	t.Helper()
	fresh := spec.NewPosition(spec.Shipped())
	fresh.Load(view)
	got, _ := running.Evaluate()
	if want, _ := fresh.Evaluate(); got != want || running.Key() != fresh.Key() {
		t.Fatalf("%s scores %d after play, but %d afresh, or its keys differ", view.Position, got, want)
	}
	packed, typical := running.Pack()
	if !typical {
		return
	}
	fresh.Unpack(packed)
	example := spec.NewPosition(nil)
	example.Unpack(packed)
	features := example.Features()
	for i, f := range features {
		features[i] = spec.Shape.Mirror(f, len(features)%nn.Symmetries)
	}
	got, doubt := spec.Shipped().Judge(features, example.Phase())
	if want, wantDoubt := fresh.Evaluate(); min(max(got, -limit), limit) != want || doubt != wantDoubt {
		t.Fatalf("the features of %s score %d with doubt %d, want %d and %d", view.Position, got, doubt, want, wantDoubt)
	}
}

// Ladder checks that each named opponent outscores the one before it, and that
// a seed repeats a game. The games are few, so the steps must be large.
func Ladder(t *testing.T, g game.Game, names ...string) {
	t.Helper()
	const games = 10
	for step := 1; step < len(names); step++ {
		points := 0.0
		for seed := range uint64(games) {
			pair, seat := [2]string{names[step-1], names[step-1]}, game.Seat(seed%2)
			pair[seat] = names[step]
			end := duel(t, g, pair, seed)
			points += end.Outcome().Points(seat)
			if seed == 0 && duel(t, g, pair, seed).View(game.Referee).Position != end.View(game.Referee).Position {
				t.Errorf("%v played differently from the same seed", pair)
			}
		}
		if points < 0.7*games {
			t.Errorf("%s scored %v of %d against %s", names[step], points, games, names[step-1])
		}
	}
}

func duel(t *testing.T, g game.Game, names [2]string, seed uint64) game.State {
	t.Helper()
	var players [2]game.Player
	for seat, name := range names {
		opponent, err := g.Opponent(name, game.Seat(seat))
		if err != nil {
			t.Fatal(err)
		}
		players[seat] = opponent.New(2*seed + uint64(seat))
	}
	state := Start(t, g, game.Setup{})
	for state.Outcome() == nil {
		choice, err := players[state.Turn()].Choose(t.Context(), state.View(state.Turn()), game.Limits{Nodes: 600})
		if err != nil || choice.Chances == nil && names[state.Turn()] != "random" {
			t.Fatalf("%s chose %+v: %v", names[state.Turn()], choice, err)
		}
		state = Play(t, state, choice.Move)
	}
	return state
}

// Beginners checks that the ladder spans every rating, and that its players who
// only count material never make a pointless move while they have another.
func Beginners(t *testing.T, g game.Game, spec *search.Spec) {
	t.Helper()
	ladder := spec.Ladder
	rising := slices.IsSortedFunc(ladder, func(a, b search.Rung) int { return a.Rating - b.Rating })
	if !rising || ladder[0].Rating > game.MinRating || ladder[len(ladder)-1].Rating < game.MaxRating {
		t.Errorf("the ladder is %v", ladder)
	}
	pos := spec.NewPosition()
	for rating := game.MinRating; rating < 1200; rating += 100 {
		player := spec.Rated()(rating, uint64(rating))
		for state := Start(t, g, game.Setup{}); state.Outcome() == nil; {
			view := state.View(state.Turn())
			choice, err := player.Choose(t.Context(), view, game.Limits{})
			pos.Load(view)
			sensible := slices.DeleteFunc(pos.AppendMoves(nil), func(m search.Move) bool { return pos.Salience(m) == search.Pointless })
			chosen := func(m search.Move) bool { return pos.Spell(m) == choice.Move }
			if err != nil || len(sensible) > 0 && !slices.ContainsFunc(sensible, chosen) {
				t.Fatalf("rated %d, it plays %s in %s: %v", rating, choice.Move, view.Position, err)
			}
			state = Play(t, state, choice.Move)
		}
	}
}

// Searcher returns a function that searches a view for so many nodes, from an
// empty hash table.
func Searcher(spec *search.Spec, view game.View, nodes int64) func() {
	engine, pos := spec.NewEngine(game.EngineOptions{}), spec.NewPosition()
	pos.Load(view)
	return func() {
		engine.Forget()
		engine.Best(pos, view.Turn, &spec.Tuning, nodes)
	}
}
