package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"parlor/internal/app"
	"parlor/internal/textfile"
)

func (a *program) exportCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "export",
		Short: "Print all that is yours, as one file for another Parlor",
		Long: `Print your games, levels, maps, studies, progress and settings as one file,
which any Parlor imports: by parlor import, or on its settings page. An
unfinished game of Jaws shows only what your side knows.`,
		Example:           "  parlor export > " + app.EverythingName,
		Args:              noArguments,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: a.using(toRead, func(cmd *cobra.Command, _ []string, parlor *app.App) error {
			all, err := parlor.ExportEverything(cmd.Context(), app.Local())
			if err != nil {
				return err
			}
			for _, why := range all.LeftOut {
				warn(cmd, []error{errors.New(why)})
			}
			return textfile.WriteJSON(cmd.OutOrStdout(), all)
		}),
	}
}

func (a *program) importCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "import FILE",
		Short: "Add the file that another Parlor exported",
		Long: `Add the games, levels, maps, studies, progress and settings in a file from
parlor export, or from a settings page. Nothing of yours is lost, and importing a
file again makes no copies. A FILE of - is standard input.`,
		Example: "  parlor import " + app.EverythingName,
		Args:    oneFile,
		RunE: a.using(toWrite, func(cmd *cobra.Command, args []string, parlor *app.App) error {
			file, err := openInput(cmd, args[0])
			if err != nil {
				return err
			}
			defer file.Close()
			arrived, err := parlor.ImportEverything(cmd.Context(), app.Local(), file)
			if err != nil {
				return fmt.Errorf("%s: %w", textfile.Printable(args[0]), err)
			}
			fmt.Fprintln(cmd.OutOrStdout(), arrived.Summary)
			return reportFaults(cmd, args[0], arrived.Faults())
		}),
	}
}
