//go:build !js

package server

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"sync"
	"time"

	"parlor/internal/app"
)

// stopWithin is how long requests under way are given when the server stops.
const stopWithin = 3 * time.Second

const maxHeaderBytes = 32 << 10

// Options say how a server is reached, and what pages it has.
type Options struct {
	// Site holds index.html, assets/ and the icons.
	Site    fs.FS
	Version string
	Density float64

	// ShareURL is the address that friends can reach. Without one, the server
	// answers only to this machine's own names.
	ShareURL *url.URL
	// Proxied trusts a proxy on this machine or network to name each caller.
	Proxied bool
	// Metrics is nil unless the host has asked for them.
	Metrics Metrics
	Log     *slog.Logger
}

// Server answers HTTP requests.
type Server struct {
	app     *app.App
	options Options
	handler http.Handler
	origins *http.CrossOriginProtection
	// description is the OpenAPI document, made when first asked for.
	description func() map[string]any

	// running ends when the server begins to stop, and with it every long request.
	running context.Context
	stop    context.CancelFunc
	// sockets counts the WebSockets, which http.Server does not wait for.
	sockets sync.WaitGroup
}

// New makes a server. Its caller still closes the app.
func New(parlor *app.App, options Options) (*Server, error) {
	options.Log = cmp.Or(options.Log, slog.New(slog.DiscardHandler))
	s := &Server{app: parlor, options: options}
	all := routes()
	s.description = sync.OnceValue(func() map[string]any { return describe(all, options.Version) })
	mux, err := s.mux(all)
	if err != nil {
		return nil, err
	}
	if s.handler, err = s.guard(mux); err != nil {
		return nil, err
	}
	s.running, s.stop = context.WithCancel(context.Background())
	return s, nil
}

func (s *Server) shared() bool { return s.options.ShareURL != nil }

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.handler.ServeHTTP(w, r) }

// Serve answers requests until ctx ends. Then it lets moves under way finish,
// answers those who are waiting, and tells watchers to come back later.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	web := &http.Server{
		Handler:           s,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       patience,
		WriteTimeout:      patience,
		IdleTimeout:       time.Minute,
		ConnState:         s.limitSockets(),
		MaxHeaderBytes:    maxHeaderBytes,
		ErrorLog:          slog.NewLogLogger(s.options.Log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	select {
	case err := <-failed:
		s.stop()
		return err
	case <-ctx.Done():
	}
	s.stop()
	grace, cancel := context.WithTimeout(context.Background(), stopWithin)
	defer cancel()
	err := web.Shutdown(grace)
	if errors.Is(err, context.DeadlineExceeded) {
		return web.Close()
	}
	go func() {
		s.sockets.Wait()
		cancel()
	}()
	<-grace.Done()
	return err
}
