package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"parlor/internal/arena"
	"parlor/internal/game"
	"parlor/internal/record"
	"parlor/internal/textfile"
)

const (
	// sprtGames is the most that a sequential test plays unless it is told.
	sprtGames = 20_000
	// openingPlies are played at random unless there is a file of openings.
	openingPlies = 4
)

func (a *app) matchCommand() *cobra.Command {
	cmd := a.gameCommand(&cobra.Command{
		Use:   "match GAME --a PLAYER --b PLAYER",
		Short: "Play two computer players against each other, and measure the gap",
		Long: `Play games in pairs, each pair from one opening with the sides swapped, and
print A's results. In Jaws A is always the crew.

A PLAYER is one of the game's opponents, such as random, greedy, mcts or level:1
to level:8, or "cmd:PROGRAM ARGS" for an outside engine that speaks UAI or UGI.
A crash, an illegal move, a hang or a lost flag forfeits the game.

Ctrl-C ends the match and prints the results so far.`,
		Example: `  parlor match boop --a level:4 --b level:3 --games 100
  parlor match ataxx --a level:8 --b "cmd:./engine" --tc 1+0.01 --pgn games.pgn
  parlor match ataxx --a "cmd:./new engine ataxx" --b "cmd:./old engine ataxx" --nodes 5000 --sprt
  parlor match boop --a level:8 --b mcts --movetime 20 --movetime-b 200
  parlor match jaws --a random --b router --crew duo --json`,
	})
	cmd.Flags().SortFlags = false
	plan := a.matchFlags(cmd)
	pgn := cmd.Flags().String("pgn", "", "add the games to this `file`")
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		match, err := plan(args[0])
		if err != nil {
			return err
		}
		if *pgn == "" {
			return runMatch(cmd, match, io.Discard, *asJSON)
		}
		file, err := os.OpenFile(*pgn, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
		if err != nil {
			return fmt.Errorf("cannot write %s: %w", textfile.Printable(*pgn), errors.Unwrap(err))
		}
		return cmp.Or(runMatch(cmd, match, file, *asJSON), file.Close())
	}
	return cmd
}

// runMatch writes each game down as it ends, so that an interruption loses none.
func runMatch(cmd *cobra.Command, match arena.Match, records io.Writer, asJSON bool) error {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	bar := matchBar(cmd.ErrOrStderr(), match.Games)
	report, err := match.Run(ctx, func(result arena.Result, sofar arena.Report) error {
		if f := result.Forfeit; f != nil {
			name := map[string]string{"a": sofar.A.Name, "b": sofar.B.Name}[f.Side]
			_ = bar.Clear()
			fmt.Fprintf(cmd.ErrOrStderr(), "game %d: forfeit: %s %v\n", f.Game, textfile.Printable(name), f)
		}
		bar.Describe(fmt.Sprintf("+%d -%d =%d, Elo %+.0f ± %.0f", sofar.Wins, sofar.Losses, sofar.Draws, sofar.Elo, sofar.EloError))
		_ = bar.Add(1)
		if records == io.Discard {
			return nil
		}
		return record.Write(records, match.Game, match.Record(result, time.Now()), game.Referee)
	})
	_ = bar.Clear()
	if ctx.Err() != nil {
		err = fmt.Errorf("interrupted after %d of %d games", report.Games, match.Games)
	}
	if report.Games == 0 {
		return err
	}
	return cmp.Or(err, printReport(cmd.OutOrStdout(), report, asJSON))
}

// matchBar shows progress, but only on a terminal.
func matchBar(out io.Writer, games int) *progressbar.ProgressBar {
	file, ok := out.(*os.File)
	return progressbar.NewOptions(games,
		progressbar.OptionSetWriter(out),
		progressbar.OptionSetVisibility(ok && term.IsTerminal(int(file.Fd()))),
		progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionShowCount(),
		progressbar.OptionSetWidth(20),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)
}

// matchFlags adds the flags that describe a match. The function that it
// returns checks them and plans a match of the named game.
func (a *app) matchFlags(cmd *cobra.Command) func(name string) (arena.Match, error) {
	var match arena.Match
	flags := cmd.Flags()
	flags.IntVar(&match.Games, "games", 100, fmt.Sprintf("play this `number` of games; with --sprt, at most %d", sprtGames))
	limits := addLimitFlags(cmd, "", "")
	sides := [2]func(game.Game, game.Seat) (arena.Entrant, error){sideFlags(cmd, "a", limits), sideFlags(cmd, "b", limits)}
	start := a.startFlags(cmd)
	openings := flags.String("openings", "", "take openings in turn from this `file` of positions, one a line, or of levels or maps")
	flags.IntVar(&match.RandomPlies, "plies", 0,
		fmt.Sprintf("open each pair with this `number` of random moves (default %d, or 0 with --openings or --position)", openingPlies))
	test := sprtFlags(cmd)
	flags.IntVar(&match.Concurrency, "concurrency", 1, "play this `number` of games at once")
	margin := flags.Int64("margin", 0, "let a clock run over by this many `ms` before the flag falls")
	patience := flags.Int64("patience", 10, "with no clock, forfeit a player who is this many `seconds` overdue")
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
			flagRange{"margin", *margin, 0, dayInMilliseconds},
			flagRange{"patience", *patience, 1, dayInMilliseconds / 1000},
		)
		if err != nil {
			return match, err
		}
		match.Game, match.Seed = g, seed()
		match.Margin, match.Patience = time.Duration(*margin)*time.Millisecond, time.Duration(*patience)*time.Second
		for side, enter := range sides {
			if match.Entrants[side], err = enter(g, game.Seat(side)); err != nil {
				return match, err
			}
		}
		if match.SPRT, err = test(); err != nil {
			return match, err
		}
		if match.SPRT != nil && !flags.Changed("games") {
			match.Games = sprtGames
		}
		if !flags.Changed("plies") && *openings == "" && setup.Position == "" && arena.Paired(g.Info()) {
			match.RandomPlies = openingPlies
		}
		match.Openings, err = readOpenings(g, setup, *openings)
		return match, err
	}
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

func readOpenings(g game.Game, base game.Setup, path string) ([]game.Setup, error) {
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
	openings, err := arena.ReadOpenings(g, base, file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", textfile.Printable(path), err)
	}
	return openings, nil
}
