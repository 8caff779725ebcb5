package opening

import (
	"syscall/js"

	"parlor/internal/problem"
)

// Fetched is a game's book in a browser, where it does not come with the program.
// The host's parlorBook promises the file, or null if it could not be had.
func Fetched(gameName string) ([]byte, error) {
	fetched := make(chan js.Value, 1)
	take := js.FuncOf(func(_ js.Value, args []js.Value) any {
		fetched <- args[0]
		return nil
	})
	defer take.Release()
	js.Global().Call("parlorBook", gameName).Call("then", take)
	array := <-fetched
	if array.IsNull() {
		return nil, problem.New(problem.Unavailable, "book_not_fetched", "the opening book could not be downloaded: check that the network is on")
	}
	file := make([]byte, array.Length())
	js.CopyBytesToGo(file, array)
	return file, nil
}
