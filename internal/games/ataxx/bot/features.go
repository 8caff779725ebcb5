package bot

import (
	"parlor/internal/engine/nn"
	"parlor/internal/games/ataxx"
)

// The network sees three kinds of feature:
//
//   - a window: what the four cells of a 2 x 2 square hold, blocked ones included;
//   - a gap: an empty cell beside a piece, with each side's grip on it and its shelter;
//   - a measure of the whole board, such as the lead or the best exchange on offer.
const (
	cells       = ataxx.Size * ataxx.Size
	windowFiles = ataxx.Size - 1
	windows     = windowFiles * windowFiles
	// A window's pattern has four bits for each of its ranks: two for the cells
	// that are mine or blocked, then two for those that are theirs or blocked.
	patterns = 256
	// A side's grip is 0 if it cannot reach the cell, 1 if it can only jump
	// there, and otherwise one more than its pieces beside the cell, up to 7.
	grips = 8
	// A gap's shelter tells whether it has no empty neighbour, one, a few or many.
	shelters = 4
	gapKinds = shelters * grips * grips

	firstWindow  = 1
	firstGap     = firstWindow + windows*patterns
	firstMeasure = firstGap + cells*gapKinds
	features     = firstMeasure + measures*readings

	// A window's slot is its lowest cell, and a gap's is its cell plus gapSlots.
	// The measures use the slots of the spare file.
	gapSlots = 64

	phases = 8
	stages = 4

	windowCorners ataxx.Cells = 0x00003f3f3f3f3f3f
)

var shape = nn.Shape{
	Game: "ataxx", Features: features, Banks: 1, Phases: phases, Stages: stages,
	Mirror: mirror, Traits: traits, MoveFeatures: moveFeatures,
}

var phaseOf = func() (table [64]uint8) {
	for empties := range table {
		for _, start := range [phases - 1]int{3, 6, 10, 15, 21, 28, 35} {
			if empties >= start {
				table[empties]++
			}
		}
	}
	return table
}()

func phase(p *ataxx.Position) int { return int(phaseOf[p.Empty.Count()&63]) }

// encoder keeps an accumulator in step with the positions that it is shown.
type encoder struct {
	nn.Accumulator
	// last has no cells at all before the first update.
	last ataxx.Position
	// gaps and the two reaches are those of last.
	gaps, myReach, theirReach ataxx.Cells
}

// updatePortable is update where there is no faster one.
func (e *encoder) updatePortable(p *ataxx.Position) {
	changed := (p.Mine ^ e.last.Mine) | (p.Theirs ^ e.last.Theirs) | (p.Empty ^ e.last.Empty)
	if e.last.Mine == 0 {
		changed = ataxx.AllCells
	}
	e.last = *p

	low, high := ^(p.Theirs | p.Empty), ^(p.Mine | p.Empty)
	touched := changed | changed>>1
	for rest := (touched | touched>>8) & windowCorners; rest != 0; rest = rest.Rest() {
		corner := rest.First() & 63
		ranks := low>>corner&0x303 | high>>corner&0x303<<2
		e.Set(int(corner), windowBase[corner]+nn.Feature(uint8(ranks|ranks>>4)))
	}

	mine, theirs := p.Mine.Grown(), p.Theirs.Grown()
	gaps, myReach, theirReach := (mine|theirs)&p.Empty, mine.Grown(), theirs.Grown()
	stale := changed.Grown() | (myReach ^ e.myReach) | (theirReach ^ e.theirReach)
	for rest := e.gaps &^ gaps; rest != 0; rest = rest.Rest() {
		e.Set(gapSlots+int(rest.First()), 0)
	}
	for rest := gaps & stale; rest != 0; rest = rest.Rest() {
		cell := rest.First() & 63
		shelter := int(shelterOf[(cell.Near()&p.Empty).Count()&15])
		e.Set(gapSlots+int(cell), gapBase[cell]+nn.Feature((shelter*grips+grip(cell, p.Mine, myReach))*grips+grip(cell, p.Theirs, theirReach)))
	}
	e.gaps, e.myReach, e.theirReach = gaps, myReach, theirReach

	var m measurement
	m.take(p)
	for i, reading := range &m {
		e.Set(measured(i, reading))
	}
}

func measured(measure int, reading uint8) (slot int, f nn.Feature) {
	return 8*measure + ataxx.Size, nn.Feature(firstMeasure + measure*readings + int(reading))
}

func grip(cell ataxx.Cell, pieces, reach ataxx.Cells) int {
	return min((cell.Near()&pieces).Count()+int(reach>>(cell&63)&1), grips-1)
}

var shelterOf = [16]uint8{0, 1, 2, 2, 3, 3, 3, 3, 3}

// windowBase and gapBase are the first feature of each cell.
var windowBase, gapBase = func() (window, gap [64]nn.Feature) {
	for rest := ataxx.AllCells; rest != 0; rest = rest.Rest() {
		cell := rest.First()
		window[cell] = nn.Feature(firstWindow + (cell.Rank()*windowFiles+cell.File())*patterns)
		gap[cell] = nn.Feature(firstGap + (cell.Rank()*ataxx.Size+cell.File())*gapKinds)
	}
	return window, gap
}()

// patternShift is where a pattern keeps the low bit of one of its cells. The
// high bit is two further on.
func patternShift(file, rank int) int { return file + 4*rank }

func mirror(f nn.Feature, symmetry int) nn.Feature {
	switch {
	case f < firstGap:
		window, pattern := int(f-firstWindow)/patterns, int(f-firstWindow)%patterns
		turned := 0
		for i := range 4 {
			turned |= pattern >> patternShift(i%2, i/2) & 0b101 << patternShift(nn.Turn(i%2, i/2, 2, symmetry))
		}
		return windowBase[ataxx.CellAt(nn.Turn(window%windowFiles, window/windowFiles, windowFiles, symmetry))] + nn.Feature(turned)
	case f < firstMeasure:
		cell, kind := int(f-firstGap)/gapKinds, (f-firstGap)%gapKinds
		return gapBase[ataxx.CellAt(nn.Turn(cell%ataxx.Size, cell/ataxx.Size, ataxx.Size, symmetry))] + kind
	default:
		return f
	}
}

// traits are a window's pattern wherever it is and the content of each of its
// cells, and a gap's kind wherever it is, its grips, each grip alone and its shelter.
func traits(f nn.Feature) []int {
	const (
		contents     = 0b101 + 1
		firstContent = patterns
		firstKind    = firstContent + cells*contents
		firstGrips   = firstKind + gapKinds
		firstGrip    = firstGrips + cells*grips*grips
		firstShelter = firstGrip + 2*cells*grips
	)
	switch {
	case f < firstGap:
		window, pattern := int(f-firstWindow)/patterns, int(f-firstWindow)%patterns
		list := []int{pattern}
		for i := range 4 {
			cell := (window/windowFiles+i/2)*ataxx.Size + window%windowFiles + i%2
			if content := pattern >> patternShift(i%2, i/2) & 0b101; content != 0 {
				list = append(list, firstContent+cell*contents+content)
			}
		}
		return list
	case f < firstMeasure:
		cell, kind := int(f-firstGap)/gapKinds, int(f-firstGap)%gapKinds
		shelter, mine, theirs := kind/grips/grips, kind/grips%grips, kind%grips
		return []int{
			firstKind + kind, firstGrips + (cell*grips+mine)*grips + theirs,
			firstGrip + 2*cell*grips + mine, firstGrip + (2*cell+1)*grips + theirs, firstShelter + cell*shelters + shelter,
		}
	default:
		return nil
	}
}
