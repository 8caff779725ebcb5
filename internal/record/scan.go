package record

import (
	"regexp"
	"slices"
	"strings"

	"parlor/internal/textfile"
)

const (
	maxTags = 100
	// maxMoves, which counts variations too, is about twice the longest game that any of our rules allow.
	maxMoves = 10000
	// lookahead bounds each match, so that one long line costs no more than many short.
	lookahead = 2000
)

// draft is one game as a file has it, unchecked.
type draft struct {
	line int
	// size counts the bytes of its lines.
	size int
	tags tags
	// opening, moves and result are those of PGN. counted includes the moves of variations.
	opening string
	moves   []Node
	counted int
	result  string
	// transcript is set for a game in its own notation, whose lines are body.
	transcript bool
	body       []string
	bodyLine   int
	layout     []string
	// fault is the first thing found wrong.
	fault error
}

func (d *draft) begun() bool { return len(d.moves) > 0 || len(d.body) > 0 }

// scanner cuts a file into drafts, a line at a time.
type scanner struct {
	// rest is what is left of the line.
	rest string
	line int
	// openers are the words with which a transcript's moves can begin.
	openers []string
	// current is nil between games.
	current *draft
	// found takes each draft, and passed each piece of text that is no part of one.
	found  func(*draft)
	passed func(line int, text string)
	annotating
}

func (s *scanner) scanLine(line string) {
	s.line++
	s.rest = strings.Map(plainSpace, line)
	if _, size := parseTag(s.rest); size > 0 && s.commentLine > 0 {
		s.finish() // So a missing } spoils one game only.
	}
	if s.commentLine > 0 || !s.takeWhole(strings.TrimSpace(s.rest)) {
		s.scanPGN()
	}
	if d := s.current; d != nil {
		if d.size += len(line); d.size > textfile.MaxSize {
			s.fail(textfile.OverLimit(d.line, "game_too_large", textfile.MaxSize, "the game is over the limit of %d MB", textfile.MaxSize>>20))
		}
	}
}

func plainSpace(r rune) rune {
	if strings.ContainsRune("\t\v\f\u00a0\u2009\u200b\u202f\u3000", r) {
		return ' '
	}
	return r
}

func (s *scanner) skip(n int) { s.rest = s.rest[n:] }

// game is the draft being read, begun here if there is none.
func (s *scanner) game() *draft {
	if s.current == nil {
		s.current = &draft{line: s.line, tags: tags{}}
	}
	return s.current
}

func (s *scanner) finish() {
	if s.commentLine > 0 {
		s.fail(textfile.Fault(s.commentLine, "bad_notation", "the { here is never closed"))
	}
	if s.variations > 0 {
		s.fail(textfile.Fault(s.variationLine, "bad_notation", "the ( here is never closed"))
	}
	if s.current == nil || s.current.transcript {
		s.passComment()
	}
	if s.current != nil {
		s.placeComment()
		s.current.opening = s.opening
		s.found(s.current)
	}
	s.current, s.annotating = nil, annotating{}
}

func (s *scanner) fail(fault error) {
	if d := s.game(); d.fault == nil {
		d.fault = fault
	}
}

// movesBegin matches a line of PGN that is not a title: it has a tag or a
// comment, begins with a move, or holds a first move.
var movesBegin = regexp.MustCompile(`(?i)^(?:\{|\[.*["“”]|\[\w+ +['‘].*['’]\]|(?:\d+ *[.)…]* *)?(?:(?:\w@)?[a-z]\d|0000))|\b1\.+ *(?:\w@|p[a-z]?\d?)?[a-z]\d`)

