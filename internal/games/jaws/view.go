package jaws

import (
	"errors"
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/odds"
	"parlor/internal/games/jaws/seamap"
	"parlor/internal/prose"
)

func (s state) View(viewer game.Seat) game.View {
	board := s.board()
	if viewer == Shark || viewer == game.Referee {
		board.Shark = s.secret()
	}
	return game.View{
		Possible: seamap.Names(s.Possible.Cells()),
		Turn:     s.Turn(),
		Moves:    game.MovesFor(viewer, s),
		Outcome:  s.Outcome(),
		Board:    board,
	}
}

// Know gives what a view tells in the form that the rules work on: the public
// facts, and the shark, whose cell is Nowhere unless the viewer knows it.
func Know(view game.View) (hunt.Facts, hunt.Shark, error) {
	board, ok := view.Board.(Board)
	if !ok || board.facts.Map == nil {
		return hunt.Facts{}, hunt.Shark{}, errors.New("the view is not from a game of Jaws")
	}
	if board.Shark == nil {
		return board.facts, hunt.Shark{}, nil
	}
	return board.facts, board.Shark.shark, nil
}

func (p public) board() Board {
	board := Board{
		Map:  Map{Name: p.Map.Name, Width: p.Map.Width, Height: p.Map.Height, Rows: p.Map.Rows},
		Crew: p.Crew.Name(), Numbers: *p.Crew, Phase: p.Phase.String(),
		Round: p.Round, RoundsLeft: p.Crew.Rounds - p.Round,
		Toll: p.Toll, Tags: p.Tags, TagsToWin: hunt.TagsToWin,
		Rules: rulesOf(p.Map), Event: newTwist(p.Twist), Powers: p.powers(), PowersUsed: int(p.PowersUsed),
		Floating: p.floating(),
		Issues:   p.issues.all(),
		Chances:  chancesOf(p.Possible, odds.Of(&p.Facts)),
		facts:    p.Facts,
	}
	if next := (p.Round/p.Crew.Restock + 1) * p.Crew.Restock; next <= p.Crew.Rounds {
		board.NextRestock = next
	}
	for i, beach := range p.Map.Beaches {
		board.Beaches = append(board.Beaches, Beach{
			Name: beach.Name, Cell: beach.Cell.String(), Closed: beach.Cell == p.Closed,
			Swimmers: int(p.Swimmers[i]), Eaten: p.eaten[i], Saved: p.saved[i], Fled: p.fled[i], Panic: int(p.Panic[i]),
		})
	}
	for i, dock := range p.Map.Docks {
		board.Docks = append(board.Docks, Store{dock.Name, dock.Cell.String(), int(p.DockBarrels[i])})
	}
	for member := range hunt.Member(p.Crew.Size) {
		hand := p.Hands[member]
		board.Members = append(board.Members, Member{
			ID: member.String(), Name: member.Name(), Cell: hand.Cell.String(),
			Barrels: int(hand.Barrels), ActionsLeft: int(hand.Actions), Actions: p.Allowance(member), Steps: int(p.Stride(member)),
		})
		board.Actions = append(board.Actions, buttons(&p.Facts, member)...)
		if member == hunt.Brody {
			board.Shop = &Store{"Shop", p.Map.Shop.String(), int(p.ShopBarrels)}
		}
	}
	return board
}

func rulesOf(m *seamap.Map) MapRules {
	rules := MapRules{
		Classic: m.Classic(), Panic: m.Rules.Panic, QuintSteps: m.Rules.QuintSteps,
		Evacuate: m.Rules.Evacuate, Binoculars: m.Rules.Binoculars, Events: []Twist{},
	}
	for _, kind := range seamap.TwistKinds {
		if slices.ContainsFunc(m.Twists, func(twist seamap.Twist) bool { return twist.Kind == kind }) {
			rules.Events = append(rules.Events, *newTwist(&seamap.Twist{Kind: kind}))
		}
	}
	return rules
}

func (p public) powers() []Power {
	powers := []Power{}
	surely, perhaps := p.Possible.Spent()
	for _, power := range p.Map.Rules.Powers.List() {
		state := "ready"
		if surely.Allows(power) {
			state = "spent"
		} else if perhaps.Allows(power) {
			state = "maybe"
		}
		powers = append(powers, Power{power.String(), prose.Capital(power.String()), power.Text(), state})
	}
	return powers
}

func (p public) floating() []Float {
	var triggered []seamap.Cell
	if p.Last != nil && p.Last.Before.Round == p.Round {
		triggered = p.Last.Report.Barrels()
	}
	floats := []Float{}
	for cell, count := range hunt.Tally(p.Afloat) {
		floats = append(floats, Float{cell.String(), count, slices.Contains(triggered, cell)})
	}
	return floats
}

func buttons(f *hunt.Facts, member hunt.Member) []Button {
	var row []Button
	here := f.Hands[member].Cell
	add := func(name string, legal []hunt.Action, refused hunt.Action) {
		button := Button{Member: member.String(), Name: name, Options: []Option{}}
		for _, action := range legal {
			button.Options = append(button.Options, option(f, action))
		}
		if len(legal) == 0 {
			button.Why = prose.Capital(f.Refusal(refused)) + "."
		}
		row = append(row, button)
	}
	moves := f.AppendLegal(nil, member, hunt.Move)
	for _, direction := range seamap.Compass {
		next := here.Step(direction)
		thatWay := slices.DeleteFunc(slices.Clone(moves), func(a hunt.Action) bool { return a.Path()[0] != next || a.Cell == here })
		add(direction.String(), thatWay, hunt.Action{Member: member, Verb: hunt.Move, Cell: next})
	}
	// With no beach to act on, the most telling refusal is that of one nearby.
	nearby := here
	for _, cell := range here.Around() {
		if f.Map.BeachAt(cell) >= 0 {
			nearby = cell
		}
	}
	for _, verb := range member.Verbs() {
		if verb != hunt.Move {
			add(verb.String(), f.AppendLegal(nil, member, verb), hunt.Action{Member: member, Verb: verb, Cell: nearby})
		}
	}
	return row
}

func option(f *hunt.Facts, action hunt.Action) Option {
	offer := Option{Move: f.Spell(action), Target: action.Cell.String()}
	switch action.Verb {
	case hunt.Move:
		offer.Path = seamap.Names(action.Path())
	case hunt.Give:
		offer.Target = f.Hands[hunt.Quint].Cell.String()
	}
	return offer
}
