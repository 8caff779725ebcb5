package tutor

import (
	"fmt"
	"slices"

	"parlor/internal/coach"
	"parlor/internal/game"
	"parlor/internal/games/jaws"
	"parlor/internal/games/jaws/hunt"
	"parlor/internal/prose"
)

// weighShot sets a shot of Quint's beside the best that he could have taken on
// the same knowledge, even if he had since sailed out of its range.
func (r *reviewer) weighShot(view game.View, action hunt.Action, step game.Step, ply int) error {
	offered, err := jaws.Shots(view)
	if len(offered) > 0 && offered[0].Chance > r.bestShot.Chance {
		r.bestShot = offered[0]
	}
	if err != nil || action.Verb != hunt.Fire {
		return err
	}
	taken, best := offered[slices.IndexFunc(offered, func(s jaws.Shot) bool { return s.Target == action.Cell.String() })], r.bestShot
	if coach.Round(taken.Chance) >= coach.Round(best.Chance) {
		best = taken
	}
	r.Shots = append(r.Shots, coach.Shot{
		Ply: ply, Round: r.from.Round, Move: step.Move, Hit: step.Told[jaws.Crew].Events[1].Kind == "tagged",
		Target: taken.Target, Chance: coach.Round(taken.Chance), BestTarget: best.Target, BestChance: coach.Round(best.Chance),
	})
	return nil
}

func summariseShots(shots []coach.Shot) string {
	if len(shots) == 0 {
		return "Quint never fired."
	}
	var hits, best int
	for _, shot := range shots {
		if shot.Hit {
			hits++
		}
		if shot.Chance > 0 && shot.Chance >= shot.BestChance {
			best++
		}
	}
	return fmt.Sprintf("Quint fired %s: %d hit, and %d had the best chance on offer.", prose.Count(len(shots), "shot"), hits, best)
}
