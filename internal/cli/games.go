package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"parlor/internal/app/archive"
	"parlor/internal/app/table"
	"parlor/internal/record"
	"parlor/internal/store"
	"parlor/internal/textfile"
)

func (a *program) gamesCommand() *cobra.Command {
	return parentCommand(&cobra.Command{
		Use:   "games",
		Short: "List, export, import and delete your saved games",
		Example: `  parlor games list
  parlor games export > mine.pgn
  parlor games import tournament.pgn`,
	}, &cobra.Command{
		Use:               "list",
		Short:             "List your games, the latest first",
		Example:           "  parlor games list",
		Args:              noArguments,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              a.withArchive(listGames),
	}, &cobra.Command{
		Use:   "export [ID...]",
		Short: "Print games as PGN, or Jaws as its record",
		Long: `Print the games with those ids, or all of yours, as PGN, or Jaws as its record.
An unfinished game of Jaws shows only what your side knows.`,
		Example: `  parlor games export > mine.pgn
  parlor games export k3v7qzm2a5xe`,
		ValidArgsFunction: a.completeID,
		RunE:              a.withArchive(exportGames),
	}, &cobra.Command{
		Use:   "import FILE",
		Short: "Save the games in a file of PGN or Jaws records",
		Long: `Save the games in a file of PGN, Jaws records or both. Every move is checked: a
faulty game is reported and the others are saved. Importing a file again makes
no copies. PGN with no Variant tag is Ataxx.`,
		Example: "  parlor games import tournament.pgn",
		Args:    oneFile,
		RunE:    a.withArchive(importGames),
	}, &cobra.Command{
		Use:               "delete ID",
		Short:             "Delete a game, which resigns it if a friend is still playing",
		Example:           "  parlor games delete k3v7qzm2a5xe",
		Args:              exactlyOne("id"),
		ValidArgsFunction: a.completeID,
		RunE:              a.withArchive(deleteGame),
	})
}

// withArchive runs a command with the user's saved games.
func (a *program) withArchive(run func(*cobra.Command, []string, archive.Archive) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		saved, err := a.openStore()
		if err != nil {
			return err
		}
		defer saved.Close()
		return run(cmd, args, archive.Archive{Store: saved, Games: a.games.Games(), Owner: store.LocalOwner})
	}
}

func listGames(cmd *cobra.Command, _ []string, mine archive.Archive) error {
	games, err := mine.Store.List(cmd.Context(), store.Query{Owner: mine.Owner})
	if err != nil {
		return err
	}
	if len(games) == 0 {
		cmd.PrintErrln("You have no saved games yet.")
	}
	columns := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	for _, stored := range games {
		printGameLine(columns, mine, stored)
	}
	return columns.Flush()
}

func exportGames(cmd *cobra.Command, ids []string, mine archive.Archive) error {
	out := bufio.NewWriter(cmd.OutOrStdout())
	err := mine.Export(cmd.Context(), out, ids...)
	return cmp.Or(out.Flush(), err)
}

func deleteGame(cmd *cobra.Command, ids []string, mine archive.Archive) error {
	hall := table.NewHall(mine.Store, mine.Games, table.Options{})
	defer hall.Close()
	if err := hall.Delete(cmd.Context(), mine.Owner, ids[0]); err != nil {
		return err
	}
	_, err := fmt.Fprintln(cmd.OutOrStdout(), "deleted", ids[0])
	return err
}

func importGames(cmd *cobra.Command, args []string, mine archive.Archive) error {
	file, err := textfile.ReadFile(args[0])
	if err != nil {
		return err
	}
	report, faults, err := mine.Import(cmd.Context(), file)
	if err != nil {
		return err
	}
	columns := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	for _, imported := range report {
		verb := "saved"
		if imported.Already {
			verb = "already had"
		}
		fmt.Fprint(columns, verb, "\t")
		printGameLine(columns, mine, imported.Game)
	}
	return cmp.Or(columns.Flush(), reportFaults(cmd, args[0], faults))
}

func printGameLine(out io.Writer, mine archive.Archive, stored store.Game) {
	fmt.Fprintln(out, strings.Join(gameColumns(mine, stored), "\t"))
}

// gameColumns are a game's id, date, board, players, length and result.
func gameColumns(mine archive.Archive, stored store.Game) []string {
	title, names := stored.Game, [2]string{"first", "second"}
	if g, err := mine.Games.Find(stored.Game); err == nil {
		title, names = g.Info().Title, g.Info().Seats
	}
	for seat, player := range archive.RecordOf(stored).Players {
		names[seat] = cmp.Or(textfile.Name(player.Name), names[seat])
	}
	for _, detail := range []string{stored.Setup.Layout.Name, stored.Setup.Variant} {
		if detail != "" {
			title += ", " + detail
		}
	}
	date := stored.Created.Local().Format("2006-01-02")
	if stored.Tags["Date"] == record.UnknownDate {
		date = "undated"
	}
	result := "unfinished"
	if outcome := stored.Outcome; outcome != nil {
		result = "drawn: " + outcome.Reason
		if outcome.Winner != nil {
			result = names[*outcome.Winner] + " won: " + outcome.Reason
		}
	}
	return []string{
		stored.ID, date, textfile.Printable(title), strings.Join(names[:], " v "),
		fmt.Sprint("moves: ", stored.Plies), textfile.Printable(result),
	}
}
