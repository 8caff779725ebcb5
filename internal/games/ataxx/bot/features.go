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

	phases = 8
	stages = 4

	windowCorners ataxx.Cells = 0x00003f3f3f3f3f3f
)

var shape = nn.Shape{
	Game: "ataxx", Features: features, Banks: 1, Phases: phases, Stages: stages,
	Mirror: mirror, Traits: traits, MoveFeatures: moveFeatures,
	FirstStages: stages, FirstMoveFeatures: 2 * firstRoom,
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

// sight is the sets of cells that windows and gaps are made of. The kernel's
// generator, tools/asm/ataxx, goes by the order of its fields.
type sight struct {
	low, high, corners, mine, theirs, empty, myReach, theirReach, gaps ataxx.Cells
}

func (s *sight) take(p *ataxx.Position) {
	mine, theirs := p.Mine.Grown(), p.Theirs.Grown()
	s.low, s.high, s.corners = ^(p.Theirs | p.Empty), ^(p.Mine | p.Empty), windowCorners
	s.mine, s.theirs, s.empty = p.Mine, p.Theirs, p.Empty
	s.myReach, s.theirReach, s.gaps = mine.Grown(), theirs.Grown(), (mine|theirs)&p.Empty
}

// featureList has room for a position's features, and for a kernel to overrun them by a vector.
type featureList [128]nn.Feature

// of fills the list for a position.
func (list *featureList) of(p *ataxx.Position) []nn.Feature {
	var s sight
	s.take(p)
	listed := listPatterns(&s, list)
	var m measurement
	m.take(p)
	for i, reading := range &m {
		list[listed+i] = nn.Feature(firstMeasure + i*readings + int(reading))
	}
	return list[:listed+measures]
}

// listPatternsPortable lists the windows and the gaps where there is no faster way, and counts them.
func listPatternsPortable(s *sight, list *featureList) int {
	// Each byte of a column is the pattern of the window on that rank.
	const twoFiles, nextRank = 0x0303_0303_0303_0303, windowFiles * patterns
	for file := range windowFiles {
		pairs := s.low>>file&twoFiles | s.high>>file&twoFiles<<2
		column, first := pairs|pairs>>8<<4, nn.Feature(firstWindow+file*patterns)
		list[file] = first + nn.Feature(uint8(column))
		list[file+windowFiles] = first + nextRank + nn.Feature(uint8(column>>8))
		list[file+2*windowFiles] = first + 2*nextRank + nn.Feature(uint8(column>>16))
		list[file+3*windowFiles] = first + 3*nextRank + nn.Feature(uint8(column>>24))
		list[file+4*windowFiles] = first + 4*nextRank + nn.Feature(uint8(column>>32))
		list[file+5*windowFiles] = first + 5*nextRank + nn.Feature(uint8(column>>40))
	}
	listed := windows
	for rest := s.gaps; rest != 0; rest = rest.Rest() {
		cell := rest.First() & 63
		shelter := int(shelterOf[(cell.Near()&s.empty).Count()&15])
		list[listed] = gapBase[cell] + nn.Feature((shelter*grips+grip(cell, s.mine, s.myReach))*grips+grip(cell, s.theirs, s.theirReach))
		listed++
	}
	return listed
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
