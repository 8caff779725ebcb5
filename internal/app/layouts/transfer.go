package layouts

import (
	"context"

	"parlor/internal/game"
	"parlor/internal/textfile"
)

// Import saves a file's layouts, and reports on each that can be played and
// each that cannot. One whose name the owner uses for another board is kept as
// "name (2)". After an error nothing has been saved.
func (l Library) Import(ctx context.Context, file []byte) (report []Entry, faults []error, err error) {
	layouts, faults := l.Game.Layouts.Read(file)
	if report, err = l.Add(ctx, layouts); err != nil {
		return nil, nil, err
	}
	return report, faults, nil
}

// Add is Import for layouts that have been read.
func (l Library) Add(ctx context.Context, layouts []game.Layout) (report []Entry, err error) {
	mine, err := l.saved(ctx)
	if err != nil {
		return nil, err
	}
	var names textfile.Names
	twins := map[[2]string][]game.Layout{}
	for _, layout := range mine {
		names.Claim(layout.Name)
		key := l.likeness(layout)
		twins[key] = append(twins[key], layout)
	}
	var fresh []game.Layout
	for _, layout := range layouts {
		was := layout.Name
		if key := l.likeness(layout); len(twins[key]) > 0 {
			report = append(report, Entry{Layout: twins[key][0], Was: was, Already: true})
			twins[key] = twins[key][1:]
			continue
		}
		if layout.Name = names.Claim(textfile.Name(was)); layout.Name != was {
			if layout, err = l.rewritten(layout); err != nil {
				return nil, err
			}
		}
		fresh = append(fresh, layout)
		report = append(report, Entry{Layout: layout, Was: was})
	}
	switch {
	case len(fresh) == 0:
		return report, nil
	case len(mine)+len(fresh) > MaxSaved:
		return nil, l.full(len(fresh))
	}
	if err := l.Store.AddLayouts(ctx, l.Owner, l.gameName(), fresh...); err != nil {
		return nil, err
	}
	return report, nil
}

// likeness is the same for a layout and for the copy that an import renamed,
// even in a game whose Data holds the name.
func (l Library) likeness(layout game.Layout) [2]string {
	stem := textfile.Fold(textfile.Stem(textfile.Name(layout.Name)))
	layout.Name = "any"
	if unnamed, err := l.rewritten(layout); err == nil {
		layout = unnamed
	}
	return [2]string{stem, layout.Data}
}

// Export writes the named layouts as a strict JSON file. With no names it
// writes the owner's own or, if they have saved none, the whole library.
func (l Library) Export(ctx context.Context, names ...string) ([]byte, error) {
	all, err := l.List(ctx)
	if err != nil {
		return nil, err
	}
	var chosen []game.Layout
	for _, name := range names {
		layout, err := l.pick(all, name)
		if err != nil {
			return nil, err
		}
		chosen = append(chosen, layout)
	}
	if len(chosen) == 0 {
		if chosen, err = l.saved(ctx); err != nil {
			return nil, err
		}
	}
	if len(chosen) == 0 {
		for _, entry := range all {
			chosen = append(chosen, entry.Layout)
		}
	}
	return l.Game.Layouts.Write(chosen)
}
