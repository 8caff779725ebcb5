package memory

import (
	"context"
	"slices"
	"time"

	"parlor/internal/store"
)

func (h *hold) hasMoreThanSettings(owner store.Owner) bool {
	for _, g := range h.games {
		if g.owners[owner] {
			return true
		}
	}
	return len(h.layouts[owner]) > 0 || len(h.facts[owner]) > 0 || len(h.studiesOf(owner)) > 0
}

func (h *hold) Knows(_ context.Context, owner store.Owner) (bool, error) {
	return with(h, func() (bool, error) {
		_, added := h.visitors[owner]
		return added || len(h.settings[owner]) > 0 || h.hasMoreThanSettings(owner), nil
	})
}

func (h *hold) AddVisitor(_ context.Context, owner store.Owner, now time.Time) error {
	return h.write(func() error {
		if _, added := h.visitors[owner]; !added {
			h.visitors[owner] = now
		}
		return h.keep(visitorsRecord)
	})
}

func (h *hold) SeeVisitor(_ context.Context, owner store.Owner, now time.Time) error {
	return h.write(func() error {
		if seen, added := h.visitors[owner]; added && seen.Before(now) {
			h.visitors[owner] = now
		}
		return h.keep(visitorsRecord)
	})
}

func (h *hold) ExpireVisitors(_ context.Context, before time.Time) error {
	return h.write(func() error {
		for owner, seen := range h.visitors {
			if seen.Before(before) && !h.hasMoreThanSettings(owner) {
				delete(h.visitors, owner)
				delete(h.settings, owner)
			}
		}
		return h.keep(visitorsRecord, settingsRecord)
	})
}

func (h *hold) OwnerOf(_ context.Context, hash string) (store.Owner, error) {
	return with(h, func() (store.Owner, error) {
		if slices.Contains(h.hosts, hash) {
			return store.LocalOwner, nil
		}
		return store.Owner(hash), nil
	})
}

func (h *hold) AddHost(_ context.Context, hash string) error {
	return h.write(func() error {
		h.hosts = append(h.hosts, hash)
		return h.keep(hostsRecord)
	})
}
