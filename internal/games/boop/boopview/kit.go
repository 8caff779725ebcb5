// Package boopview is Boop in a terminal: the quilt, its kittens and cats, and
// the ways to place one.
package boopview

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games/boop"
	"parlor/internal/tui/canvas"
	"parlor/internal/tui/view"
)

// Kit is Boop's.
var Kit = view.Kit{
	Blurb:    "Bounce kittens off the bed. Line up three cats.",
	Manual:   rules,
	Typing:   "A square, c3, places a kitten if you have one. k c3, cat c3 and K@c3 name the piece. A choice can follow: c3 b2c3d4.",
	Example:  example,
	Usual:    [2]string{"level:3", "level:3"},
	Faces:    portraits,
	Colours:  seatColours,
	Lid:      lid,
	Spell:    func(now game.View, typed string) string { return spell(boardOf(now), now.Turn, typed) },
	Print:    printBoard,
	Question: question,
	New:      func() view.View { return &quiltView{cursor: image.Pt(2, 3), piece: boop.Kitten} },
}

const example = "c3 or cat c3"

var seatColours = [2]canvas.Colour{
	canvas.Themed(0xffa04d, 0xb84e00, canvas.Red),
	canvas.Themed(0xb9bfde, 0x454d66, canvas.Default),
}

const rules = `# The aim
Line up three of your cats, across, down or diagonally. Having all eight cats on the bed wins too.
# A turn
Place a kitten or a cat from your hand on an empty square. It boops every piece that touches it, yours too, one square straight away. A piece that is booped over the edge goes back to its owner's hand.
A kitten cannot boop a cat. A piece with another right behind it stays put. A booped piece boops nothing.
# Growing up
You start with eight kittens. After the boop, three of your pieces in a row leave the bed and return to your hand as cats. If all eight of your pieces are on the bed, you may take any one instead. When there is a choice, you are asked.
Only the mover's rows count. A row that you boop your opponent into counts on their turn, if it still stands after their own boop.
# Draws
The same position three times is a draw, and so are 300 turns without a win.
# The quilt
The cursor sketches your piece. An arrow marks each piece that it would boop and ○ where that would land; an arrow with no ○ goes off the bed. ✦ marks a row of yours, and ! one that would count on your opponent's turn.`

func boardOf(now game.View) boop.Board { return now.Board.(boop.Board) }

var (
	punctuation = strings.NewReplacer(" ", "", "@", "", ":", "", ",", "", "-", "")
	placement   = regexp.MustCompile(`^(kitten|cat|k|c)?(?:on)?([a-z][0-9]+)((?:[a-z][0-9])*)$`)
	square      = regexp.MustCompile(`[a-z][0-9]`)
	onlySquares = regexp.MustCompile(`^([a-z][0-9])+$`)
	// wholeMove names its piece, or else has a row after its square.
	wholeMove = regexp.MustCompile(`^(kitten|cat|k|c)(on)?[a-z][0-9]|^([a-z][0-9]){4}$`)
)

func bare(typed string) string { return punctuation.Replace(strings.ToLower(typed)) }

// typedMove is what was typed, taken apart.
type typedMove struct {
	piece boop.Kind
	cell  string
	take  []string
}

func parse(board boop.Board, mover game.Seat, typed string) (typedMove, bool) {
	parts := placement.FindStringSubmatch(bare(typed))
	if parts == nil {
		return typedMove{}, false
	}
	w := typedMove{piece: boop.Kitten, cell: parts[2], take: squares(parts[3])}
	if strings.HasPrefix(parts[1], "c") || parts[1] == "" && board.Hands[mover].Kittens == 0 {
		w.piece = boop.Cat
	}
	return w, true
}

// squares are those that some text names, in the notation's order.
func squares(text string) []string {
	return slices.Sorted(slices.Values(square.FindAllString(strings.ToLower(text), -1)))
}

func (w typedMove) String() string {
	move := fmt.Sprintf("%s@%s", strings.ToUpper(string(w.piece[:1])), w.cell)
	if len(w.take) > 0 {
		move += ":" + strings.Join(w.take, "")
	}
	return move
}

func spell(board boop.Board, mover game.Seat, typed string) string {
	if w, ok := parse(board, mover, typed); ok {
		return w.String()
	}
	return typed
}
