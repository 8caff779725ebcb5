package bot

import (
	"math"
	"sync"

	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/seamap"
)

// hope is a rough chance of making some kills in the rounds left. Even a lost
// cause is worth a trifle more the nearer it comes, so the shark never gives up.
func hope(tags, rounds int, kills float64) float64 {
	row := &hopes()[tags][rounds]
	whole := min(int(kills), len(row)-2)
	part := min(kills-float64(whole), 1)
	return 0.999*(row[whole]*(1-part)+row[whole+1]*part) + 0.001*math.Exp(-kills/4)/float64(1+tags)
}

// hopeTable is by tags taken, rounds left and kills needed.
type hopeTable [hunt.TagsToWin + 1][seamap.MaxNumber + 1][seamap.MaxNumber + 2]float64

// hopes solves a sketch of the game in which each round finds the shark far from
// food, or feeding unwatched, or watched and so choosing how much to dare. That
// is what makes it bold when it is behind the clock.
var hopes = sync.OnceValue(func() *hopeTable {
	const starved, watched = 0.28, 0.55
	var table hopeTable
	for tags := hunt.TagsToWin - 1; tags >= 0; tags-- {
		for rounds := range table[tags] {
			row := &table[tags][rounds]
			row[0] = 1
			for kills := 1; rounds > 0 && kills < len(row); kills++ {
				after := func(eaten int, risk float64) float64 {
					if eaten >= kills {
						return 1
					}
					return (1-risk)*table[tags][rounds-1][kills-eaten] + risk*table[tags+1][rounds-1][kills-eaten]
				}
				row[kills] = starved*after(0, 0.02) + (1-starved-watched)*after(2, 0) +
					watched*max(after(0, 0.02), after(1, 0.25), after(2, 0.9))
			}
		}
	}
	return &table
})
