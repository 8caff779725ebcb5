// In a browser, Parlor is the program of a worker that answers the pages.
package main

import (
	"parlor/internal/games"
	"parlor/internal/worker"
)

func main() {
	worker.Main(games.All())
}
