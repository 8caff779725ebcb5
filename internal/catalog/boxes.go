package catalog

import (
	"parlor/internal/coach"
	"parlor/internal/coach/puzzle"
	"parlor/internal/engine/neural"
	"parlor/internal/game"
	"parlor/internal/games/ataxx"
	ataxxbot "parlor/internal/games/ataxx/bot"
	"parlor/internal/games/ataxx/levels"
	ataxxtutor "parlor/internal/games/ataxx/tutor"
	"parlor/internal/games/boop"
	boopbot "parlor/internal/games/boop/bot"
	booptutor "parlor/internal/games/boop/tutor"
	"parlor/internal/games/jaws"
	jawsbot "parlor/internal/games/jaws/bot"
	jawstutor "parlor/internal/games/jaws/tutor"
	"parlor/internal/games/jaws/workshop"
)

// box is a game and whichever extras come with it.
type box struct {
	game    game.Game
	tutor   *coach.Tutor
	puzzles *puzzle.Book
	neural  *neural.Spec
}

// boxes is the list of games. Ataxx is first because a PGN that names no game holds the first.
func boxes() []box {
	return []box{
		{
			game: game.Game{
				Rules: ataxx.Rules{}, Layouts: levels.Layouts{},
				Opponents: ataxxbot.Search.Opponents(), NewEngine: ataxxbot.Search.Engine,
			},
			tutor: new(coach.Tutor(ataxxtutor.Tutor)), puzzles: &ataxxtutor.Puzzles, neural: &ataxxbot.Neural,
		},
		{
			game: game.Game{
				Rules:     boop.Rules{},
				Opponents: append(boopbot.Search.Opponents(), boopbot.Baseline()), NewEngine: boopbot.Search.Engine,
			},
			tutor: new(coach.Tutor(booptutor.Tutor)), puzzles: &booptutor.Puzzles, neural: &boopbot.Neural,
		},
		{
			game:  game.Game{Rules: jaws.Rules{}, Layouts: workshop.Layouts{}, Opponents: jawsbot.Opponents()},
			tutor: new(coach.Tutor(jawstutor.Tutor{})),
		},
	}
}

// Tutors has the tutor of each game that has one, by the game's name.
func Tutors() map[string]coach.Tutor {
	return byName(func(b box) *coach.Tutor { return b.tutor })
}

// PuzzleBooks has the puzzles of each game that has any, by the game's name.
func PuzzleBooks() map[string]puzzle.Book {
	return byName(func(b box) *puzzle.Book { return b.puzzles })
}

// Trainable are the games that have a network, by name.
func Trainable() map[string]neural.Spec {
	return byName(func(b box) *neural.Spec { return b.neural })
}

func byName[T any](extra func(box) *T) map[string]T {
	found := map[string]T{}
	for _, b := range boxes() {
		if value := extra(b); value != nil {
			found[b.game.Info().Name] = *value
		}
	}
	return found
}
