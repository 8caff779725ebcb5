//go:build !js

package server

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"
)

const indexPath = "/index.html"

// site is the built front end, by the path of each file.
type site struct {
	files map[string]*siteFile
	games []string
}

// siteFile is read, and squeezed, only when first asked for.
type siteFile struct {
	media   string
	plain   func() ([]byte, error)
	gzipped func() ([]byte, error)
}

// media are the types that Go does not know everywhere, or that Windows can get wrong.
var media = map[string]string{
	".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8",
	".woff": "font/woff", ".woff2": "font/woff2", ".webmanifest": "application/manifest+json",
}

func newSite(built fs.FS, games []string) (*site, error) {
	s := &site{files: map[string]*siteFile{}, games: games}
	err := fs.WalkDir(built, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			s.files["/"+name] = newSiteFile(built, name)
		}
		return err
	})
	if err == nil && s.files[indexPath] == nil {
		err = errors.New("the front end has no index.html: build it with `make web`")
	}
	return s, err
}

func newSiteFile(built fs.FS, name string) *siteFile {
	kind := path.Ext(name)
	file := &siteFile{
		media: cmp.Or(media[kind], mime.TypeByExtension(kind), "application/octet-stream"),
		plain: sync.OnceValues(func() ([]byte, error) { return fs.ReadFile(built, name) }),
	}
	if slices.Contains([]string{".js", ".css", ".svg", ".json"}, kind) {
		file.gzipped = sync.OnceValues(func() ([]byte, error) {
			plain, err := file.plain()
			var squeezed bytes.Buffer
			zip := gzip.NewWriter(&squeezed)
			_, _ = zip.Write(plain) // A buffer takes anything.
			err = errors.Join(err, zip.Close())
			return squeezed.Bytes(), err
		})
	}
	return file
}

// isPage reports whether the front end has a screen for a path.
func (s *site) isPage(address string) bool {
	first, rest, _ := strings.Cut(strings.Trim(address, "/"), "/")
	if first == "g" {
		return rest != ""
	}
	return first == "club" || slices.Contains(s.games, first) || rest == "" && slices.Contains([]string{"", "coach", "studies", "games", "today", "progress", "settings", "about"}, first)
}

// page serves a file of the front end, or else its one page, which draws every
// screen, the one for a wrong address included.
func (c *call) page(s *site) error {
	if c.r.Method != http.MethodGet && c.r.Method != http.MethodHead {
		return c.wrongMethod(http.MethodGet)
	}
	header, address := c.w.Header(), c.r.URL.Path
	header.Set("Cache-Control", "no-cache")
	if query := c.r.URL.Query(); c.shared() && query.Has(hostQuery) {
		secret, err := c.app.WelcomeHost(c.ctx(), query.Get(hostQuery))
		if err != nil {
			return err
		}
		c.setCookie(secret)
		http.Redirect(c.w, c.r, "/", http.StatusSeeOther)
		return nil
	}
	file, status := s.files[address], http.StatusOK
	switch {
	case file == nil && s.isPage(address):
		file = s.files[indexPath]
		header.Set("Cache-Control", "private, no-cache")
		_ = c.recognise() // The cookie must be there before the page's first requests race for one.
	case file == nil:
		file, status = s.files[indexPath], http.StatusNotFound
	case strings.HasPrefix(address, "/assets/"):
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	read := file.plain
	if file.gzipped != nil {
		header.Set("Vary", "Accept-Encoding")
		if strings.Contains(c.r.Header.Get("Accept-Encoding"), "gzip") {
			header.Set("Content-Encoding", "gzip")
			read = file.gzipped
		}
	}
	body, err := read()
	if err == nil {
		c.send(status, file.media, body)
	}
	return err
}
