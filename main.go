// Parlor plays Ataxx, Boop and Jaws in a browser or a terminal.
package main

import (
	"os"

	"parlor/internal/cli"
)

func main() {
	os.Exit(cli.Main())
}
