// Package puzzle mines, proves and marks puzzles: positions with one solution.
package puzzle

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"parlor/internal/coach"
	"parlor/internal/game"
	"parlor/internal/prose"
	"parlor/internal/textfile"
)

// Puzzle is a position, and something that only one move achieves in it.
type Puzzle struct {
	// ID comes from the position, however it is turned, so it never changes.
	ID       string    `json:"id"`
	Position string    `json:"position"`
	Turn     game.Seat `json:"turn"`
	Theme    string    `json:"theme"`
	Goal     Goal      `json:"goal"`
	// Text is the goal in words.
	Text string `json:"text"`
	// Difficulty is from 1 to 5.
	Difficulty int `json:"difficulty"`
	// Solution is both sides' moves, against the best defence.
	Solution []string `json:"solution"`
	// Source is the number of the self-play game that it was found in.
	Source int `json:"source,omitempty"`
	// Slip is the blunder that it was made from, if it is a player's own.
	Slip *Slip `json:"slip,omitempty"`
	// Story takes the place of Position in a deduction. Like its Solution, it is
	// never sent to a solver. Given are the cells that its Text points at.
	Story *Story   `json:"story,omitempty"`
	Given []string `json:"given,omitempty"`
}

// Kind is a kind of goal.
type Kind string

// The kinds of goal.
const (
	// Win is to win within Moves.
	Win Kind = "win"
	// Defend is to make one move, after which the opponent cannot win within Moves.
	Defend Kind = "defend"
	// Gain is to have at least Pieces after Moves.
	Gain Kind = "gain"
	// Improve is to make one move that a review would not correct.
	Improve Kind = "improve"
	// Locate is to name all the Cells where a hidden piece can be.
	Locate Kind = "locate"
	// Catch is to hit a hidden piece this turn, wherever it is.
	Catch Kind = "catch"
)

// Goal is what the solver must achieve, whatever the opponent does.
type Goal struct {
	Kind   Kind `json:"kind" jsonschema:"enum=win,enum=defend,enum=gain,enum=improve,enum=locate,enum=catch"`
	Moves  int  `json:"moves"`
	Pieces int  `json:"pieces,omitempty"`
	Cells  int  `json:"cells,omitempty"`
}

// plies is how far ahead the goal lies.
func (g Goal) plies() int {
	if g.Kind == Defend {
		return 2 * g.Moves
	}
	return 2*g.Moves - 1
}

// target is the least score that meets the goal.
func (g Goal) target() int {
	switch g.Kind {
	case Win:
		return won
	case Defend:
		return -won + 1
	default:
		return g.Pieces
	}
}

func (g Goal) words(info game.Info, solver game.Seat) string {
	me, them, moves := info.Seats[solver], info.Seats[solver.Other()], prose.Count(g.Moves, "move")
	switch {
	case g.Kind == Win:
		return fmt.Sprintf("%s to play and win in %s.", me, moves)
	case g.Kind == Gain:
		return fmt.Sprintf("%s to play and have %s after %s.", me, prose.Count(g.Pieces, "piece"), moves)
	case g.Moves == 1:
		return fmt.Sprintf("%s to play and stop %s winning next move.", me, them)
	default:
		return fmt.Sprintf("%s to play and stop %s winning within %s.", me, them, moves)
	}
}

// Book is one game's puzzles, and what it takes to find more.
type Book struct {
	Tutor coach.Analyst
	// Shipped are the puzzles that come with the program, the easiest first.
	Shipped func() []Puzzle
	// Rota are those that have a day each, so that to ship more changes no date's.
	// Without one, all of them do.
	Rota   func() []Puzzle
	Prover Prover
	// Picture is a position as the mover sees it: a letter for each cell, a
	// string for each rank, and whatever else matters.
	Picture func(game.View) (ranks []string, rest string)
	Themes  []Theme
	// Deduction, in a game with secrets, takes the place of all but Shipped.
	Deduction Deduction
}

// Read reads puzzles, one to a line of JSON.
func Read(file []byte) ([]Puzzle, error) {
	text, err := textfile.Text(file)
	if err != nil {
		return nil, err
	}
	var puzzles []Puzzle
	number := 0
	for line := range strings.Lines(text) {
		if number++; strings.TrimSpace(line) == "" {
			continue
		}
		var p Puzzle
		if json.Unmarshal([]byte(line), &p) != nil || p.ID == "" || len(p.Solution) == 0 {
			return nil, textfile.Fault(number, "bad_puzzle", "this is not a puzzle, which is one line of strict JSON, as puzzles mine writes it")
		}
		puzzles = append(puzzles, p)
	}
	return puzzles, nil
}

// MustShip reads puzzles that are built into the program, and puts them in order.
func MustShip(file []byte) []Puzzle {
	puzzles, err := Read(file)
	if err != nil {
		panic("the built-in puzzles are damaged: " + err.Error())
	}
	slices.SortStableFunc(puzzles, func(a, b Puzzle) int { return a.Difficulty - b.Difficulty })
	return puzzles
}

// MustRota is a Book's Rota: the first puzzles of a built-in file, shuffled.
func MustRota(file []byte, count int) []Puzzle {
	return shuffled(MustShip(bytes.Join(bytes.SplitAfter(file, []byte("\n"))[:count], nil)))
}

// shuffled goes by the ids, which are hashes.
func shuffled(puzzles []Puzzle) []Puzzle {
	return slices.SortedFunc(slices.Values(puzzles), func(a, b Puzzle) int { return strings.Compare(a.ID, b.ID) })
}

// Daily is the puzzle of a date. None comes again until all have had a day.
func (b Book) Daily(date time.Time) Puzzle {
	rota := func() []Puzzle { return shuffled(b.Shipped()) }
	if b.Rota != nil {
		rota = b.Rota
	}
	puzzles := rota()
	return puzzles[TurnOf(date, len(puzzles))]
}

// TurnOf says which of some things that take a day each, in turn, has a date.
func TurnOf(date time.Time, count int) int {
	year, month, day := date.Date()
	days := int(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60))
	return (days%count + count) % count
}

func (b Book) name(move string) string { return b.Tutor.Commentator.Name(move) }

func (b Book) start(p Puzzle) (game.State, error) {
	return b.Tutor.Rules.Start(game.Setup{Position: p.Position})
}
