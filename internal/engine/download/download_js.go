package download

import "syscall/js"

// File waits for a game's file from the host's function of that name, whose
// promise never rejects. It is nil if the host gives null.
func File(function, game string) []byte {
	fetched := make(chan js.Value, 1)
	take := js.FuncOf(func(_ js.Value, args []js.Value) any {
		fetched <- args[0]
		return nil
	})
	defer take.Release()
	js.Global().Call(function, game).Call("then", take)
	array := <-fetched
	if array.IsNull() {
		return nil
	}
	file := make([]byte, array.Length())
	js.CopyBytesToGo(file, array)
	return file
}
