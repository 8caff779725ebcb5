package cli

import (
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/spf13/cobra"

	"parlor/internal/engine/arena"
	"parlor/internal/game"
	"parlor/internal/textfile"
)

const (
	// sprtGames is the most that a sequential test plays unless it is told.
	sprtGames = 20_000
	// openingPlies are played at random unless there is a file of openings.
	openingPlies = 4
)

// matchFlags adds the flags that describe a match. The function that it
// returns checks them and plans a match of the named game.
func (a *program) matchFlags(cmd *cobra.Command) func(name string) (arena.Match, error) {
	terms, limits := a.termsFlags(cmd, fmt.Sprintf("play this `number` of games; with --sprt, at most %d", sprtGames))
	sides := [2]func(game.Game, game.Seat) (arena.Entrant, error){
		sideFlags(cmd, a.games, "a", limits), sideFlags(cmd, a.games, "b", limits),
	}
	test := sprtFlags(cmd)
	return func(name string) (arena.Match, error) {
		match, err := terms(name)
		if err != nil {
			return match, err
		}
		for side, enter := range sides {
			if match.Entrants[side], err = enter(match.Game, game.Seat(side)); err != nil {
				return match, err
			}
		}
		if match.SPRT, err = test(); match.SPRT != nil && !cmd.Flags().Changed("games") {
			match.Games = sprtGames
		}
		return match, err
	}
}

// termsFlags adds the flags that a match and a tourney share. The function that
// it returns checks them and plans a match that has no entrants yet.
func (a *program) termsFlags(cmd *cobra.Command, gamesUsage string) (func(name string) (arena.Match, error), *limitFlags) {
	var match arena.Match
	flags := cmd.Flags()
	flags.IntVar(&match.Games, "games", 100, gamesUsage)
	limits := addLimitFlags(cmd, "", "")
	start := a.startFlags(cmd)
	openings := flags.String("openings", "", "take openings in turn from this `file` of positions, one a line, or of levels or maps")
	flags.IntVar(&match.RandomPlies, "plies", 0,
		fmt.Sprintf("open each pair with this `number` of random moves (default %d, or 0 with --openings or --position)", openingPlies))
	flags.IntVar(&match.Concurrency, "concurrency", 1, "play this `number` of games at once")
	margin := flags.Int64("margin", 0, "let a clock run over by this many `ms` before the flag falls")
	patience := flags.Int64("patience", 10, "with no clock, forfeit a player who is this many `seconds` overdue")
	resign := flags.Int64("resign", 0, "end a game once both players put one side's chances below this `percent`")
	seed := seedFlag(cmd)

	return func(name string) (arena.Match, error) {
		g, setup, _, err := start(name)
		if err != nil {
			return match, err
		}
		err = firstOutOfRange(
			flagRange{"games", int64(match.Games), 1, 10_000_000},
			flagRange{"plies", int64(match.RandomPlies), 0, 200},
			flagRange{"concurrency", int64(match.Concurrency), 1, 256},
			flagRange{"resign", *resign, 0, 25},
			flagRange{"margin", *margin, 0, dayInMilliseconds},
			flagRange{"patience", *patience, 1, dayInMilliseconds / 1000},
		)
		if err != nil {
			return match, err
		}
		match.Game, match.Seed, match.Resign = g, seed(), float64(*resign)/100
		match.Margin, match.Patience = time.Duration(*margin)*time.Millisecond, time.Duration(*patience)*time.Second
		if !flags.Changed("plies") && *openings == "" && setup.Position == "" && arena.Paired(g.Info()) {
			match.RandomPlies = openingPlies
		}
		match.Openings, err = readOpenings(cmd, g, setup, *openings)
		return match, err
	}, limits
}

// sprtFlags adds --sprt and its bounds. The function that it returns gives the
// test, or nil if none was asked for.
func sprtFlags(cmd *cobra.Command) func() (*arena.SPRT, error) {
	var test arena.SPRT
	wanted := cmd.Flags().Bool("sprt", false, "stop as soon as it is clear whether A is stronger")
	cmd.Flags().Float64Var(&test.Elo0, "elo0", 0, "with --sprt, the `gain` in Elo that should fail")
	cmd.Flags().Float64Var(&test.Elo1, "elo1", 10, "with --sprt, the `gain` in Elo that should pass")
	return func() (*arena.SPRT, error) {
		const widest = 1000
		switch bounded := cmd.Flags().Changed("elo0") || cmd.Flags().Changed("elo1"); {
		case !*wanted && bounded:
			return nil, errors.New("--elo0 and --elo1 need --sprt")
		case !*wanted:
			return nil, nil
		case test.Elo0 < test.Elo1 && math.Max(-test.Elo0, test.Elo1) <= widest:
			return &test, nil
		default:
			return nil, fmt.Errorf("--elo0 must be below --elo1, and both within ±%d", widest)
		}
	}
}

func readOpenings(cmd *cobra.Command, g game.Game, base game.Setup, path string) ([]game.Setup, error) {
	switch {
	case path == "":
		return []game.Setup{base}, nil
	case base.Position != "":
		return nil, errors.New("give --position or --openings, not both")
	}
	file, err := textfile.ReadFile(path)
	if err != nil {
		return nil, err
	}
	openings, notices, err := arena.ReadOpenings(g, base, file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", textfile.Printable(path), err)
	}
	return openings, reportFaults(cmd, path, notices)
}
