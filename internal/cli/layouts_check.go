package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"parlor/internal/app"
	"parlor/internal/game"
	"parlor/internal/textfile"
)

func (l layoutCommands) checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check FILE",
		Short: l.say("Say whether each of a file's NOUNs can be played"),
		Long:  l.say("Say whether each of a file's NOUNs can be played, and exit with 1 if any cannot.\nNothing is saved."),
		Example: l.say(`  parlor NOUNs check NOUNs.txt
  parlor NOUNs check NOUNs.txt --json`),
		Args: oneFile,
	}
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		file, err := readInput(cmd, args[0])
		var layouts []game.Layout
		faults := []error{err}
		if err == nil {
			layouts, faults = l.game.Layouts.Read(file)
			err = reportFaults(cmd, args[0], faults)
		}
		if *asJSON {
			if err := l.printChecked(cmd.OutOrStdout(), layouts, faults); err != nil {
				return err
			}
			return err
		}
		for _, layout := range layouts {
			fmt.Fprintln(cmd.OutOrStdout(), "ok", textfile.Printable(layout.Name)+warningsOf(layout))
		}
		if len(layouts)+len(faults) == 0 {
			fmt.Fprintln(cmd.OutOrStdout(), l.say("the file holds no NOUNs"))
		}
		return err
	}
	return cmd
}

func (l layoutCommands) printChecked(out io.Writer, layouts []game.Layout, faults []error) error {
	type checked struct {
		Name     string   `json:"name"`
		Position string   `json:"position,omitempty"`
		Warnings []string `json:"warnings"`
	}
	playable := make([]checked, len(layouts))
	for i, layout := range layouts {
		start, err := l.game.Start(game.Setup{Layout: layout})
		if err != nil {
			return err
		}
		playable[i] = checked{layout.Name, start.View(game.Spectator).Position, append([]string{}, layout.Warnings...)}
	}
	report := app.ReportOf(faults)
	return textfile.WriteJSON(out, map[string]any{l.say("NOUNs"): playable, "errors": report.Errors, "notices": report.Notices})
}
