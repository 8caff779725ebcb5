package levels

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games/ataxx"
)

const size = ataxx.Size

// cell is a number in a level file.
type cell int

const (
	empty   cell = 0
	teamA   cell = 1
	teamB   cell = 2
	blocked cell = 9
)

var (
	cellOf     = map[ataxx.Content]cell{ataxx.Empty: empty, ataxx.X: teamA, ataxx.O: teamB, ataxx.Blocked: blocked}
	fenLetters = map[cell]string{teamA: "x", teamB: "o", blocked: "-"}
)

// board has rank 7 first, as a file has.
type board [size][size]cell

// centred puts a smaller board among blocked cells. An odd cell goes right and below.
func centred(rows [][]cell) board {
	var b board
	for r := range b {
		for c := range b[r] {
			b[r][c] = blocked
		}
	}
	for r, row := range rows {
		copy(b[(size-len(rows))/2+r][(size-len(row))/2:], row)
	}
	return b
}

// boardOf reads a level's FEN.
func boardOf(fen string) (board, error) {
	var b board
	if fen == "" {
		return b, errors.New("the level has no board")
	}
	state, err := ataxx.Rules{}.Start(game.Setup{Position: fen})
	if err != nil {
		return b, err
	}
	picture := state.View(game.Spectator).Board.(ataxx.Board)
	if state.Turn() != game.First || picture.Quiet != 0 || picture.MoveNumber != 1 {
		return b, errors.New("a level must begin at move 1, with Coral to move")
	}
	for r, row := range picture.Cells {
		for c, content := range row {
			b[r][c] = cellOf[content]
		}
	}
	return b, nil
}

func (b board) fen() string {
	ranks := make([]string, size)
	for r, row := range b {
		gap := 0
		for c, content := range row {
			if content != empty {
				ranks[r] += fenLetters[content]
			} else if gap++; c == size-1 || row[c+1] != empty {
				ranks[r] += strconv.Itoa(gap)
				gap = 0
			}
		}
	}
	return strings.Join(ranks, "/") + " x 0 1"
}

func (b board) cells(content cell) ataxx.Cells {
	var set ataxx.Cells
	for r, row := range b {
		for c := range row {
			if row[c] == content {
				set |= ataxx.CellAt(c, size-1-r).Set()
			}
		}
	}
	return set
}

// faults are what makes a board unplayable.
func (b board) faults() []string {
	var faults []string
	position := ataxx.Position{Empty: b.cells(empty)}
	for i, team := range (ataxx.Rules{}).Info().Seats {
		switch pieces := b.cells(teamA + cell(i)); {
		case pieces == 0:
			faults = append(faults, team+" has no piece")
		case position.Reach(pieces) == 0:
			faults = append(faults, fmt.Sprintf("%s has no move: no cell within two of %s is empty", team, pieces.First()))
		}
	}
	return faults
}

// warnings are what makes a board unfair.
func (b board) warnings() []string {
	first, second := b.cells(teamA).Count(), b.cells(teamB).Count()
	if first == second || first == 0 || second == 0 {
		return nil
	}
	return []string{fmt.Sprintf("the sides are unequal: Coral has %d and Cyan has %d", first, second)}
}
