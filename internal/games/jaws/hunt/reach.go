package hunt

import "parlor/internal/games/jaws/seamap"

// Stride is the most steps that a member takes in one move this round.
func (f *Facts) Stride(member Member) int16 {
	switch {
	case member == Brody || f.Twist.Kind == seamap.Fog:
		return 1
	case member == Quint:
		return int16(f.Map.Rules.QuintSteps)
	}
	return 2
}

// Steps gives, by Cell, how far one of the crew has to go from a cell this round.
func (f *Facts) Steps(from seamap.Cell) []int16 { return f.Map.Detours(from, f.Twist) }

// Range is how many steps away Quint can hit with some actions, the last of
// which is the shot. With none it is negative.
func (f *Facts) Range(actions int8) int16 {
	if actions < 1 {
		return -1
	}
	return int16(actions-1)*f.Stride(Quint) + 1
}

// InRange reports whether Quint, on a cell with some actions, can fire at a target.
func (f *Facts) InRange(from seamap.Cell, actions int8, target seamap.Cell) bool {
	return f.Steps(from)[target] <= f.Range(actions) && !f.Twist.At(seamap.Regatta, target)
}

// Towards is a member's next move on a shortest way to a goal that he can reach.
func (f *Facts) Towards(member Member, goal seamap.Cell) Action {
	steps := f.Steps(goal)
	step := func(from seamap.Cell) seamap.Cell {
		best := from
		for _, next := range from.Around() {
			if steps[next] < steps[best] {
				best = next
			}
		}
		return best
	}
	move := Action{Member: member, Verb: Move, Cell: step(f.Hands[member].Cell)}
	if f.Stride(member) == 2 && move.Cell != goal {
		move.Via, move.Cell = move.Cell, step(move.Cell)
	}
	return move
}
