package deduce

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"parlor/internal/coach/puzzle"
	"parlor/internal/game"
	"parlor/internal/games/jaws"
	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/seamap"
)

// mystery is a puzzle's facts, with every shark that fits them. The story's own
// shark is only one of those, so no solver can be lucky.
type mystery struct {
	hunt.Facts
	start    game.State
	suspects []suspect
}

// suspect is a shark, with a game that leads to it and tells the crew the same.
type suspect struct {
	hunt.Shark
	moves []string
	// path is its latest swim, from where it set out.
	path []string
}

func (s suspect) swum(swim seamap.Swim) suspect {
	path := append([]seamap.Cell{s.Cell}, swim.Path()...)
	return suspect{s.After(swim), append(slices.Clip(s.moves), hunt.SpellSwim(s.Cell, swim)), seamap.Names(path)}
}

// open follows a story up to its puzzle.
func open(story *puzzle.Story) (*mystery, error) {
	if story == nil {
		return nil, errors.New("it has no story")
	}
	start, err := jaws.Rules{}.Start(story.Setup)
	if err != nil {
		return nil, err
	}
	m := &mystery{start: start}
	if m.Facts, _, err = jaws.Know(start.View(jaws.Crew)); err != nil {
		return nil, err
	}
	// Once the rules have taken the moves, they need no more checking.
	if _, err := m.replay(story.Moves); err != nil {
		return nil, err
	}
	var shark hunt.Shark
	justHeard := false
	for _, move := range story.Moves {
		justHeard = m.Phase == hunt.Swimming
		shark = m.follow(move, shark)
	}
	if !justHeard || m.Phase != hunt.Hunting {
		return nil, errors.New("the story does not end at the start of the crew's turn")
	}
	return m, nil
}

// follow takes a legal move in a game with the given shark, and returns that shark after it.
func (m *mystery) follow(move string, shark hunt.Shark) hunt.Shark {
	words := strings.Fields(strings.ToLower(move))
	switch m.Phase {
	case hunt.Hiding:
		for _, cell := range m.Possible.Cells() {
			m.suspects = append(m.suspects, suspect{Shark: hunt.Shark{Cell: cell}, moves: []string{hunt.SpellStart(cell)}})
		}
		shark.Cell, _ = m.ParseStart(words[1])
		m.Hide()
	case hunt.News:
		card, _ := strconv.Atoi(words[1])
		m.Draw(card - 1)
		m.note(move)
	case hunt.Swimming:
		swim, _ := m.ParseSwim(shark, words)
		m.hear(m.ReportOf(swim))
		return shark.After(swim)
	default:
		action, _ := m.ParseAction(words)
		m.do(action, m.Answer(action, shark.Cell))
	}
	return shark
}

func (m *mystery) hear(report hunt.Report) {
	var fitting []suspect
	for _, s := range m.suspects {
		for _, swim := range m.SwimsOf(s.Shark) {
			after := s.After(swim)
			if m.ReportOf(swim) == report && !slices.ContainsFunc(fitting, func(other suspect) bool { return other.Shark == after }) {
				fitting = append(fitting, s.swum(swim))
			}
		}
	}
	m.suspects = fitting
	m.Hear(report)
}

func (m *mystery) do(action hunt.Action, answer hunt.Answer) {
	m.suspects = slices.DeleteFunc(m.suspects, func(s suspect) bool { return m.Answer(action, s.Cell) != answer })
	m.note(m.Spell(action))
	m.Do(action, answer)
}

// note adds a move that everyone sees to each suspect's game.
func (m *mystery) note(move string) {
	for i, s := range m.suspects {
		m.suspects[i].moves = append(slices.Clip(s.moves), move)
	}
}

// cells are the suspects', in reading order.
func (m *mystery) cells() []seamap.Cell {
	var cells []seamap.Cell
	for _, s := range m.suspects {
		cells = append(cells, s.Cell)
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}

func (m *mystery) replay(moves []string) (state game.State, err error) {
	state = m.start
	for i, move := range moves {
		if state, _, err = state.Play(move); err != nil {
			return nil, fmt.Errorf("move %d of the story: %w", i+1, err)
		}
	}
	return state, nil
}
