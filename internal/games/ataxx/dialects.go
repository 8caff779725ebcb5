package ataxx

import (
	"fmt"
	"regexp"
	"strings"

	"parlor/internal/game"
	"parlor/internal/prose"
)

// Other programs' spellings are read, and never written. In libataxx Black moves
// first. In Fairy-Stockfish and pychess White does, and a piece is a P.
var (
	libataxxLetters = strings.NewReplacer("b", "x", "w", "o")
	fairyLetters    = strings.NewReplacer("P", "x", "p", "o", "*", "-")
	fairySides      = map[string]string{"w": "x", "b": "o"}
	// fairyMove is a clone, "P@b6", or a jump with as much of its start as tells it apart, "Pca5".
	fairyMove = regexp.MustCompile(`^p(?:@|([a-g]?)([1-7]?))([a-g][1-7])$`)
)

// ownLetters respells the fields of any program's FEN as ours.
func ownLetters(fields []string) []string {
	if len(fields) == 6 && fields[2] == "-" && fields[3] == "-" { // Chess's castling and en passant.
		fields = append(fields[:2], fields[4:]...)
	}
	if len(fields) < 2 {
		return fields
	}
	board, side := fields[0], strings.ToLower(fields[1])
	if strings.ContainsAny(board, "Pp") && fairySides[side] != "" {
		board, _, _ = strings.Cut(board, "[") // The pieces in hand never run out.
		fields[0], fields[1] = fairyLetters.Replace(board), fairySides[side]
		return fields
	}
	if fields[0], fields[1] = libataxxLetters.Replace(strings.ToLower(board)), side; len(side) == 1 {
		fields[1] = libataxxLetters.Replace(side)
	}
	return fields
}

// readMove takes our spelling of a move, or else Fairy-Stockfish's.
func (s state) readMove(text string) (Move, error) {
	move, err := parseMove(text)
	if err == nil || len(text) > game.MaxNotation {
		return move, err
	}
	word := strings.ToLower(strings.TrimSpace(text))
	if len(word) == 4 && word[:2] == word[2:] {
		word = "p" + word
	}
	parts := fairyMove.FindStringSubmatch(word)
	if parts == nil {
		return 0, err
	}
	to, _ := parseCell(parts[3])
	switch {
	case word[1] == '@':
		return Clone(to), nil
	case s.pos.Mine.Has(to) && s.pos.Reach(s.pos.Mine) == 0:
		return Pass, nil // A piece that moves to its own cell.
	case parts[1]+parts[2] == parts[3]:
		return 0, err
	}
	return s.jumpFrom(parts[1], parts[2], to)
}

// jumpFrom is the one jump to a cell from a file and a rank, which may be empty.
func (s state) jumpFrom(file, rank string, to Cell) (Move, error) {
	var (
		move  Move
		names []string
	)
	for jumpers := to.Far() & s.pos.Mine; jumpers != 0; jumpers = jumpers.Rest() {
		if from := jumpers.First().String(); strings.HasPrefix(from, file) && strings.HasSuffix(from, rank) {
			move = Jump(jumpers.First(), to)
			names = append(names, move.String())
		}
	}
	switch len(names) {
	case 0:
		return 0, fmt.Errorf("%s has no such piece that can jump to %s", seatNames[s.turn], to)
	case 1:
		return move, nil
	default:
		return 0, fmt.Errorf("more than one piece can jump to %s: play %s", to, prose.List(names, "or"))
	}
}
