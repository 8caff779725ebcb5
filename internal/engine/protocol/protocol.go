// Package protocol speaks UAI and UGI, the line protocols between a game's
// engine and the program that runs it. Serve is the engine's end, and Client
// is the other.
package protocol

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"parlor/internal/game"
)

// Dialect is the words in which UAI and UGI differ.
type Dialect struct {
	// Name is the greeting, and begins the answer to it and the new-game command.
	Name string
	// general is set if every game speaks it, and not only one that names it.
	general bool
	// clocks and increments are the words of a go command, by seat.
	clocks, increments [2]string
}

var dialects = []Dialect{
	{Name: "uai", clocks: [2]string{"btime", "wtime"}, increments: [2]string{"binc", "winc"}},
	{Name: "ugi", general: true, clocks: [2]string{"p1time", "p2time"}, increments: [2]string{"p1inc", "p2inc"}},
}

// Dialects are those in which a game can be played, the most usual first.
func Dialects(info game.Info) []Dialect {
	var spoken []Dialect
	for _, d := range dialects {
		if d.general || d.Name == info.Protocol {
			spoken = append(spoken, d)
		}
	}
	return spoken
}

// MaxLine is the length in bytes of the longest line that is read.
const MaxLine = 1 << 20

var errLongLine = fmt.Errorf("a line is over the limit of %d MB", MaxLine>>20)

// readWords returns the words of the next line. It skips one that is too long,
// and returns errLongLine.
func readWords(in *bufio.Reader) ([]string, error) {
	var line []byte
	for {
		part, more, err := in.ReadLine()
		if err != nil && (len(line) == 0 || !errors.Is(err, io.EOF)) {
			return nil, err
		}
		if len(line) <= MaxLine {
			line = append(line, part...)
		}
		switch {
		case more:
		case len(line) > MaxLine:
			return nil, errLongLine
		default:
			return strings.Fields(string(bytes.TrimPrefix(line, []byte("\ufeff")))), nil
		}
	}
}

// goCommand asks for a search within the limits.
func (d Dialect) goCommand(limits game.Limits) string {
	command := "go"
	add := func(word string, value int64) { command += fmt.Sprintf(" %s %d", word, value) }
	if limits.Clocks != [2]time.Duration{} {
		for seat, word := range d.clocks {
			add(word, max(1, limits.Clocks[seat].Milliseconds()))
		}
		for seat, word := range d.increments {
			add(word, limits.Increments[seat].Milliseconds())
		}
	}
	if limits.MoveTime > 0 {
		add("movetime", max(1, limits.MoveTime.Milliseconds()))
	}
	if limits.Nodes > 0 {
		add("nodes", limits.Nodes)
	}
	if limits.Depth > 0 {
		add("depth", int64(limits.Depth))
	}
	return command
}

func wordAt(words []string, i int) string {
	if i < len(words) {
		return words[i]
	}
	return ""
}
