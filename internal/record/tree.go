package record

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/textfile"
)

const (
	// maxDepth is how many variations may lie one within another.
	maxDepth = 64
	// maxMarks are on one move.
	maxMarks = 16
)

// Tree is a game's moves with all that PGN can say of them.
type Tree struct {
	// Comment is on the starting position.
	Comment string `json:"comment,omitempty"`
	Moves   []Node `json:"moves,omitempty"`
}

// Node is one move of a line. Its comments hold any commands, such as [%clk 0:04:58].
type Node struct {
	Move    string `json:"move"`
	Before  string `json:"before,omitempty"`
	Comment string `json:"comment,omitempty"`
	// Marks are spelt as they came: "!?", "$14" or "+/-".
	Marks []string `json:"marks,omitempty"`
	// Variations are lines that might have been played in this move's place.
	Variations [][]Node `json:"variations,omitempty"`
	// Line is where a file has the move, until it has been checked.
	Line int `json:"-"`
}

const (
	judgement  = `[!?]{1,3}`
	glyph      = `\$\d{1,3}`
	assessment = `[=∞±∓⩲⩱]|\+/?[-=]|[-=]/?\+`
)

var (
	marksAfterMove = regexp.MustCompile(judgement + `|` + glyph)
	wholeMark      = regexp.MustCompile(`^(?:` + judgement + `|` + glyph + `|` + assessment + `)$`)
)

// Commented is a tree of one line, with a comment for each move.
func Commented(moves, comments []string) Tree {
	tree := Tree{Moves: make([]Node, len(moves))}
	for i, move := range moves {
		tree.Moves[i] = Node{Move: move, Comment: comments[i]}
	}
	return tree
}

// MainLine is the moves that are in no variation.
func (t Tree) MainLine() (moves []string) {
	for _, node := range t.Moves {
		moves = append(moves, node.Move)
	}
	return moves
}

// Plain reports whether a tree says no more than its main line does.
func (t Tree) Plain() bool {
	return t.Comment == "" && !slices.ContainsFunc(t.Moves, func(n Node) bool {
		return n.Before != "" || n.Comment != "" || len(n.Marks) > 0 || len(n.Variations) > 0
	})
}

// Tree has the record's moves as its main line, with their annotations. If moves
// have been taken back since those were made, the old line becomes a variation.
func (r Record) Tree() Tree {
	old, shared := r.Annotations.Moves, 0
	for shared < min(len(old), len(r.Moves)) && old[shared].Move == r.Moves[shared] {
		shared++
	}
	line := slices.Clone(old[:shared])
	for _, move := range r.Moves[shared:] {
		line = append(line, Node{Move: move})
	}
	// A variation stands in a move's place, so one that only goes further repeats the last.
	if fork := min(shared, len(line)-1); shared < len(old) && fork >= 0 {
		left := slices.Clone(old[fork:])
		line[fork].Variations, left[0].Variations = append([][]Node{left}, left[0].Variations...), nil
		if fork < shared {
			left[0] = Node{Move: left[0].Move}
		}
	}
	return Tree{r.Annotations.Comment, line}
}

// Check plays every line of a tree. It returns the tree as a record keeps it,
// and the state at the end of the main line.
func (t Tree) Check(start game.State, pass string) (Tree, game.State, error) {
	c := checker{pass: pass}
	moves, last, err := c.line(t.Moves, start, 0, 0)
	return Tree{textfile.Printable(t.Comment), moves}, last, err
}

type checker struct {
	pass  string
	moves int
}

// People write a7-c5, and a word processor lengthens the dash.
var undashed = strings.NewReplacer("-", "", "\u2010", "", "\u2011", "", "–", "", "—", "", "−", "", "→", "")

// line plays on from a state that is so many plies into the game. Forced passes may have been left out.
func (c *checker) line(given []Node, state game.State, plies, depth int) (line []Node, _ game.State, _ error) {
	for _, n := range given {
		if c.pass != "" && (n.Move == "--" || strings.EqualFold(n.Move, "pass")) {
			n.Move = c.pass
		}
		next, step, err := state.Play(n.Move)
		if err != nil && slices.Equal(state.Moves(), []string{c.pass}) {
			state, _, _ = state.Play(c.pass)
			line = append(line, Node{Move: c.pass})
			c.moves++
		}
		if err != nil {
			next, step, err = state.Play(undashed.Replace(n.Move))
		}
		ply := plies + len(line)
		if err != nil {
			return nil, nil, n.fault(problem.Invalid, "illegal_move", ply, depth, err.Error())
		}
		if err := c.vet(n, ply, depth); err != nil {
			return nil, nil, err
		}
		checked := Node{Move: step.Move, Before: textfile.Printable(n.Before), Comment: textfile.Printable(n.Comment), Marks: n.Marks}
		for _, variation := range n.Variations {
			if variation, _, err = c.line(variation, state, ply, depth+1); err != nil {
				return nil, nil, err
			} else if len(variation) > 0 {
				checked.Variations = append(checked.Variations, variation)
			}
		}
		state, line = next, append(line, checked)
	}
	return line, state, nil
}

// vet refuses what could not be read back once it was written.
func (c *checker) vet(n Node, ply, depth int) error {
	if c.moves++; c.moves > maxMoves {
		return n.fault(problem.TooLarge, "too_many_moves", ply, depth, fmt.Sprintf("the game is over the limit of %d moves", maxMoves))
	}
	if depth > maxDepth {
		return n.fault(problem.TooLarge, "too_deep", ply, depth, tooDeep)
	}
	if len(n.Marks) > maxMarks {
		return n.fault(problem.TooLarge, "too_many_marks", ply, depth, fmt.Sprintf("the limit is %d marks on a move", maxMarks))
	}
	for _, mark := range n.Marks {
		if !wholeMark.MatchString(mark) {
			return n.fault(problem.Invalid, "bad_mark", ply, depth, textfile.Quote(mark)+" is not a mark, such as !? or $14")
		}
	}
	return nil
}

var tooDeep = fmt.Sprintf("the limit is %d variations one within another", maxDepth)

func (n Node) fault(kind problem.Kind, code string, plies, depth int, cause string) error {
	place, within := fmt.Sprint("ply ", plies+1), ""
	if n.Line > 0 {
		place = fmt.Sprint("line ", n.Line)
	}
	if depth > 0 {
		within = " in a variation"
	}
	return problem.New(kind, code, "%s, move %s%s: %s", place, textfile.Quote(n.Move), within, cause).With(problem.Facts{Line: n.Line, Ply: plies + 1})
}
