package ataxx

import (
	"fmt"
	"strconv"
	"strings"

	"parlor/internal/game"
)

const (
	// OpenBoard is the usual start.
	OpenBoard = "x5o/7/7/7/7/7/o5x x 0 1"

	passText = "0000"
	// maxCounter bounds a move number that is read, far above any real game's.
	maxCounter = 1_000_000
)

var sideLetters = [2]string{"x", "o"}

// spellings has every pair of cells, since a view names hundreds.
var spellings = func() string {
	var all []byte
	for pair := range 64 * 64 {
		from, to := byte(pair/64), byte(pair%64)
		all = append(all, 'a'+from%8, '1'+from/8, 'a'+to%8, '1'+to/8)
	}
	return string(all)
}()

func spelling(from, to Cell) string { return spellings[4*(64*int(from&63)+int(to&63)):][:4] }

func (m Move) String() string {
	switch {
	case m == Pass:
		return passText
	case m.Jumps():
		return spelling(m.From(), m.To())
	default:
		return m.To().String()
	}
}

// parseMove reads a move's spelling. A step such as a7b6 keeps its parent, as
// if it were a jump.
func parseMove(text string) (Move, error) {
	if err := game.CheckLength("move", text); err != nil {
		return 0, err
	}
	word := strings.ToLower(strings.TrimSpace(text))
	if word == passText {
		return Pass, nil
	}
	if len(word) == 2 || len(word) == 4 {
		from, fromOK := parseCell(word[:2])
		to, toOK := parseCell(word[len(word)-2:])
		if fromOK && toOK && (len(word) == 2 || from != to) {
			return Jump(from, to), nil
		}
	}
	return 0, game.ErrNotAMove.Saying("%q is not a move: write a clone as b6 and a jump as a7c5, with files a to g and ranks 1 to 7", text)
}

func parseCell(word string) (Cell, bool) {
	file, rank := word[0]-'a', word[1]-'1'
	return CellAt(int(file), int(rank)), file < Size && rank < Size
}

func parseFEN(fen string) (state, error) {
	if err := game.CheckLength("position", fen); err != nil {
		return state{}, err
	}
	fields := ownLetters(strings.Fields(fen))
	if len(fields) < 2 || len(fields) > 4 {
		return state{}, fmt.Errorf("a position is a board, the side to move and up to two counters, like %q", OpenBoard)
	}
	pieces, empty, err := parseRanks(fields[0])
	if err != nil {
		return state{}, err
	}
	var turn game.Seat
	switch fields[1] {
	case "x":
	case "o":
		turn = game.Second
	default:
		return state{}, fmt.Errorf("the side to move is %q, but must be x or o", fields[1])
	}
	quiet, err := parseCounter(fields, 2, "count of turns since a clone", QuietLimit)
	if err != nil {
		return state{}, err
	}
	number, err := parseCounter(fields, 3, "move number", maxCounter)
	if err != nil {
		return state{}, err
	}
	pos := Position{Mine: pieces[turn], Theirs: pieces[turn.Other()], Empty: empty, Quiet: uint8(quiet)}
	return state{pos: pos, turn: turn, number: max(number, 1)}, nil
}

func parseCounter(fields []string, index int, name string, limit int) (int, error) {
	if index >= len(fields) {
		return 0, nil
	}
	value, err := strconv.Atoi(fields[index])
	if err != nil || value < 0 || value > limit {
		return 0, fmt.Errorf("the %s is %q, but must be a number from 0 to %d", name, fields[index], limit)
	}
	return value, nil
}

func parseRanks(board string) (pieces [2]Cells, empty Cells, err error) {
	rows := strings.Split(board, "/")
	if len(rows) != Size {
		return pieces, 0, fmt.Errorf("the board needs %d ranks between slashes, but has %d", Size, len(rows))
	}
	var blocked Cells
	for i, row := range rows {
		rank, file := Size-1-i, 0
		for _, letter := range row {
			cell := CellAt(file, rank).Set()
			switch {
			case letter == 'x':
				pieces[game.First] |= cell
			case letter == 'o':
				pieces[game.Second] |= cell
			case letter == '-':
				blocked |= cell
			case letter >= '1' && letter <= '9':
				file += int(letter - '1')
			default:
				return pieces, 0, fmt.Errorf("rank %d has %q, but a cell is x, o, - or a count of empty cells", rank+1, letter)
			}
			file++
		}
		if file != Size {
			return pieces, 0, fmt.Errorf("rank %d needs %d cells, but has %d", rank+1, Size, file)
		}
	}
	return pieces, AllCells &^ (pieces[0] | pieces[1] | blocked), nil
}

func (s state) fen() string {
	board := make([]byte, 0, Size*(Size+1))
	for _, row := range s.cells() {
		for _, content := range row {
			last := len(board) - 1
			switch {
			case content == Blocked:
				board = append(board, '-')
			case content != Empty:
				board = append(board, content...)
			case last >= 0 && board[last] >= '1' && board[last] < '7':
				board[last]++
			default:
				board = append(board, '1')
			}
		}
		board = append(board, '/')
	}
	return fmt.Sprintf("%s %s %d %d", board[:len(board)-1], sideLetters[s.turn], s.pos.Quiet, s.number)
}
