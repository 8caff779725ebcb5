package server

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/google/go-cmp/cmp"

	"parlor/internal/app"
	"parlor/internal/app/table"
	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/store"
	"parlor/internal/store/sqlite"
)

var testSite = fstest.MapFS{
	"index.html":        {Data: []byte("<!doctype html>the page")},
	"assets/app-1a2.js": {Data: []byte("the script")},
}

// rig is a running server with the real games, and one browser that calls it.
type rig struct {
	testing.TB
	*running
	browser *http.Client
}

type running struct {
	*Server
	db              store.Store
	folder, address string
	adjust          []func(*config)
	stop            func()
}

func serve(t testing.TB, adjust ...func(*config)) *rig { return serveFrom(t, t.TempDir(), adjust...) }

func serveFrom(t testing.TB, folder string, adjust ...func(*config)) *rig {
	r := (&rig{TB: t, running: &running{folder: folder, address: "127.0.0.1:0", adjust: adjust}}).stranger()
	r.start()
	t.Cleanup(func() { r.stop() })
	return r
}

// config is what a test may adjust.
type config struct {
	Options
	core app.Options
}

func behindProxy(options *config) {
	options.core.Policy = app.Shared()
	options.ShareURL, options.Proxied = &url.URL{Scheme: "https", Host: "games.example"}, true
}

func (r *rig) start() {
	var closeAll func()
	if strings.HasPrefix(r.Name(), onTwoNodes) {
		closeAll = r.openNodes()
	} else {
		db, err := sqlite.Open(context.Background(), r.folder)
		r.must(err)
		closeAll = r.open(db)
	}
	listener, err := net.Listen("tcp", r.address)
	r.must(err)
	r.address = listener.Addr().String()

	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error)
	go func() { served <- r.Serve(ctx, listener) }()
	r.stop = func() {
		cancel()
		r.must(<-served)
		closeAll()
	}
}

