package game

import "context"

// Divide is Perft one first move at a time, for a depth of 1 or more. It hands
// each move's count to visit, and gives up soon after ctx ends.
func (g Game) Divide(ctx context.Context, from State, depth int, visit func(move string, count uint64)) (total uint64, err error) {
	const quickDepth = 4
	for _, move := range from.Moves() {
		next, _, err := from.Play(move)
		if err != nil {
			return 0, err
		}
		var count uint64
		if depth-1 <= quickDepth {
			count, err = g.Perft(next, depth-1), ctx.Err()
		} else {
			count, err = g.Divide(ctx, next, depth-1, func(string, uint64) {})
		}
		if err != nil {
			return 0, err
		}
		visit(move, count)
		total += count
	}
	return total, nil
}
