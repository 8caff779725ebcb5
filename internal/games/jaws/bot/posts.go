package bot

import (
	"parlor/internal/game"
	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/odds"
	"parlor/internal/games/jaws/seamap"
)

// listPosts values each cell in the member's reach as a place to wait.
func (p *planner) listPosts(f *hunt.Facts) {
	hand := f.Hands[p.member]
	p.posts = make([]post, 0, 48)
	for cell, steps := range f.Steps(hand.Cell) {
		if steps <= int16(hand.Actions)*p.stride {
			p.posts = append(p.posts, post{cell: seamap.Cell(cell)})
		}
	}
	if p.member == hunt.Brody {
		p.postOnLand(f)
	} else {
		p.postAtSea(f)
	}
	for i, post := range p.posts {
		luck := 0.0
		if p.weights.wander > 0 {
			luck = p.weights.wander * game.NewRand(p.salt+uint64(post.cell)).Float64()
		}
		p.posts[i].worth = [2]float64{post.worth[0]*p.outlook.future + luck, post.worth[1]*p.outlook.future + luck}
	}
}

func (p *planner) postAtSea(f *hunt.Facts) {
	quint, hooper := f.Hands[hunt.Quint], f.Hands[hunt.Hooper]
	barrels := odds.LooseBarrels(f)
	if len(barrels) == 0 || (f.Round+1)%f.Crew.Restock == 0 {
		for _, dock := range f.Map.Docks {
			barrels = append(barrels, dock.Cell)
		}
	}
	if p.member == hunt.Quint && hooper.Barrels > 0 {
		barrels = append(barrels, hooper.Cell)
	}
	for i := range p.posts {
		post := &p.posts[i]
		distances := f.Map.Distances(post.cell)
		away := 0.0
		for beach, place := range f.Map.Beaches {
			away += p.outlook.threat[beach] * float64(max(distances[place.Cell], 1))
		}
		_, toBarrel := odds.Nearest(distances, post.cell, barrels)
		fetch := p.weights.fetch * float64(toBarrel)
		if p.member == hunt.Quint {
			post.worth = [2]float64{-p.weights.guard*away - fetch, -p.weights.guard * away}
			if p.outlook.ambush != nil {
				post.worth[1] += p.weights.ambush * p.outlook.ambush[post.cell]
			}
			continue
		}
		// Hooper runs errands for barrels mainly when Quint is short of them.
		need := p.barrelWorth(quint.Barrels) / p.weights.firstBarrel
		deliver := p.weights.deliver * float64(max(distances[quint.Cell], 1))
		post.worth = [2]float64{-p.weights.escort*away - need*p.weights.carried*fetch/2, -p.weights.escort*away - need*deliver}
	}
}

func (p *planner) postOnLand(f *hunt.Facts) {
	var docks []seamap.Cell
	for _, dock := range f.Map.Docks {
		around := dock.Cell.Around()
		docks = append(docks, around[:]...)
	}
	for i := range p.posts {
		post := &p.posts[i]
		distances, away := f.Map.Distances(post.cell), 0.0
		for beach, place := range f.Map.Beaches {
			around := place.Cell.Around()
			// A beach on another island is equally far from everywhere.
			if _, steps := odds.Nearest(distances, post.cell, around[:]); steps != seamap.Far {
				away += p.outlook.threat[beach] * float64(steps)
			}
		}
		_, toDock := odds.Nearest(distances, post.cell, docks)
		post.worth = [2]float64{-p.weights.escort * away, -p.weights.escort*away - p.weights.deliver*float64(toDock)/2}
		if f.ShopBarrels > 0 {
			post.worth[0] -= p.weights.deliver * float64(f.Map.Distances(f.Map.Shop)[post.cell]) / 2
		}
	}
}
