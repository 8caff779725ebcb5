package bot

import (
	"parlor/internal/games/jaws/chart"
	"parlor/internal/games/jaws/hunt"
)

// listPosts values each cell in the member's reach as a place to wait.
func (p *planner) listPosts(f *hunt.Facts) {
	hand := f.Hands[p.member]
	p.posts = make([]post, 0, 48)
	for cell, steps := range f.Chart.Distances(hand.Cell) {
		if steps <= int16(hand.Actions)*p.stride {
			p.posts = append(p.posts, post{cell: chart.Cell(cell)})
		}
	}
	if p.member == hunt.Brody {
		p.postOnLand(f)
	} else {
		p.postAtSea(f)
	}
	for i := range p.posts {
		p.posts[i].worth[0] *= p.outlook.future
		p.posts[i].worth[1] *= p.outlook.future
	}
}

func (p *planner) postAtSea(f *hunt.Facts) {
	quint, hooper := f.Hands[hunt.Quint], f.Hands[hunt.Hooper]
	barrels := looseBarrels(f)
	if len(barrels) == 0 || (f.Round+1)%f.Crew.Restock == 0 {
		for _, dock := range f.Chart.Docks {
			barrels = append(barrels, dock.Cell)
		}
	}
	if p.member == hunt.Quint && hooper.Barrels > 0 {
		barrels = append(barrels, hooper.Cell)
	}
	for i := range p.posts {
		post := &p.posts[i]
		distances := f.Chart.Distances(post.cell)
		away := 0.0
		for beach, place := range f.Chart.Beaches {
			away += p.outlook.threat[beach] * float64(max(distances[place.Cell], 1))
		}
		_, toBarrel := nearest(f.Chart, post.cell, barrels)
		fetch := p.taste.fetch * float64(toBarrel)
		if p.member == hunt.Quint {
			post.worth = [2]float64{-p.taste.guard*away - fetch, -p.taste.guard * away}
			if p.outlook.ambush != nil {
				post.worth[1] += p.taste.ambush * p.outlook.ambush[post.cell]
			}
			continue
		}
		// Hooper runs errands for barrels mainly when Quint is short of them.
		need := p.barrelWorth(quint.Barrels) / p.taste.firstBarrel
		deliver := p.taste.deliver * float64(max(distances[quint.Cell], 1))
		post.worth = [2]float64{-p.taste.escort*away - need*p.taste.carried*fetch/2, -p.taste.escort*away - need*deliver}
	}
}

func (p *planner) postOnLand(f *hunt.Facts) {
	var docks []chart.Cell
	for _, dock := range f.Chart.Docks {
		around := dock.Cell.Around()
		docks = append(docks, around[:]...)
	}
	for i := range p.posts {
		post := &p.posts[i]
		away := 0.0
		for beach, place := range f.Chart.Beaches {
			around := place.Cell.Around()
			// A beach on another island is equally far from everywhere.
			if _, steps := nearest(f.Chart, post.cell, around[:]); steps != chart.Far {
				away += p.outlook.threat[beach] * float64(steps)
			}
		}
		_, toDock := nearest(f.Chart, post.cell, docks)
		post.worth = [2]float64{-p.taste.escort * away, -p.taste.escort*away - p.taste.deliver*float64(toDock)/2}
		if f.ShopBarrels > 0 {
			post.worth[0] -= p.taste.deliver * float64(f.Chart.Distances(f.Chart.Shop)[post.cell]) / 2
		}
	}
}
