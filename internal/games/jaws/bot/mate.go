package bot

import (
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/jaws/hunt"
)

// NewMate plays some of the crew beside people, as the tracker would. Until it is
// last it only brings Quint answers and barrels, and holds Quint's own fire.
func NewMate(roles []string, last bool, seed uint64) game.Player {
	return player{crew: mate{roles, last, seed}}
}

type mate struct {
	roles []string
	last  bool
	salt  uint64
}

func (m mate) Act(budget *Budget, f *hunt.Facts) hunt.Action {
	crew := planningCrew{weights: trackerWeights.suiting(f), outlook: track(f), salt: m.salt}
	return crew.nextOf(budget, f, m.last, func(member hunt.Member) bool {
		return slices.Contains(m.roles, member.String()) && (m.last || member != hunt.Quint)
	})[0]
}
