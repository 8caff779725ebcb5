package arena

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
)

// Journal is the results of a tourney's games. In a file it has a line of JSON
// for each, written as the game ends, so that the tourney can be resumed. The
// zero Journal has no file.
type Journal struct {
	terms  string
	file   *os.File
	scores map[[2]string]Score
}

type journalEntry struct {
	Terms string `json:"terms"`
	A     string `json:"a"`
	B     string `json:"b"`
	// Points are A's.
	Points  float64 `json:"points"`
	Forfeit Fault   `json:"forfeit,omitempty"`
}

// OpenJournal reads or begins the journal of a tourney with these terms.
func OpenJournal(path, terms string) (*Journal, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	j := &Journal{terms: terms, file: file}
	if err := j.read(); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return j, nil
}

func (j *Journal) read() error {
	text, err := io.ReadAll(j.file)
	if err != nil {
		return err
	}
	number := 0
	for line := range bytes.Lines(text) {
		var e journalEntry
		switch number++; {
		case len(bytes.TrimSpace(line)) == 0:
		case json.Unmarshal(line, &e) != nil || e.Terms == "" || e.Points != 0 && e.Points != 0.5 && e.Points != 1:
			return fmt.Errorf("line %d is not the result of a tourney's game", number)
		case e.Terms != j.terms:
			return fmt.Errorf("line %d is from a tourney with another game, other limits or other openings", number)
		default:
			j.count(e)
		}
	}
	if len(text) > 0 && !bytes.HasSuffix(text, []byte("\n")) {
		_, err = j.file.WriteString("\n")
	}
	return err
}

// Close closes the journal's file, if it has one.
func (j *Journal) Close() error {
	if j.file == nil {
		return nil
	}
	return j.file.Close()
}

func (j *Journal) add(a, b string, result Result) error {
	e := journalEntry{Terms: j.terms, A: a, B: b, Points: result.Outcome.Points(result.SeatOfA)}
	if result.Forfeit != nil {
		e.Forfeit = result.Forfeit.Fault
	}
	j.count(e)
	if j.file == nil {
		return nil
	}
	return json.NewEncoder(j.file).Encode(e)
}

// count scores a game for both sides, so that a resumed tourney may list them in any order.
func (j *Journal) count(e journalEntry) {
	if j.scores == nil {
		j.scores = map[[2]string]Score{}
	}
	forfeited := e.Forfeit != ""
	j.scores[[2]string{e.A, e.B}] = j.score(e.A, e.B).with(e.Points, forfeited)
	j.scores[[2]string{e.B, e.A}] = j.score(e.B, e.A).with(1-e.Points, forfeited)
}

// score is a's against b.
func (j *Journal) score(a, b string) Score { return j.scores[[2]string{a, b}] }
