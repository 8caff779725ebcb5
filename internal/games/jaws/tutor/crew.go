package tutor

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"parlor/internal/coach"
	"parlor/internal/game"
	"parlor/internal/games/jaws"
	"parlor/internal/games/jaws/bot"
	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/odds"
	"parlor/internal/games/jaws/seamap"
	"parlor/internal/prose"
)

func crewHint(ctx context.Context, view game.View, f hunt.Facts) coach.Hint {
	// Every chance that the hint quotes is by the odds.
	f.Possible = odds.Of(&f)
	crew := bot.BestCrew(game.NewRand(uint64(f.Round)))
	action := crew.Act(adviceBudget(ctx, &f), &f)
	hint := coach.Hint{Move: f.Spell(action), Cells: []string{}}
	if action.Verb == hunt.End {
		hint.Look = coach.Look{Cells: []string{}, Text: whereabouts(&f) + " Is there anything left worth doing?"}
		hint.Text, hint.Reason = "End the turn.", "No action that is left looks worth taking."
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
		hint.Reason = post(&then, action.Member, here)
	}
	if aim.Verb == hunt.Fire {
		hint.Reason += bolderShot(view, f.Possible.Chance(aim.Cell))
	}
	lead := whereabouts(&f)
	if f.Crew.Size > 1 {
		lead += " Think about " + name + "."
	}
	hint.Look = lookAround(f.Map, goal, lead)
	return hint
}

// purpose follows the crew's plan to what a member is moving for, and gives the
// facts as they will be then. With an answer to wait for, or no errand, it is End.
func purpose(ctx context.Context, crew bot.Crew, f hunt.Facts, action hunt.Action) (hunt.Facts, hunt.Action) {
	for member := action.Member; action.Verb != hunt.End; action = crew.Act(adviceBudget(ctx, &f), &f) {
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
		return fmt.Sprintf(" A shot at %s has %s, but this one allows for the rounds to come, and is harder to foresee.",
			shots[0].Target, coach.Percent(shots[0].Chance))
	}
	return ""
}

func likeliest(f *hunt.Facts) hunt.Spot {
	return slices.MaxFunc(f.Possible, func(a, b hunt.Spot) int { return cmp.Compare(a.Chance, b.Chance) })
}

func whereabouts(f *hunt.Facts) string {
	spot := likeliest(f)
	if len(f.Possible) == 1 {
		return fmt.Sprintf("The shark must be at %s.", spot.Cell)
	}
	return fmt.Sprintf("The shark is on one of %d cells, and the likeliest is %s (%s).", len(f.Possible), spot.Cell, coach.Percent(spot.Chance))
}

// deed is an action in words that follow "to".
func deed(f *hunt.Facts, a hunt.Action) string {
	where := place(f.Map, a.Cell)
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
	chanceOf := func(answer hunt.Answer) (chance float64) {
		for _, spot := range f.Possible {
			if f.Answer(a, spot.Cell) == answer {
				chance += spot.Chance
			}
		}
		return chance
	}
	switch a.Verb {
	case hunt.Fire:
		if chanceOf(hunt.Tag) == 0 {
			return "The shark is not there, but the barrel will float and tell you if it swims through."
		}
		return fmt.Sprintf("The shot's chance of a hit is %s.", coach.Percent(chanceOf(hunt.Tag)))
	case hunt.Ping:
		return fmt.Sprintf("A ping narrows the hunt: the chance that the shark is on his cell or beside it is %s.",
			coach.Percent(chanceOf(hunt.Here)+chanceOf(hunt.Near)))
	case hunt.Look:
		if f.Map.Rules.Binoculars {
			return fmt.Sprintf("The chance that the shark is on that beach or beside it is %s.", coach.Percent(chanceOf(hunt.Seen)+chanceOf(hunt.Near)))
		}
		return fmt.Sprintf("The chance of seeing the shark is %s.", coach.Percent(chanceOf(hunt.Seen)))
	case hunt.Save:
		return fmt.Sprintf("The shark needs %s to win, and this one will be out of its reach.", prose.Count(f.Crew.Kills-f.Toll, "more swimmer"))
	case hunt.Close:
		if swimmers := f.SwimmersAt(a.Cell); swimmers > 0 {
			return fmt.Sprintf("That saves %s, and no more come to a closed beach.", prose.Count(swimmers, "swimmer"))
		}
		return "No swimmers come to a closed beach."
	default:
		return supply(f, a)
	}
}

// supply says why a barrel is worth an action.
func supply(f *hunt.Facts, a hunt.Action) string {
	need := fmt.Sprintf("has %s and needs %s.",
		prose.Count(int(f.Hands[hunt.Quint].Barrels), "barrel"), prose.Count(hunt.TagsToWin-f.Tags, "more tag"))
	switch {
	case a.Member == hunt.Quint || a.Verb == hunt.Give:
		return "Each shot uses a barrel, and Quint " + need
	case a.Verb == hunt.Drop:
		return "A boat can fetch it from there for Quint, who " + need
	default:
		return "He can pass it on to Quint, who " + need
	}
}

// landmark is somewhere that a member may have work in a later round.
type landmark struct {
	cell seamap.Cell
	name string
}

// landmarks lists a member's, the most pressing first.
func landmarks(f *hunt.Facts, member hunt.Member) (marks []landmark) {
	add := func(cell seamap.Cell, words string) {
		marks = append(marks, landmark{cell, words + place(f.Map, cell)})
	}
	if member != hunt.Brody {
		add(likeliest(f).Cell, "the shark's likeliest cell, ")
	}
	for i, beach := range f.Map.Beaches {
		if f.Swimmers[i] > 0 {
			add(beach.Cell, "the swimmers at ")
		}
	}
	for i, dock := range f.Map.Docks {
		if member == hunt.Brody && f.Hands[member].Barrels > 0 || member != hunt.Brody && f.DockBarrels[i] > 0 {
			add(dock.Cell, "the dock at ")
		}
	}
	if member == hunt.Brody && f.ShopBarrels > 0 {
		add(f.Map.Shop, "")
	}
	return marks
}

// post is a sentence on a move with no errand this round: the nearest landmark
// that it brings the member nearer to, by the end of the turn.
func post(then *hunt.Facts, member hunt.Member, from seamap.Cell) string {
	goal := then.Hands[member].Cell
	steps := func(start seamap.Cell, mark landmark) int16 {
		distances := then.Map.Distances(start)
		if then.Map.IsSea(start) == then.Map.IsSea(mark.cell) {
			return distances[mark.cell]
		}
		// Brody works on a beach or a dock from the land beside it.
		around := mark.cell.Around()
		return min(distances[around[0]], distances[around[1]], distances[around[2]], distances[around[3]])
	}
	nearer := slices.DeleteFunc(landmarks(then, member), func(mark landmark) bool { return steps(goal, mark) >= steps(from, mark) })
	if len(nearer) == 0 {
		return fmt.Sprintf("He is best placed at %s for the next round.", place(then.Map, goal))
	}
	nearest := slices.MinFunc(nearer, func(a, b landmark) int { return cmp.Compare(steps(goal, a), steps(goal, b)) })
	return fmt.Sprintf("He can then wait at %s, nearer to %s.", goal, nearest.name)
}
