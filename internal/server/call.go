package server

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"time"

	"parlor/internal/app/table"
	"parlor/internal/store"
)

// call is one request, and what has been worked out about it.
type call struct {
	*Server
	w      http.ResponseWriter
	r      *http.Request
	status int
	caller store.Owner
	// opened is closed when the request ends.
	opened *table.Table
}

func (c *call) ctx() context.Context { return c.r.Context() }

// lasting is the context for a long request. It ends too when the server stops.
func (c *call) lasting(atMost time.Duration) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithTimeout(c.ctx(), atMost)
	forget := context.AfterFunc(c.running, cancel)
	return ctx, func() { forget(); cancel() }
}

func (c *call) read(into any) (err error) {
	switch into := into.(type) {
	case *nothing:
		return nil
	case *upload:
		*into, err = c.body(c.maxUpload())
		return err
	}
	body, err := c.body(maxBodyBytes)
	if err != nil {
		return err
	}
	return decode(body, into)
}

func (c *call) body(limit int64) ([]byte, error) {
	if c.r.ContentLength <= limit {
		body, err := io.ReadAll(http.MaxBytesReader(c.w, c.r.Body, limit))
		if err == nil {
			return body, nil
		}
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); !tooLarge {
			return nil, problemf(http.StatusBadRequest, "the body was cut short")
		}
	}
	return nil, problemf(http.StatusRequestEntityTooLarge, "the body is over the limit of %d KB", limit>>10)
}

func (c *call) answer(status int, out any) error {
	switch out.(type) {
	case written:
	case nothing:
		c.w.WriteHeader(status)
	default:
		body, err := json.Marshal(out)
		if err != nil {
			return err
		}
		c.send(status, "application/json", append(body, '\n'))
	}
	return nil
}

func (c *call) send(status int, media string, body []byte) written {
	c.status = status
	c.w.Header().Set("Content-Type", media)
	c.w.WriteHeader(status)
	_, _ = c.w.Write(body) // Only a caller who has gone can make it fail.
	return written{}
}

func (c *call) download(name, media string, body []byte) written {
	c.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	return c.send(http.StatusOK, media, body)
}