// takeWhole deals with a line that is not PGN, and reports whether it was one.
func (s *scanner) takeWhole(line string) bool {
	d := s.current
	if comment, ok := strings.CutPrefix(line, "#"); ok {
		if s.takeTags(comment) {
			return true
		}
		if layout, ok := strings.CutPrefix(line, layoutMark); ok && d != nil && d.fault == nil {
			d.layout = append(d.layout, layout)
		}
		line = ""
	}
	first, _, _ := strings.Cut(line, " ")
	switch {
	case slices.Contains(s.openers, strings.ToLower(first)) && strings.Count(line, " ") < 4 && strings.ContainsAny(line, "0123456789"):
		if d != nil && (!d.transcript || d.begun()) {
			s.finish()
		}
		s.game().transcript = true
	case d == nil || !d.transcript:
		return s.passTitle(line)
	case strings.HasPrefix(line, "[") || strings.HasPrefix(line, "1."):
		s.finish()
		return false
	}
	if d = s.current; line != "" || d.begun() {
		if !d.begun() {
			d.bodyLine = s.line
		}
		if s.hasRoom() {
			d.body = append(d.body, line)
		}
	}
	return true
}

// takeTags reads the tags in a transcript's comment, and reports whether it had any.
func (s *scanner) takeTags(comment string) (found bool) {
	for {
		comment = strings.TrimSpace(comment)
		t, size := parseTag(comment)
		if size == 0 {
			return found
		}
		s.addTag(t, true)
		comment, found = comment[size:], true
	}
}

// hasRoom reports whether the game can take another move. A faulty one keeps
// only enough to show that its moves have begun.
func (s *scanner) hasRoom() bool {
	d := s.game()
	if d.counted++; d.counted == maxMoves+1 {
		s.fail(textfile.OverLimit(s.line, "too_many_moves", maxMoves, "the game is over the limit of %d moves", maxMoves))
	}
	return d.fault == nil || d.counted <= 2
}

// passTitle reports whether a line can be passed over. Between games that is
// any prose; if moves follow on the same line, it skips to them.
func (s *scanner) passTitle(line string) bool {
	if line == "" || line[0] == '%' {
		return true
	}
	if s.current != nil || line[0] == ';' {
		return false
	}
	at := movesBegin.FindStringIndex(line)
	if at == nil {
		s.passed(s.line, line)
		return true
	}
	if at[0] > 0 {
		s.passed(s.line, line[:at[0]])
	}
	s.rest = line[at[0]:]
	return false
}

var (
	strictTag  = regexp.MustCompile(`^\[ *(\w{1,40}) *"((?:[^"\\\n]|\\.)*)" *\]`)
	lenientTag = regexp.MustCompile(`^\[ *(\w{1,40}) *["“”„'‘](.*?)["“”'’] *\]`)
	unescaper  = strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\“`, `"`, `\”`, `"`)
)

// parseTag reads the tag with which text begins. Its size is 0 if there is none.
func parseTag(text string) (t tag, size int) {
	if !strings.HasPrefix(text, "[") {
		return tag{}, 0
	}
	text = text[:min(len(text), lookahead)]
	parts := strictTag.FindStringSubmatch(text)
	if parts == nil {
		if parts = lenientTag.FindStringSubmatch(text); parts == nil {
			return tag{}, 0
		}
	}
	value := textfile.Shorten(textfile.Printable(unescaper.Replace(parts[2])), maxTagValue)
	return tag{name: strings.Clone(parts[1]), value: value}, len(parts[0])
}

// addTag begins a new game if the tag cannot belong to the current one.
func (s *scanner) addTag(t tag, transcript bool) {
	key := strings.ToLower(t.name)
	if d := s.current; d != nil && (d.begun() || d.tags[key].name != "" || d.transcript != transcript) {
		s.finish()
	}
	if s.current == nil {
		s.passComment()
	}
	d := s.game()
	if len(d.tags) == maxTags {
		s.fail(textfile.OverLimit(s.line, "too_many_tags", maxTags, "the game is over the limit of %d tags", maxTags))
		return
	}
	t.line, t.order = s.line, len(d.tags)
	d.transcript, d.tags[key] = transcript, t
}
