package tutor

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"parlor/internal/coach"
	"parlor/internal/game"
	"parlor/internal/games/jaws/bot"
	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/seamap"
	"parlor/internal/prose"
)

// adviser draws its random numbers from the public facts, so that asking again changes nothing.
func adviser(f *hunt.Facts) bot.Shark { return bot.BestShark(game.NewRand(uint64(f.Round))) }

func startHint(ctx context.Context, f hunt.Facts) coach.Hint {
	cell := adviser(&f).Start(ctx, &f)
	steps := f.Map.Distances(cell)
	nearest := f.Map.Beaches[0]
	for _, beach := range f.Map.Beaches {
		if steps[beach.Cell] < steps[nearest.Cell] {
			nearest = beach
		}
	}
	return coach.Hint{
		Look: lookAround(f.Map, cell, "Think which beaches to raid first."),
		Move: hunt.SpellStart(cell), Text: fmt.Sprintf("Hide at %s.", cell), Cells: []string{cell.String()},
		Reason: fmt.Sprintf("It is %s from %s and %s from Quint, and the crew have %d cells to guess from.",
			prose.Count(int(steps[nearest.Cell]), "step"), nearest.Name,
			prose.Count(int(steps[f.Hands[hunt.Quint].Cell]), "step"), len(f.Possible)),
	}
}

func swimHint(ctx context.Context, f hunt.Facts, from seamap.Cell) coach.Hint {
	swim := adviser(&f).Swim(ctx, &f, from)
	report, path := f.ReportOf(swim), seamap.Names(swim.Path())
	lead, meal := "Lie low this round.", "That eats nobody"
	if kills := len(report.Kills()); kills > 0 {
		lead, meal = "There are swimmers in reach.", "That eats "+prose.Count(kills, "swimmer")
	} else if slices.ContainsFunc(f.Swims(from, seamap.NoPower), func(other seamap.Swim) bool { return eats(&f, other) }) {
		lead = "A meal can wait."
	}
	hint := coach.Hint{
		Look: lookAround(f.Map, swim.End, lead),
		Move: hunt.SpellSwim(from, swim), Text: "Swim to " + strings.Join(path, ", then ") + ".",
		Cells: append([]string{from.String()}, path...),
	}
	if f.Hear(report); f.SharkWon() {
		hint.Reason = meal + ", which wins the game."
	} else {
		hint.Reason = meal + ", and " + exposure(&f, swim.End)
	}
	return hint
}

func eats(f *hunt.Facts, swim seamap.Swim) bool {
	report := f.ReportOf(swim)
	return len(report.Kills()) > 0
}

// exposure says what the crew make of a report, and whether Quint can act on it.
func exposure(f *hunt.Facts, shark seamap.Cell) string {
	known := "the crew will know where you are."
	if len(f.Possible) > 1 {
		known = fmt.Sprintf("leaves the crew %d cells to choose from, with a chance of %s on yours.",
			len(f.Possible), coach.Percent(f.Possible.Chance(shark)))
	}
	// His last action is the shot, which carries one step.
	if f.Map.Distances(shark)[f.Hands[hunt.Quint].Cell] > hunt.QuintActions {
		known += " Quint cannot get in range this round."
	}
	return known
}
