package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"parlor/internal/textfile"
)

// parentCommand groups commands. Alone it prints its help, and it refuses a
// command that it does not have.
func parentCommand(parent *cobra.Command, children ...*cobra.Command) *cobra.Command {
	parent.Args = noSuchCommand
	parent.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	parent.AddCommand(children...)
	return parent
}

var oneFile = exactlyOne("file")

func exactlyOne(what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) != 1 {
			example, _, _ := strings.Cut(cmd.Example, "\n")
			return fmt.Errorf("%s takes one %s, not %d, as in: %s", cmd.Name(), what, len(args), strings.TrimSpace(example))
		}
		return nil
	}
}

// reportFaults gives each of a file's faults a line. The last is returned, to
// be printed as the command's error.
func reportFaults(cmd *cobra.Command, path string, faults []error) error {
	var last error
	for _, fault := range faults {
		if last != nil {
			warn(cmd, []error{last})
		}
		last = fmt.Errorf("%s: %w", textfile.Printable(path), fault)
	}
	return last
}

func warn(cmd *cobra.Command, faults []error) {
	for _, fault := range faults {
		fmt.Fprintln(cmd.ErrOrStderr(), "parlor:", textfile.Printable(fault.Error()))
	}
}
