package sqlite

import (
	"fmt"
	"testing"
	"time"

	"parlor/internal/game"
	"parlor/internal/store"
	"parlor/internal/store/storetest"
)

// BenchmarkSlowGames times what must stay quick with 100,000 of them, among 10,000 owners.
func BenchmarkSlowGames(b *testing.B) {
	const games, owners = 100_000, 10_000
	check := func(_ any, err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	owner := func(n int) store.Owner { return store.Owner(fmt.Sprint("owner", n%owners)) }
	ctx := b.Context()
	db, err := Open(ctx, b.TempDir())
	check(nil, err)
	defer db.Close()
	all := make([]store.Game, games)
	for i := range all {
		g := storetest.Sample(store.NewID())
		g.Outcome, g.Tokens, g.Days, g.Turn, g.Deadline = nil, nil, 1, new(game.First), time.Duration(i+1)*time.Second
		g.Seats[0].Owner, g.Seats[1].Owner = owner(i), owner(i*7+1)
		all[i] = g
	}
	check(nil, db.Create(ctx, "", all...))

	b.Run("inbox", func(b *testing.B) {
		for n := 0; b.Loop(); n++ {
			check(db.List(ctx, store.Query{Owner: owner(n), ToMove: true}))
		}
	})
	b.Run("sweep", func(b *testing.B) {
		for b.Loop() {
			check(db.Overdue(ctx, 10*time.Second, 1000))
		}
	})
	b.Run("uptime", func(b *testing.B) {
		for b.Loop() {
			check(db.Uptime(ctx, 0))
		}
	})
}
