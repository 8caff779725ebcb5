package arena

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/textfile"
)

// ReadOpenings reads a file with one position a line, where "#" begins a
// comment; or else a file of the game's levels or maps. Each opening is the
// base set-up with that position or layout. Notices are of text passed over.
func ReadOpenings(g game.Game, base game.Setup, file []byte) (openings []game.Setup, notices []error, err error) {
	text, err := textfile.Text(file)
	if err != nil {
		return nil, nil, err
	}
	if g.Layouts == nil || !holdsJSON(text) {
		openings, err = positionOpenings(g, base, text)
		return openings, nil, err
	}
	layouts, faults := g.Layouts.Read(file)
	if faults, notices = textfile.Split(faults); len(faults) > 0 {
		return nil, nil, faults[0]
	}
	openings, err = layoutOpenings(g, base, layouts)
	return openings, notices, err
}

func positionOpenings(g game.Game, base game.Setup, text string) ([]game.Setup, error) {
	var positions []string
	number := 0
	for line := range strings.Lines(text) {
		number++
		line, _, _ = strings.Cut(line, "#")
		if base.Position = strings.Join(strings.Fields(line), " "); base.Position == "" {
			continue
		}
		if _, err := playable(g, base); err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
		positions = append(positions, base.Position)
	}
	if len(positions) == 0 {
		return nil, errors.New("the file has no openings")
	}
	openings := slices.Repeat([]game.Setup{base}, len(positions))
	for i, position := range positions {
		openings[i].Position = position
	}
	return openings, nil
}

// holdsJSON reports whether there is a brace outside any comment.
func holdsJSON(text string) bool {
	for line := range strings.Lines(text) {
		if line, _, _ = strings.Cut(line, "#"); strings.Contains(line, "{") {
			return true
		}
	}
	return false
}

func layoutOpenings(g game.Game, base game.Setup, layouts []game.Layout) ([]game.Setup, error) {
	if len(layouts) == 0 {
		return nil, fmt.Errorf("the file has no %ss", g.Layouts.Noun())
	}
	var openings []game.Setup
	for _, base.Layout = range layouts {
		if _, err := playable(g, base); err != nil {
			return nil, fmt.Errorf("%s: %w", textfile.Quote(base.Layout.Name), err)
		}
		openings = append(openings, base)
	}
	return openings, nil
}

func playable(rules game.Rules, setup game.Setup) (game.State, error) {
	state, err := rules.Start(setup)
	if err == nil && state.Outcome() != nil {
		return nil, errors.New("the game is already over")
	}
	return state, err
}

// opening is where a pair of games, counted from 0, begins.
func (m Match) opening(pair int) (game.Setup, game.State, error) {
	setup := m.Openings[pair%len(m.Openings)]
	state, err := playable(m.Game, setup)
	if err != nil || m.RandomPlies == 0 {
		return setup, state, err
	}
	if state, err = m.evenWander(state, m.rng(openingStream, pair)); err != nil {
		return setup, nil, err
	}
	if setup.Position = state.View(game.Referee).Position; setup.Position == "" {
		return setup, nil, fmt.Errorf("%s has no random openings", m.Game.Info().Title)
	}
	state, err = m.Game.Start(setup)
	return setup, state, err
}

// evenWander wanders until the game's engine, in a short search, gives both sides a
// chance. A pair of games from a decided opening says nothing about the players.
func (m Match) evenWander(start game.State, rng *rand.Rand) (game.State, error) {
	const tries, nodes, evenEnough = 30, 2000, 0.15
	if m.Game.NewEngine == nil {
		return wander(start, m.RandomPlies, rng)
	}
	judge := m.Game.NewEngine(game.EngineOptions{HashMB: 1})
	evenest, leastTilt := start, 1.0
	for try := 0; try < tries && leastTilt > evenEnough; try++ {
		state, err := wander(start, m.RandomPlies, rng)
		if err != nil {
			return nil, err
		}
		found := judge.Analyse(context.Background(), state.View(state.Turn()), game.Limits{Nodes: nodes}, 1, nil)
		if tilt := math.Abs(found.Lines[0].Chances - 0.5); tilt < leastTilt {
			evenest, leastTilt = state, tilt
		}
	}
	return evenest, nil
}

// wander plays random moves, but stops short of one that would end the game.
func wander(state game.State, plies int, rng *rand.Rand) (game.State, error) {
	for range plies {
		moves := state.Moves()
		next, _, err := state.Play(moves[rng.IntN(len(moves))])
		if err != nil {
			return nil, err
		}
		if next.Outcome() != nil {
			break
		}
		state = next
	}
	return state, nil
}
