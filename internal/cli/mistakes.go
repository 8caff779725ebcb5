package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"parlor/internal/textfile"
)

// noSuchCommand checks the arguments of a command that takes only other
// commands. It says on one line what may have been meant.
func noSuchCommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	advice := fmt.Sprintf("see %s --help", cmd.CommandPath())
	cmd.SuggestionsMinimumDistance = 2
	if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
		advice = fmt.Sprintf("did you mean %s?", strings.Join(near, " or "))
	}
	return fmt.Errorf("unknown command %s: %s", textfile.Quote(args[0]), advice)
}

// explainFlag says what a flag takes, in place of the words of Go's parsers.
func explainFlag(cmd *cobra.Command, err error) error {
	invalid, ok := errors.AsType[*pflag.InvalidValueError](err)
	if !ok {
		return fmt.Errorf("%w: see %s --help", err, cmd.CommandPath())
	}
	flag := invalid.GetFlag()
	wanted, known := map[string]string{
		"int": "a whole number", "int64": "a whole number", "uint64": "a whole number, 0 or more",
		"float64": "a number", "bool": "true or false", "duration": "a time, such as 90s or 5m",
	}[flag.Value.Type()]
	if !known {
		return err
	}
	return fmt.Errorf("--%s takes %s, not %s", flag.Name, wanted, textfile.Quote(invalid.GetValue()))
}
