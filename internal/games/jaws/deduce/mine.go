package deduce

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"

	"parlor/internal/coach/puzzle"
	"parlor/internal/game"
	"parlor/internal/games/jaws"
	"parlor/internal/games/jaws/bot"
	"parlor/internal/games/jaws/hunt"
)

// lastRound keeps a story short.
const lastRound = 8

var kinds = []puzzle.Kind{puzzle.Catch, puzzle.Locate}

// Find plays a hunt on a shipped map, and stops at the first turn that is wanted.
func (setter) Find(ctx context.Context, rng *rand.Rand, have []puzzle.Puzzle, count int) (puzzle.Puzzle, bool) {
	story, f := begin(rng)
	crew, hider := bot.Tracker(rng), []func(*rand.Rand) bot.Shark{bot.Drifter, bot.Router, bot.Cunning}[rng.IntN(3)](rng)
	budget := func() *bot.Budget { return bot.NewBudget(ctx, &f, game.Limits{}) }
	tell := func(move string) { story.Moves = append(story.Moves, move) }
	shark := hunt.Shark{Cell: hider.Start(budget(), &f)}
	tell(hunt.SpellStart(shark.Cell))
	for f.Hide(); f.Phase != hunt.Over && f.Round < lastRound; {
		deck := f.Deck()
		card := deck[rng.IntN(len(deck))]
		tell(fmt.Sprint("news ", card+1))
		f.Draw(card)
		swim := hider.Swim(budget(), &f, shark)
		tell(hunt.SpellSwim(shark.Cell, swim))
		shark = shark.After(swim)
		f.Hear(f.ReportOf(swim))
		if p, found := pick(&f, story, have, count); found {
			return p, true
		}
		for f.Phase == hunt.Hunting {
			action := crew.Act(budget(), &f)
			tell(f.Spell(action))
			f.Do(action, f.Answer(action, shark.Cell))
		}
	}
	return puzzle.Puzzle{}, false
}

// begin draws a map and a crew. Shipped maps can be neither refused nor misread.
func begin(rng *rand.Rand) (*puzzle.Story, hunt.Facts) {
	layouts := jaws.Layouts{}.Shipped()
	layout := layouts[rng.IntN(len(layouts))]
	draft, _ := jaws.DraftOf(layout)
	built, _ := draft.Map()
	crew := built.Crews[rng.IntN(len(built.Crews))]
	var data bytes.Buffer
	_ = json.Compact(&data, []byte(layout.Data))
	layout.Data = data.String()
	return &puzzle.Story{Setup: game.Setup{Layout: layout, Variant: crew.Name()}}, hunt.Begin(built, crew)
}

func pick(f *hunt.Facts, story *puzzle.Story, have []puzzle.Puzzle, count int) (puzzle.Puzzle, bool) {
	for _, kind := range kinds {
		if f.Phase != hunt.Hunting {
			break
		}
		p, err := compose(f, kind)
		if p.Story = story; err == nil && wanted(p, have, count) {
			return p, true
		}
	}
	return puzzle.Puzzle{}, false
}

// wanted shares a book out among the kinds and grades, and each share among at
// least three maps.
func wanted(p puzzle.Puzzle, have []puzzle.Puzzle, count int) bool {
	const fewestMaps = 3
	share := (count-1)/(len(kinds)*hardest) + 1
	alike, onMap := 0, 0
	for _, old := range have {
		if old.Goal.Kind == p.Goal.Kind && old.Difficulty == p.Difficulty {
			if alike++; old.Story != nil && old.Story.Setup.Layout.Name == p.Story.Setup.Layout.Name {
				onMap++
			}
		}
	}
	return alike < share && onMap < max(1, share/fewestMaps) && !slices.ContainsFunc(have, func(old puzzle.Puzzle) bool { return old.ID == p.ID })
}
