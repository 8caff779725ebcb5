package workshop

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"parlor/internal/games/jaws/seamap"
)

// complete fills in whatever a draft lacks besides its rows.
func complete(d seamap.Draft, rng *rand.Rand) (seamap.Draft, error) {
	if _, problems := seamap.NewGrid(d.Rows); len(problems) > 0 {
		return d, errors.New(problems[0].String())
	}
	s := sketchOf(d.Rows)
	s.settle(d.Rules != nil, rng)
	d.Rows = s.rows()
	grid := s.grid()

	names := newNamer(rng)
	if d.Name == "" {
		d.Name = names.mapName(len(grid.Regions(grid.Where(seamap.Land))))
	}
	formerBeaches := d.Beaches
	d.Beaches = names.keep(d.Beaches, grid.Where(seamap.Beach))
	d.Docks = names.keep(d.Docks, grid.Where(seamap.Dock))
	names.fill(d.Beaches, beachWords)
	names.fill(d.Docks, dockWords)
	d.News = completeNews(&d, grid, formerBeaches, rng)
	usual := usualCrew
	if d.Rules != nil {
		mendRules(d.Rules)
		usual = seasonCrew
	}

	placeBoats(&d, grid)
	hasBrody := placeBrody(&d, grid)
	if len(d.Crews) == 0 {
		d.Crews = seamap.Crews{usual(grid, 1), usual(grid, 2)}
		if hasBrody {
			d.Crews = append(d.Crews, usual(grid, 3))
		}
	}
	for i, crew := range d.Crews {
		d.Crews[i].Mend(usual(grid, crew.Size))
	}
	return d, nil
}

// settle gives a map its beaches and docks, if it has none. Panic keeps some
// beaches empty, so a map with its own rules gets more.
func (s sketch) settle(season bool, rng *rand.Rand) {
	grid := s.grid()
	side := math.Sqrt(float64(grid.Width * grid.Height))
	beaches := side * 0.55
	if season {
		beaches = side * 0.65
	}
	for _, wanted := range []struct {
		kind  seamap.Terrain
		count int
	}{
		{seamap.Beach, min(max(int(beaches), 1), seamap.MaxBeaches)},
		{seamap.Dock, min(max(int(side/3.8), 1), seamap.MaxDocks)},
	} {
		if len(grid.Where(wanted.kind)) > 0 {
			continue
		}
		for range wanted.count {
			if cell := nextSite(grid, wanted.kind, rng); cell != seamap.Nowhere {
				s.paint(cell, wanted.kind)
				grid = s.grid()
			}
		}
	}
}

// nextSite picks a stretch of shore for a beach or a dock: the first of each on
// the main island, and the rest a good swim from their fellows.
func nextSite(grid *seamap.Grid, kind seamap.Terrain, rng *rand.Rand) seamap.Cell {
	// Beaches further apart than this would leave the shark starving between them.
	const spacing = 7
	islands := grid.Regions(grid.Where(seamap.Land))
	fellows, neighbours := stepsFrom(grid, grid.Where(kind)), stepsFrom(grid, grid.Where(seamap.Beach, seamap.Dock))
	site, best := seamap.Nowhere, math.Inf(-1)
	for _, cell := range grid.Where(seamap.Water) {
		island := slices.IndexFunc(islands, func(land []seamap.Cell) bool { return slices.ContainsFunc(land, cell.Adjacent) })
		if island < 0 || fellows[cell] == seamap.Far && island > 0 {
			continue
		}
		worth := 1.5*rng.Float64() + 2*float64(min(neighbours[cell], 3)) + float64(min(len(islands[island]), 5))
		if gap := float64(fellows[cell]); gap != seamap.Far {
			worth += min(gap, spacing+0.3*(gap-spacing))
		}
		for _, next := range cell.Around() {
			if grid.IsSea(next) {
				worth += 0.6
			}
		}
		if worth > best {
			site, best = cell, worth
		}
	}
	return site
}

// stepsFrom is, by Cell, the distance to the nearest of some cells.
func stepsFrom(grid *seamap.Grid, cells []seamap.Cell) []int16 {
	nearest := slices.Repeat([]int16{seamap.Far}, grid.Span())
	for _, from := range cells {
		for cell, steps := range grid.Flood(from) {
			nearest[cell] = min(nearest[cell], steps)
		}
	}
	return nearest
}

// locate is the named cell, or Nowhere, which is no terrain at all.
func locate(name string) seamap.Cell {
	cell, _ := seamap.ParseCell(name)
	return cell
}

func placeBoats(d *seamap.Draft, grid *seamap.Grid) {
	docks := grid.Where(seamap.Dock)
	if len(docks) == 0 {
		return
	}
	if !grid.IsSea(locate(d.Starts.Quint)) {
		d.Starts.Quint = docks[len(docks)-1].String()
	}
	if !grid.IsSea(locate(d.Starts.Hooper)) {
		d.Starts.Hooper = docks[0].String()
	}
}

// placeBrody finds Brody and the shop an island with a beach and a dock, and
// reports whether there is one.
func placeBrody(d *seamap.Draft, grid *seamap.Grid) bool {
	homes := slices.DeleteFunc(grid.Regions(grid.Where(seamap.Land)), func(island []seamap.Cell) bool {
		has := func(kind seamap.Terrain) bool {
			return slices.ContainsFunc(island, func(cell seamap.Cell) bool { return grid.Beside(cell, kind) })
		}
		return !has(seamap.Beach) || !has(seamap.Dock)
	})
	if len(homes) == 0 {
		return false
	}
	home := homes[0]
	for _, chosen := range []string{d.Starts.Brody, d.Shop} {
		if i := slices.IndexFunc(homes, func(island []seamap.Cell) bool { return slices.Contains(island, locate(chosen)) }); i >= 0 {
			home = homes[i]
		}
	}
	if !slices.Contains(home, locate(d.Shop)) {
		d.Shop = townCentre(grid, home).String()
	}
	if !slices.Contains(home, locate(d.Starts.Brody)) {
		d.Starts.Brody = d.Shop
	}
	return true
}

// townCentre is the cell of an island with the shortest walks to its beaches
// and docks, long walks counting most.
func townCentre(grid *seamap.Grid, island []seamap.Cell) seamap.Cell {
	walks := make([]int, grid.Span())
	for _, cell := range island {
		if grid.Beside(cell, seamap.Beach) || grid.Beside(cell, seamap.Dock) {
			for to, steps := range grid.Flood(cell) {
				walks[to] += int(steps) * int(steps)
			}
		}
	}
	return slices.MinFunc(island, func(a, b seamap.Cell) int { return walks[a] - walks[b] })
}
