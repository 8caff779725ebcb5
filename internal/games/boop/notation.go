package boop

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"parlor/internal/game"
	"parlor/internal/prose"
)

// seatLetters are the seats' names in a position.
var seatLetters = [2]string{"x", "o"}

// String is the position's notation: "6/6/6/2x3/6/6 o 0 0".
func (p Position) String() string {
	text := make([]byte, 0, 48)
	for rank := Size - 1; rank >= 0; rank-- {
		for file := range Size {
			last := len(text) - 1
			switch space := p.space(SquareAt(file, rank)); {
			case !space.Empty:
				text = append(text, space.letter())
			case last >= 0 && text[last] >= '1' && text[last] < '0'+Size:
				text[last]++
			default:
				text = append(text, '1')
			}
		}
		if rank > 0 {
			text = append(text, '/')
		}
	}
	return fmt.Sprintf("%s %s %d %d", text, seatLetters[p.Turn()], p.Hand(game.First).Cats, p.Hand(game.Second).Cats)
}

// ParsePosition reads and validates a position's notation.
func ParsePosition(text string) (Position, error) {
	if err := game.CheckLength("position", text); err != nil {
		return Position{}, err
	}
	fields := strings.Fields(text)
	if len(fields) != 4 {
		return Position{}, fmt.Errorf("a position is the board, the player to move and the cats in each hand, like %q, not %q",
			Position{}, text)
	}
	// The position is read as if x were to move, and turned round at the end.
	p, err := parseBoard(fields[0])
	if err != nil {
		return Position{}, err
	}
	for seat, cats := range []*uint8{&p.MyCatsInHand, &p.TheirCatsInHand} {
		field := fields[2+seat]
		if len(field) != 1 || field[0] < '0' || field[0] > '0'+PiecesEach {
			return Position{}, fmt.Errorf("the cats in %s's hand must be 0 to %d, not %q", seatLetters[seat], PiecesEach, field)
		}
		*cats = field[0] - '0'
	}
	switch fields[1] {
	case seatLetters[game.First]:
	case seatLetters[game.Second]:
		p = p.Pass()
	default:
		return Position{}, fmt.Errorf("the player to move must be x or o, not %q", fields[1])
	}
	return p, p.validate()
}

func parseBoard(text string) (Position, error) {
	var p Position
	ranks := strings.Split(text, "/")
	if len(ranks) != Size {
		return p, fmt.Errorf("the board needs %d ranks, not %d", Size, len(ranks))
	}
	for i, letters := range ranks {
		rank, file, afterDigit := Size-1-i, 0, false
		for _, letter := range letters {
			isDigit := letter >= '1' && letter <= '9'
			switch {
			case isDigit && afterDigit:
				return p, fmt.Errorf("rank %d has two digits together", rank+1)
			case isDigit:
				file += int(letter - '0')
			case strings.ContainsRune("xXoO", letter):
				p.put(letter, SquareAt(file, rank))
				file++
			default:
				return p, fmt.Errorf("rank %d has %q, which is not x, X, o, O or a count of empty squares", rank+1, letter)
			}
			afterDigit = isDigit
		}
		if file != Size {
			return p, fmt.Errorf("rank %d needs %d squares, not %d", rank+1, Size, file)
		}
	}
	return p, nil
}

func (p *Position) put(letter rune, at Square) {
	if letter == 'x' || letter == 'X' {
		p.Mine |= at.Bit()
	} else {
		p.Theirs |= at.Bit()
	}
	if letter == 'X' || letter == 'O' {
		p.Cats |= at.Bit()
	}
}

func (p Position) validate() error {
	for _, seat := range game.BothSeats() {
		if p.Hand(seat).Kittens < 0 {
			return fmt.Errorf("%s has more than %d pieces", seatLetters[seat], PiecesEach)
		}
		if p.Pieces(seat).Count() == PiecesEach && (seat == p.Turn() || !p.Won()) {
			return fmt.Errorf("%s has all %d pieces on the board without having won", seatLetters[seat], PiecesEach)
		}
	}
	return nil
}

// String is the move's notation: "K@c3", "C@c3:b2c3d4".
func (m Move) String() string {
	text := "K@"
	if m.IsCat() {
		text = "C@"
	}
	text += m.Square().String()
	if chosen := m.chosen(); chosen != 0 {
		text += ":" + strings.Join(chosen.cells(), "")
	}
	return text
}

var moveSyntax = regexp.MustCompile(`^([kc])@([a-z][0-9]+)(?::((?:[a-z][0-9])+))?$`)

// ParseMove finds the legal move with a spelling, in any case, or says in a
// player's words why there is none.
func (p Position) ParseMove(text string) (Move, error) {
	if err := game.CheckLength("move", text); err != nil {
		return 0, err
	}
	if p.Won() {
		return 0, game.ErrOver
	}
	parts := moveSyntax.FindStringSubmatch(strings.ToLower(strings.TrimSpace(text)))
	if parts == nil {
		return 0, game.ErrNotAMove.Saying("%q is not a move: write K@c3 to place a kitten on c3, or C@c3 for a cat", text)
	}
	placement, err := p.parsePlacement(parts[1] == "c", parts[2])
	if err != nil {
		return 0, err
	}
	spelling := placement.String()
	if parts[3] != "" {
		spelling += ":" + parts[3]
	}
	var options []string
	var buffer [MaxMoves]Move
	for _, m := range p.AppendMoves(buffer[:0]) {
		if m.Placement() != placement.Placement() {
			continue
		}
		if m.String() == spelling {
			return m, nil
		}
		options = append(options, m.String())
	}
	switch {
	case len(options) == 1:
		return 0, fmt.Errorf("there is nothing to choose after %s: leave out \":%s\"", placement, parts[3])
	case parts[3] == "":
		return 0, fmt.Errorf("after %s you must choose what to take off the bed: %s", placement, prose.List(options, "or"))
	default:
		return 0, fmt.Errorf("you cannot take %s after %s: play %s", parts[3], placement, prose.List(options, "or"))
	}
}

func (p Position) parsePlacement(cat bool, cell string) (Move, error) {
	if len(cell) != 2 || cell[0] >= 'a'+Size || cell[1] < '1' || cell[1] > '0'+Size {
		return 0, fmt.Errorf("%s is not on the bed, which runs from a1 to f6", cell)
	}
	at, hand := SquareAt(int(cell[0]-'a'), int(cell[1]-'1')), p.Hand(p.Turn())
	switch space := p.space(at); {
	case !space.Empty:
		return 0, fmt.Errorf("there is already a %s on %s", space.Kind, at)
	case cat && hand.Cats == 0:
		return 0, errors.New("you have no cat in hand: line up three pieces to raise some")
	case cat:
		return catMove | Move(at), nil
	case hand.Kittens == 0:
		return 0, errors.New("you have no kitten in hand: place a cat")
	default:
		return Move(at), nil
	}
}