// open makes the rig's server on a store.
func (r *rig) open(db store.Store) (closeAll func()) {
	logFile, err := os.OpenFile(filepath.Join(r.folder, "log"), os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	r.must(err)
	log := slog.New(slog.NewTextHandler(logFile, &slog.HandlerOptions{Level: slog.LevelDebug}))
	options := config{
		Options{Site: testSite, Version: "test", Log: log},
		app.Options{Store: db, Club: db.(store.Club), Pusher: newPostbox(), Games: games.All(), Policy: app.Private(), Seeds: game.NewRand(1).Uint64, Log: log},
	}
	options.core.Nodes, _ = db.(store.Nodes)
	for _, adjust := range r.adjust {
		adjust(&options)
	}
	parlor, err := app.New(context.Background(), options.core)
	r.must(err)
	r.db = db
	r.Server, err = New(parlor, options.Options)
	r.must(err)
	return func() {
		parlor.Close()
		r.must(db.Close())
		r.must(logFile.Close())
	}
}

func (r *rig) restart() {
	r.stop()
	r.start()
}

// stranger is another browser at the same server.
func (r *rig) stranger() *rig {
	jar, _ := cookiejar.New(nil)
	return &rig{r.TB, r.running, &http.Client{Jar: jar, Transport: &http.Transport{DisableKeepAlives: true}}}
}

type reply struct {
	*rig
	request *http.Request
	status  int
	header  http.Header
	body    []byte
}

// ask sends "METHOD /path", with a body that is a string or else becomes JSON,
// and headers as "Name: value". It holds every answer to the API's description.
func (r *rig) ask(line string, body any, headers ...string) reply {
	r.Helper()
	text, isText := body.(string)
	if body != nil && !isText {
		encoded, err := json.Marshal(body)
		r.must(err)
		text = string(encoded)
	}
	answer := r.askUnchecked(line, text, headers...)
	r.must(conforms(answer.request, text, answer))
	return answer
}

func (r *rig) askUnchecked(line, text string, headers ...string) reply {
	r.Helper()
	method, path, _ := strings.Cut(line, " ")
	request, err := http.NewRequest(method, "http://"+r.address+path, strings.NewReader(text))
	r.must(err)
	request.Header = headerOf(headers)
	request.Host = request.Header.Get("Host")
	response, err := r.browser.Do(request)
	r.must(err)
	defer response.Body.Close()
	answer := reply{rig: r, request: request, status: response.StatusCode, header: response.Header}
	answer.body, err = io.ReadAll(response.Body)
	r.must(err)
	return answer
}

func headerOf(lines []string) http.Header {
	header := http.Header{}
	for _, line := range lines {
		name, value, _ := strings.Cut(line, ": ")
		header.Add(name, value)
	}
	return header
}

func bearer(token *string) string { return "Authorization: Bearer " + *token }

// is checks the status, and that the body has each of the words.
func (a reply) is(status int, words ...string) reply {
	a.Helper()
	for _, word := range append(words, "") {
		if a.status != status || !bytes.Contains(a.body, []byte(word)) {
			a.Fatalf("got %d %.400s\nwant %d with %q", a.status, a.body, status, word)
		}
	}
	return a
}

func as[T any](a reply) (value T) {
	a.Helper()
	if a.status >= http.StatusBadRequest {
		a.Fatalf("got %d %s", a.status, a.body)
	}
	a.must(json.Unmarshal(a.body, &value))
	return value
}

// seats is a game, and tokens for it.
type seats app.Seating

func (s seats) at(method, rest string) string { return method + " /api/games/" + s.ID + rest }
func (s seats) as(seat game.Seat) string      { return bearer(s.Tokens[seat]) }

func (r *rig) create(body string) seats {
	r.Helper()
	return as[seats](r.ask("POST /api/games", body).is(http.StatusCreated))
}

// friends starts a game that a stranger joins, and returns both tokens.
func (r *rig) friends(name string) seats {
	r.Helper()
	s := r.create(`{"game": "` + name + `", "seats": ["human", "friend"]}`)
	s.Tokens[game.Second] = as[seats](r.stranger().ask(s.at("POST", "/join"), app.Join{Invite: s.Invite})).Tokens[game.Second]
	return s
}

func (r *rig) view(s seats, headers ...string) table.Snapshot {
	r.Helper()
	return as[table.Snapshot](r.ask(s.at("GET", ""), nil, headers...))
}

// play makes each move for whoever's turn it is.
func (r *rig) play(s seats, moves ...string) (now table.Snapshot) {
	r.Helper()
	now = r.view(s)
	for _, move := range moves {
		now = as[table.Snapshot](r.ask(s.at("POST", "/moves"), Move{Rev: &now.Rev, Move: move}, s.as(now.Turn)))
	}
	return now
}

type socket struct {
	*rig
	*websocket.Conn
}

func (r *rig) watch(s seats, query string, headers ...string) socket {
	r.Helper()
	//nolint:bodyclose // The socket takes the body over.
	conn, _, err := websocket.Dial(r.Context(), "ws://"+r.address+"/api/games/"+s.ID+"/live"+query,
		&websocket.DialOptions{HTTPHeader: headerOf(headers)})
	r.must(err)
	conn.SetReadLimit(-1)
	r.Cleanup(func() { _ = conn.CloseNow() })
	return socket{r, conn}
}

// until reads updates until one is as wanted, and returns it with its bytes.
func (s socket) until(wanted func(table.Snapshot) bool) (update table.Update, text json.RawMessage) {
	s.Helper()
	for {
		s.must(withPatience(func(ctx context.Context) error { return wsjson.Read(ctx, s.Conn, &text) }))
		s.must(validate("/components/schemas/Update", text))
		update = table.Update{}
		s.must(json.Unmarshal(text, &update))
		if wanted(update.Snapshot) {
			return update, text
		}
	}
}

func atRev(rev int) func(table.Snapshot) bool {
	return func(s table.Snapshot) bool { return s.Rev >= rev }
}

// closing reads on until the server says goodbye.
func (s socket) closing() <-chan websocket.StatusCode {
	code := make(chan websocket.StatusCode, 1)
	go func() {
		var err error
		for err == nil {
			_, _, err = s.Read(s.Context())
		}
		code <- websocket.CloseStatus(err)
	}()
	return code
}

func (r *rig) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *rig) same(got, want any) {
	r.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		r.Fatalf("(-want +got)\n%s", diff)
	}
}
