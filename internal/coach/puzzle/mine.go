package puzzle

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"parlor/internal/game"
)

// Theme is a sort of puzzle to look for.
type Theme struct {
	Name string
	// Goal leaves a Gain's Pieces for the miner to find.
	Goal Goal
	// Share is the theme's part of a book, beside the others' shares.
	Share int
	// Levels are the two that play the games to be searched. Long wins need a
	// stubborn loser, and short ones a careless one.
	Levels [2]int
	// Where says at no cost whether a position could suit, so many plies from
	// the end of its game.
	Where func(view game.View, left int) bool
	// Suits says from an engine's best two lines whether a position is worth the
	// cost of a proof, and would be fair: the solution should be a good move.
	Suits func(view game.View, best, next game.Line) bool
}

// Wins reports whether a line forces a win in just so many moves.
func Wins(line game.Line, moves int) bool { return line.WinIn == 2*moves-1 }

const (
	// glanceNodes are the engine's look at each position.
	glanceNodes = 2500
	// openingPlies are drawn at random, so that games differ.
	openingPlies = 4
	maxPlies     = 200
	// patience is how many games in a row may yield nothing.
	patience = 5000
)

// Miner looks for puzzles in games between the computer's levels, on one core.
type Miner struct {
	Book Book
	Game game.Game
	Seed uint64
	// Count is how many puzzles there should be in all.
	Count int
}

// Mine adds to the puzzles that it has, passing each new one to keep. It takes
// at most one from a game, and goes on from the last game that gave one, so a
// run that is resumed finds what it would have found.
func (m Miner) Mine(ctx context.Context, have []Puzzle, keep func(Puzzle) error) error {
	number := 0
	if len(have) > 0 {
		number = have[len(have)-1].Source
	}
	for barren := 0; len(have) < m.Count; {
		number++
		p, found := m.search(ctx, number, have)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if barren++; found {
			p.Source = number
			if err := keep(p); err != nil {
				return err
			}
			have, barren = append(slices.Clip(have), p), 0
		} else if barren == patience {
			return fmt.Errorf("found no more puzzles in %d games", patience)
		}
	}
	return nil
}

// wanted lists the themes that are short of their share, the shortest first.
func (m Miner) wanted(have []Puzzle) []Theme {
	shares := 0
	for _, theme := range m.Book.Themes {
		shares += theme.Share
	}
	// filled is in thousandths.
	filled := func(theme Theme) (count int) {
		for _, p := range have {
			if p.Theme == theme.Name && p.Goal.Moves == theme.Goal.Moves {
				count++
			}
		}
		return 1000 * count * shares / (theme.Share * m.Count)
	}
	themes := slices.DeleteFunc(slices.Clone(m.Book.Themes), func(theme Theme) bool { return filled(theme) >= 1000 })
	slices.SortStableFunc(themes, func(a, b Theme) int { return filled(a) - filled(b) })
	return themes
}

// search plays one game, and looks through it from the end.
func (m Miner) search(ctx context.Context, number int, have []Puzzle) (Puzzle, bool) {
	rng := game.NewRand(m.Seed<<32 ^ m.Seed ^ uint64(number))
	if m.Book.Deduction != nil {
		return m.Book.Deduction.Find(ctx, rng, have, m.Count)
	}
	themes := m.wanted(have)
	views := m.play(ctx, rng, themes[0].Levels)
	engine := m.Game.NewEngine(game.EngineOptions{HashMB: 1})
	lines := make([][]game.Line, len(views))
	for _, theme := range themes {
		for i, view := range slices.Backward(views) {
			if ctx.Err() != nil || len(view.Moves) < 2 || !theme.Where(view, len(views)-i) {
				continue
			}
			if lines[i] == nil {
				lines[i] = engine.Analyse(ctx, view, game.Limits{Nodes: glanceNodes}, 2, nil).Lines
			}
			if !theme.Suits(view, lines[i][0], lines[i][1]) {
				continue
			}
			p, sound := m.compose(ctx, view, theme, lines[i][0].Moves[0])
			if sound && !slices.ContainsFunc(have, func(old Puzzle) bool { return old.ID == p.ID }) {
				return p, true
			}
		}
	}
	return Puzzle{}, false
}

// play returns the open positions of a game between two levels.
func (m Miner) play(ctx context.Context, rng *rand.Rand, levels [2]int) (views []game.View) {
	var setup game.Setup
	if m.Game.Layouts != nil && rng.IntN(3) > 0 {
		layouts := m.Game.Layouts.Shipped()
		setup.Layout = layouts[rng.IntN(len(layouts))]
	}
	players := [2]game.Player{m.level(levels[0], rng.Uint64()), m.level(levels[1], rng.Uint64())}
	if rng.IntN(2) == 0 {
		slices.Reverse(players[:])
	}
	state, err := m.Game.Start(setup)
	for ply := 0; err == nil && state.Outcome() == nil && ply < maxPlies; ply++ {
		player, view := game.Random().New(rng.Uint64()), state.View(state.Turn())
		if ply >= openingPlies {
			player, views = players[view.Turn], append(views, view)
		}
		var choice game.Choice
		if choice, err = player.Choose(ctx, view, game.Limits{}); err == nil {
			state, _, err = state.Play(choice.Move)
		}
	}
	return views
}

func (m Miner) level(level int, seed uint64) game.Player {
	// A game with an engine has levels.
	i := slices.IndexFunc(m.Game.Opponents, func(o game.Opponent) bool { return o.Level == level })
	return m.Game.Opponents[i].New(seed)
}

// compose makes a puzzle, if the engine's move alone meets the theme's goal.
func (m Miner) compose(ctx context.Context, view game.View, theme Theme, move string) (Puzzle, bool) {
	p := Puzzle{ID: m.Book.idOf(view), Position: view.Position, Turn: view.Turn, Theme: theme.Name, Goal: theme.Goal}
	state, err := m.Book.start(p)
	if err != nil {
		return p, false
	}
	pr := m.Book.prove(state, p.Goal)
	if p.Goal.Kind == Gain {
		p.Goal.Pieces = pr.after(move).score()
		pr.goal = p.Goal
	}
	// A puzzle that fewer moves would solve belongs to another theme.
	sooner := pr
	sooner.plies -= 2
	switch {
	case p.Goal.Pieces < 0 || p.Goal.Pieces >= won || !pr.after(move).holds() || len(pr.rivals()) != 1:
		return p, false
	case sooner.plies > 0 && p.Goal.Kind == Defend && len(sooner.rivals()) == 1:
		return p, false
	case sooner.plies > 0 && p.Goal.Kind != Defend && sooner.holds():
		return p, false
	}
	p.Text, p.Solution = p.Goal.words(m.Game.Info(), p.Turn), pr.line(move)
	p.Difficulty = m.grade(ctx, state, p)
	return p, true
}

// grade adds to a puzzle's depth for how often levels 2 to 6 miss its solution.
func (m Miner) grade(ctx context.Context, state game.State, p Puzzle) int {
	const tries, hardest = 20, 5
	view, missed := state.View(state.Turn()), 0
	for try := range tries {
		if choice, _ := m.level(2+try%5, uint64(try)).Choose(ctx, view, game.Limits{}); choice.Move != p.Solution[0] {
			missed++
		}
	}
	return min(p.Goal.Moves+3*missed/tries, hardest)
}
