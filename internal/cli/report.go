package cli

import (
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"parlor/internal/textfile"
)

// printReport prints a report for people, or as one line of JSON.
func printReport(out io.Writer, report fmt.Stringer, asJSON bool) error {
	if asJSON {
		return textfile.WriteJSON(out, report)
	}
	_, err := fmt.Fprintln(out, report)
	return err
}

// reportFaults gives each of a file's faults a line. The last is returned, to
// be printed as the command's error.
func reportFaults(cmd *cobra.Command, path string, faults []error) error {
	var last error
	for _, fault := range faults {
		fault = fmt.Errorf("%s: %w", textfile.Printable(path), fault)
		if !errors.Is(fault, textfile.ErrPassedOver) {
			fault, last = last, fault
		}
		if fault != nil {
			warn(cmd, []error{fault})
		}
	}
	return last
}

func warn(cmd *cobra.Command, faults []error) {
	for _, fault := range faults {
		fmt.Fprintln(cmd.ErrOrStderr(), "parlor:", textfile.Printable(fault.Error()))
	}
}

// progressBar shows progress, but only on a terminal.
func progressBar(out io.Writer, steps int) *progressbar.ProgressBar {
	return progressbar.NewOptions(steps,
		progressbar.OptionSetWriter(out),
		progressbar.OptionSetVisibility(isTerminal(out)),
		progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionShowCount(),
		progressbar.OptionSetWidth(20),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)
}
