package tutor

import (
	"context"
	"fmt"
	"strings"

	"parlor/internal/coach"
	"parlor/internal/game"
	"parlor/internal/games/jaws"
	"parlor/internal/games/jaws/hunt"
	"parlor/internal/prose"
)

// Review judges each swim, and each stretch of the crew's turn up to an answer,
// on what its side knew then. It also lists Quint's shots with their odds.
func (Tutor) Review(ctx context.Context, state game.State, moves []string, progress func(done, total int)) (coach.Review, error) {
	r := reviewer{Review: coach.Review{Moves: []coach.Judgement{}}}
	for i, move := range moves {
		next, step, err := state.Play(move)
		if err != nil {
			return coach.Review{}, fmt.Errorf("move %d: %w", i+1, err)
		}
		if err := r.read(ctx, state, step, i+1); err != nil {
			return coach.Review{}, err
		}
		if state = next; ctx.Err() != nil {
			return coach.Review{}, ctx.Err()
		}
		progress(i+1, len(moves))
	}
	r.Summary = summariseShots(r.Shots) + summariseNotes(r.Rounds)
	return r.Review, nil
}

// reviewer writes a review as it is read the moves.
type reviewer struct {
	coach.Review
	// from is the facts at the crew's latest news of the shark. Since then they have
	// made these actions, and had this shot on offer.
	from     hunt.Facts
	actions  []hunt.Action
	bestShot jaws.Shot
}

func (r *reviewer) read(ctx context.Context, before game.State, step game.Step, ply int) error {
	if !before.Turn().Plays() {
		return nil
	}
	view, words := before.View(before.Turn()), strings.Fields(step.Move)
	f, shark, err := jaws.Know(view)
	if err != nil {
		return err
	}
	switch f.Phase {
	case hunt.Swimming:
		swim, err := f.ParseSwim(shark, words)
		if err != nil {
			return err
		}
		r.Rounds = append(r.Rounds, coach.RoundNotes{Round: f.Round, Ply: ply})
		r.note(ply, judgeSwim(ctx, &f, shark, swim))
	case hunt.Hunting:
		action, err := f.ParseAction(words)
		if err != nil {
			return err
		}
		if len(r.actions) == 0 {
			r.from, r.bestShot = f, jaws.Shot{}
		}
		r.actions = append(r.actions, action)
		r.Rounds[len(r.Rounds)-1].EndPly = ply
		if action.Verb == hunt.End || action.Verb.Probes() {
			r.note(ply, judgePlan(ctx, &r.from, r.actions, step.Told[jaws.Crew].Text))
			r.actions = nil
		}
		return r.weighShot(view, action, step, ply)
	}
	return nil
}

func (r *reviewer) note(ply int, note coach.Note) {
	round := &r.Rounds[len(r.Rounds)-1]
	note.Ply = ply
	round.Notes, round.EndPly = append(round.Notes, note), ply
}

func summariseNotes(rounds []coach.RoundNotes) string {
	if len(rounds) == 0 {
		return ""
	}
	var sound, all [2]int
	for _, round := range rounds {
		for _, note := range round.Notes {
			if all[note.Seat]++; note.Verdict.Sound() {
				sound[note.Seat]++
			}
		}
	}
	return fmt.Sprintf(" The crew chose well in %d of %s, and the shark in %d of %s.",
		sound[jaws.Crew], prose.Count(all[jaws.Crew], "decision"), sound[jaws.Shark], prose.Count(all[jaws.Shark], "swim"))
}
