package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"text/tabwriter"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"parlor/internal/app"
	"parlor/internal/coach"
	"parlor/internal/game"
	"parlor/internal/problem"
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
		Use:   "review FILE|ID",
		Short: "Judge every move of a saved game, or of the games in a file",
		Long: `Judge every move of a saved game, or of the games in a file of PGN, finished or
not. A FILE of - is standard input. A move that loses
5, 10 or 15 points of winning chance is an inaccuracy, a mistake or a blunder.
PGN with no Variant tag is Ataxx. For a record of Jaws, each shot's chance of a
hit is shown beside the best that was on offer, and then both sides' errors.
A saved game's review is kept, until a deeper one takes its place.`,
		Example: `  parlor review game.pgn
  parlor review k3v7qzm2a5xe --nodes 500000
  parlor games export | parlor review - --json`,
		Args: exactlyOne("file or id"),
	}
	asJSON := cmd.Flags().Bool("json", false, "print each game's review as one line of JSON")
	nodes := cmd.Flags().Int64("nodes", coach.UsualNodes, "search each position of Ataxx or Boop for this `number` of nodes")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := firstOutOfRange(flagRange{"nodes", *nodes, coach.UsualNodes, coach.MostNodes}); err != nil {
			return err
		}
		ctx, stop := untilInterrupted(cmd)
		defer stop()
		r := reviewing{cmd: cmd, asJSON: *asJSON}
		if cmd.Flags().Changed("nodes") {
			r.nodes = *nodes
		}
		file, err := openInput(cmd, args[0])
		if errors.Is(err, fs.ErrNotExist) {
			return a.reviewSaved(ctx, r, args[0], err)
		} else if err != nil {
			return err
		}
		defer file.Close()
		return a.with(ctx, noData, app.Options{}, func(parlor *app.App) error { return r.file(ctx, parlor, args[0], file) })
	}
	return cmd
}

type reviewing struct {
	cmd    *cobra.Command
	asJSON bool
	// nodes is 0 unless they were asked for.
	nodes int64
}

func (a *program) reviewSaved(ctx context.Context, r reviewing, id string, noFile error) error {
	return a.with(ctx, toReadOrKeep, app.Options{}, func(parlor *app.App) error {
		err := r.one(parlor, 0, func(progress func(done, total int)) (app.Reviewed, error) {
			return parlor.Review(ctx, app.Local(), id, r.nodes, progress)
		})
		if errors.Is(err, problem.NotFound) {
			return fmt.Errorf("%w, and no saved game has that id", noFile)
		}
		return err
	})
}

func (r reviewing) file(ctx context.Context, parlor *app.App, name string, file io.Reader) error {
	var faults []error
	done := 0
	for played, fault := range record.Scan(file, parlor.Games().Games()) {
		if fault != nil {
			faults = append(faults, fault)
			continue
		}
		if err := r.one(parlor, done, func(progress func(done, total int)) (app.Reviewed, error) {
			nodes := r.nodes
			if g, _ := parlor.Games().Find(played.Game); g.NewEngine == nil {
				nodes = 0 // A file may mix the games.
			}
			review, err := parlor.ReviewRecord(ctx, app.Local(), played, nodes, progress)
			return app.Reviewed{Game: played, Review: review}, err
		}); err != nil {
			return err
		}
		done++
	}
	return reportFaults(r.cmd, name, faults)
}

// one shows a review's progress, and prints it after those already done.
func (r reviewing) one(parlor *app.App, done int, review func(progress func(done, total int)) (app.Reviewed, error)) error {
	const steps = 100
	bar := progressBar(r.cmd.ErrOrStderr(), steps)
	reviewed, err := review(func(done, total int) { _ = bar.Set(steps * done / max(total, 1)) })
	_ = bar.Clear()
	switch {
	case errors.Is(err, app.ErrStopped):
		return fmt.Errorf("interrupted in game %d", done+1)
	case err != nil:
		return err
	case r.asJSON:
		return textfile.WriteJSON(r.cmd.OutOrStdout(), reviewed.Review)
	}
	g, err := parlor.Games().Find(reviewed.Game.Game)
	if err != nil {
		return err
	}
	return printReview(r.cmd.OutOrStdout(), done, g.Game, reviewed.Game, reviewed.Review)
}

func printReview(out io.Writer, index int, g game.Game, played record.Record, review coach.Review) error {
	if index > 0 {
		fmt.Fprintln(out)
	}
	info := g.Info()
	name := func(seat game.Seat) string {
		player := played.Players[seat].Name
		if played.Players[seat].Computer {
			player = g.Identify(player, seat).Called()
		}
		if player = textfile.Name(player); player != "" && player != info.Seats[seat] {
			return fmt.Sprintf("%s (%s)", player, info.Seats[seat])
		}
		return info.Seats[seat]
	}
	fmt.Fprintf(out, "%s: %s v %s\n", info.Title, name(game.First), name(game.Second))
	ply, provedWinner := 0, game.Spectator
	for row := range strings.Lines(reviewTable(info, review)) {
		fmt.Fprint(out, row)
		if ply > 0 && ply <= len(review.Moves) {
			provedWinner = printRemarks(out, review.Moves[ply-1], provedWinner)
		}
		ply++
	}
	printNotes(out, info, review.Rounds)
	if review.Nodes > coach.UsualNodes {
		fmt.Fprintf(out, "Each position had %d nodes.\n", review.Nodes)
	}
	_, err := fmt.Fprintln(out, review.Summary)
	return err
}

// printRemarks corrects a slip, and tells of a proof unless it is old news. It returns the
// side that is known to be winning, if any.
func printRemarks(out io.Writer, j coach.Judgement, provedWinner game.Seat) game.Seat {
	if !j.Verdict.Sound() {
		printReason(out, j.Reason)
		provedWinner = game.Spectator
	}
	if j.Proved != nil && j.Proved.Winner != provedWinner {
		printReason(out, j.Proved.Text)
		return j.Proved.Winner
	}
	return provedWinner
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
