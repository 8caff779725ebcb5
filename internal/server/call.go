package server

import (
	"context"
	"strconv"
	"strings"

	"parlor/internal/app"
	"parlor/internal/app/table"
	"parlor/internal/problem"
	"parlor/internal/textfile"
)

const maxBodyBytes = 256 << 10

// call is one request, and what has been worked out about it.
type call struct {
	*Server
	wire
	status int
	// begun is set once part of a long answer has gone, and cutShort if the rest cannot.
	begun, cutShort bool
	// who has the cookie. It is nobody on a route that is anonymous.
	who app.Caller
	// badQuery is the first fault met in the query.
	badQuery error
	// afterwards are done when the request ends.
	afterwards []func()
	// leave gives up the request's place among the connections.
	leave func()
}

func (c *call) id() string { return c.path("id") }

// lasting is the context for a long request. It ends too when the server stops.
func (c *call) lasting() context.Context {
	ctx, cancel := context.WithCancel(c.ctx())
	forget := context.AfterFunc(c.running, cancel)
	c.afterwards = append(c.afterwards, func() { forget(); cancel() })
	return ctx
}

// caller is whoever has the request's cookie and token.
func (c *call) caller() app.Caller {
	caller := c.who
	caller.Address = c.address()
	if token := c.bearer(); token != "" {
		caller.Tokens = []string{token}
	}
	return caller
}

func (c *call) bearer() string {
	scheme, token, _ := strings.Cut(c.header("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}

func (c *call) query(name string) string { return c.queries().Get(name) }

// number is nil if the query has none. It leaves any fault in badQuery.
func (c *call) number(name, is string, least int) *int {
	if !c.queries().Has(name) {
		return nil
	}
	number, err := strconv.Atoi(c.query(name))
	if (err != nil || number < least) && c.badQuery == nil {
		c.badQuery = badParameter(name, is, c.query(name))
	}
	return &number
}

func badParameter(name, takes, given string) error {
	return problem.New(problem.Malformed, "bad_parameter", "%s= takes %s, not %.40q", name, takes, given).With(problem.Facts{Field: name})
}

func orZero(number *int) int {
	if number == nil {
		return 0
	}
	return *number
}

func (c *call) read(into any) error {
	switch into := into.(type) {
	case *nothing:
		return nil
	case *upload:
		*into = c.upload()
		return nil
	}
	body, err := app.ReadAtMost(c.body(), maxBodyBytes)
	if err != nil {
		return err
	}
	return decode(body, into)
}

func (c *call) answer(status int, out any) error {
	switch out := out.(type) {
	case written:
	case nothing:
		c.writeStatus(status)
	case table.Playback:
		return c.playBack(out)
	default:
		return textfile.WriteJSON(jsonBody{c, status}, out)
	}
	return nil
}

// jsonBody sends an encoder's own buffer, which it writes once, and only if it is whole.
type jsonBody struct {
	*call
	code int
}

func (b jsonBody) Write(body []byte) (int, error) {
	b.send(b.code, jsonMedia, body)
	return len(body), nil
}

func (c *call) send(status int, media string, body []byte) {
	c.status = status
	c.setHeader("Content-Type", media)
	c.setHeader("Content-Length", strconv.Itoa(len(body)))
	c.writeStatus(status)
	_, _ = c.write(body) // Only a caller who has gone can make it fail.
}
