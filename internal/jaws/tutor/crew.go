package tutor

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"parlor/internal/coach"
	"parlor/internal/game"
	"parlor/internal/jaws"
	"parlor/internal/jaws/bot"
	"parlor/internal/jaws/chart"
	"parlor/internal/jaws/hunt"
)

func crewHint(ctx context.Context, view game.View, f hunt.Facts) coach.Hint {
	crew := bot.BestCrew(game.Lots(uint64(f.Round)))
	action := crew.Act(ctx, &f)
	hint := coach.Hint{Move: f.Spell(action), Cells: []string{}}
	if action.Verb == hunt.End {
		hint.Look = coach.Look{Cells: []string{}, Text: whereabouts(&f) + " Ask what is left to gain this round."}
		hint.Text, hint.Reason = "End the turn.", "The search found nothing more to gain this round."
		return hint
	}

	name, here := action.Member.Name(), f.Hands[action.Member].Cell
	hint.Cells = slices.Compact([]string{here.String(), action.Cell.String()})
	hint.Text = fmt.Sprintf("%s should %s.", name, deed(&f, action))
	then, aim := purpose(ctx, crew, f, action)
	goal := aim.Cell
	switch {
	case action.Verb != hunt.Move:
		hint.Reason = worth(&f, action)
	case aim.Verb != hunt.End:
		hint.Reason = fmt.Sprintf("Then he can %s this turn. %s", deed(&then, aim), worth(&then, aim))
	default:
		goal = then.Hands[action.Member].Cell
		hint.Reason = fmt.Sprintf("The search likes him best at %s%s.", place(f.Chart, goal), post(&then, action.Member))
	}
	if aim.Verb == hunt.Fire {
		hint.Reason += bolderShot(view, f.Possible.Chance(aim.Cell))
	}
	hint.Look = lookAround(f.Chart, goal, fmt.Sprintf("%s There is work for %s.", whereabouts(&f), name))
	return hint
}

// purpose follows the crew's plan to what a member is moving for, and gives the
// facts as they will be then. With an answer to wait for, or no errand, it is End.
func purpose(ctx context.Context, crew bot.Crew, f hunt.Facts, action hunt.Action) (hunt.Facts, hunt.Action) {
	for member := action.Member; action.Verb != hunt.End; action = crew.Act(ctx, &f) {
		if action.Member == member && action.Verb != hunt.Move {
			return f, action
		}
		if action.Verb.Probes() {
			break
		}
		f.Do(action, hunt.NoAnswer)
	}
	return f, hunt.Action{}
}

// bolderShot owns up to a shot with plainly better odds than the one advised.
func bolderShot(view game.View, chance float64) string {
	const plainly = 0.05
	if shots, _ := jaws.Shots(view); len(shots) > 0 && shots[0].Chance >= chance+plainly {
		return fmt.Sprintf(" A shot at %s has %s, but the search also weighs the shark's habits and the rounds to come.",
			shots[0].Target, coach.Percent(shots[0].Chance))
	}
	return ""
}

func likeliest(f *hunt.Facts) hunt.Spot {
	return slices.MaxFunc(f.Possible, func(a, b hunt.Spot) int { return cmp.Compare(a.Chance, b.Chance) })
}

func whereabouts(f *hunt.Facts) string {
	if len(f.Possible) == 1 {
		return "The shark can be on only one cell."
	}
	return fmt.Sprintf("The shark can be on %d cells, the likeliest at %s.", len(f.Possible), coach.Percent(likeliest(f).Chance))
}

// deed is an action in words that follow "to".
func deed(f *hunt.Facts, a hunt.Action) string {
	where := place(f.Chart, a.Cell)
	return map[hunt.Verb]string{
		hunt.Move:    "move to " + where,
		hunt.Save:    "save a swimmer at " + where,
		hunt.Collect: "collect a barrel at " + where,
		hunt.Pickup:  "pick up the barrel at " + where,
		hunt.Fire:    "fire at " + a.Cell.String(),
		hunt.Give:    "give his barrels to Quint",
		hunt.Ping:    "ping from " + a.Cell.String(),
		hunt.Close:   "close " + where,
		hunt.Look:    "look at " + where,
		hunt.Drop:    "drop his barrel at " + where,
	}[a.Verb]
}

// worth is a sentence on what an action other than a move brings.
func worth(f *hunt.Facts, a hunt.Action) string {
	odds := func(answer hunt.Answer) (chance float64) {
		for _, spot := range f.Possible {
			if a.Answer(spot.Cell) == answer {
				chance += spot.Chance
			}
		}
		return chance
	}
	switch a.Verb {
	case hunt.Fire:
		if odds(hunt.Tag) == 0 {
			return "The shark is not there, but the barrel will float and tell you if it swims through."
		}
		return fmt.Sprintf("The shot's chance of a hit is %s.", coach.Percent(odds(hunt.Tag)))
	case hunt.Ping:
		return fmt.Sprintf("The chances are %s that the shark is here, %s near and %s far.",
			coach.Percent(odds(hunt.Here)), coach.Percent(odds(hunt.Near)), coach.Percent(odds(hunt.Far)))
	case hunt.Look:
		return fmt.Sprintf("The chance of seeing the shark is %s.", coach.Percent(odds(hunt.Seen)))
	case hunt.Save:
		return fmt.Sprintf("The shark needs %s to win, and this one will be out of its reach.", coach.Count(f.Crew.Kills-f.Toll, "more swimmer"))
	case hunt.Close:
		return "No swimmers come to a closed beach."
	default:
		return fmt.Sprintf("Quint holds %s, and needs %s to win.",
			coach.Count(int(f.Hands[hunt.Quint].Barrels), "barrel"), coach.Count(hunt.TagsToWin-f.Tags, "more tag"))
	}
}

// post says how near the shark a member is. Brody, on land, is no distance from it.
func post(f *hunt.Facts, member hunt.Member) string {
	spot := likeliest(f)
	steps := f.Chart.Distances(f.Hands[member].Cell)[spot.Cell]
	if steps == chart.Far {
		return ""
	}
	return fmt.Sprintf(", %s from the shark's likeliest cell, %s (%s)", coach.Count(int(steps), "step"), spot.Cell, coach.Percent(spot.Chance))
}
