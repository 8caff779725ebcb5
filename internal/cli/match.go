package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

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
	ctx, stop := untilInterrupted(cmd)
	defer stop()
	bar := progressBar(cmd.ErrOrStderr(), match.Games)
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
