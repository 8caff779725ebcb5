package bot

import (
	"context"
	"math/rand/v2"

	"parlor/internal/game"
	"parlor/internal/games/jaws"
	"parlor/internal/games/jaws/hunt"
)

// Duel is a game between two computer players, without notation or views.
type Duel struct {
	Crew  Crew
	Shark Shark
	// Limits are by seat.
	Limits [2]game.Limits
	// OnShot, if set, is shown each shot before it lands.
	OnShot func(f *hunt.Facts, shot hunt.Action, answer hunt.Answer)
}

// Play plays out a game that has just been set up, and returns how it was left.
func (d Duel) Play(ctx context.Context, f hunt.Facts, news *rand.Rand) (hunt.Facts, hunt.Shark) {
	budget := func(seat game.Seat) *Budget { return NewBudget(ctx, &f, d.Limits[seat]) }
	shark := hunt.Shark{Cell: d.Shark.Start(budget(jaws.Shark), &f)}
	f.Hide()
	for f.Phase != hunt.Over {
		deck := f.Deck()
		f.Draw(deck[news.IntN(len(deck))])
		swim := d.Shark.Swim(budget(jaws.Shark), &f, shark)
		shark = shark.After(swim)
		f.Hear(f.ReportOf(swim))
		for f.Phase == hunt.Hunting {
			action := d.Crew.Act(budget(jaws.Crew), &f)
			answer := f.Answer(action, shark.Cell)
			if action.Verb == hunt.Fire && d.OnShot != nil {
				d.OnShot(&f, action, answer)
			}
			f.Do(action, answer)
		}
	}
	return f, shark
}
