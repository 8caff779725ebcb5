package worker

import (
	"context"
	"log/slog"
	"syscall/js"

	"parlor/internal/app"
	"parlor/internal/box"
	"parlor/internal/problem"
	"parlor/internal/server"
	"parlor/internal/store/indexeddb"
)

// Main opens the host's database, tells the host how that went, and answers for ever.
func Main(games box.Boxes) {
	host, log := js.Global().Get("parlorHost"), slog.New(console{})
	var parlor *app.App
	data, err := indexeddb.Open(host.Get("database").String())
	if err == nil {
		parlor, err = app.New(context.Background(), app.Options{Store: data.Open(), Games: games, Policy: app.InBrowser(), Log: log})
	}
	if err != nil {
		host.Call("failed", err.Error(), problem.Of(problem.Ensure(err, problem.Broken, "internal")).Code)
		return
	}
	d := door{host, server.New(parlor, server.Options{Version: host.Get("version").String(), Log: log}), map[string]context.CancelFunc{}}
	host.Call("ready", js.FuncOf(d.serve), js.FuncOf(d.cancel))
	select {}
}

type door struct {
	host   js.Value
	server *server.Server
	// underWay needs no lock: a browser runs one goroutine at a time, until it blocks.
	underWay map[string]context.CancelFunc
}

func (d door) serve(_ js.Value, args []js.Value) any {
	asked := args[0]
	id, body := asked.Get("id").String(), asked.Get("body")
	request := server.Request{
		Method: asked.Get("method").String(), Target: asked.Get("target").String(),
		Authorization: asked.Get("authorization").String(), Body: make([]byte, body.Length()),
	}
	js.CopyBytesToGo(request.Body, body)
	ctx, cancel := context.WithCancel(context.Background())
	d.underWay[id] = cancel
	go func() {
		defer cancel()
		whole := d.server.Serve(ctx, request, answer{d.host, id})
		delete(d.underWay, id)
		d.host.Call("answer", id, map[string]any{"whole": whole})
	}()
	return nil
}

func (d door) cancel(_ js.Value, args []js.Value) any {
	if cancel := d.underWay[args[0].String()]; cancel != nil {
		cancel()
	}
	return nil
}

type answer struct {
	host js.Value
	id   string
}

func (a answer) Head(status int, headers map[string]string) {
	named := map[string]any{}
	for name, value := range headers {
		named[name] = value
	}
	a.host.Call("answer", a.id, map[string]any{"status": status, "headers": named})
}

func (a answer) Write(piece []byte) (int, error) {
	array := js.Global().Get("Uint8Array").New(len(piece))
	js.CopyBytesToJS(array, piece)
	a.host.Call("answer", a.id, map[string]any{"piece": array})
	return len(piece), nil
}

// console logs warnings and errors to the browser's.
type console struct{}

func (console) Enabled(_ context.Context, level slog.Level) bool { return level >= slog.LevelWarn }
func (c console) WithAttrs([]slog.Attr) slog.Handler             { return c }
func (c console) WithGroup(string) slog.Handler                  { return c }

func (console) Handle(_ context.Context, record slog.Record) error {
	parts := []any{record.Message}
	for attr := range record.Attrs {
		parts = append(parts, attr.String())
	}
	js.Global().Get("console").Call("warn", parts...)
	return nil
}
