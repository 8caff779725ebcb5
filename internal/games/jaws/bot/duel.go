package bot

import (
	"context"
	"math/rand/v2"

	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/seamap"
)

// Duel plays out a game that has just been set up, without notation or views,
// and returns its last facts.
func Duel(ctx context.Context, f hunt.Facts, crew Crew, shark Shark, rng *rand.Rand) hunt.Facts {
	cell := shark.Start(ctx, &f)
	f.Hide()
	for f.Phase != hunt.Over {
		deck := f.Deck()
		f.Draw(deck[rng.IntN(len(deck))])
		swim := shark.Swim(ctx, &f, cell)
		cell = swim.End
		f.Hear(f.ReportOf(swim))
		takeTurn(ctx, &f, crew, cell)
	}
	return f
}

// takeTurn plays the crew's turn against a shark on a given cell.
func takeTurn(ctx context.Context, f *hunt.Facts, crew Crew, shark seamap.Cell) {
	for f.Phase == hunt.Hunting {
		action := crew.Act(ctx, f)
		f.Do(action, f.Answer(action, shark))
	}
}
