package tui

import (
	"context"
	"image"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	tea "charm.land/bubbletea/v2"

	"parlor/internal/app"
	"parlor/internal/client"
	"parlor/internal/games"
	"parlor/internal/server"
	"parlor/internal/store/sqlite"
)

// giveUpAfter only keeps a failure from hanging.
const giveUpAfter = time.Minute

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// host is a real server, which restarts at the same address.
type host struct {
	t       *testing.T
	policy  app.Policy
	folder  string
	address *url.URL
	app     *app.App
	stop    func()
}

func serve(t *testing.T, policy app.Policy) *host {
	h := &host{t: t, policy: policy, folder: t.TempDir(), address: &url.URL{Scheme: "http", Host: "127.0.0.1:0"}}
	h.start()
	t.Cleanup(func() { h.stop() })
	return h
}

func (h *host) start() {
	db, err := sqlite.Open(h.t.Context(), h.folder)
	must(h.t, err)
	h.app, err = app.New(h.t.Context(), app.Options{Store: db, Club: db, Games: games.All(), Policy: h.policy})
	must(h.t, err)
	listener, err := net.Listen("tcp", h.address.Host)
	must(h.t, err)
	h.address = &url.URL{Scheme: "http", Host: listener.Addr().String()}
	options := server.Options{Site: fstest.MapFS{"index.html": {}}}
	if h.policy.Visitors {
		options.ShareURL = h.address
	}
	web, err := server.New(h.app, options)
	must(h.t, err)
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error)
	go func() { served <- web.Serve(ctx, listener) }()
	h.stop = sync.OnceFunc(func() {
		cancel()
		must(h.t, <-served)
		h.app.Close()
		must(h.t, db.Close())
	})
}

// device is one data folder's way to the server.
func (h *host) device(name string) Remote { return h.deviceIn(h.t.TempDir(), name) }

func (h *host) deviceIn(folder, name string) Remote {
	options := client.Options{Games: games.All(), Folder: folder, Transport: &http.Transport{DisableKeepAlives: true}}
	return Remote{Client: client.New(h.address, options), Games: games.All(), Link: client.Link{Server: h.address}, Name: name}
}

// create starts a game as a device's owner.
func (h *host) create(r Remote, asked app.NewGame) (seating app.Seating) {
	must(h.t, r.Client.Call(h.t.Context(), http.MethodPost, "/api/games", "", asked, &seating))
	return seating
}

func (r Remote) at(id, invite string) Remote {
	r.Link.Game, r.Link.Invite = id, invite
	return r
}

// running is the full-screen frame with its commands running, as Bubble Tea runs them.
type running struct {
	seated
	msgs chan tea.Msg
}

func open(t *testing.T, r Remote) running {
	t.Helper()
	a, err := r.model(t.Context())
	must(t, err)
	a.size = image.Pt(80, 24)
	s := running{seated{a, t}, make(chan tea.Msg)}
	s.launch(a.Init())
	t.Cleanup(func() {
		if a.sitting != nil {
			a.sitting.leave()
		}
	})
	return s
}

func (s running) launch(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	go func() {
		msg := cmd()
		if batch, ok := msg.(tea.BatchMsg); ok {
			for _, cmd := range batch {
				s.launch(cmd)
			}
			return
		}
		select {
		case s.msgs <- msg:
		case <-s.ctx.Done():
		}
	}()
}

func (s running) send(msg tea.Msg) {
	_, cmd := s.Update(msg)
	s.launch(cmd)
}

// press returns once the keys are taken, since a screen stands still while the test turns to another.
func (s running) press(keys string) running {
	s.t.Helper()
	for _, r := range keys {
		s.send(keyOf(r))
	}
	return s.until("the keys to be taken", func() bool { return len(s.held) == 0 })
}

func (s running) until(what string, done func() bool) running {
	s.t.Helper()
	for late := time.After(giveUpAfter); !done(); {
		select {
		case msg := <-s.msgs:
			s.send(msg)
		case <-late:
			s.t.Fatalf("still waiting for %s (%v):\n%s", what, s.failure, s.screen())
		}
	}
	return s
}

// sees waits for each text in turn.
func (s running) sees(texts ...string) running {
	s.t.Helper()
	for _, text := range texts {
		s.until(text, func() bool { return strings.Contains(s.screen(), text) })
	}
	return s
}

// polls does not wait for the next poll's time to come.
func (s running) polls() running {
	s.send(pollMsg{})
	return s
}

// piped is the plain frame, between two pipes.
type piped struct {
	t    *testing.T
	in   *io.PipeWriter
	out  chan string
	read string
	done chan error
}

func pipe(t *testing.T, r Remote) *piped {
	in, typed := io.Pipe()
	p := &piped{t: t, in: typed, out: make(chan string, 10_000), done: make(chan error, 1)}
	go func() { p.done <- r.Plain(t.Context(), in, p) }()
	t.Cleanup(func() { typed.Close() })
	return p
}

func (p *piped) Write(line []byte) (int, error) {
	p.out <- string(line)
	return len(line), nil
}

func (p *piped) types(line string) *piped {
	_, err := io.WriteString(p.in, line+"\n")
	must(p.t, err)
	return p
}

// reads passes over lines until one holds a text.
func (p *piped) reads(text string) {
	p.t.Helper()
	for late := time.After(giveUpAfter); ; {
		select {
		case line := <-p.out:
			if p.read += line; strings.Contains(line, text) {
				return
			}
		case <-late:
			p.t.Fatalf("still waiting for %q after:\n%s", text, p.read)
		}
	}
}
