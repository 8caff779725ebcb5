package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"parlor/internal/app"
	"parlor/internal/app/table"
	"parlor/internal/textfile"
	"parlor/internal/tui"
)

func (a *program) gamesCommand() *cobra.Command {
	return parentCommand(&cobra.Command{
		Use:   "games",
		Short: "List, export, import and delete your saved games",
		Example: `  parlor games list
  parlor games export > mine.pgn
  parlor games import tournament.pgn`,
	}, a.listGamesCommand(), &cobra.Command{
		Use:   "export [ID...]",
		Short: "Print games as PGN, or Jaws as its record",
		Long: `Print the games with those ids, or all of yours, as PGN, or Jaws as its record.
An unfinished game of Jaws shows only what your side knows. A damaged game is
named, and the rest are printed.`,
		Example: `  parlor games export > mine.pgn
  parlor games export k3v7qzm2a5xe`,
		ValidArgsFunction: a.completeID,
		RunE:              a.using(toRead, exportGames),
	}, &cobra.Command{
		Use:   "import FILE",
		Short: "Save the games in a file of PGN or Jaws records",
		Long: `Save the games in a file of PGN, Jaws records or both. Every move is checked: a
faulty game is reported and the others are saved. Importing a file again makes
no copies. PGN with no Variant tag is Ataxx. A FILE of - is standard input.`,
		Example: "  parlor games import tournament.pgn",
		Args:    oneFile,
		RunE:    a.using(toWrite, importGames),
	}, &cobra.Command{
		Use:               "delete ID",
		Short:             "Delete a game, which resigns it if a friend is still playing",
		Example:           "  parlor games delete k3v7qzm2a5xe",
		Args:              exactlyOne("id"),
		ValidArgsFunction: a.completeID,
		RunE:              a.using(toWrite, deleteGame),
	})
}

func (a *program) listGamesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:               "list",
		Short:             "List your games, the latest first",
		Example:           "  parlor games list\n  parlor games list --json",
		Args:              noArguments,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = a.using(toRead, func(cmd *cobra.Command, _ []string, parlor *app.App) error {
		all, err := parlor.List(cmd.Context(), app.Local(), app.Filter{})
		switch {
		case err != nil:
			return err
		case *asJSON:
			return textfile.WriteJSON(cmd.OutOrStdout(), all)
		case len(all.Games) == 0:
			cmd.PrintErrln("You have no saved games yet.")
		}
		columns := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
		for _, summary := range all.Games {
			facts := gameColumns(parlor, summary)
			if round := (tui.Parlor{App: parlor}).Round(cmd.Context(), summary); round != "" {
				facts[lengthColumn] += " (" + round + ")"
			}
			fmt.Fprintln(columns, strings.Join(facts, "\t"))
		}
		return columns.Flush()
	})
	return cmd
}

func exportGames(cmd *cobra.Command, ids []string, parlor *app.App) error {
	out := bufio.NewWriter(cmd.OutOrStdout())
	var leftOut []error
	err := parlor.Export(cmd.Context(), app.Local(), ids, out, func(err error) { leftOut = append(leftOut, err) })
	if err := cmp.Or(out.Flush(), err); err != nil || len(leftOut) == 0 {
		return err
	}
	warn(cmd, leftOut[:len(leftOut)-1])
	return leftOut[len(leftOut)-1]
}

func deleteGame(cmd *cobra.Command, ids []string, parlor *app.App) error {
	if err := parlor.Delete(cmd.Context(), app.Local(), ids[0]); err != nil {
		return err
	}
	_, err := fmt.Fprintln(cmd.OutOrStdout(), "deleted", ids[0])
	return err
}

func importGames(cmd *cobra.Command, args []string, parlor *app.App) error {
	file, err := openInput(cmd, args[0])
	if err != nil {
		return err
	}
	defer file.Close()
	imported, err := parlor.Import(cmd.Context(), app.Local(), file)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(cmd.OutOrStdout())
	columns := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, g := range imported.Games {
		fmt.Fprintf(columns, "%s\t%s\n", importVerb(g.Already), strings.Join(gameColumns(parlor, g.Summary), "\t"))
	}
	return cmp.Or(columns.Flush(), out.Flush(), reportFaults(cmd, args[0], imported.Faults()))
}

func importVerb(already bool) string {
	if already {
		return "already had"
	}
	return "saved"
}

const lengthColumn = 4

// gameColumns are a game's id, date, board, players, length and result.
func gameColumns(parlor *app.App, summary app.Summary) []string {
	title, names := summary.Game, [2]string{"first", "second"}
	if g, err := parlor.Games().Find(summary.Game); err == nil {
		title, names = g.Info().Title, g.Info().Seats
	}
	for seat, player := range summary.Seats {
		if player.Kind == table.Computer {
			player.Name = player.Player
		}
		if player.Character.Name != "" {
			player.Name = player.Character.Name + " (" + player.Player + ")"
		}
		names[seat] = cmp.Or(textfile.Name(player.Name), names[seat])
	}
	for _, detail := range []string{summary.Layout, summary.Variant} {
		if detail != "" {
			title += ", " + detail
		}
	}
	date, result := "undated", "unfinished"
	if !summary.Began.IsZero() {
		date = summary.Began.Local().Format(time.DateOnly)
	}
	switch outcome := summary.Outcome; {
	case summary.Damaged:
		result = "damaged"
	case outcome != nil && outcome.Winner == nil:
		result = "drawn: " + outcome.Reason
	case outcome != nil:
		result = names[*outcome.Winner] + " won: " + outcome.Reason
	}
	return []string{summary.ID, date, textfile.Printable(title), strings.Join(names[:], " v "), fmt.Sprint("moves: ", summary.Plies), textfile.Printable(result)}
}
