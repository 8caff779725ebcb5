package record

import (
	"io"
	"iter"

	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/textfile"
)

// maxFaults is how many faulty games are reported before a file is given up.
const maxFaults = 1000

// Scan yields the games of a file of any size, however it was saved, one at a
// time and with every move checked. PGN with no Variant tag is of the first of
// games that can play it.
//
// A faulty game is yielded as a problem that names the game and the line, and
// the scan goes on. So is text that is no part of a game, as a
// textfile.ErrPassedOver, which is no failure. An error of the file's own is
// wrapped, and ends the scan.
func Scan(file io.Reader, games []game.Game) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		r := reader{games: games, yield: yield}
		s := scanner{openers: openers(games), found: r.check, passed: r.passed.Add}
		for line, err := range textfile.Lines(file) {
			if err != nil {
				r.send(Record{}, err)
				return
			}
			if s.scanLine(line); r.stopped {
				return
			}
		}
		s.finish()
		if r.count == 0 {
			r.send(Record{}, textfile.Fault(1, "no_games", "the file holds no games"))
			return
		}
		for _, notice := range r.passed.Notices() {
			r.send(Record{}, notice)
		}
	}
}

// reader turns what a scanner finds into what Scan yields.
type reader struct {
	games         []game.Game
	yield         func(Record, error) bool
	stopped       bool
	count, faults int
	passed        textfile.Passed
}

func (r *reader) send(record Record, err error) {
	r.stopped = r.stopped || !r.yield(record, err)
}

func (r *reader) check(d *draft) {
	if r.stopped {
		return
	}
	if r.faults == maxFaults {
		r.send(Record{}, textfile.OverLimit(d.line, "too_many_faults", maxFaults, "the rest was not read: the limit is %d faulty games", maxFaults))
		r.stopped = true
		return
	}
	r.count++
	r.passed.Break()
	record, err := d.record(r.games)
	if err != nil {
		r.faults++
		fault := problem.Of(problem.Ensure(err, problem.Invalid, "illegal_move"))
		err = fault.Saying("game %d, %s", r.count, textfile.Printable(err.Error()))
	}
	r.send(record, err)
}
