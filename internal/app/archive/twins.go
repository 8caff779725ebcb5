package archive

import (
	"context"
	"crypto/sha256"
	"errors"
	"slices"
	"strings"
	"time"

	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/record"
	"parlor/internal/store"
)

type digest = [sha256.Size]byte

// Twins finds the games that an owner already has, so that a file imported
// again makes no copies. It loads the moves only of those whose heading matches.
type Twins struct {
	store store.Games
	games game.List
	owner store.Owner
	// unloaded are ids by heading, and loaded are games by heading and moves.
	unloaded map[digest][]string
	loaded   map[digest][]candidate
}

// candidate is a game without its moves, and a digest of what is said of them.
type candidate struct {
	game store.Game
	said digest
}

func saidOf(g store.Game) digest { return sha256.Sum256([]byte(encode(Annotated(g).Tree()))) }

// NewTwins looks among an owner's listed games.
func NewTwins(from store.Games, games game.List, owner store.Owner, listed []store.Game) *Twins {
	t := &Twins{from, games, owner, map[digest][]string{}, map[digest][]candidate{}}
	for _, stored := range listed {
		heading := sha256.Sum256([]byte(t.heading(stored)))
		t.unloaded[heading] = append(t.unloaded[heading], stored.ID)
	}
	return t
}

// Take returns a game's twin, each at most once, or else the game itself. One
// that brings annotations is the twin only of a game that has the same.
func (t *Twins) Take(ctx context.Context, stored store.Game) (_ store.Game, twin bool, _ error) {
	text := t.heading(stored)
	keyOf := func(g store.Game) digest { return sha256.Sum256([]byte(text + strings.Join(RecordOf(g).Moves, "\n"))) }
	heading := sha256.Sum256([]byte(text))
	for _, id := range t.unloaded[heading] {
		switch whole, err := t.store.Load(ctx, id); {
		case errors.Is(err, problem.NotFound) || errors.Is(err, problem.Broken):
		case err != nil:
			return stored, false, err
		case !hidesMoves(t.games, whole, t.owner):
			key, said := keyOf(whole), saidOf(whole)
			whole.Moves, whole.Annotations = nil, ""
			t.loaded[key] = append(t.loaded[key], candidate{whole, said})
		}
	}
	delete(t.unloaded, heading)
	key := keyOf(stored)
	found, said := t.loaded[key], saidOf(stored)
	at := slices.IndexFunc(found, func(c candidate) bool { return c.said == said })
	if at < 0 && (len(found) == 0 || stored.Annotations != "") {
		return stored, false, nil
	}
	at = max(at, 0)
	had := found[at].game
	found[at] = found[0]
	if t.loaded[key] = found[1:]; len(found) == 1 {
		delete(t.loaded, key)
	}
	return had, true, nil
}

// hidesMoves reports whether a game has moves that the owner may not know. No
// record is matched with such a game: "already there" would confirm a guess.
func hidesMoves(games game.List, stored store.Game, owner store.Owner) bool {
	g, err := games.Find(stored.Game)
	if err != nil || stored.Outcome != nil || !g.Info().Secrets {
		return false
	}
	hidden, viewer := false, Viewer(stored, owner)
	_, err = RecordOf(stored).Replay(g, func(_ game.Seat, step game.Step) {
		hidden = hidden || !slices.Equal(step.Told[viewer].Lines, step.Told[game.Referee].Lines)
	})
	return hidden || err != nil
}

// heading is the same for a game and its export by any release, imported. It is
// empty for a game that this release cannot play, which nothing can match.
func (t *Twins) heading(stored store.Game) string {
	g, err := t.games.Find(stored.Game)
	if err != nil {
		return ""
	}
	r := RecordOf(stored)
	r.Clocks = [2]time.Duration{} // They run on while nothing else changes.
	if r.Outcome != nil {
		r.Outcome = &game.Outcome{Winner: r.Outcome.Winner, Reason: r.Outcome.Reason} // Not every export has its code.
	}
	heading, _ := record.Heading(g, r)
	return heading
}
