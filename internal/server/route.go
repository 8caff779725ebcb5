package server

import (
	"io"
	"reflect"
	"strings"

	"parlor/internal/app"
	"parlor/internal/app/table"
)

// The bodies that are not JSON. Any other type that a handler takes or returns is.
type (
	// nothing is the absence of a body.
	nothing struct{}
	// upload is a request whose body is a file.
	upload io.Reader
	// written is an answer that the handler has sent itself.
	written struct{}
)

// need says whether a route takes a seat's token.
type need int

const (
	optional need = iota + 1
	required
)

type parameter struct{ name, kind, about string }

type route struct {
	method, path, summary string
	in, out               reflect.Type
	status                int
	// media are the types of a written answer.
	media      []string
	parameters []parameter
	tokenNeed  need
	// blind is set if the cookie is not looked up.
	blind bool
	serve func(c *call, status int) error
}

// on makes a route from a handler that takes the request's body and returns
// the answer's.
func on[In, Out any](pattern string, handler func(*call, In) (Out, error), summary string) route {
	rt := route{summary: summary, in: reflect.TypeFor[In](), out: reflect.TypeFor[Out](), status: statusOK}
	rt.method, rt.path, _ = strings.Cut(pattern, " ")
	switch rt.out {
	case reflect.TypeFor[nothing]():
		rt.status = statusNoContent
	case reflect.TypeFor[table.Playback]():
		rt.out = reflect.TypeFor[table.Replay]()
	}
	rt.serve = func(c *call, status int) error {
		var in In
		if err := c.read(&in); err != nil {
			return err
		}
		out, err := handler(c, in)
		if err != nil {
			return err
		}
		return c.answer(status, out)
	}
	return rt
}

func (rt route) creates() route              { rt.status = statusCreated; return rt }
func (rt route) upgrades() route             { rt.status = statusUpgraded; return rt }
func (rt route) token(n need) route          { rt.tokenNeed = n; return rt }
func (rt route) gives(media ...string) route { rt.media = media; return rt }
func (rt route) query(p ...parameter) route  { rt.parameters = p; return rt }

// anonymous is for a route that must be quick, or work without the store, and needs no owner.
func (rt route) anonymous() route { rt.blind = true; return rt }

// run answers a call by its route.
func (c *call) run(rt route) {
	var err error
	if rt.tokenNeed == required && c.bearer() == "" {
		err = app.ErrNoToken
	} else if !rt.blind {
		err = c.recognise()
	}
	if err == nil {
		err = rt.serve(c, rt.status)
	}
	if c.cutShort = err != nil && c.begun; err != nil && !c.begun {
		c.fail(err)
	}
}
