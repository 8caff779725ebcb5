package hunt

import (
	"slices"

	"parlor/internal/games/jaws/seamap"
)

// Member is one of the crew.
type Member int8

// The crew, in the order in which they join it.
const (
	Quint Member = iota
	Hooper
	Brody
)

// Verb is a kind of action.
type Verb int8

// The verbs. End is the zero Verb, so the zero Action ends the turn.
const (
	End Verb = iota
	Move
	Save
	Collect
	Pickup
	Fire
	Give
	Ping
	Close
	Look
	Drop
)

var verbs = [...][]Verb{
	Quint:  {Move, Save, Collect, Pickup, Fire},
	Hooper: {Move, Save, Collect, Pickup, Give, Ping},
	Brody:  {Move, Collect, Close, Look, Drop},
}

// Verbs lists what a member can do.
func (m Member) Verbs() []Verb { return verbs[m] }

// Probes reports whether the verb gets an answer. Each is allowed once a round,
// but for a second shot in a calm.
func (v Verb) Probes() bool { return v == Fire || v == Ping || v == Look }

// Aims reports whether the verb's notation names a cell.
func (v Verb) Aims() bool { return v == Fire || v == Close || v == Look || v == Drop }

// Action is one thing that a member of the crew does, or the end of their turn.
type Action struct {
	Member Member
	Verb   Verb
	// Via is the first cell of a two-step move, or Nowhere.
	Via seamap.Cell
	// Cell is where a move ends, what is aimed at, or else the member's own.
	Cell seamap.Cell
}

// Path lists the cells that a move enters.
func (a Action) Path() []seamap.Cell {
	if a.Via != seamap.Nowhere {
		return []seamap.Cell{a.Via, a.Cell}
	}
	return []seamap.Cell{a.Cell}
}

// Answer is what a probe finds.
type Answer int8

// The answers: two to a shot, three to a ping and two to a look, which with
// binoculars can also be Near.
const (
	NoAnswer Answer = iota
	Tag
	Miss
	Here
	Near
	Far
	Seen
	Clear
)

// Answer is what the action finds if the shark is on a given cell.
func (f *Facts) Answer(a Action, shark seamap.Cell) Answer {
	switch found := shark == a.Cell; {
	case a.Verb == Fire && found:
		return Tag
	case a.Verb == Fire:
		return Miss
	case a.Verb == Ping && found:
		return Here
	case a.Verb == Ping && shark.Adjacent(a.Cell):
		return Near
	case a.Verb == Ping:
		return Far
	case a.Verb == Look && found:
		return Seen
	case a.Verb == Look && f.Map.Rules.Binoculars && shark.Adjacent(a.Cell):
		return Near
	case a.Verb == Look:
		return Clear
	default:
		return NoAnswer
	}
}

// Actions lists all that the crew may do now, the end of their turn last.
func (f *Facts) Actions() []Action {
	var actions []Action
	for member := range Member(f.Crew.Size) {
		for _, verb := range member.Verbs() {
			actions = f.AppendLegal(actions, member, verb)
		}
	}
	return append(actions, Action{})
}

// AppendLegal adds each legal way in which a member can do a verb.
func (f *Facts) AppendLegal(actions []Action, member Member, verb Verb) []Action {
	try := func(via, cell seamap.Cell) bool {
		action := Action{member, verb, via, cell}
		legal := f.Refusal(action) == ""
		if legal {
			actions = append(actions, action)
		}
		return legal
	}
	here := f.Hands[member].Cell
	if verb != Move {
		try(seamap.Nowhere, here)
	}
	if verb != Move && !verb.Aims() {
		return actions
	}
	for _, next := range here.Around() {
		if try(seamap.Nowhere, next) && verb == Move && f.Stride(member) == 2 {
			for _, beyond := range next.Around() {
				try(next, beyond)
			}
		}
	}
	return actions
}

// Do carries out a legal action that got the given answer.
func (f *Facts) Do(a Action, answer Answer) {
	if a.Verb == End {
		f.EndTurn()
		return
	}
	hand := &f.Hands[a.Member]
	hand.Actions--
	if a.Verb.Probes() {
		hand.Probes--
		f.Possible = f.Possible.Keep(func(cell seamap.Cell) bool { return f.Answer(a, cell) == answer })
	}
	switch a.Verb {
	case Move:
		hand.Cell = a.Cell
	case Save:
		f.Swimmers[f.Map.BeachAt(a.Cell)]--
	case Collect:
		hand.Barrels++
		if a.Member == Brody {
			f.ShopBarrels--
		} else {
			f.DockBarrels[f.Map.DockAt(a.Cell)]--
		}
	case Pickup:
		hand.Barrels++
		i := slices.Index(f.Afloat, a.Cell)
		f.Afloat = slices.Concat(f.Afloat[:i], f.Afloat[i+1:])
	case Fire:
		hand.Barrels--
		f.land(a.Cell, answer)
	case Give:
		f.Hands[Quint].Barrels += hand.Barrels
		hand.Barrels = 0
	case Close:
		f.Closed, f.Swimmers[f.Map.BeachAt(a.Cell)] = a.Cell, 0
	case Drop:
		hand.Barrels--
		f.DockBarrels[f.Map.DockAt(a.Cell)]++
	}
}

// land brings down a barrel that Quint has fired.
func (f *Facts) land(cell seamap.Cell, answer Answer) {
	if answer == Miss {
		i, _ := slices.BinarySearch(f.Afloat, cell)
		f.Afloat = slices.Insert(slices.Clip(f.Afloat), i, cell)
		return
	}
	f.Tags++
	f.Hands[Quint].Probes = 0
	if f.CrewWon() {
		f.Phase = Over
	}
}
