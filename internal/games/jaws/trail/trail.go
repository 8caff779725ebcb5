// Package trail is the quest, the daily hunts and the medals of Jaws.
package trail

import (
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"sync"

	"parlor/internal/game"
	"parlor/internal/games/jaws"
	"parlor/internal/prose"
	"parlor/internal/quest"
)

var (
	//go:embed trail.json
	trailFile []byte
	//go:embed dailies.json
	dailiesFile []byte
	//go:embed maps.json
	mapsFile []byte
)

var vocabulary = sync.OnceValue(func() quest.Vocabulary {
	maps, faults := jaws.Layouts{}.Read(mapsFile)
	if err := errors.Join(faults...); err != nil {
		panic(fmt.Errorf("the quest's maps are damaged: %w", err))
	}
	return quest.Vocabulary{
		Rules: jaws.Rules{}, Layouts: maps,
		Measures: []quest.Measure{rounds, toll, saved, misses, firstTag, tripped, sightings, closed, tags, feast, beaches, quiet, fooled},
	}
})

// Book is what Jaws offers to aim at.
var Book = quest.Book{
	Trail:   sync.OnceValue(func() quest.Trail { return vocabulary().MustRead(trailFile) }),
	Dailies: sync.OnceValue(func() []quest.Stop { return vocabulary().MustRead(dailiesFile).Stops() }),
	Result:  result,
	Medals: []quest.Medal{
		{ID: "jaws-first-shot", Title: "First Barrel", Text: "Tag the shark with your first shot.", Earned: as(jaws.Crew, firstShotTagged)},
		{ID: "jaws-dead-eye", Title: "Dead Eye", Text: "Catch the shark without a miss.", Earned: as(jaws.Crew, quest.WinWith(misses, 0))},
		{ID: "jaws-lifeguard", Title: "Lifeguard", Text: "Save eight swimmers, and catch the shark.", Earned: as(jaws.Crew, quest.WinWith(saved, 8))},
		{ID: "jaws-close-call", Title: "Close Call", Text: "Catch the shark when it is one swimmer from winning.",
			Earned: as(jaws.Crew, func(p quest.Played) bool { return p.Won() && end(p).Toll == end(p).Numbers.Kills-1 })},
		{ID: "jaws-ghost", Title: "Ghost Fin", Text: "Win as the shark, never tagged, against a crew that fires.",
			Earned: as(jaws.Shark, func(p quest.Played) bool { return quest.WinWith(tags, 0)(p) && fooled.Of(p) > 0 })},
		{ID: "jaws-feast", Title: "Three Courses", Text: "As the shark, eat three swimmers in one round.",
			Earned: as(jaws.Shark, func(p quest.Played) bool { return feast.Of(p) >= 3 })},
		{ID: "jaws-old-scar", Title: "A Bigger Boat", Text: "Catch Old Scar, the best of the sharks.",
			Earned: as(jaws.Crew, func(p quest.Played) bool { return p.Won() && p.Opponent.Name == "best" })},
	},
}

func as(seat game.Seat, earned func(quest.Played) bool) func(quest.Played) bool {
	return func(p quest.Played) bool { return p.Seat == seat && earned(p) }
}

func firstShotTagged(p quest.Played) bool {
	at := slices.IndexFunc(p.Plies, func(ply quest.Ply) bool { return ply.Count(jaws.Crew, "fired") > 0 })
	return at >= 0 && p.Plies[at].Count(jaws.Crew, "tagged") > 0
}

// result names no cell, beach or card.
func result(p quest.Played) string {
	switch {
	case p.Won():
		return "caught in " + prose.Count(end(p).Round, "round")
	case end(p).Tags > 0:
		return "tagged once, but it got away"
	}
	return "it got away"
}
