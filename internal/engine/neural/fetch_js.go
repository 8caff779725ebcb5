package neural

import "syscall/js"

// Fetched is a model's file in a browser, where it is too large to come with the
// program. The host's parlorModel promises a game's file, and never rejects.
func Fetched(game string) []byte {
	fetched := make(chan js.Value, 1)
	take := js.FuncOf(func(_ js.Value, args []js.Value) any {
		fetched <- args[0]
		return nil
	})
	defer take.Release()
	js.Global().Call("parlorModel", game).Call("then", take)
	array := <-fetched
	file := make([]byte, array.Length())
	js.CopyBytesToGo(file, array)
	return file
}
