package server

import (
	"bytes"
	"context"
	"io"
	"net/url"
	"strconv"
)

// Request is what a page would have sent by HTTP.
type Request struct {
	// Target is the path and query: /api/games?limit=3.
	Method, Target, Authorization string
	Body                          []byte
}

// Answer takes a status and headers once, and then any pieces of a body.
type Answer interface {
	Head(status int, headers map[string]string)
	io.Writer
}

// wire carries one request and its answer, inside a browser.
type wire struct {
	context context.Context
	request Request
	route   string
	values  map[string]string
	asked   url.Values

	to      Answer
	headers map[string]string
	headed  bool
	// pending is held back until a flush, since each piece is a message.
	pending bytes.Buffer
}

func (x *wire) ctx() context.Context    { return x.context }
func (x *wire) pattern() string         { return x.route }
func (x *wire) path(name string) string { return x.values[name] }
func (x *wire) queries() url.Values     { return x.asked }
func (x *wire) body() io.Reader         { return bytes.NewReader(x.request.Body) }
func (x *wire) upload() io.Reader       { return x.body() }

func (x *wire) header(name string) string {
	if name == "Authorization" {
		return x.request.Authorization
	}
	return ""
}

func (x *wire) setHeader(name, value string) { x.headers[name] = value }
func (x *wire) waitForReader()               {}

func (x *wire) saveAs(name string) {
	x.setHeader("Content-Disposition", "attachment; filename="+strconv.QuoteToASCII(name))
}

func (x *wire) writeStatus(status int) {
	if !x.headed {
		x.headed = true
		x.to.Head(status, x.headers)
	}
}

func (x *wire) write(piece []byte) (int, error) {
	const enough = 1 << 20
	if x.pending.Write(piece); x.pending.Len() > enough {
		x.flush()
	}
	return len(piece), x.context.Err()
}

func (x *wire) flush() {
	x.writeStatus(statusOK)
	_, _ = x.pending.WriteTo(x.to) // A page that has gone ends the context.
}
