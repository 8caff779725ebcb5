//go:build !js

package server

import (
	"context"
	"io"
	"mime"
	"net/http"
	"net/url"
	"time"
)

// patience is how long a caller may take over a request, or one piece of a long one.
const patience = time.Minute

// wire carries one request and its answer, by HTTP.
type wire struct {
	w http.ResponseWriter
	r *http.Request
}

func (x wire) ctx() context.Context      { return x.r.Context() }
func (x wire) pattern() string           { return x.r.Pattern }
func (x wire) path(name string) string   { return x.r.PathValue(name) }
func (x wire) queries() url.Values       { return x.r.URL.Query() }
func (x wire) header(name string) string { return x.r.Header.Get(name) }
func (x wire) body() io.Reader           { return x.r.Body }
func (x wire) upload() io.Reader         { return patientBody(x) }

func (x wire) setHeader(name, value string)    { x.w.Header().Set(name, value) }
func (x wire) writeStatus(status int)          { x.w.WriteHeader(status) }
func (x wire) write(piece []byte) (int, error) { return x.w.Write(piece) }
func (x wire) flush()                          { _ = http.NewResponseController(x.w).Flush() }

// saveAs has a browser save the answer as a file.
func (x wire) saveAs(name string) {
	x.setHeader("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}

// waitForReader gives the caller their full time to take what comes next,
// however long it took to make.
func (x wire) waitForReader() {
	_ = http.NewResponseController(x.w).SetWriteDeadline(time.Now().Add(patience))
}

// patientBody lets a file take as long as it keeps coming.
type patientBody wire

func (b patientBody) Read(into []byte) (int, error) {
	_ = http.NewResponseController(b.w).SetReadDeadline(time.Now().Add(patience)) // A recorder in a test has none.
	return b.r.Body.Read(into)
}
