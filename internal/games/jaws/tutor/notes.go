package tutor

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"parlor/internal/coach"
	"parlor/internal/game"
	"parlor/internal/games/jaws"
	"parlor/internal/games/jaws/bot"
	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/odds"
	"parlor/internal/games/jaws/seamap"
	"parlor/internal/prose"
)

func reviewBudget(ctx context.Context, f *hunt.Facts) *bot.Budget {
	const nodes = 60_000
	return bot.NewBudget(ctx, f, game.Limits{Nodes: nodes})
}

// verdictOn forgives a loss that is within the error of the playouts. It is
// sterner than in other games, since luck leaves less to any one decision.
func verdictOn(loss float64) coach.Verdict {
	const noise, sternness = 0.015, 1.6
	if loss < noise {
		return coach.Best
	}
	return coach.VerdictOn(sternness * loss)
}

func better(verdict coach.Verdict) string {
	if verdict.Sound() {
		return "a little better"
	}
	return "better"
}

func judgeSwim(ctx context.Context, f *hunt.Facts, shark hunt.Shark, swim seamap.Swim) coach.Note {
	best, loss := bot.AppraiseSwim(reviewBudget(ctx, f), f, shark, swim)
	note := coach.Note{
		Seat: jaws.Shark, Topic: "swim", Verdict: verdictOn(loss), Cells: []string{swim.End.String()},
		Text: fmt.Sprintf("The shark chose to %s. %s", stroke(swim), upshot(*f, swim)),
	}
	if note.Verdict != coach.Best {
		note.Cells = slices.Compact(append(note.Cells, best.End.String()))
		note.Text += fmt.Sprintf(" It was %s to %s. %s", better(note.Verdict), stroke(best), upshot(*f, best))
	}
	return note
}

// upshot is a sentence on what a swim eats and gives away.
func upshot(f hunt.Facts, swim seamap.Swim) string {
	report := f.ReportOf(swim)
	if f.Hear(report); f.SharkWon() {
		return meal(report) + ", and wins."
	}
	return fmt.Sprintf("%s, and puts the odds on its cell at %s.", meal(report), coach.Percent(odds.Of(&f).Chance(swim.End)))
}

// judgePlan judges the crew's actions as far as an answer, or the end of their
// turn. Told is what they were told of the last.
func judgePlan(ctx context.Context, f *hunt.Facts, made []hunt.Action, told string) coach.Note {
	best, loss := bot.AppraisePlan(reviewBudget(ctx, f), f, made)
	last, belief := made[len(made)-1], odds.Of(f)
	if shot, waste := wastedShot(f, belief, last); waste > loss {
		best, loss = []hunt.Action{shot}, waste
	}
	note := coach.Note{Seat: jaws.Crew, Topic: topic(made), Verdict: verdictOn(loss), Text: told}
	switch last.Verb {
	case hunt.End:
		note.Text = standing(*f, made)
	case hunt.Fire:
		note.Text += fmt.Sprintf(" The odds were %s.", coach.Percent(belief.Chance(last.Cell)))
	}
	note.Cells = planCells(*f, made)
	if note.Verdict == coach.Best {
		return note
	}
	if note.Topic == "position" {
		note.Topic = topic(best)
	}
	note.Text += " It was " + better(note.Verdict) + " " + advice(*f, belief, best) + "."
	note.Cells = slices.Compact(slices.Sorted(slices.Values(append(note.Cells, planCells(*f, best)...))))
	return note
}

// wastedShot gives the likeliest shot in range, and the least that is lost by
// firing elsewhere or ending the turn. In a lost game the playouts all end alike,
// and would forgive anything.
func wastedShot(f *hunt.Facts, belief hunt.Belief, instead hunt.Action) (shot hunt.Action, loss float64) {
	// Below these odds it can be right to keep the barrel, and a tag is worth at least this.
	const worthKeeping, tag = 0.4, 0.12
	taken := worthKeeping
	if instead.Verb == hunt.Fire {
		taken = belief.Chance(instead.Cell)
	} else if instead.Verb != hunt.End {
		return shot, 0
	}
	quint := f.Hands[hunt.Quint]
	for _, spot := range belief {
		if waste := tag * (spot.Chance - taken); waste > loss && f.Hindrance(hunt.Quint, hunt.Fire) == "" && f.InRange(quint.Cell, quint.Actions, spot.Cell) {
			shot, loss = hunt.Action{Verb: hunt.Fire, Cell: spot.Cell}, waste
		}
	}
	return shot, loss
}

func topic(plan []hunt.Action) string {
	switch last := plan[len(plan)-1]; {
	case last.Verb == hunt.Fire:
		return "shot"
	case last.Verb.Probes():
		return "ping"
	case slices.ContainsFunc(plan, func(a hunt.Action) bool { return a.Verb == hunt.Save || a.Verb == hunt.Close }):
		return "save"
	}
	return "position"
}

// before is the facts just before a plan's last action.
func before(f hunt.Facts, plan []hunt.Action) *hunt.Facts {
	for _, action := range plan[:len(plan)-1] {
		f.Do(action, hunt.NoAnswer)
	}
	return &f
}

// planCells is the cell that a plan probes, or else those on which it leaves the crew.
func planCells(f hunt.Facts, plan []hunt.Action) (cells []string) {
	if last := plan[len(plan)-1]; last.Verb.Probes() {
		return []string{last.Cell.String()}
	}
	for _, hand := range before(f, plan).Hands[:f.Crew.Size] {
		cells = append(cells, hand.Cell.String())
	}
	return slices.Compact(cells)
}

// standing is a sentence on how a plan ends the turn.
func standing(f hunt.Facts, plan []hunt.Action) string {
	then, saved := before(f, plan), 0
	for beach := range f.Swimmers {
		saved += int(f.Swimmers[beach] - then.Swimmers[beach])
	}
	var posts []string
	for member := range hunt.Member(f.Crew.Size) {
		posts = append(posts, fmt.Sprintf("%s at %s", member.Name(), then.Hands[member].Cell))
	}
	text := "The turn ended with " + prose.List(posts, "and")
	if saved > 0 {
		text += ", and " + prose.Count(saved, "swimmer") + " saved"
	}
	return text + ". Quint held " + prose.Count(int(then.Hands[hunt.Quint].Barrels), "barrel") + "."
}

// advice is a plan in words that follow "It was better".
func advice(f hunt.Facts, belief hunt.Belief, plan []hunt.Action) string {
	var clauses []string
	for member := range hunt.Member(f.Crew.Size) {
		var deeds []string
		own := slices.DeleteFunc(slices.Clone(plan), func(a hunt.Action) bool { return a.Member != member || a.Verb == hunt.End })
		for i, action := range own {
			if action.Verb == hunt.Fire {
				deeds = append(deeds, fmt.Sprintf("%s (%s)", deed(&f, action), coach.Percent(belief.Chance(action.Cell))))
			} else if action.Verb != hunt.Move || i == len(own)-1 {
				deeds = append(deeds, deed(&f, action))
			}
		}
		if len(deeds) > 0 {
			clauses = append(clauses, fmt.Sprintf("for %s to %s", member.Name(), strings.Join(slices.Compact(deeds), ", then ")))
		}
	}
	if len(clauses) == 0 {
		return "to end the turn as they stood"
	}
	return strings.Join(clauses, ", and ")
}
