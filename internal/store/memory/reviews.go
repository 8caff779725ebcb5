package memory

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"parlor/internal/store"
)

// reviewRecord, with a game's id, names its review: a line of figures, and then the body as it came.
const reviewRecord = "review/"

func (h *hold) Review(_ context.Context, id string, rev int) (store.Review, error) {
	return with(h, func() (store.Review, error) {
		if kept, ok := h.reviews[id]; ok && kept.Rev == rev {
			kept.Body = slices.Clone(kept.Body)
			return kept, nil
		}
		return store.Review{}, nil
	})
}

func (h *hold) KeepReview(_ context.Context, id string, review store.Review) error {
	return h.write(func() error {
		if kept, ok := h.reviews[id]; h.games[id] == nil || ok && !review.Outdoes(kept) {
			return nil
		}
		review.Body = slices.Clone(review.Body)
		h.reviews[id] = review
		return h.keep(reviewRecord + id)
	})
}

func (d *Data) encodeReview(id string) []byte {
	kept, ok := d.reviews[id]
	if !ok {
		return nil
	}
	return fmt.Appendf(nil, "%d %d\n%s", kept.Rev, kept.Nodes, kept.Body)
}

// rereadReview passes over one that cannot be read, which can be made again.
func (d *Data) rereadReview(id string, record []byte) {
	delete(d.reviews, id)
	figures, body, _ := bytes.Cut(record, []byte("\n"))
	kept := store.Review{Body: body}
	if _, err := fmt.Sscan(string(figures), &kept.Rev, &kept.Nodes); err == nil {
		d.reviews[id] = kept
	}
}
