package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"parlor/internal/engine/arena"
	"parlor/internal/game"
	"parlor/internal/record"
	"parlor/internal/textfile"
)

func (a *program) matchCommand() *cobra.Command {
	cmd := a.gameCommand(&cobra.Command{
		Use:   "match GAME --a PLAYER --b PLAYER",
		Short: "Play two computer players against each other, and measure the gap",
		Long: `Play games in pairs, each pair from one opening with the sides swapped, and
print A's results. In Jaws A is always the crew.

A PLAYER is one of the game's opponents, such as random, greedy, mcts, level:1
to level:8 or rating:400 to rating:4000, or "cmd:PROGRAM ARGS" for an outside
engine that speaks UAI or UGI. A crash, an illegal move, a hang or a lost flag
forfeits the game.

Ctrl-C ends the match and prints the results so far.`,
		Example: `  parlor match boop --a level:4 --b level:3 --games 100
  parlor match ataxx --a level:8 --b "cmd:./engine" --tc 1+0.01 --pgn games.pgn
  parlor match ataxx --a "cmd:./new engine ataxx" --b "cmd:./old engine ataxx" --nodes 5000 --sprt
  parlor match boop --a level:8 --b mcts --movetime 20 --movetime-b 200
  parlor match jaws --a random --b router --crew duo --json`,
	})
	cmd.Flags().SortFlags = false
	plan := a.matchFlags(cmd)
	withRecords := pgnFlag(cmd)
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		match, err := plan(args[0])
		if err != nil {
			return err
		}
		return withRecords(func(write recordWriter) error { return runMatch(cmd, match, write, *asJSON) })
	}
	return cmd
}

// recordWriter writes a game down as it ends, so that an interruption loses none.
type recordWriter func(arena.Match, arena.Result) error

// pgnFlag adds --pgn. The function that it returns keeps the file open for a run of games.
func pgnFlag(cmd *cobra.Command) func(run func(recordWriter) error) error {
	path := cmd.Flags().String("pgn", "", "add the games to this `file`")
	return func(run func(recordWriter) error) error {
		if *path == "" {
			return run(func(arena.Match, arena.Result) error { return nil })
		}
		file, err := os.OpenFile(*path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
		if err != nil {
			return fmt.Errorf("cannot write %s: %w", textfile.Printable(*path), errors.Unwrap(err))
		}
		err = run(func(match arena.Match, result arena.Result) error {
			return record.Write(file, match.Game, match.Record(result, time.Now()), game.Referee)
		})
		return cmp.Or(err, file.Close())
	}
}

func reportForfeit(cmd *cobra.Command, bar *progressbar.ProgressBar, match arena.Match, result arena.Result) {
	if f := result.Forfeit; f != nil {
		name := map[string]string{"a": match.Entrants[0].Name, "b": match.Entrants[1].Name}[f.Side]
		_ = bar.Clear()
		fmt.Fprintf(cmd.ErrOrStderr(), "game %d: forfeit: %s %v\n", f.Game, textfile.Printable(name), f)
	}
}

func runMatch(cmd *cobra.Command, match arena.Match, write recordWriter, asJSON bool) error {
	ctx, stop := untilInterrupted(cmd)
	defer stop()
	bar := progressBar(cmd.ErrOrStderr(), match.Games)
	report, err := match.Run(ctx, func(result arena.Result, sofar arena.Report) error {
		reportForfeit(cmd, bar, match, result)
		bar.Describe(fmt.Sprintf("+%d -%d =%d, Elo %+.0f ± %.0f", sofar.Wins, sofar.Losses, sofar.Draws, sofar.Elo, sofar.EloError))
		_ = bar.Add(1)
		return write(match, result)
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
