package record

import (
	"regexp"
	"strings"

	"parlor/internal/textfile"
)

// annotating is how far a scanner has got with a game's comments and variations.
type annotating struct {
	// variations counts the open brackets, of which the first is on variationLine.
	variations, variationLine int
	// open are the variations being read, the innermost last. A faulty game's are only counted.
	open [][]Node
	// commentLine is where the open { is, or 0.
	commentLine int
	// comment is all that has been said since saidLine, and has yet to be given a place.
	comment  []byte
	saidLine int
	// leading is set once a number or a bracket has passed: a comment is then about the next move.
	leading bool
	// opening is the comment on the starting position.
	opening string
}

// innermost is the line to which the next move belongs.
func (s *scanner) innermost() *[]Node {
	if len(s.open) > 0 {
		return &s.open[len(s.open)-1]
	}
	return &s.game().moves
}

// lastMove is nil at the start of a line.
func (s *scanner) lastMove() *Node {
	if s.current == nil {
		return nil
	}
	if line := *s.innermost(); len(line) > 0 {
		return &line[len(line)-1]
	}
	return nil
}

func (s *scanner) say(text string) {
	if len(s.comment) == 0 {
		s.saidLine = s.line
	}
	if len(s.comment) <= textfile.MaxSize {
		s.comment = append(append(s.comment, ' '), text...)
	}
}

func (s *scanner) takeComment() string {
	text := string(s.comment)
	s.comment = s.comment[:0]
	return text
}

// placeComment gives what has been said to the move before it. At the start of a variation, it waits for one.
func (s *scanner) placeComment() {
	if last := s.lastMove(); last != nil {
		last.Comment += s.takeComment()
	} else if s.variations == 0 {
		s.opening += s.takeComment()
	}
}

// lead ends what is said of the last move.
func (s *scanner) lead() {
	if !s.leading {
		s.placeComment()
	}
	s.leading = true
}

// passComment tells of a comment that turns out to be outside any game's moves.
func (s *scanner) passComment() {
	if text := strings.TrimSpace(s.opening + s.takeComment()); text != "" {
		s.passed(s.saidLine, text)
	}
	s.opening, s.leading = "", false
}

func (s *scanner) scanComment() {
	text, rest, closed := strings.Cut(s.rest, "}")
	s.rest = rest
	if s.say(text); closed {
		s.commentLine = 0
		s.finishAfterResult()
	}
}

// finishAfterResult waits for any comment that follows the result on its line.
func (s *scanner) finishAfterResult() {
	s.rest = strings.TrimLeft(s.rest, " ")
	if s.current != nil && s.current.result != "" && !strings.HasPrefix(s.rest, "{") && !strings.HasPrefix(s.rest, ";") {
		s.finish()
	}
}

func (s *scanner) mark(marks ...string) {
	if last := s.lastMove(); last != nil && s.current.fault == nil {
		for _, mark := range marks {
			last.Marks = append(last.Marks, strings.Clone(mark))
		}
	}
}

var anyMove = regexp.MustCompile(`(?i)[a-z]\d|0000|--|\bpass\b`)

func (s *scanner) openVariation() {
	if s.current == nil {
		s.passed(s.line, s.skipLine()) // Prose after a result: "1-0 (time)".
		return
	}
	s.skip(1)
	// People put remarks in brackets too.
	if end := strings.IndexAny(s.rest, "(){;"); end >= 0 && s.rest[end] == ')' && !anyMove.MatchString(s.rest[:end]) {
		s.say(s.rest[:end])
		s.skip(end + 1)
		return
	}
	s.lead()
	if s.variations++; s.variations == 1 {
		s.variationLine = s.line
	}
	switch {
	case s.current.fault != nil:
	case s.lastMove() == nil:
		s.fail(textfile.Fault(s.line, "bad_notation", "the ( here follows no move, so it is a variation on nothing"))
	case s.variations > maxDepth:
		s.fail(textfile.OverLimit(s.line, "too_deep", maxDepth, "%s", tooDeep))
	default:
		s.open = append(s.open, nil)
	}
}

func (s *scanner) closeVariation() {
	s.skip(1)
	switch {
	case s.game().fault != nil:
	case s.variations == 0:
		s.fail(textfile.Fault(s.line, "bad_notation", "the ) here closes nothing"))
	default:
		s.placeComment()
		variation := *s.innermost()
		s.open, s.leading = s.open[:len(s.open)-1], true
		if last := s.lastMove(); len(variation) > 0 {
			last.Variations = append(last.Variations, variation)
		}
	}
	s.variations = max(s.variations-1, 0)
}
