package textfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestDecode(t *testing.T) {
	for name, c := range map[string]struct{ file, want string }{
		"UTF-8":                 {"café\n", "café\n"},
		"UTF-8 with a mark":     {"\ufeffcafé", "café"},
		"two files joined":      {"\ufeffa\n\ufeffb", "a\nb"},
		"UTF-16LE with a mark":  {"\xff\xfe\xf7\x8f\xef\x8d", "迷路"},
		"UTF-16BE with a mark":  {"\xfe\xff\x8f\xf7\x8d\xef", "迷路"},
		"UTF-16LE with no mark": {"a\x00\xe9\x00\r\x00\n\x00", "aé\n"},
		"UTF-16BE with no mark": {"\x00a\x00\xe9", "aé"},
		"Windows-1252":          {"\x93CAF\xc9\x94", "“CAFÉ”"},
		"every line ending":     {"a\r\nb\rc\r\r\nd\n", "a\nb\nc\nd\n"},
		"colour codes":          {"\x1b[32ma\x1b[0m", "a"},
		"Ctrl-Z":                {"a\n\x1a", "a\n"},
		"empty":                 {"", ""},
	} {
		if got, err := Text([]byte(c.file)); got != c.want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, c.want)
		}
	}
	if _, err := Text([]byte("PK\x03\x04\x00\x00\x08\x08word/")); err == nil || !strings.Contains(err.Error(), "not plain text") {
		t.Errorf("a zip file: got %v", err)
	}
}

func TestReadFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "big.txt")
	if _, err := ReadFile(path); !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), "big.txt") {
		t.Errorf("a missing file: got %v", err)
	}
	for size, want := range map[int]error{MaxSize: nil, MaxSize + 1: ErrTooLarge} {
		if err := os.WriteFile(path, make([]byte, size), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := ReadFile(path); !errors.Is(err, want) {
			t.Errorf("%d bytes: got %v, want %v", size, err, want)
		}
	}
}

func TestPrintable(t *testing.T) {
	for text, want := range map[string]string{
		"Café 迷路 👩‍🚀":           "Café 迷路 👩‍🚀",
		" two\r\n\tlines\u00a0": "two lines",
		"\x1b[2Jwiped\u009b\a":  "[2Jwiped",
		"\u202etxt.exe":         "txt.exe",
		"\x1b[1;31mred":         "red",
		"bad\xff":               "bad\ufffd",
	} {
		if got := Printable(text); got != want {
			t.Errorf("Printable(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestShorten(t *testing.T) {
	for text, want := range map[string]string{"": "", "éééé": "éééé", "ééééé": "ééé…"} {
		if got := Shorten(text, 4); got != want {
			t.Errorf("Shorten(%q) = %q, want %q", text, got, want)
		}
	}
}
