// Package gametest checks that a game keeps every promise of package game, by
// playing it at random from fixed seeds.
package gametest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"testing"

	"parlor/internal/game"
)

const (
	// gamesPerSetup are played to the end from each set-up.
	gamesPerSetup = 4
	// longestGame is the number of moves after which a game is held never to end.
	longestGame = 10_000
	// scrutinyOdds says how often a position gets the checks that cost most:
	// the first and the last do, and one in this many of the rest.
	scrutinyOdds = 16
)

// Run plays random games from each set-up, or from the default if there is
// none, and fails the test at the first broken promise.
func Run(t *testing.T, g game.Game, setups ...game.Setup) {
	t.Helper()
	for i, setup := range orDefault(setups) {
		if err := conforms(g, setup); err != nil {
			t.Errorf("set-up %d (%s %s): %v", i+1, setup.Layout.Name, setup.Variant, err)
		}
	}
}

func orDefault(setups []game.Setup) []game.Setup {
	if len(setups) == 0 {
		return []game.Setup{{}}
	}
	return setups
}

// suite is what the checks remember while they play from one set-up.
type suite struct {
	game  game.Game
	setup game.Setup
	start game.State
	rng   *rand.Rand
	// board is the first View.Board met, whose type all must share.
	board any
	// vocabulary is every move that was legal anywhere: the best source of moves
	// that are well spelt and illegal here.
	vocabulary []string
	known      map[string]bool
}

func conforms(g game.Game, setup game.Setup) error {
	start, err := g.Start(setup)
	if err != nil {
		return fmt.Errorf("the game does not start: %w", err)
	}
	s := &suite{
		game: g, setup: setup, start: start, rng: game.NewRand(1),
		board: start.View(game.Referee).Board, known: map[string]bool{},
	}
	if err := s.checkSetups(); err != nil {
		return err
	}
	for range gamesPerSetup {
		if err := s.checkGame(); err != nil {
			return err
		}
	}
	return nil
}

// history is a game: states[i] is the one before steps[i].
type history struct {
	states []game.State
	steps  []game.Step
}

// blame says where in a game a promise was broken.
func (h history) blame(ply int, err error) error {
	moves := make([]string, ply)
	for i := range moves {
		moves[i] = h.steps[i].Move
	}
	return fmt.Errorf("%w\nafter %q", err, moves)
}

// playOut plays at random to the end.
func playOut(start game.State, rng *rand.Rand) (history, error) {
	h := history{states: []game.State{start}}
	for state := start; ; {
		moves := state.Moves()
		if len(moves) == 0 {
			return h, nil
		}
		if len(h.steps) == longestGame {
			return h, fmt.Errorf("the game has not ended after %d moves", longestGame)
		}
		move := moves[rng.IntN(len(moves))]
		next, step, err := state.Play(move)
		if err != nil {
			return h, h.blame(len(h.steps), fmt.Errorf("the legal move %q is refused: %w", move, err))
		}
		h.states, h.steps, state = append(h.states, next), append(h.steps, step), next
	}
}

func (s *suite) checkGame() error {
	h, err := playOut(s.start, s.rng)
	if err != nil {
		return err
	}
	for _, state := range h.states {
		s.learn(state.Moves())
	}
	for ply, state := range h.states {
		err := s.checkState(state)
		if err == nil && ply < len(h.steps) {
			err = s.checkStep(h.steps[ply], h.states[ply+1])
		}
		if err == nil && (ply == 0 || ply == len(h.steps) || s.rng.IntN(scrutinyOdds) == 0) {
			err = cmp.Or(s.scrutinise(state), s.checkTeam(state))
		}
		if err != nil {
			return h.blame(ply, err)
		}
	}
	if err := s.checkReplay(h); err != nil {
		return err
	}
	return s.checkSecrets(h)
}

func (s *suite) learn(moves []string) {
	for _, move := range moves {
		if !s.known[move] {
			s.known[move] = true
			s.vocabulary = append(s.vocabulary, move)
		}
	}
}

// encode is a value as a client would receive it.
func encode(value any) string {
	data, err := json.Marshal(value)
	if err != nil {
		return "not JSON: " + err.Error()
	}
	return string(data)
}

// viewers are all the parties that have a view.
func viewers() []game.Seat {
	return []game.Seat{game.First, game.Second, game.Spectator, game.Referee}
}

var viewerNames = map[game.Seat]string{
	game.Chance: "chance", game.First: "the first seat", game.Second: "the second seat",
	game.Spectator: "the spectator", game.Referee: "the referee",
}
