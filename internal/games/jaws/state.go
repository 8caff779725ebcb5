package jaws

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/seamap"
)

// state is a moment of a game. Its methods take it by value, and so change
// only their own copy.
type state struct {
	public
	// These are the secret: where the shark began, each swim, and where they left it.
	start seamap.Cell
	swims *history[seamap.Swim]
	shark hunt.Shark
}

// public is all that the crew and spectators have been told.
type public struct {
	hunt.Facts
	eaten, saved, fled [seamap.MaxBeaches]int
	issues             *history[Issue]
}

func (p public) Turn() game.Seat {
	switch p.Phase {
	case hunt.Hiding, hunt.Swimming:
		return Shark
	case hunt.News:
		return game.Chance
	default:
		return Crew
	}
}

func (p public) Outcome() *game.Outcome {
	switch {
	case p.Phase != hunt.Over:
		return nil
	case p.CrewWon():
		return game.Win(Crew, SharkTagged, "the shark was tagged twice")
	case p.SharkWon():
		return game.Win(Shark, SwimmersEaten, "the shark ate "+swimmers(p.Toll))
	default:
		return game.Draw(SeasonOver, "the season is over")
	}
}

func (s state) Moves() []string {
	var moves []string
	switch s.Phase {
	case hunt.Hiding:
		for _, cell := range s.Map.Where(seamap.Water) {
			moves = append(moves, hunt.SpellStart(cell))
		}
	case hunt.News:
		for _, card := range s.Deck() {
			moves = append(moves, spellNews(card))
		}
	case hunt.Swimming:
		for _, swim := range s.SwimsOf(s.shark) {
			moves = append(moves, hunt.SpellSwim(s.shark.Cell, swim))
		}
	case hunt.Hunting:
		for _, action := range s.Actions() {
			moves = append(moves, s.Spell(action))
		}
	}
	return moves
}

func spellNews(card int) string { return "news " + strconv.Itoa(card+1) }

func (s state) Play(move string) (game.State, game.Step, error) {
	step, err := s.play(move)
	if err != nil {
		return nil, game.Step{}, game.Illegal(err)
	}
	if outcome := s.Outcome(); outcome != nil {
		announce(&step, *outcome)
	}
	return s, step, nil
}

func (s *state) play(move string) (game.Step, error) {
	if err := game.CheckLength("move", move); err != nil {
		return game.Step{}, err
	}
	words := strings.Fields(strings.ToLower(move))
	switch {
	case s.Phase == hunt.Over:
		return game.Step{}, game.ErrOver
	case len(words) == 0:
		return game.Step{}, errors.New("the move is empty")
	case strings.Contains(move, "="):
		return game.Step{}, errors.New(`leave out the "=" and the answer: they follow from the move`)
	case s.Phase == hunt.Hiding:
		return s.hide(words)
	case s.Phase == hunt.News:
		return s.draw(words)
	case s.Phase == hunt.Swimming:
		return s.swim(words)
	default:
		return s.act(words)
	}
}

func (s *state) hide(words []string) (game.Step, error) {
	if len(words) != 2 || words[0] != "start" {
		return game.Step{}, fmt.Errorf("the shark must first pick where to start, as in %q", hunt.SpellStart(s.Possible[0].Cell))
	}
	cell, err := s.ParseStart(words[1])
	if err != nil {
		return game.Step{}, err
	}
	s.Hide()
	s.start, s.shark.Cell = cell, cell
	return tellStart(cell), nil
}

func (p *public) draw(words []string) (game.Step, error) {
	deck := p.Deck()
	if len(words) != 2 || words[0] != "news" {
		return game.Step{}, fmt.Errorf("a news card must be drawn next, as in %q", spellNews(deck[0]))
	}
	number, err := strconv.Atoi(words[1])
	if err != nil || number < 1 || number > len(p.Map.News) {
		return game.Step{}, fmt.Errorf("the news cards are numbered 1 to %d", len(p.Map.News))
	}
	card := number - 1
	if !slices.Contains(deck, card) {
		return game.Step{}, fmt.Errorf("news card %d has been drawn since the last shuffle", number)
	}
	before := p.Facts
	p.Draw(card)
	issue := newIssue(&before, &p.Facts, card)
	p.issues = p.issues.with(issue)
	return tellNews(&before, &p.Facts, issue), nil
}

func (s *state) swim(words []string) (game.Step, error) {
	from := s.shark.Cell
	swim, err := s.ParseSwim(s.shark, words)
	if err != nil {
		return game.Step{}, err
	}
	s.swims, s.shark = s.swims.with(swim), s.shark.After(swim)
	told := s.hear(s.ReportOf(swim))
	return tellSwim(from, swim, told), nil
}

// hear makes a report public. It is never shown the swim, so nothing that it
// keeps or says can depend on more than the report.
func (p *public) hear(report hunt.Report) game.Account {
	p.Hear(report)
	issue := p.reviseIssue()
	issue.Report = newReport(&p.Facts)
	for cell, eaten := range hunt.Tally(report.Kills()) {
		beach := p.Map.BeachAt(cell)
		p.eaten[beach] += eaten
		p.fled[beach] += fled(&p.Facts, cell, eaten)
	}
	return tellReport(report, *issue)
}

func (s *state) act(words []string) (game.Step, error) {
	action, err := s.ParseAction(words)
	if err != nil {
		return game.Step{}, err
	}
	return s.carryOut(action, s.Answer(action, s.shark.Cell)), nil
}

// carryOut makes an action and its answer public.
func (p *public) carryOut(action hunt.Action, answer hunt.Answer) game.Step {
	before := p.Facts
	p.Do(action, answer)
	if action.Verb == hunt.Save || action.Verb == hunt.Close {
		p.saved[p.Map.BeachAt(action.Cell)] += before.SwimmersAt(action.Cell) - p.SwimmersAt(action.Cell)
	}
	step := tellAction(&before, action, answer)
	issue := p.reviseIssue()
	issue.Stood = standing(&p.Facts)
	if action.Verb.Probes() {
		issue.Probes = append(slices.Clip(issue.Probes), Probe{
			Member: action.Member.String(), Action: action.Verb.String(), Cell: action.Cell.String(),
			Answer: answer.String(), Text: step.Told[Crew].Text,
		})
	}
	return step
}

// reviseIssue gives this state a copy of the latest issue to change.
func (p *public) reviseIssue() *Issue {
	p.issues = new(*p.issues)
	return &p.issues.latest
}
