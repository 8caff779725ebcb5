package memory

import (
	"context"
	"slices"

	"parlor/internal/game"
	"parlor/internal/store"
)

func (h *hold) Layouts(_ context.Context, owner store.Owner, gameName string) ([]game.Layout, error) {
	return with(h, func() ([]game.Layout, error) { return cloneOrNil(h.layouts[owner][gameName]), nil })
}

func (h *hold) AddLayouts(_ context.Context, owner store.Owner, gameName string, layouts ...game.Layout) error {
	return h.changeLayouts(owner, gameName, func(all []game.Layout) ([]game.Layout, error) {
		for _, layout := range layouts {
			if indexOf(all, layout.Name) >= 0 {
				return nil, store.NameTaken(layout.Name)
			}
			all = append(all, layout)
		}
		return all, nil
	})
}

func (h *hold) ReplaceLayout(_ context.Context, owner store.Owner, gameName, name string, layout game.Layout) error {
	return h.changeLayouts(owner, gameName, func(all []game.Layout) ([]game.Layout, error) {
		switch at := indexOf(all, name); {
		case layout.Name != name && indexOf(all, layout.Name) >= 0:
			return nil, store.NameTaken(layout.Name)
		case at < 0:
			return nil, store.NoLayout(name)
		default:
			return slices.Replace(all, at, at+1, layout), nil
		}
	})
}

func (h *hold) DeleteLayout(_ context.Context, owner store.Owner, gameName, name string) error {
	return h.changeLayouts(owner, gameName, func(all []game.Layout) ([]game.Layout, error) {
		at := indexOf(all, name)
		if at < 0 {
			return nil, store.NoLayout(name)
		}
		return slices.Delete(all, at, at+1), nil
	})
}

func (h *hold) changeLayouts(owner store.Owner, gameName string, change func([]game.Layout) ([]game.Layout, error)) error {
	return h.write(func() error {
		all, err := change(slices.Clone(h.layouts[owner][gameName]))
		if err != nil {
			return err
		}
		if put(h.layouts, owner, gameName, all); len(all) == 0 {
			delete(h.layouts[owner], gameName)
		}
		return h.keep(layoutsRecord)
	})
}

func indexOf(layouts []game.Layout, name string) int {
	return slices.IndexFunc(layouts, func(layout game.Layout) bool { return layout.Name == name })
}
