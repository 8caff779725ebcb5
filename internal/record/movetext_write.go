package record

import (
	"fmt"
	"strings"

	"parlor/internal/game"
)

// movetext writes a tree on one line, since python-ataxx reads no more than one.
type movetext struct {
	strings.Builder
	// joined is set where the next word needs no space before it.
	joined bool
}

func writeMovetext(tree Tree, start game.State, result string) (string, error) {
	m := movetext{joined: true}
	m.comment(tree.Comment)
	err := m.line(tree.Moves, start, 0, false)
	m.word(result)
	return m.String(), err
}

func (m *movetext) word(text string) {
	if !m.joined {
		m.WriteByte(' ')
	}
	m.WriteString(text)
	m.joined = false
}

func (m *movetext) comment(text string) {
	switch {
	case strings.Contains(text, "}"): // Only the kind that ends with its line can hold one.
		m.word("; " + text + "\n")
		m.joined = true
	case text != "":
		m.word("{" + text + "}")
	}
}

// line goes on from the move with that number: "2. b6 f6", or "1... f6".
func (m *movetext) line(line []Node, state game.State, number int, variation bool) error {
	for i, n := range line {
		next, _, err := state.Play(n.Move)
		if err != nil {
			return err
		}
		before := number
		afterBracket := i == 0 && variation || i > 0 && len(line[i-1].Variations) > 0
		if afterBracket {
			m.comment(n.Before)
		}
		if state.Turn() == game.First {
			number++
			m.word(fmt.Sprint(number, "."))
		} else if number = max(number, 1); i == 0 || afterBracket || n.Before != "" {
			m.word(fmt.Sprint(number, "..."))
		}
		if !afterBracket {
			m.comment(n.Before) // Ahead of the number, it would be about the last move.
		}
		m.move(n)
		for _, other := range n.Variations {
			m.word("(")
			m.joined = true
			if err := m.line(other, state, before, true); err != nil {
				return err
			}
			m.joined = true
			m.word(")")
		}
		state = next
	}
	return nil
}

func (m *movetext) move(n Node) {
	m.word(n.Move)
	for i, mark := range n.Marks {
		m.joined = i == 0 && strings.ContainsAny(mark, "!?")
		m.word(mark)
	}
	m.comment(n.Comment)
}
