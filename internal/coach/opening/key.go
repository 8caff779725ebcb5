// Package opening is the opening explorer: the engine's book, how it is made,
// and how an owner's games went. It knows positions by keys and moves by the
// positions that they lead to, so symmetries and transpositions need no more care.
package opening

import "slices"

// Board is a position with no history, which is quick to play through.
type Board interface {
	// After is the board that a legal move leads to.
	After(move string) Board
	// Picture is a letter for each cell and all else that matters, seen from the side to move.
	Picture() (ranks []string, rest string)
}

// key is the same for all eight turns and reflections of a position, and
// whichever seat is to move in it.
type key uint64

func keyOf(board Board) key {
	ranks, rest := board.Picture()
	var images [8]key
	last := len(ranks) - 1
	for r := range ranks {
		for f := range ranks {
			for i, letter := range [...]byte{
				ranks[r][f], ranks[r][last-f], ranks[last-r][f], ranks[last-r][last-f],
				ranks[f][r], ranks[f][last-r], ranks[last-f][r], ranks[last-f][last-r],
			} {
				images[i] = images[i].with(letter)
			}
		}
	}
	least := slices.Min(images[:])
	for _, letter := range []byte(rest) {
		least = least.with(letter)
	}
	return least
}

func (k key) with(letter byte) key {
	k = (k ^ key(letter)) * 0x9e3779b97f4a7c15
	return k ^ k>>32
}

// choice is the legal moves that lead to one position, or to its mirror images.
type choice struct {
	moves []string
	to    key
}

func choicesAmong(board Board, moves []string) (choices []choice) {
	for _, move := range moves {
		to := keyOf(board.After(move))
		if i := slices.IndexFunc(choices, func(c choice) bool { return c.to == to }); i >= 0 {
			choices[i].moves = append(choices[i].moves, move)
		} else {
			choices = append(choices, choice{[]string{move}, to})
		}
	}
	return choices
}
