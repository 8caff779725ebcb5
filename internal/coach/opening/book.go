package opening

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/textfile"
)

// Entry is one line of a book's file: a position that has been searched.
type Entry struct {
	Position string `json:"position"`
	// Moves are the best few, and Chances what that one search made each worth to the mover.
	Moves   []string  `json:"moves"`
	Chances []float64 `json:"chances"`
}

// Book is searched positions, whose values are backed up from its ends by minimax.
type Book struct {
	spec  *Spec
	pages map[key]*page
	// order is that of the file, which begins at the start of the game.
	order []*page
}

type page struct {
	position string
	branches []branch
}

type branch struct {
	move string
	to   key
	// searched is the entry's figure, and chances is what all the book makes of it.
	searched, chances float64
}

// Read reads a book's file, which may be empty.
func (s *Spec) Read(file []byte) (*Book, error) {
	text, err := textfile.Text(file)
	if err != nil {
		return nil, err
	}
	book, number := &Book{spec: s, pages: map[key]*page{}}, 0
	for line := range strings.Lines(text) {
		if number++; strings.TrimSpace(line) == "" {
			continue
		}
		var entry Entry
		if json.Unmarshal([]byte(line), &entry) != nil {
			return nil, textfile.Fault(number, "bad_book", "this is not one line of strict JSON, as the book command writes it")
		}
		if err := book.add(entry); err != nil {
			return nil, textfile.Fault(number, "bad_book", "%v", err)
		}
	}
	book.backUp()
	return book, nil
}

// Positions counts those that have been searched.
func (b *Book) Positions() int { return len(b.order) }

func (b *Book) add(entry Entry) error {
	if entry.Position == "" || len(entry.Moves) == 0 || len(entry.Moves) != len(entry.Chances) {
		return errors.New("a line of a book has a position, its moves, and the chances of each")
	}
	state, err := b.spec.Rules.Start(game.Setup{Position: entry.Position})
	if err != nil {
		return err
	}
	view := state.View(game.Referee)
	board, added := b.spec.Board(view), &page{position: entry.Position}
	for i, move := range entry.Moves {
		chances := entry.Chances[i]
		if !slices.Contains(view.Moves, move) || chances < 0 || chances > 1 {
			return fmt.Errorf("%s is not a legal move with chances from 0 to 1", textfile.Quote(move))
		}
		added.branches = append(added.branches, branch{move, keyOf(board.After(move)), chances, chances})
	}
	b.pages[keyOf(board)], b.order = added, append(b.order, added)
	return nil
}

// backUp gives each move that leads to a searched position the value of the best
// reply. One that goes round in a circle keeps its own.
func (b *Book) backUp() {
	finished := map[*page]bool{}
	var visit func(*page)
	visit = func(p *page) {
		if _, begun := finished[p]; begun {
			return
		}
		finished[p] = false
		for i := range p.branches {
			br := &p.branches[i]
			br.chances = br.searched
			if next := b.pages[br.to]; next != nil {
				if visit(next); finished[next] {
					br.chances = 1 - next.best()
				}
			}
		}
		finished[p] = true
	}
	for _, p := range b.order {
		visit(p)
	}
}

func (p *page) best() (chances float64) {
	for _, br := range p.branches {
		chances = max(chances, br.chances)
	}
	return chances
}
