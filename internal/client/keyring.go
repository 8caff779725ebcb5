package client

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"parlor/internal/app"
)

const cookieFile = "cookies.json"

// keyring keeps one server's secrets, in a folder that only its owner can read.
// Each has a file of its own, so two terminals do not write over each other's.
type keyring struct {
	// folder is empty if nothing is to outlast the process.
	folder string

	mu sync.Mutex
	// cookies is nil until it has been read.
	cookies map[string]string
}

func newKeyring(folder string, server *url.URL) *keyring {
	if folder == "" {
		return &keyring{}
	}
	// Escaping keeps every scheme, host and port apart, and is a name on any system.
	return &keyring{folder: filepath.Join(folder, server.Scheme+"_"+url.QueryEscape(server.Host))}
}

// cookieLine is the value of a Cookie header.
func (k *keyring) cookieLine() (string, error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.cookies == nil {
		kept := map[string]string{}
		if err := k.read(cookieFile, &kept); err != nil {
			return "", err
		}
		k.cookies = map[string]string{}
		maps.Copy(k.cookies, kept)
	}
	return k.line(), nil
}

func (k *keyring) line() string {
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(k.cookies)) {
		pairs = append(pairs, name+"="+k.cookies[name])
	}
	return strings.Join(pairs, "; ")
}

// keepCookies takes Parlor's own cookies from the answer to a request. A reading
// that was under way while the device became a member's must not undo that.
func (k *keyring) keepCookies(request *http.Request, given []*http.Cookie) error {
	if len(given) == 0 {
		return nil
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	before := k.line()
	if request.Method == http.MethodGet && request.Header.Get("Cookie") != before {
		return nil
	}
	for _, cookie := range given {
		switch sent, err := request.Cookie(cookie.Name); {
		case cookie.MaxAge < 0:
			delete(k.cookies, cookie.Name)
		case strings.HasPrefix(cookie.Name, "parlor") && (err != nil || sent.Value != cookie.Value):
			k.cookies[cookie.Name] = cookie.Value
		}
	}
	if k.line() == before {
		return nil
	}
	return k.write(cookieFile, k.cookies)
}

func seatFile(id string) string { return "seat_" + url.QueryEscape(id) + ".json" }

// seat is the one that was kept for a game. Its ID is empty if none was.
func (k *keyring) seat(id string) (kept app.Seating, err error) {
	err = k.read(seatFile(id), &kept)
	return kept, err
}

// keepSeat is for a seat at a private server, which cannot tell its callers apart.
func (k *keyring) keepSeat(seating app.Seating) error { return k.write(seatFile(seating.ID), seating) }

func (k *keyring) read(name string, into any) error {
	if k.folder == "" {
		return nil
	}
	path := filepath.Join(k.folder, name)
	text, err := os.ReadFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err == nil && json.Unmarshal(text, into) != nil:
		return fmt.Errorf("%s is damaged: delete it, and join again", path)
	}
	return err
}

// write replaces a file whole, or not at all.
func (k *keyring) write(name string, value any) (err error) {
	if k.folder == "" {
		return nil
	}
	defer func() {
		if err != nil {
			err = fmt.Errorf("cannot keep the key to this server: %w", err)
		}
	}()
	if err := os.MkdirAll(k.folder, 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(k.folder, "draft") // Only its owner can read it.
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if err := cmp.Or(json.NewEncoder(draft).Encode(value), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), filepath.Join(k.folder, name))
}
