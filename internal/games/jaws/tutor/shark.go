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
	"parlor/internal/games/jaws/odds"
	"parlor/internal/games/jaws/seamap"
	"parlor/internal/prose"
)

// adviser draws its random numbers from the public facts, so that asking again changes nothing.
func adviser(f *hunt.Facts) bot.Shark { return bot.BestShark(game.NewRand(uint64(f.Round))) }

func startHint(ctx context.Context, f hunt.Facts) coach.Hint {
	cell := adviser(&f).Start(adviceBudget(ctx, &f), &f)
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

func swimHint(ctx context.Context, f hunt.Facts, shark hunt.Shark) coach.Hint {
	swim := adviser(&f).Swim(adviceBudget(ctx, &f), &f, shark)
	report, lead := f.ReportOf(swim), "Lie low this round."
	if len(report.Kills()) > 0 {
		lead = "There are swimmers in reach."
	} else if slices.ContainsFunc(f.Swims(shark.Cell, seamap.NoPower), func(other seamap.Swim) bool { return eats(&f, other) }) {
		lead = "A meal can wait."
	}
	if report.Power {
		lead += " It is time for a power."
	}
	hint := coach.Hint{
		Look: lookAround(f.Map, swim.End, lead),
		Move: hunt.SpellSwim(shark.Cell, swim), Text: prose.Capital(stroke(swim)) + ".",
		Cells: append([]string{shark.Cell.String()}, seamap.Names(swim.Path())...),
	}
	if f.Hear(report); f.SharkWon() {
		hint.Reason = meal(report) + ", which wins the game."
	} else {
		hint.Reason = meal(report) + ", and " + exposure(&f, swim.End)
	}
	return hint
}

// stroke is a swim in words that follow "to".
func stroke(swim seamap.Swim) string {
	verb := swim.Power.String()
	switch swim.Power {
	case seamap.Lurk:
		return "lurk at " + swim.End.String()
	case seamap.Frenzy:
		verb = "swim in a frenzy"
	}
	return verb + " to " + strings.Join(seamap.Names(swim.Path()), ", then ")
}

func meal(report hunt.Report) string {
	if kills := len(report.Kills()); kills > 0 {
		return "That eats " + prose.Count(kills, "swimmer")
	}
	return "That eats nobody"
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
			len(f.Possible), coach.Percent(odds.Of(f).Chance(shark)))
	}
	if !f.InRange(f.Hands[hunt.Quint].Cell, hunt.QuintActions, shark) {
		known += " Quint cannot get in range this round."
	}
	return known
}
