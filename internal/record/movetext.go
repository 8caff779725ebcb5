package record

import (
	"strings"

	"parlor/internal/textfile"
)

// scanPGN reads the rest of a line.
func (s *scanner) scanPGN() {
	for s.rest != "" {
		if s.commentLine > 0 {
			s.scanComment()
			continue
		}
		switch s.rest[0] {
		case ' ', ',':
			s.skip(1)
		case ';':
			s.skipLine()
		case '{':
			s.commentLine = s.line
		case '[':
			s.scanTag()
		case '(':
			if s.variations++; s.variations == 1 {
				s.variationLine = s.line
			}
			s.skip(1)
		case ')':
			if s.variations == 0 {
				s.fail(textfile.Fault(s.line, "bad_notation", "the ) here closes nothing"))
			} else {
				s.variations--
			}
			s.skip(1)
		default:
			s.scanWord()
		}
	}
}

func (s *scanner) skipLine() (line string) {
	line, s.rest = s.rest, ""
	return line
}

func (s *scanner) scanComment() {
	var closed bool
	if _, s.rest, closed = strings.Cut(s.rest, "}"); closed {
		s.commentLine = 0
	}
}

func (s *scanner) scanTag() {
	if t, size := parseTag(s.rest); size > 0 {
		s.addTag(t, false)
		s.skip(size)
		return
	}
	line := s.skipLine()
	if s.current != nil && s.current.begun() && strings.ContainsAny(line, `"“”`) {
		s.finish()
	}
	s.fail(textfile.Fault(s.line, "bad_tag", `%s is not a tag, which is written [Name "value"] in under %d characters`, textfile.Quote(line), lookahead))
}

var resultSpelling = strings.NewReplacer("–", "-", "—", "-", "−", "-", ":", "-", "½", "1/2", "0.5", "1/2", " ", "")

// asResult returns the result that text spells, or "".
func asResult(text string) string {
	if len(text) > 20 || !strings.ContainsAny(text, "*-–—−:/") {
		return ""
	}
	switch result := resultSpelling.Replace(text); result {
	case firstWon, secondWon, drawn, unfinished:
		return result
	case "1/2":
		return drawn
	}
	return ""
}

// scanWord reads a result, or a move and the number before it.
func (s *scanner) scanWord() {
	size := strings.IndexAny(s.rest, " ;{[()")
	if size < 0 {
		size = len(s.rest)
	}
	from, text := s.rest, s.rest[:size]
	s.skip(size)
	if s.variations > 0 {
		return
	}
	if result := asResult(text); result != "" {
		if s.current == nil {
			s.passed(s.line, text)
			return
		}
		s.current.result = result
		s.finish()
		return
	}
	afterNumber := strings.TrimLeft(text, "0123456789")
	if afterNumber == "" && text[0] != '0' {
		s.rest = strings.TrimPrefix(s.rest, ")") // "1)" numbers a move too.
		return
	}
	if afterDots := strings.TrimLeft(afterNumber, ".…"); afterDots != afterNumber {
		if text[:len(text)-len(afterDots)] == "1." && s.current != nil && len(s.current.moves) > 1 {
			s.finish() // The next game, after one with no result.
		}
		text = afterDots
	}
	text, _, _ = strings.Cut(text, "$")
	// What is left of a sign such as "+/-" is no move, but "--" is a pass.
	if text = strings.TrimRight(text, "!?+#,."); text != "--" && strings.Trim(text, "+-=/±∓∞") == "" {
		return
	}
	if s.current == nil && !movesBegin.MatchString(text) {
		s.passed(s.line, from) // Prose after a result: "1-0 on time".
		s.skipLine()
		return
	}
	if d := s.game(); s.hasRoom() {
		d.moves = append(d.moves, word{text, s.line})
	}
}
