package workshop

import (
	"math"
	"math/rand/v2"
	"slices"

	"parlor/internal/games/jaws/seamap"
)

// sketch is a map's rows while they are being drawn.
type sketch [][]byte

func sketchOf(rows []string) sketch {
	s := make(sketch, len(rows))
	for i, row := range rows {
		s[i] = []byte(row)
	}
	return s
}

func (s sketch) paint(cell seamap.Cell, terrain seamap.Terrain) {
	s[cell.Row()][cell.Column()] = byte(terrain)
}

func (s sketch) rows() []string {
	rows := make([]string, len(s))
	for i, row := range s {
		rows[i] = string(row)
	}
	return rows
}

func (s sketch) grid() *seamap.Grid {
	// A sketch is always a rectangle of terrain, of a size that was checked.
	grid, _ := seamap.NewGrid(s.rows())
	return &grid
}

// hill is a lobed oval of high ground.
type hill struct {
	x, y, size, stretch, tilt float64
	// lobes are the depths and turns of ripples round its shore, which make
	// headlands and coves.
	lobes [4]struct{ depth, turn float64 }
}

// height is 1 at the top of the hill, and about 0 at its shore.
func (h hill) height(x, y float64) float64 {
	sin, cos := math.Sincos(h.tilt)
	along := ((x-h.x)*cos + (y-h.y)*sin) / h.stretch
	across := ((y-h.y)*cos - (x-h.x)*sin) * h.stretch
	bearing, radius := math.Atan2(across, along), h.size
	for i, lobe := range h.lobes {
		radius += h.size * lobe.depth * math.Sin(float64(i+2)*bearing+lobe.turn)
	}
	return 1 - math.Hypot(along, across)/radius
}

// raiseHills spreads out a few hills that together cover a share of the map.
func raiseHills(rng *rand.Rand, width, height, share float64) []hill {
	area := width * height
	hills := make([]hill, 1+int(area/220)+rng.IntN(min(3, 1+int(area/70))))
	for i := range hills {
		h := hill{
			size:    math.Sqrt(area*share/float64(len(hills))/math.Pi) * (0.85 + 0.35*rng.Float64()),
			stretch: 1 + 0.35*rng.Float64(),
			tilt:    (rng.Float64() - 0.5) * math.Pi * min(width, height) / max(width, height),
		}
		if height > width {
			h.tilt += math.Pi / 2
		}
		for lobe := range h.lobes {
			h.lobes[lobe].depth, h.lobes[lobe].turn = 0.2*rng.Float64(), 2*math.Pi*rng.Float64()
		}
		// Of a few places well clear of the edges, it takes the loneliest.
		marginX, marginY, room := min(h.size+1, (width-1)/2), min(h.size+1, (height-1)/2), -1.0
		for range 8 {
			x, y := marginX+rng.Float64()*(width-1-2*marginX), marginY+rng.Float64()*(height-1-2*marginY)
			gap := math.Inf(1)
			for _, other := range hills[:i] {
				gap = min(gap, math.Hypot(x-other.x, y-other.y))
			}
			if gap > room {
				h.x, h.y, room = x, y, gap
			}
		}
		hills[i] = h
	}
	return hills
}

// raiseLand draws islands, and on some maps a mainland along the north.
func raiseLand(rng *rand.Rand, width, height int) []string {
	coast := make([]int, width)
	if height >= 7 && rng.IntN(3) == 0 || height < 5 && rng.IntN(2) == 0 {
		turn, wave := 2*math.Pi*rng.Float64(), 0.5+0.4*rng.Float64()
		for x := range coast {
			swell := math.Sin(turn+wave*float64(x)) + 0.6*math.Sin(2*turn+0.37*wave*float64(x))
			coast[x] = 1 + int((1.6+swell)*float64(height)/15)
		}
	}
	offshore := slices.Min(coast)
	hills := raiseHills(rng, float64(width), float64(height-offshore), 0.27-0.08*float64(min(offshore, 1)))
	s := make(sketch, height)
	for y := range s {
		s[y] = slices.Repeat([]byte{byte(seamap.Water)}, width)
		for x := range width {
			hasMoat := x > 0 && x < width-1 && y > coast[x] && y < height-1
			if y < coast[x] || hasMoat && onIsland(hills, float64(x), float64(y-offshore)) {
				s[y][x] = byte(seamap.Land)
			}
		}
	}
	s.scatterRocks(rng)
	s.smooth()
	return s.rows()
}

// onIsland leaves a strait where two hills would run together.
func onIsland(hills []hill, x, y float64) bool {
	highest, second := math.Inf(-1), math.Inf(-1)
	for _, h := range hills {
		height := h.height(x, y) * h.size
		highest, second = max(highest, height), max(second, min(highest, height))
	}
	return highest > 0 && highest-second > 1.5
}

// scatterRocks breaks up wide stretches of open water.
func (s sketch) scatterRocks(rng *rand.Rand) {
	width, height := len(s[0]), len(s)
	for range width * height / 45 {
		x, y := 1+rng.IntN(width-2), 1+rng.IntN(height-2)
		open := true
		for _, row := range s[max(y-2, 0):min(y+3, height)] {
			open = open && !slices.Contains(row[max(x-2, 0):min(x+3, width)], byte(seamap.Land))
		}
		if open {
			s[y][x] = byte(seamap.Land)
			s[min(y+rng.IntN(2), height-2)][x] = byte(seamap.Land)
		}
	}
}

// smooth joins land that touches only at a corner, and fills in lakes.
func (s sketch) smooth() {
	const land = byte(seamap.Land)
	for y := 1; y < len(s); y++ {
		for x := 1; x < len(s[y]); x++ {
			if s[y-1][x-1] == s[y][x] && s[y-1][x] == s[y][x-1] && s[y][x] != s[y][x-1] {
				s[y][x], s[y][x-1] = land, land
			}
		}
	}
	grid := s.grid()
	for i, lake := range grid.Regions(grid.Sea()) {
		for _, cell := range lake {
			if i > 0 {
				s.paint(cell, seamap.Land)
			}
		}
	}
}
