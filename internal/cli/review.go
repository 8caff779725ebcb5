package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"parlor/internal/coach"
	"parlor/internal/game"
	"parlor/internal/record"
	"parlor/internal/textfile"
)

// A correction's reason goes under its row, and fits 80 columns.
const (
	reasonIndent = "     "
	reasonWidth  = 79 - len(reasonIndent)
)

func (a *program) reviewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "review FILE",
		Short: "Judge every move of the games in a file",
		Long: `Judge every move of the games in a file of PGN, finished or not. A move that loses
5, 10 or 15 points of winning chance is an inaccuracy, a mistake or a blunder.
PGN with no Variant tag is Ataxx. For a record of Jaws, each shot's chance of a
hit is shown beside the best that was on offer, and then both sides' errors.`,
		Example: `  parlor review game.pgn
  parlor review tournament.pgn --json`,
		Args: oneFile,
	}
	asJSON := cmd.Flags().Bool("json", false, "print each game's review as one line of JSON")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		file, err := textfile.ReadFile(args[0])
		if err != nil {
			return err
		}
		ctx, stop := untilInterrupted(cmd)
		defer stop()
		records, faults := record.Read(file, a.games.Games())
		for i, played := range records {
			box, review, err := a.review(ctx, played, cmd.ErrOrStderr())
			switch {
			case errors.Is(err, context.Canceled):
				return fmt.Errorf("interrupted in game %d of %d", i+1, len(records))
			case err != nil:
			case *asJSON:
				err = textfile.WriteJSON(cmd.OutOrStdout(), review)
			default:
				err = printReview(cmd.OutOrStdout(), i, box.Info(), played, review)
			}
			if err != nil {
				return err
			}
		}
		return reportFaults(cmd, args[0], faults)
	}
	return cmd
}

func (a *program) review(ctx context.Context, played record.Record, progress io.Writer) (game.Game, coach.Review, error) {
	box, err := a.games.Find(played.Game)
	if err != nil {
		return box.Game, coach.Review{}, err
	}
	if box.Tutor == nil {
		return box.Game, coach.Review{}, fmt.Errorf("%s has no reviews", box.Info().Title)
	}
	start, err := box.Start(played.Setup)
	if err != nil {
		return box.Game, coach.Review{}, err
	}
	bar := progressBar(progress, max(len(played.Moves), 1))
	defer func() { _ = bar.Clear() }()
	review, err := box.Tutor.Review(ctx, start, played.Moves, func(done, _ int) { _ = bar.Set(done) })
	return box.Game, review, err
}

func printReview(out io.Writer, index int, info game.Info, played record.Record, review coach.Review) error {
	if index > 0 {
		fmt.Fprintln(out)
	}
	name := func(seat game.Seat) string {
		if player := textfile.Name(played.Players[seat].Name); player != "" && player != info.Seats[seat] {
			return fmt.Sprintf("%s (%s)", player, info.Seats[seat])
		}
		return info.Seats[seat]
	}
	fmt.Fprintf(out, "%s: %s v %s\n", info.Title, name(game.First), name(game.Second))
	ply := 0
	for row := range strings.Lines(reviewTable(info, review)) {
		fmt.Fprint(out, row)
		if ply > 0 && ply <= len(review.Moves) && !review.Moves[ply-1].Verdict.Sound() {
			printReason(out, review.Moves[ply-1].Reason)
		}
		ply++
	}
	printNotes(out, info, review.Rounds)
	_, err := fmt.Fprintln(out, review.Summary)
	return err
}

// printNotes gives those decisions of a game with secrets that need correcting.
func printNotes(out io.Writer, info game.Info, rounds []coach.RoundNotes) {
	for _, round := range rounds {
		for _, note := range round.Notes {
			if !note.Verdict.Sound() {
				fmt.Fprintf(out, "round %d, %s's %s: %s\n", round.Round, strings.ToLower(info.Seats[note.Seat]), note.Topic, note.Verdict)
				printReason(out, note.Text)
			}
		}
	}
}

func printReason(out io.Writer, reason string) {
	for line := range strings.SplitSeq(ansi.Wrap(reason, reasonWidth, ""), "\n") {
		fmt.Fprintln(out, reasonIndent+line)
	}
}

// reviewTable is a heading, and a row for each move or shot.
func reviewTable(info game.Info, review coach.Review) string {
	var table strings.Builder
	columns := tabwriter.NewWriter(&table, 0, 0, 2, ' ', 0)
	if len(review.Moves) > 0 {
		fmt.Fprintf(columns, "no.\tside\tmove\t%s's chances\tloss\tverdict\n", info.Seats[game.First])
	}
	for _, j := range review.Moves {
		verdict := string(j.Verdict)
		if j.Forced {
			verdict = "forced"
		}
		fmt.Fprintf(columns, "%d\t%s\t%s\t%s\t%.1f\t%s\n", j.Ply, info.Seats[j.Seat], j.Move, coach.Percent(j.Chances), 100*j.Loss, verdict)
	}
	if len(review.Shots) > 0 {
		fmt.Fprintln(columns, "round\tshot\tchance\tresult\tbest on offer")
	}
	for _, shot := range review.Shots {
		result := "miss"
		if shot.Hit {
			result = "hit"
		}
		fmt.Fprintf(columns, "%d\t%s\t%s\t%s\t%s at %s\n", shot.Round, shot.Target, coach.Percent(shot.Chance), result,
			coach.Percent(shot.BestChance), shot.BestTarget)
	}
	_ = columns.Flush() // a Builder cannot fail
	return table.String()
}
