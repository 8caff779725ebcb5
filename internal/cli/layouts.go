package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"parlor/internal/app"
	"parlor/internal/app/layouts"
	"parlor/internal/game"
	"parlor/internal/textfile"
)

// layoutCommands are those under "parlor levels" or "parlor maps".
type layoutCommands struct {
	program *program
	game    game.Game
}

// say puts the game's own words in the place of GAME and NOUN.
func (l layoutCommands) say(text string) string {
	return strings.NewReplacer("GAME", l.game.Info().Title, "NOUN", l.game.Layouts.Noun()).Replace(text)
}

func (l layoutCommands) command() *cobra.Command {
	return parentCommand(&cobra.Command{
		Use:   l.say("NOUNs"),
		Short: l.say("Check, import, export and list GAME NOUNs"),
		Example: l.say(`  parlor NOUNs list
  parlor NOUNs import NOUNs.txt
  parlor NOUNs export > mine.txt`),
	}, l.checkCommand(), l.importCommand(), l.exportCommand(), l.listCommand(), l.deleteCommand())
}

func (l layoutCommands) importCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "import FILE",
		Short: l.say("Save a file's NOUNs as your own"),
		Long: l.say(`Save a file's NOUNs as your own. A faulty NOUN is reported and the others are
saved. Importing a file again makes no copies, and a different NOUN with a name
that you already use is kept as "name (2)".`),
		Example: l.say("  parlor NOUNs import NOUNs.txt"),
		Args:    oneFile,
		RunE: l.changing(func(cmd *cobra.Command, args []string, mine app.Library) error {
			file, err := readInput(cmd, args[0])
			if err != nil {
				return err
			}
			imported, err := mine.Import(cmd.Context(), bytes.NewReader(file))
			if err != nil {
				return err
			}
			report, faults := imported.Layouts, imported.Faults()
			if len(report)+len(faults) == 0 {
				faults = []error{errors.New(l.say("the file holds no NOUNs"))}
			}
			for _, layout := range report {
				verb, name := importVerb(layout.Already), layout.Was
				if layout.Name != layout.Was {
					name += " as " + layout.Name
				}
				fmt.Fprintln(cmd.OutOrStdout(), verb, textfile.Printable(name+warningsOf(layout.Layout)))
			}
			return reportFaults(cmd, args[0], faults)
		}),
	}
}

func (l layoutCommands) exportCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "export [NAME...]",
		Short: l.say("Print NOUNs as strict JSON"),
		Long: l.say(`Print the named NOUNs as strict JSON. With no names, print all that you have
saved or, if you have saved none, all that you can play.`),
		Example:           l.say("  parlor NOUNs export > mine.txt"),
		ValidArgsFunction: l.completeName,
		RunE: l.browsing(func(cmd *cobra.Command, names []string, mine app.Library) error {
			file, err := mine.Export(cmd.Context(), names...)
			if err == nil {
				_, err = io.WriteString(cmd.OutOrStdout(), file.Text)
			}
			return err
		}),
	}
}

func (l layoutCommands) listCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "list",
		Short: l.say("List the NOUNs that you can play"),
		Long: l.say(`List the NOUNs that you can play: those that you saved ("mine"), those of a
NOUNs.txt in the working or the data folder ("file"), and Parlor's ("shipped").`),
		Example:           l.say("  parlor NOUNs list"),
		Args:              noArguments,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: l.browsing(func(cmd *cobra.Command, _ []string, mine app.Library) error {
			all, err := mine.List(cmd.Context())
			if err != nil {
				return err
			}
			columns := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			for _, layout := range all.Layouts {
				fmt.Fprintf(columns, "%s\t%s\n", textfile.Printable(layout.Name), layout.Source+warningsOf(layout.Layout))
			}
			return columns.Flush()
		}),
	}
}

func (l layoutCommands) deleteCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "delete NAME",
		Short:             l.say("Delete a NOUN that you saved"),
		Example:           l.say(`  parlor NOUNs delete "First try"`),
		Args:              exactlyOne("name"),
		ValidArgsFunction: l.completeName,
		RunE: l.changing(func(cmd *cobra.Command, args []string, mine app.Library) error {
			return mine.Delete(cmd.Context(), args[0])
		}),
	}
}

type libraryAction = func(*cobra.Command, []string, app.Library) error

// changing makes a command's action of one that changes the user's layouts.
func (l layoutCommands) changing(run libraryAction) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error { return l.run(cmd, args, toWrite, nil, run) }
}

// browsing is for one that only reads, and sees the working and data folders' files too.
func (l layoutCommands) browsing(run libraryAction) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		files, err := l.program.layoutFiles(cmd)
		if err != nil {
			return err
		}
		return l.run(cmd, args, toRead, files, run)
	}
}

func (l layoutCommands) run(cmd *cobra.Command, args []string, need access, files layouts.Files, run libraryAction) error {
	return l.program.with(cmd.Context(), need, app.Options{Files: files}, func(parlor *app.App) error {
		library, err := parlor.Library(app.Local(), l.game.Info().Name)
		if err != nil {
			return err
		}
		return run(cmd, args, library)
	})
}

func warningsOf(layout game.Layout) string {
	if len(layout.Warnings) == 0 {
		return ""
	}
	return " (warning: " + textfile.Printable(strings.Join(layout.Warnings, "; ")) + ")"
}
