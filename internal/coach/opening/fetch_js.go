package opening

import (
	"parlor/internal/engine/download"
	"parlor/internal/problem"
)

// Fetched is a game's book in a browser, where it does not come with the program.
func Fetched(gameName string) ([]byte, error) {
	file := download.File("parlorBook", gameName)
	if file == nil {
		return nil, problem.New(problem.Unavailable, "book_not_fetched", "the opening book could not be downloaded: check that the network is on")
	}
	return file, nil
}
