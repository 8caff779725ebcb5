package jaws

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"parlor/internal/game"
	"parlor/internal/textfile"
)

// maxRecordBytes is many times the longest game that the rules allow.
const maxRecordBytes = 1 << 20

// ReadRecord returns the moves of a whole or partial record. Reports and
// answers may be left out, but those that are there must be true.
func (Rules) ReadRecord(start game.State, record string) ([]string, error) {
	if len(record) > maxRecordBytes {
		return nil, fmt.Errorf("the record is over the limit of %d MB", maxRecordBytes>>20)
	}
	reader := recordReader{state: start}
	record = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(record)
	for i, line := range strings.Split(record, "\n") {
		line, _, _ = strings.Cut(line, "#")
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		if err := reader.read(strings.ToLower(line)); err != nil {
			return nil, textfile.Fault(i+1, "illegal_move", "%s: %w", textfile.Quote(line), err)
		}
	}
	return reader.moves, nil
}

type recordReader struct {
	state game.State
	moves []string
	// report is that of the line before, if it was a swim.
	report string
}

func (r *recordReader) read(line string) error {
	report := r.report
	r.report = ""
	if strings.HasPrefix(line, "report") {
		switch {
		case report == "":
			return errors.New("a report must follow the swim that it tells of")
		case !slices.Equal(claims(line), claims(report)):
			return fmt.Errorf("the report is false: that swim gives %q", report)
		}
		return nil
	}
	move, claimed, answered := strings.Cut(line, "=")
	next, step, err := r.state.Play(move)
	if err != nil {
		return err
	}
	lines := step.Told[game.Referee].Lines
	_, answer, _ := strings.Cut(lines[0], " = ")
	switch {
	case answered && answer == "":
		return errors.New("that move has no answer")
	case answered && strings.TrimSpace(claimed) != answer:
		return fmt.Errorf("the answer is false: it was %q", answer)
	}
	if len(lines) > 1 {
		r.report = lines[1]
	}
	r.state, r.moves = next, append(r.moves, step.Move)
	return nil
}

// claims are what a report's line says, whatever its spacing and its order.
func claims(line string) []string {
	line = strings.Join(strings.FieldsFunc(line, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }), " ")
	line = strings.NewReplacer(" : ", ":", " :", ":", ": ", ":").Replace(line)
	var said []string
	heading := ""
	for word := range strings.FieldsSeq(line) {
		switch word {
		case "report", "kills", "barrels":
			heading = word
		case "power", "spotted", "filmed":
			heading, said = word, append(said, word)
		case "-", "–", "—":
		default:
			said = append(said, heading+" "+word)
		}
	}
	slices.Sort(said)
	return said
}
