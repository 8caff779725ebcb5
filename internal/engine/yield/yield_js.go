package yield

import (
	"syscall/js"
	"time"
)

// slice is how long work may go on between two turns of the event loop.
const slice = 8 * time.Millisecond

var (
	due time.Time
	// turned is closed when the event loop comes round. It is nil if nobody waits.
	turned chan struct{}

	onTurn = js.FuncOf(func(port js.Value, _ []js.Value) any {
		port.Call("close")
		close(turned)
		due, turned = time.Now().Add(slice), nil
		return nil
	})
)

// IfDue waits for a turn of the event loop, if the slice is used up.
func IfDue() {
	if time.Now().Before(due) {
		return
	}
	if turned == nil {
		turned = make(chan struct{})
		// A timer would be held back 4 ms, and a channel used again may be served ahead of all else.
		toSelf := js.Global().Get("MessageChannel").New()
		toSelf.Get("port2").Set("onmessage", onTurn)
		toSelf.Get("port1").Call("postMessage", nil)
	}
	<-turned
}
