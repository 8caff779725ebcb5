package hunt

import (
	"slices"

	"parlor/internal/games/jaws/seamap"
)

// Refusal says in a player's words why an action is illegal, or is "".
func (f *Facts) Refusal(a Action) string {
	if why := f.Hindrance(a.Member, a.Verb); why != "" {
		return why
	}
	here := f.Hands[a.Member].Cell
	switch {
	case a.Verb == Move:
		return f.refuseMove(a)
	case a.Verb == Fire && a.Cell != here && !here.Adjacent(a.Cell):
		return "Quint can fire only at his own cell or an adjacent one"
	case a.Verb == Fire && !f.Map.IsSea(a.Cell):
		return "Quint can fire only at the sea"
	case a.Verb == Fire && f.Twist.At(seamap.Regatta, a.Cell):
		return "Quint cannot fire into the regatta"
	case a.Verb == Drop && (!here.Adjacent(a.Cell) || f.Map.DockAt(a.Cell) < 0):
		return "Brody can drop his barrel only on a dock beside him"
	case (a.Verb == Close || a.Verb == Look) && (!here.Adjacent(a.Cell) || f.Map.BeachAt(a.Cell) < 0):
		return "that is not a beach beside Brody"
	case a.Verb == Close && a.Cell == f.Closed:
		return "that beach is already closed"
	case a.Verb == Close && f.KeptOpen(a.Cell):
		return "the town will not let that beach be closed this round"
	case a.Verb == Close && f.SwimmersAt(a.Cell) > 0 && !f.Map.Rules.Evacuate:
		return "a beach cannot be closed while it has swimmers"
	}
	return ""
}

// Hindrance says why a member cannot do a verb wherever he aims it, or is "".
func (f *Facts) Hindrance(member Member, verb Verb) string {
	switch {
	case f.Phase == Over:
		return "the game is over"
	case f.Phase != Hunting:
		return "it is not the crew's turn"
	case verb == End:
		return ""
	case int(member) >= f.Crew.Size:
		return [...]string{Hooper: "Hooper is not in this crew", Brody: "Brody is not in this crew"}[member]
	case !slices.Contains(member.Verbs(), verb):
		return belongsTo[verb]
	case f.Hands[member].Actions == 0:
		return noActions[member]
	case verb.Probes() && f.Hands[member].Probes == 0:
		return probed[member]
	case (verb == Ping || verb == Look) && f.Twist.Kind == seamap.Fog:
		return "nothing can be made out in this fog"
	case member == Brody:
		return f.hinderOnLand(verb)
	default:
		return f.hinderAtSea(f.Hands[member], verb)
	}
}

var (
	belongsTo = [...]string{
		Save:   "Brody cannot save swimmers",
		Pickup: "Brody cannot reach floating barrels",
		Fire:   "only Quint can fire",
		Give:   "only Hooper can give barrels",
		Ping:   "only Hooper has the fish finder",
		Close:  "only Brody can close a beach",
		Look:   "only Brody has binoculars",
		Drop:   "only Brody can drop a barrel",
	}
	noActions = [...]string{"Quint has no actions left", "Hooper has no actions left", "Brody has no actions left"}
	probed    = [...]string{
		"Quint has already fired this round",
		"Hooper has already pinged this round",
		"Brody has already looked this round",
	}
)

func (f *Facts) hinderAtSea(hand Hand, verb Verb) string {
	quint := f.Hands[Quint].Cell
	switch {
	case verb == Save && f.Map.BeachAt(hand.Cell) < 0:
		return "the boat must be on a beach to save a swimmer"
	case verb == Save && f.SwimmersAt(hand.Cell) == 0:
		return "nobody is swimming at this beach"
	case verb == Save && f.Twist.At(seamap.Gala, hand.Cell):
		return "nobody will leave the water during the gala"
	case verb == Collect && f.Map.DockAt(hand.Cell) < 0:
		return "the boat must be on a dock to collect a barrel"
	case verb == Collect && f.DockBarrels[f.Map.DockAt(hand.Cell)] == 0:
		return "this dock has no barrels"
	case verb == Pickup && !f.Floats(hand.Cell):
		return "no barrel is floating here"
	case verb == Fire && hand.Barrels == 0:
		return "Quint has no barrel to fire"
	case verb == Give && hand.Barrels == 0:
		return "Hooper has no barrels to give"
	case verb == Give && hand.Cell != quint && !hand.Cell.Adjacent(quint):
		return "Hooper must be on Quint's cell or beside it"
	}
	return ""
}

func (f *Facts) hinderOnLand(verb Verb) string {
	hand := f.Hands[Brody]
	switch {
	case verb == Collect && hand.Cell != f.Map.Shop:
		return "Brody must be at the shop to collect a barrel"
	case verb == Collect && hand.Barrels > 0:
		return "Brody can carry only one barrel"
	case verb == Collect && f.ShopBarrels == 0:
		return "the shop has sold out of barrels"
	case verb == Drop && hand.Barrels == 0:
		return "Brody has no barrel to drop"
	case verb == Drop && !f.Map.Beside(hand.Cell, seamap.Dock):
		return "Brody must be beside a dock"
	case (verb == Close || verb == Look) && !f.Map.Beside(hand.Cell, seamap.Beach):
		return "Brody must be beside a beach"
	}
	return ""
}

func (f *Facts) refuseMove(a Action) string {
	if a.Via != seamap.Nowhere {
		if f.Stride(a.Member) == 1 {
			return f.refuseStride(a.Member)
		}
		if why := f.refuseStep(a.Member, a.Via); why != "" {
			return why
		}
	}
	return f.refuseStep(a.Member, a.Cell)
}

func (f *Facts) refuseStride(member Member) string {
	switch {
	case member != Brody && f.Twist.Kind == seamap.Fog:
		return "in fog a boat moves one step at a time"
	case f.Map.Rules.QuintSteps == 2:
		return "only a boat can move two steps at once"
	}
	return "only Hooper can move two steps at once"
}

func (f *Facts) refuseStep(member Member, cell seamap.Cell) string {
	switch terrain := f.Map.Terrain(cell); {
	case terrain == seamap.OffMap:
		return "that is the edge of the map"
	case member == Brody && terrain != seamap.Land:
		return "Brody will not go into the water"
	case member != Brody && terrain == seamap.Land:
		return "a boat cannot cross land"
	case f.Twist.At(seamap.Regatta, cell):
		return "the regatta has shut that water"
	}
	return ""
}
