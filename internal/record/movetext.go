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
			s.say(s.skipLine()[1:])
			s.finishAfterResult()
		case '{':
			s.commentLine = s.line
			s.skip(1)
		case '[':
			s.scanTag()
		case '(':
			s.openVariation()
		case ')':
			s.closeVariation()
		default:
			s.scanWord()
		}
	}
}

func (s *scanner) skipLine() (line string) {
	line, s.rest = s.rest, ""
	return line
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

// scanWord reads a result, a mark, or a move and the number before it.
func (s *scanner) scanWord() {
	size := strings.IndexAny(s.rest, " ;{[()")
	if size < 0 {
		size = len(s.rest)
	}
	from, text := s.rest, s.rest[:size]
	s.skip(size)
	if result := asResult(text); result != "" {
		s.scanResult(text, result)
		return
	}
	if wholeMark.MatchString(text) {
		s.mark(text)
		return
	}
	text = s.scanNumber(text)
	move, _, _ := strings.Cut(text, "$")
	move = strings.TrimRight(move, "!?+#,.")
	switch {
	case move != "--" && strings.Trim(move, "+-=/±∓∞") == "": // A stray sign is no move, but "--" is a pass.
	case s.current == nil && !movesBegin.MatchString(move):
		s.passed(s.line, from) // Prose after a result: "1-0 on time".
		s.skipLine()
		return
	case s.hasRoom():
		s.lead()
		line := s.innermost()
		*line, s.leading = append(*line, Node{Move: move, Before: s.takeComment(), Line: s.line}), false
	}
	if after := text[len(move):]; after != "" {
		s.mark(marksAfterMove.FindAllString(after, -1)...)
	}
}

func (s *scanner) scanResult(text, result string) {
	switch {
	case s.current == nil:
		s.passed(s.line, text)
	case s.variations > 0:
		s.say(text) // PGN has no other place for how a variation ends.
	default:
		s.current.result = result
		s.finishAfterResult()
	}
}

// scanNumber returns what follows a word's move number, if it has one.
func (s *scanner) scanNumber(text string) string {
	afterNumber := strings.TrimLeft(text, "0123456789")
	if afterNumber == "" && text[0] != '0' {
		if s.variations == 0 {
			s.rest = strings.TrimPrefix(s.rest, ")") // "1)" numbers a move too.
		}
		s.lead()
		return ""
	}
	afterDots := strings.TrimLeft(afterNumber, ".…")
	if afterDots == afterNumber {
		return text
	}
	if text[:len(text)-len(afterDots)] == "1." && s.current != nil && s.variations == 0 && len(s.current.moves) > 1 {
		s.finish() // The next game, after one with no result.
	}
	s.lead()
	return afterDots
}
