package record

import (
	"strings"

	"parlor/internal/textfile"
)

// scanPGN reads to the end of a line, or further if a comment carries on.
func (s *scanner) scanPGN() {
	for s.rest != "" && s.rest[0] != '\n' {
		switch s.rest[0] {
		case ' ', ',':
			s.skip(1)
		case ';':
			s.skipLine()
		case '{':
			s.scanComment()
		case '[':
			s.scanTag()
		case '(':
			if s.variations++; s.variations == 1 {
				s.variationLine = s.line
			}
			s.skip(1)
		case ')':
			if s.variations == 0 {
				s.fail(s.line, "the ) here closes nothing")
			} else {
				s.variations--
			}
			s.skip(1)
		default:
			s.scanWord()
		}
		if len(s.drafts) > MaxGames {
			return
		}
	}
}

func (s *scanner) skipLine() (line string) {
	line, _, _ = strings.Cut(s.rest, "\n")
	s.skip(len(line))
	return line
}

// scanComment stops at the next game's tags, so that a missing } spoils one game only.
func (s *scanner) scanComment() {
	opened := s.line
	for {
		at := strings.IndexAny(s.rest, "}\n")
		if at < 0 {
			s.skip(len(s.rest))
			break
		}
		closed := s.rest[at] == '}'
		s.skip(at + 1)
		if closed {
			return
		}
		if _, size := parseTag(s.rest); size > 0 {
			break
		}
	}
	s.fail(opened, "the { here is never closed")
	s.finish()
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
	s.fail(s.line, `%s is not a tag, which is written [Name "value"] in under %d characters`, textfile.Quote(line), lookahead)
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
	size := strings.IndexAny(s.rest, " \n;{[()")
	if size < 0 {
		size = len(s.rest)
	}
	text := s.rest[:size]
	s.skip(size)
	if s.variations > 0 {
		return
	}
	if result := asResult(text); result != "" {
		if s.current != nil {
			s.current.result = result
			s.finish()
		}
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
		s.skipLine() // Prose after a result: "1-0 on time".
		return
	}
	if d := s.game(); s.hasRoom() {
		d.moves = append(d.moves, word{text, s.line})
	}
}
