package client

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"os"

	"parlor/internal/problem"
	"parlor/internal/server"
	"parlor/internal/textfile"
)

var (
	// ErrUnreachable is a request that got no answer, and so may or may not have been carried out.
	ErrUnreachable = problem.New(problem.Unavailable, "unreachable", "the server cannot be reached")
	// ErrNotParlor is an answer that no Parlor of this release would give.
	ErrNotParlor = problem.New(problem.Broken, "not_parlor", "the server is not a Parlor")
)

// maxDetail is how much of a server's own words go into an error.
const maxDetail = 300

// Passing reports whether a failure is worth trying again, unchanged.
func Passing(err error) bool {
	return errors.Is(err, problem.Unavailable) || errors.Is(err, problem.Locked) || errors.Is(err, problem.TooMany)
}

func (c *Client) unreachable(err error) error {
	cause := "the connection was cut"
	if _, unknown := errors.AsType[*net.DNSError](err); unknown {
		cause = "its name was not found"
	} else if bad, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		cause = "its certificate is not trusted: " + bad.Err.Error()
	} else if failed, ok := errors.AsType[*os.SyscallError](err); ok {
		cause = failed.Err.Error()
	} else if errors.Is(err, http.ErrSchemeMismatch) {
		cause = "it takes http, not https"
	} else if errors.Is(err, context.DeadlineExceeded) {
		cause = "it did not answer in time"
	}
	return ErrUnreachable.Saying("cannot reach %s: %s", c.Address(), quotable(cause))
}

func (c *Client) notParlor() error {
	return ErrNotParlor.Saying("%s does not answer as this Parlor expects: check the address, or update Parlor", c.Address())
}

// refusal is the error that a response stands for, if any.
func (c *Client) refusal(response *http.Response) error {
	const maxProblem = 16 << 10
	status := response.StatusCode
	if status < http.StatusMultipleChoices {
		return nil
	}
	if to, err := response.Location(); err == nil && status < http.StatusBadRequest {
		return ErrNotParlor.Saying("%s sends its callers to %s: if that is your Parlor, use that address", c.Address(), quotable(to.Scheme+"://"+to.Host))
	}
	var told server.Problem
	switch err := json.NewDecoder(io.LimitReader(response.Body, maxProblem)).Decode(&told); {
	case err == nil && told.Code != "":
		makePrintable(&told)
		return problem.New(server.KindOf(status), told.Code, "%s", quotable(told.Detail)).With(told.Facts)
	case status >= http.StatusInternalServerError: // A proxy says this while Parlor restarts.
		return ErrUnreachable.Saying("cannot reach %s: it answers %d %s", c.Address(), status, http.StatusText(status))
	}
	return c.notParlor()
}

func quotable(text string) string { return textfile.Shorten(textfile.Printable(text), maxDetail) }
