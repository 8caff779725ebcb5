package textfile

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"parlor/internal/problem"
)

func TestLinesAreWholeAcrossBlocks(t *testing.T) {
	for name, c := range map[string]struct {
		encoding     encoding.Encoding
		line, ending string
	}{
		"UTF-8":        {unicode.UTF8BOM, "Zoë 迷路 👩‍🚀 wins!", "\r\n"},
		"UTF-16LE":     {unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "Zoë 迷路 👩‍🚀 wins", "\r\n"},
		"UTF-16BE":     {unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), "Zoë 迷路 👩‍🚀 wins", "\n"},
		"Windows-1252": {charmap.Windows1252, "“Zoë” wins", "\r"},
	} {
		count := 2 * blockSize / len(c.line)
		file, err := c.encoding.NewEncoder().String(strings.Repeat(c.line+c.ending, count))
		if err != nil {
			t.Fatal(err)
		}
		for line, err := range Lines(iotest.HalfReader(strings.NewReader(file))) {
			if count--; line != c.line || err != nil {
				t.Fatalf("%s: got %q, %v", name, line, err)
			}
		}
		if count != 0 {
			t.Errorf("%s: %d lines are missing", name, count)
		}
	}
}

func TestLinesNumberAFaultInALaterBlock(t *testing.T) {
	var last error
	for _, err := range Lines(strings.NewReader(strings.Repeat("a\n", blockSize) + "b\nc\x00d and so on")) {
		last = err
	}
	if fault := problem.Of(last); fault == nil || fault.Code != "not_text" || fault.Line != blockSize+2 {
		t.Errorf("got %v", last)
	}
}

func TestLinesDropALineThatWasCutOff(t *testing.T) {
	var lines []string
	var last error
	for line, err := range Lines(io.MultiReader(strings.NewReader("one\ntw"), iotest.ErrReader(io.ErrClosedPipe))) {
		lines, last = append(lines, line), err
	}
	if strings.Join(lines, "") != "one" || !errors.Is(last, io.ErrClosedPipe) {
		t.Errorf("got %q, %v", lines, last)
	}
}
