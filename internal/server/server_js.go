package server

import (
	"context"
	"log/slog"
	"net/url"
	"runtime/debug"
	"strings"

	"parlor/internal/app"
)

// Options are the few that mean something inside a browser.
type Options struct {
	Version string
	Log     *slog.Logger
}

// Server answers the pages of one browser, whose player is the local owner.
type Server struct {
	app     *app.App
	options Options
	routes  []route
	running context.Context
}

// New makes a server that runs for as long as its worker.
func New(parlor *app.App, options Options) *Server {
	return &Server{app: parlor, options: options, routes: routes(), running: context.Background()}
}

// Serve answers one request, and reports whether the answer is whole.
func (s *Server) Serve(ctx context.Context, request Request, to Answer) (whole bool) {
	c := &call{Server: s, wire: wire{context: ctx, request: request, to: to, headers: map[string]string{}}}
	defer func() {
		if recover() != nil {
			s.options.Log.Error("a request panicked", "route", c.route, "stack", string(debug.Stack()))
			c.fail(errInternal)
		}
		for _, do := range c.afterwards {
			do()
		}
		c.flush()
		whole = !c.cutShort
	}()
	path, query, _ := strings.Cut(request.Target, "?")
	c.asked, _ = url.ParseQuery(query) // As in net/http, a malformed pair is left out.
	var found route
	for _, rt := range s.routes {
		// The most particular route wins: /api/games/export is no game's id.
		if values, ok := match(rt.path, path); ok && rt.method == request.Method && (found.serve == nil || len(values) < len(c.values)) {
			found, c.route, c.values = rt, rt.method+" "+rt.path, values
		}
	}
	if found.serve == nil {
		c.fail(app.ErrNeedsServer)
	} else {
		c.run(found)
	}
	return
}

// match gives what a path has in place of a pattern's {names}.
func match(pattern, path string) (values map[string]string, ok bool) {
	wanted, given := strings.Split(pattern, "/"), strings.Split(path, "/")
	if len(wanted) != len(given) {
		return nil, false
	}
	values = map[string]string{}
	for i, part := range wanted {
		value, err := url.PathUnescape(given[i])
		if name, open := strings.CutPrefix(part, "{"); open && err == nil && value != "" {
			values[strings.TrimSuffix(name, "}")] = value
		} else if part != value {
			return nil, false
		}
	}
	return values, true
}

func servedRoutes() []route { return nil }

func (c *call) describeDoor() Catalog { return Catalog{Version: c.options.Version} }
func (c *call) recognise() error      { c.who = app.Local(); return nil }
func (c *call) address() string       { return "" }

func (c *call) live(in nothing) (written, error) { return visiting((*call).follow)(c, in) }

// follow has no socket: the body is the Hello, and each message is a line of the answer.
func (c *call) follow(visit *app.Visit, _ nothing) (written, error) {
	var hello Hello
	if err := c.read(&hello); err != nil {
		return written{}, err
	}
	visit.Bring(hello.Tokens)
	watcher := visit.Watch(hello.Previews)
	defer watcher.Close()
	for {
		update, err := watcher.Next(c.ctx())
		if err != nil {
			return written{}, err
		}
		c.line(update)
	}
}
