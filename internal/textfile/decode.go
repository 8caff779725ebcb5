// Package textfile reads text as people save it, whatever the editor, and makes
// their words safe to print.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// MaxSize is the size in bytes of the largest file that is read.
const MaxSize = 8 << 20

// ErrTooLarge refuses a file over MaxSize.
var ErrTooLarge = fmt.Errorf("the file is over the limit of %d MB", MaxSize>>20)

// Open opens a file to be read as a stream. An error names the file.
func Open(path string) (io.ReadCloser, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, cannotRead(path, err)
	}
	return f, nil
}

// ReadFile reads a file, but no further than MaxSize. An error names the file.
func ReadFile(path string) ([]byte, error) {
	f, err := Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return Read(f, path)
}

// Read is ReadFile for one that is open already.
func Read(f io.Reader, name string) ([]byte, error) {
	file, err := io.ReadAll(io.LimitReader(f, MaxSize+1))
	if len(file) > MaxSize {
		err = ErrTooLarge
	}
	if err != nil {
		return nil, cannotRead(name, err)
	}
	return file, nil
}

func cannotRead(name string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("cannot read %s: %w", Printable(name), err)
}

// plainLines also drops the byte-order marks that joining files leaves inside.
var plainLines = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\ufeff", "")

// decode turns UTF-8, UTF-16 or Windows-1252, with or without a byte-order
// mark, into UTF-8 whose lines end in "\n".
func decode(file []byte) (string, error) {
	if len(file) > MaxSize {
		return "", ErrTooLarge
	}
	decoded, err := encodingOf(file).NewDecoder().Bytes(file)
	if err != nil {
		return "", fmt.Errorf("the file is not text: %w", err)
	}
	// Old editors pad a file, or end it with Ctrl-Z.
	text := strings.TrimRight(plainLines.Replace(uncoloured(string(decoded))), "\x00\x1a")
	if at := strings.IndexByte(text, 0); at >= 0 {
		return "", Fault(lineAt(text, at), "not_text", "the file is not plain text: save it as text, in UTF-8")
	}
	return text, nil
}

func encodingOf(file []byte) encoding.Encoding {
	// Most characters in our formats are ASCII, so half of UTF-16 is zeros.
	sample := file[:min(len(file), 4096)]
	var zeros [2]int
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(file, []byte("\xff\xfe")), zeros[1]-zeros[0] > len(sample)/8:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(file, []byte("\xfe\xff")), zeros[0]-zeros[1] > len(sample)/8:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case bytes.HasPrefix(file, []byte("\ufeff")), utf8.Valid(file):
		return unicode.UTF8
	default:
		return charmap.Windows1252
	}
}

func lineAt(text string, offset int) int {
	return 1 + strings.Count(text[:offset], "\n")
}
