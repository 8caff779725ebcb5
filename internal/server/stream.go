package server

import (
	"bytes"
	"cmp"
	"io"
	"sync"

	"parlor/internal/app"
	"parlor/internal/app/table"
	"parlor/internal/textfile"
)

const (
	jsonMedia = "application/json"
	jsonLines = "application/x-ndjson"
	plainText = "text/plain; charset=utf-8"
)

// stream is an answer that is sent in pieces, for as long as the caller takes them.
type stream struct {
	*call
	media string
	// name, if set, is the file that a browser saves it as.
	name string
}

func (s stream) Write(piece []byte) (int, error) {
	if !s.begun {
		s.begun = true
		s.setHeader("Content-Type", s.media)
		s.setHeader("X-Accel-Buffering", "no") // Or nginx holds the pieces back.
		if s.name != "" {
			s.saveAs(s.name)
		}
	}
	s.waitForReader()
	return s.write(piece)
}

func (c *call) download(media string, file app.File, err error) (written, error) {
	if err == nil {
		_, err = io.WriteString(stream{c, media, file.Name}, file.Text)
	}
	return written{}, err
}

// playBack sends a Replay one frame at a time, since all of them can be huge.
func (c *call) playBack(playback table.Playback) error {
	var head bytes.Buffer
	if err := textfile.WriteJSON(&head, playback.Heading); err != nil {
		return err
	}
	out, before := stream{call: c, media: jsonMedia}, ""
	_, err := out.Write(append(bytes.TrimSuffix(head.Bytes(), []byte("}\n")), `,"frames":[`...))
	for frame := range playback.Frames {
		if _, err = io.WriteString(out, before); err == nil {
			before, err = ",", textfile.WriteJSON(out, frame)
		}
		if err != nil {
			break
		}
	}
	if err = cmp.Or(err, c.ctx().Err()); err == nil {
		_, err = io.WriteString(out, "]}\n")
	}
	return err
}

// line sends a line of JSON at once. A caller who has gone ends the request's context.
func (c *call) line(value any) {
	_ = textfile.WriteJSON(stream{call: c, media: jsonLines}, value)
	c.flush()
}

// progressLines sends a line for each hundredth of some work: so few that a
// caller who does not read them cannot hold it up.
func (c *call) progressLines() func(done, total int) {
	var mu sync.Mutex
	sent := -1
	return func(done, total int) {
		mu.Lock()
		defer mu.Unlock()
		if percent := 100 * done / max(total, 1); percent > sent {
			sent = percent
			c.line(Working{Done: &done, Total: total})
		}
	}
}

// lastLine ends progressLines with the result, or with the error if it is too
// late for a status.
func (c *call) lastLine(result any, err error) (written, error) {
	switch {
	case err == nil:
		c.line(result)
	case c.begun:
		found := c.explain(err)
		c.line(Working{Error: found.Error(), Code: found.Code})
	default:
		return written{}, err
	}
	return written{}, nil
}
