package table

import (
	"context"
	"testing"
	"time"

	"parlor/internal/game"
)

// toyTeam gives "more" to the bow and "peek" to the stern. Its computer only ends the turn.
var toyTeam = &game.Team{
	End: "go",
	Roles: func(game.State) []game.Role {
		return []game.Role{{ID: "bow", Name: "Bow"}, {ID: "stern", Name: "Stern"}}
	},
	Whose:   func(move string) string { return map[string]string{"more": "bow", "peek": "stern"}[move] },
	HasCell: func(game.State, string) bool { return true },
	NewMate: func([]string, bool, uint64) game.Player {
		return playerFunc(func(context.Context) (game.Choice, error) { return game.Choice{Move: "go"}, nil })
	},
}

func TestPartnersAtDifferentNodesEndATurnTogether(t *testing.T) {
	inCluster(t, func(c *cluster, a, b *node) {
		first, hosted := a.create(Plan{Players: [2]string{Team, "steady"}, Roles: map[string]string{"bow": Human, "stern": Friend}})
		second := b.open(first.ID())
		joined, err := second.Join(c.Context(), "bo", hosted.Invites[0].Invite, "Bo", admitAll)
		c.must(err)
		bow, stern := Place{Table: first}.With(hosted.Tokens[game.First]), Place{Table: second}.With(joined.Tokens[game.First])
		crew := Watch{Seats: []game.Seat{game.First}}
		bow.Watch(crew)
		page := stern.Watch(crew)
		c.wait(5 * time.Minute)
		c.must(bow.Point(game.First, "a1"))
		c.same(c.next(page).Gestures[0].Cell, "a1")

		deliver := c.hold()
		c.did(bow.Move(game.First, 0, "more"))
		c.same(record(c.did(bow.Move(game.First, 1, "go"))), "more")
		c.same(record(c.did(stern.Move(game.First, 0, "go"))), "more go")
		deliver()
		c.wait(5 * time.Second)
		c.same(record(c.agree(first, second)), "more go go")

		c.did(bow.Move(game.First, 3, "go"))
		page.Close()
		c.wait(standInAfter - 5*time.Second)
		c.same(c.agree(first, second).Plies, 3)
		c.wait(10 * time.Second)
		c.same(c.agree(first, second).Plies, 5)
	})
}
