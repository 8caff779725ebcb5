package textfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxDepth is how deep lists and objects may nest.
const MaxDepth = 32

// maxValues is how many lists and objects may stand at the top of a file.
const maxValues = 100_000

// maxProse bounds each look at a line, which may be the whole file.
const maxProse = 2000

// JSONValues returns the lists and objects at the top of a file, each made
// strict. It forgives any encoding that Text takes, comments, trailing commas,
// curly quotes, no-break spaces, and prose round the values, of which it gives
// notice. There is at least one value, or an error that gives the line.
func JSONValues(file []byte) (values []Value, notices []error, err error) {
	text, err := Text(file)
	if err != nil {
		return nil, nil, err
	}
	s := scanner{rest: text, line: 1}
	for {
		if err := s.skipToValue(); err != nil {
			return nil, nil, err
		}
		if s.rest == "" {
			break
		}
		if len(values) == maxValues {
			return nil, nil, OverLimit(s.line, "too_many_values", maxValues, "the file is over the limit of %d separate values", maxValues)
		}
		value, err := s.value()
		if err != nil {
			return nil, nil, err
		}
		values = append(values, value)
		s.passed.Break()
	}
	if len(values) == 0 {
		return nil, nil, Fault(1, "bad_json", "the file holds no JSON, which begins with [ or {")
	}
	return values, s.passed.Notices(), nil
}

// scanner copies lenient JSON from rest to strict JSON in out.
type scanner struct {
	rest   string
	line   int
	out    []byte
	passed Passed
}

func (s *scanner) errorf(format string, args ...any) error {
	return Fault(s.line, "bad_json", format, args...)
}

// skip passes n bytes, copying a space and their line breaks in their place.
func (s *scanner) skip(n int) {
	if n > 0 {
		s.out = append(s.out, ' ')
	}
	for range strings.Count(s.rest[:n], "\n") {
		s.line++
		s.out = append(s.out, '\n')
	}
	s.rest = s.rest[n:]
}

func (s *scanner) restOfLine() string {
	line, _, _ := strings.Cut(s.rest, "\n")
	return line
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' }

// skipBlanks passes white space and comments.
func (s *scanner) skipBlanks() error {
	for {
		s.skip(len(s.rest) - len(strings.TrimLeftFunc(s.rest, isBlank)))
		switch {
		case strings.HasPrefix(s.rest, "//"), strings.HasPrefix(s.rest, "#"):
			s.skip(len(s.restOfLine()))
		case strings.HasPrefix(s.rest, "/*"):
			inside := strings.Index(s.rest[2:], "*/")
			if inside < 0 {
				return s.errorf("the comment that begins here is never closed")
			}
			s.skip(inside + len("/**/"))
		default:
			return nil
		}
	}
}

var (
	// bracketedTitle is a line such as "[My levels]" or "[2024] Levels".
	bracketedTitle = regexp.MustCompile(`^\[(?:\pL[^\[\]{}\n]*\]|[^\[\]{}\n,"]*\] *\pL)`)
	// valueAfterProse finds the JSON in a line such as `levels = [`.
	valueAfterProse = regexp.MustCompile(`\[?\s*\{\s*["“”„'‘]|\[?\s*[\[{]\s*$`)
	// brokenValue is a line that must not be passed over as prose.
	brokenValue = regexp.MustCompile(`^[\]}]|["“”]\s*:\s*["“”\[{\d]`)
)

// skipToValue passes what lies between values: separators and prose.
func (s *scanner) skipToValue() error {
	for {
		if err := s.skipBlanks(); err != nil || s.rest == "" {
			return err
		}
		switch first := s.rest[0]; {
		case first == ',', first == ';':
			s.skip(1)
			continue
		case first == '{', first == '[' && !bracketedTitle.MatchString(s.rest[:min(len(s.rest), maxProse)]):
			return nil
		}
		prose, _, _ := strings.Cut(s.rest[:min(len(s.rest), maxProse)], "\n")
		if at := valueAfterProse.FindStringIndex(prose); at != nil && at[0] > 0 {
			prose = prose[:at[0]]
		}
		if len(prose) == maxProse {
			return s.errorf("the line is not JSON, and is over the limit of %d bytes for a title", maxProse)
		}
		if brokenValue.MatchString(prose) {
			return s.errorf("%s is outside any list or object: a bracket is missing or extra", Quote(prose))
		}
		s.passed.Add(s.line, prose)
		s.skip(len(prose))
	}
}

// value copies the list or object with which rest begins.
func (s *scanner) value() (Value, error) {
	s.out = nil
	begins := s.line
	var (
		opened []int // the line of each open bracket
		last   = -1  // where in out the last token ends
	)
	for {
		token, before := s.rest[0], byte(0)
		if last >= 0 {
			before = s.out[last]
		}
		switch token {
		case '[', '{':
			if opened = append(opened, s.line); len(opened) > MaxDepth {
				return Value{}, s.errorf("the JSON is nested over the limit of %d deep", MaxDepth)
			}
			if before == '}' { // pasted below another, with no comma
				s.out = append(s.out, ',')
			}
		case ']', '}':
			opened = opened[:len(opened)-1]
			if before == ',' {
				s.out[last] = ' '
			}
		}
		if err := s.token(); err != nil {
			return Value{}, err
		}
		if last = len(s.out) - 1; len(opened) == 0 {
			value := Value{JSON: s.out, Line: begins}
			s.out = nil
			return value, value.syntaxError()
		}
		ends := s.line
		if err := s.skipBlanks(); err != nil {
			return Value{}, err
		}
		if s.rest == "" {
			if err := (Value{JSON: s.out, Line: begins}).syntaxError(); !errors.Is(err, errCutShort) {
				return Value{}, err
			}
			return Value{}, Fault(ends, "bad_json", "%w: the bracket opened on line %d is never closed",
				errCutShort, opened[len(opened)-1])
		}
	}
}

// token copies one string, one word or number, or one mark.
func (s *scanner) token() error {
	switch first, _ := utf8.DecodeRuneInString(s.rest); {
	case isQuote(first):
		return s.quoted()
	case strings.ContainsRune(singleQuotes, first):
		return singleQuoted(s.line)
	}
	size := strings.IndexFunc(s.rest, func(r rune) bool {
		return isBlank(r) || isQuote(r) || strings.ContainsRune("[]{},:/#", r)
	})
	if size < 0 {
		size = len(s.rest)
	}
	size = max(size, 1)
	s.out = append(s.out, s.rest[:size]...)
	s.rest = s.rest[size:]
	return nil
}

var errCutShort = errors.New("the JSON is cut short")

func (v Value) syntaxError() error {
	if json.Valid(v.JSON) {
		return nil
	}
	// With a byte added, only a fault in the text itself lies within it.
	padded := append(bytes.Clone(v.JSON), 0)
	fault, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(padded, new(struct{})))
	if !ok || int(fault.Offset) > len(v.JSON) {
		return errCutShort
	}
	at := max(int(fault.Offset)-1, 0)
	found, _, _ := bytes.Cut(v.JSON[at:min(at+20, len(v.JSON))], []byte("\n"))
	return Fault(v.Line+bytes.Count(v.JSON[:at], []byte("\n")), "bad_json",
		"the JSON goes wrong at %s: look for a missing or extra comma, quote or bracket", Quote(strings.ToValidUTF8(string(found), "")))
}
