package shelf

import (
	"context"

	"parlor/internal/game"
	"parlor/internal/textfile"
)

// Imported is what became of one layout in a file.
type Imported struct {
	// Layout is as the owner now has it.
	game.Layout
	// Was is its name in the file.
	Was string
	// Already is set if the owner had it before, so that no copy was made.
	Already bool
}

// Import saves a file's layouts, and reports on each that can be played and
// each that cannot. One whose name the owner uses for another board is kept as
// "name (2)". After an error nothing has been saved.
func (s Shelf) Import(ctx context.Context, file []byte) (report []Imported, faults []error, err error) {
	mine, err := s.saved(ctx)
	if err != nil {
		return nil, nil, err
	}
	var names textfile.Names
	twins := map[[2]string][]game.Layout{}
	for _, layout := range mine {
		names.Claim(layout.Name)
		key := s.likeness(layout)
		twins[key] = append(twins[key], layout)
	}
	layouts, faults := s.Game.Layouts.Read(file)
	var fresh []game.Layout
	for _, layout := range layouts {
		was := layout.Name
		if key := s.likeness(layout); len(twins[key]) > 0 {
			report = append(report, Imported{Layout: twins[key][0], Was: was, Already: true})
			twins[key] = twins[key][1:]
			continue
		}
		if layout.Name = names.Claim(textfile.Name(was)); layout.Name != was {
			if layout, err = s.rewritten(layout); err != nil {
				return nil, nil, err
			}
		}
		fresh = append(fresh, layout)
		report = append(report, Imported{Layout: layout, Was: was})
	}
	switch {
	case len(fresh) == 0:
		return report, faults, nil
	case len(mine)+len(fresh) > MaxSaved:
		return nil, nil, s.full(len(fresh))
	}
	if err := s.Store.AddLayouts(ctx, s.Owner, s.gameName(), fresh...); err != nil {
		return nil, nil, err
	}
	return report, faults, nil
}

// likeness is the same for a layout and for the copy that an import renamed,
// even in a game whose Data holds the name.
func (s Shelf) likeness(layout game.Layout) [2]string {
	stem := textfile.Fold(textfile.Stem(textfile.Name(layout.Name)))
	layout.Name = "any"
	if unnamed, err := s.rewritten(layout); err == nil {
		layout = unnamed
	}
	return [2]string{stem, layout.Data}
}

// Export writes the named layouts as a strict JSON file. With no names it
// writes the owner's own or, if they have saved none, the whole shelf.
func (s Shelf) Export(ctx context.Context, names ...string) ([]byte, error) {
	all, err := s.List(ctx)
	if err != nil {
		return nil, err
	}
	var chosen []game.Layout
	for _, name := range names {
		layout, err := s.pick(all, name)
		if err != nil {
			return nil, err
		}
		chosen = append(chosen, layout)
	}
	if len(chosen) == 0 {
		if chosen, err = s.saved(ctx); err != nil {
			return nil, err
		}
	}
	if len(chosen) == 0 {
		for _, shelved := range all {
			chosen = append(chosen, shelved.Layout)
		}
	}
	return s.Game.Layouts.Write(chosen)
}
