package storetest

import (
	"testing"

	"parlor/internal/store"
)

func aGameKeepsItsLatestDeepestReview(t *testing.T, open Opener) {
	s, ctx := open(), t.Context()
	kept := func(rev int) store.Review {
		review, err := open().Review(ctx, "a", rev)
		must(t, err)
		return review
	}
	review := func(rev int, nodes int64) store.Review {
		return store.Review{Rev: rev, Nodes: nodes, Body: []byte("{\"summary\":\"é\"}")}
	}
	must(t, s.KeepReview(ctx, "a", review(9, 1)))
	must(t, s.Create(ctx, "ann", Sample("a")))
	same(t, kept(9), store.Review{})

	for _, offered := range []store.Review{review(2, 10), review(2, 1<<40), review(2, 20), review(1, 1<<41)} {
		must(t, s.KeepReview(ctx, "a", offered))
	}
	same(t, []store.Review{kept(1), kept(2), kept(3)}, []store.Review{{}, review(2, 1<<40), {}})
	must(t, s.KeepReview(ctx, "a", review(3, 0)))
	same(t, []store.Review{kept(2), kept(3)}, []store.Review{{}, review(3, 0)})

	g, err := s.Load(ctx, "a")
	must(t, err)
	for _, owner := range append(g.Owners(), "ann") {
		_, _ = s.Disown(ctx, owner, "a") // Ann may be named twice.
	}
	same(t, kept(3), store.Review{})
}
