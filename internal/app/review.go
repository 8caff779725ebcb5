package app

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"parlor/internal/app/archive"
	"parlor/internal/app/think"
	"parlor/internal/box"
	"parlor/internal/coach"
	"parlor/internal/problem"
	"parlor/internal/record"
	"parlor/internal/store"
)

// These count the wait for a slot too. Only a policy that limits a review's depth limits a deep one's time.
const (
	maxReviewing     = 5 * time.Minute
	maxDeepReviewing = 15 * time.Minute
)

// Reviewed is a review, with the game that it is of.
type Reviewed struct {
	Game   record.Record
	Review coach.Review
}

// Review judges a stored game's moves with at least so many nodes for each
// position, or the usual for 0. It keeps the review, and the caller's blunders as
// puzzles. Unless a kept one will do, it calls progress at the start and after each move.
func (a *App) Review(ctx context.Context, caller Caller, id string, nodes int64, progress func(done, total int)) (Reviewed, error) {
	if err := a.heavy(caller); err != nil {
		return Reviewed{}, err
	}
	v, err := a.peek(ctx, Caller{Owner: caller.Owner}, id)
	if err != nil {
		return Reviewed{}, err
	}
	saved := v.table.Saved()
	b, err := a.taught(saved.Game)
	if err != nil {
		return Reviewed{}, err
	}
	if _, err := a.tutorFor(b, nodes); err != nil {
		return Reviewed{}, err
	}
	friends := slices.ContainsFunc(saved.Seats[:], func(seat store.Seat) bool { return seat.Kind == store.Remote })
	if saved.Outcome == nil && (friends || b.Info().Secrets) {
		return Reviewed{}, problem.New(problem.Conflict, "not_over", "this game can be reviewed once it is over")
	}
	played := archive.RecordOf(saved)
	if err := a.mayCoach(ctx, caller, b, func() []string { return courseOf(b, played).positions }); err != nil {
		return Reviewed{}, err
	}
	review, found := a.keptReview(ctx, saved)
	if !found || review.Nodes < nodes {
		if review, err = a.reviewAndKeep(ctx, caller, saved, nodes, progress); err != nil {
			return Reviewed{}, err
		}
	}
	if err := a.rememberSlips(ctx, caller, saved, review); err != nil {
		a.log.Warn("a review's blunders could not be kept as puzzles", "error", err)
	}
	return Reviewed{played, review}, nil
}

// keptReview takes one that cannot be read for none, since it can be made again.
func (a *App) keptReview(ctx context.Context, saved store.Game) (review coach.Review, found bool) {
	kept, err := a.store.Review(ctx, saved.ID, saved.Rev)
	found = err == nil && json.Unmarshal(kept.Body, &review) == nil
	return review, found
}

func (a *App) reviewAndKeep(ctx context.Context, caller Caller, saved store.Game, nodes int64, progress func(done, total int)) (coach.Review, error) {
	if deep := nodes > coach.UsualNodes; !deep || a.policy.ReviewNodes > 0 {
		limit := maxReviewing
		if deep {
			limit = maxDeepReviewing
		}
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, limit)
		defer cancel()
	}
	review, err := a.ReviewRecord(ctx, caller, archive.RecordOf(saved), nodes, progress)
	if err != nil {
		return review, err
	}
	body, err := json.Marshal(review)
	if err == nil {
		err = a.store.KeepReview(context.WithoutCancel(ctx), saved.ID, store.Review{Rev: saved.Rev, Nodes: review.Nodes, Body: body})
	}
	if err != nil {
		a.log.Warn("a review could not be kept", "error", err)
	}
	return review, nil
}

// ReviewRecord judges the moves of a game that need not be stored.
func (a *App) ReviewRecord(ctx context.Context, caller Caller, played record.Record, nodes int64, progress func(done, total int)) (coach.Review, error) {
	b, err := a.taught(played.Game)
	if err != nil {
		return coach.Review{}, err
	}
	tutor, err := a.tutorFor(b, nodes)
	if err != nil {
		return coach.Review{}, err
	}
	start, err := b.Start(played.Setup)
	if err != nil {
		return coach.Review{}, err
	}
	lane := think.Reviews
	if nodes > coach.UsualNodes {
		lane = think.DeepReviews
	}
	progress(0, len(played.Moves))
	return inTurn(ctx, a, caller, lane, func() (coach.Review, error) { return tutor.Review(ctx, start, played.Moves, progress) })
}

// tutorFor is the game's tutor, set to review with so many nodes if the policy allows them.
func (a *App) tutorFor(b box.Box, nodes int64) (coach.Tutor, error) {
	analyst, searches := b.Tutor.(coach.Analyst)
	most := cmp.Or(a.policy.ReviewNodes, coach.MostNodes)
	switch {
	case nodes == 0:
		return b.Tutor, nil
	case !searches:
		return nil, badField("nodes", "a review of %s has one depth, so it takes no nodes", b.Info().Title)
	case nodes < coach.UsualNodes || nodes > most:
		return nil, problem.New(problem.Invalid, "bad_nodes", "a review takes from %d to %d nodes for each position, not %d", coach.UsualNodes, most, nodes).
			With(problem.Facts{Field: "nodes", Limit: float64(most)})
	}
	analyst.ReviewNodes = nodes
	return analyst, nil
}
