package tutor

import (
	"context"
	"fmt"
	"slices"

	"parlor/internal/coach"
	"parlor/internal/game"
	"parlor/internal/games/jaws"
	"parlor/internal/prose"
)

// Review sets each of Quint's shots beside the best that he could have taken
// on the same knowledge, even if he had since sailed out of its range.
func (Tutor) Review(ctx context.Context, state game.State, moves []string, progress func(done, total int)) (coach.Review, error) {
	review := coach.Review{Moves: []coach.Judgement{}}
	var best jaws.Shot
	for i, move := range moves {
		view := state.View(jaws.Crew)
		offered, err := jaws.Shots(view)
		if err != nil {
			return coach.Review{}, err
		}
		if len(offered) > 0 && offered[0].Chance > best.Chance {
			best = offered[0]
		}
		next, step, err := state.Play(move)
		if err != nil {
			return coach.Review{}, fmt.Errorf("move %d: %w", i+1, err)
		}
		events := step.Told[jaws.Crew].Events
		if len(events) > 1 && events[0].Kind == "fired" {
			taken := offered[slices.IndexFunc(offered, func(s jaws.Shot) bool { return s.Target == events[0].To })]
			if coach.Round(taken.Chance) >= coach.Round(best.Chance) {
				best = taken
			}
			review.Shots = append(review.Shots, coach.Shot{
				Ply: i + 1, Round: view.Board.(jaws.Board).Round, Move: step.Move, Hit: events[1].Kind == "tagged",
				Target: taken.Target, Chance: coach.Round(taken.Chance), BestTarget: best.Target, BestChance: coach.Round(best.Chance),
			})
		}
		if step.Revealed {
			best = jaws.Shot{}
		}
		if state = next; ctx.Err() != nil {
			return coach.Review{}, ctx.Err()
		}
		progress(i+1, len(moves))
	}
	review.Summary = summarise(review.Shots)
	return review, nil
}

func summarise(shots []coach.Shot) string {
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
