package jaws

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"parlor/internal/prose"
)

// String draws the map in plain text, a line a row, and then the tallies.
func (b Board) String() string {
	var out strings.Builder
	marks := b.marks()
	for row, terrain := range b.Map.Rows {
		fmt.Fprintf(&out, "%-2d", row+1)
		for column, mark := range terrain {
			if piece, ok := marks[fmt.Sprintf("%c%d", 'a'+column, row+1)]; ok {
				mark = piece
			}
			fmt.Fprintf(&out, " %c", mark)
		}
		out.WriteByte('\n')
	}
	out.WriteString("  ")
	for column := range b.Map.Width {
		fmt.Fprintf(&out, " %c", 'a'+column)
	}
	out.WriteString("\n" + b.key() + "\n")
	out.WriteString(strings.Join(b.tallies(), "\n"))
	return out.String()
}

// marks are the letters that cover the terrain. Later ones cover earlier.
func (b Board) marks() map[string]rune {
	marks := map[string]rune{}
	if b.Event != nil {
		for _, cell := range b.Event.Cells {
			marks[cell] = '*'
		}
	}
	if b.Shop != nil {
		marks[b.Shop.Cell] = '$'
	}
	for _, float := range b.Floating {
		marks[float.Cell] = 'o'
	}
	for i, member := range slices.Backward(b.Members) {
		marks[member.Cell] = rune("QHY"[i])
	}
	if b.Shark != nil {
		marks[b.Shark.Cell] = 'S'
	}
	return marks
}

func (b Board) key() string {
	key := []string{"~ water", "# land", "B beach", "D dock", "o barrel"}
	key = append(key, []string{"Q Quint", "H Hooper", "Y Brody  $ shop"}[:len(b.Members)]...)
	if b.Event != nil && len(b.Event.Cells) > 0 {
		key = append(key, "* marked")
	}
	if b.Shark != nil {
		key = append(key, "S shark")
	}
	return strings.Join(key, "  ")
}

func (b Board) tallies() []string {
	lines := []string{fmt.Sprintf("Map %s, round %d of %d: toll %d of %d, tags %d of %d",
		b.Map.Name, b.Round, b.Numbers.Rounds, b.Toll, b.Numbers.Kills, b.Tags, b.TagsToWin)}
	if b.Event != nil {
		lines = append(lines, b.Event.Title+": "+b.Event.Rule())
	}
	for _, beach := range b.Beaches {
		line := fmt.Sprintf("Beach %s (%s): %d swimming, %d eaten, %d saved", beach.Cell, beach.Name, beach.Swimmers, beach.Eaten, beach.Saved)
		if beach.Closed {
			line += ", closed"
		}
		if beach.Panic > 0 {
			line += ", in panic for " + prose.Count(beach.Panic, "more card")
		}
		lines = append(lines, line)
	}
	for _, dock := range b.Docks {
		lines = append(lines, fmt.Sprintf("Dock %s (%s): %s", dock.Cell, dock.Name, prose.Count(dock.Barrels, "barrel")))
	}
	if b.Shop != nil {
		lines = append(lines, fmt.Sprintf("Shop %s: %s", b.Shop.Cell, prose.Count(b.Shop.Barrels, "barrel")))
	}
	for _, float := range b.Floating {
		lines = append(lines, fmt.Sprintf("Afloat at %s: %s", float.Cell, prose.Count(float.Barrels, "barrel")))
	}
	for _, member := range b.Members {
		lines = append(lines, fmt.Sprintf("%s at %s: %s, %s left",
			member.Name, member.Cell, prose.Count(member.Barrels, "barrel"), prose.Count(member.ActionsLeft, "action")))
	}
	if b.Shark != nil && b.Shark.Cell != "" {
		lines = append(lines, "Shark at "+b.Shark.Cell)
	}
	if len(b.Powers) > 0 {
		lines = append(lines, b.powersLine())
	}
	return lines
}

// powersLine says which powers the shark has left, as far as the viewer knows.
func (b Board) powersLine() string {
	if b.Shark != nil {
		return "Powers left: " + cmp.Or(prose.List(b.Shark.Powers, "and"), "none")
	}
	var states []string
	for _, power := range b.Powers {
		states = append(states, power.ID+" "+map[string]string{"ready": "ready", "maybe": "perhaps used", "spent": "used"}[power.State])
	}
	return fmt.Sprintf("Powers, %d of %d used: %s", b.PowersUsed, len(b.Powers), strings.Join(states, ", "))
}
