package textfile

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// colourCode is what text copied from a terminal brings with it.
var colourCode = regexp.MustCompile("\x1b\\[[0-9;]*m")

func uncoloured(text string) string {
	if !strings.Contains(text, "\x1b") {
		return text
	}
	return colourCode.ReplaceAllString(text, "")
}

// Printable makes anyone's text safe on one line of a terminal or a record.
// Each run of white space becomes one space, with none at the ends; controls,
// and marks that reorder text, are dropped.
func Printable(text string) string {
	visible := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r), r == '\ufeff', r == '\u200b':
			return -1
		default:
			return r
		}
	}, uncoloured(text))
	return strings.Join(strings.Fields(visible), " ")
}

// Shorten cuts text to at most limit characters, the last being "…" if any
// were lost.
func Shorten(text string, limit int) string {
	count, cut := 0, 0
	for i := range text {
		if count++; count == limit {
			cut = i
		} else if count > limit {
			return text[:cut] + "…"
		}
	}
	return text
}

// Quote is for showing anyone's text in a message: printable, short and in
// quotes.
func Quote(text string) string {
	return strconv.Quote(Shorten(Printable(text), 60))
}
