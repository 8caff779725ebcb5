package table

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"pgregory.net/rapid"

	"parlor/internal/game"
	"parlor/internal/store/memory"
)

func asJSON(value any) string {
	text, _ := json.MarshalIndent(value, "", " ")
	return string(text)
}

// TestNodesPlayAsOneProcessWould does the same things at a lone table and, each
// through a node picked at random, at a shared one. Every view must be the same.
func TestNodesPlayAsOneProcessWould(t *testing.T) {
	seedRapid(t)
	rapid.Check(t, func(t *rapid.T) {
		rapid.SyncTest(t, func(t *rapid.T) {
			c, lone := newCluster(t), enterRoom(t, memory.New())
			plan := Plan{
				Players: rapid.SampledFrom([][2]string{{Human, Friend}, {Human, Human}, {Human, "steady"}}).Draw(t, "players"),
				Clock:   rapid.SampledFrom([]*Control{{Seconds: 600, Increment: 2}, {Seconds: 45}, nil}).Draw(t, "clock"), Seed: new(uint64(1)),
			}
			twin, twinSeating := lone.create(plan)
			first, seating := c.nodes[0].create(plan)
			tables := []*Table{first, c.nodes[1].open(first.ID())}
			if seating.Invite != "" {
				lone.join(twin, twinSeating)
				c.join(tables[1], seating)
			}
			tabs := map[*Table]*[2]*Watcher{twin: {}, first: {}}
			both := func(do func(at *Table, seat game.Seat, tab **Watcher) error) func(*rapid.T) {
				return func(t *rapid.T) {
					seat, at := rapid.SampledFrom(people(twin.saved.Seats)).Draw(t, "seat"), tables[rapid.IntRange(0, 1).Draw(t, "node")]
					c.wait(0)
					c.same(fmt.Sprint(do(at, seat, &tabs[first][seat])), fmt.Sprint(do(twin, seat, &tabs[twin][seat])))
					// Requests are further apart than nodes may differ by, and never meet the computer's move.
					c.wait(rapid.SampledFrom([]time.Duration{1100, 7100, 50_100}).Draw(t, "wait") * time.Millisecond)
					want := twin.Snapshot(game.Spectator)
					want.ID = first.ID()
					c.same(asJSON(c.agree(tables[0], tables[1])), asJSON(want))
				}
			}
			acting := func(do func(at *Table, seat game.Seat) (Snapshot, error)) func(*rapid.T) {
				return both(func(at *Table, seat game.Seat, _ **Watcher) error {
					_, err := do(at, seat)
					return err
				})
			}
			move := acting(func(at *Table, seat game.Seat) (Snapshot, error) { return at.Move(seat, look(at).Rev, "go") })
			t.Repeat(map[string]func(*rapid.T){
				"move": move, "move again": move, "claim": acting((*Table).Claim), "pause": acting((*Table).Pause), "resume": acting((*Table).Resume),
				"undo":  acting(func(at *Table, seat game.Seat) (Snapshot, error) { return at.Undo(seat, look(at).Rev) }),
				"offer": acting(func(at *Table, seat game.Seat) (Snapshot, error) { return at.Propose(seat, Takeback, admitAll) }),
				"come or go": both(func(at *Table, seat game.Seat, tab **Watcher) error {
					if *tab == nil {
						*tab = watchAs(at, seat)
					} else {
						(*tab).Close()
						*tab = nil
					}
					return nil
				}),
			})
		})
	})
}
