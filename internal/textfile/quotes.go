package textfile

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

func isQuote(r rune) bool { return r == '"' || r == '“' || r == '”' || r == '„' }

// quoted copies the string with which rest begins.
func (s *scanner) quoted() error {
	opener, size := utf8.DecodeRuneInString(s.rest)
	body := s.rest[size:]
	end := -1
	if opener == '"' {
		end = straightEnd(body)
	}
	if end < 0 {
		end = curlyEnd(body)
	}
	if end < 0 {
		return s.errorf("the text %s has no closing quote, or no comma after it", Quote(s.restOfLine()))
	}
	s.out = append(s.out, '"')
	escaped := false
	for _, r := range body[:end] {
		switch {
		case escaped && r != '"' && isQuote(r):
			s.out = utf8.AppendRune(s.out[:len(s.out)-1], r)
		case !escaped && (r == '"' || r < ' '):
			s.out = fmt.Appendf(s.out, `\u%04x`, r)
		default:
			s.out = utf8.AppendRune(s.out, r)
		}
		escaped = r == '\\' && !escaped
	}
	s.out = append(s.out, '"')
	_, size = utf8.DecodeRuneInString(body[end:])
	s.rest = body[end+size:]
	return nil
}

// straightEnd finds the quote that ends a properly quoted string, or is -1.
func straightEnd(body string) int {
	escaped := false
	for i, r := range body {
		switch {
		case r == '\n':
			return -1
		case r == '"' && !escaped:
			if endsString(body[i+1:]) {
				return i
			}
			return -1
		}
		escaped = r == '\\' && !escaped
	}
	return -1
}

// curlyEnd finds the quote that ends a word processor's string, or is -1.
// Pairs of curly quotes inside the string belong to it.
func curlyEnd(body string) int {
	escaped, inner := false, false
	for i, r := range body {
		switch {
		case r == '\n':
			return -1
		case escaped || !isQuote(r):
		case inner && r == '”':
			inner = false
		case endsString(body[i+utf8.RuneLen(r):]):
			return i
		case r == '"':
			return -1
		case r == '“':
			inner = true
		default: // It closes nothing, so a comma is missing.
			return -1
		}
		escaped = r == '\\' && !escaped
	}
	return -1
}

// endsString reports whether what follows a quote could follow a string.
func endsString(after string) bool {
	after = strings.TrimLeftFunc(after, func(r rune) bool { return r != '\n' && isBlank(r) })
	return after == "" || strings.ContainsRune(",:]}/#\n", rune(after[0]))
}
