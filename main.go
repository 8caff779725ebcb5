//go:build !js

// Parlor plays Ataxx, Boop and Jaws in a browser or a terminal.
package main

import (
	"os"

	"parlor/internal/cli"
	"parlor/internal/games"
)

func main() {
	os.Exit(cli.Main(games.All()))
}
