package app

import (
	"fmt"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/app/table"
	"parlor/internal/games"
	"parlor/internal/pairing"
	"parlor/internal/store"
	"parlor/internal/store/sqlite"
)

var blitz = &table.Control{Seconds: 3000}

// cup is a tournament that its first player has made, and all have joined.
type cup struct {
	rig
	id      string
	players []Caller
}

func (r rig) cup(players int, asked NewTournament) cup {
	r.Helper()
	c := cup{rig: r}
	for i := range players {
		c.players = append(c.players, r.entrant(i))
	}
	asked.Name = "Cup"
	c.id = c.after(r.MakeTournament(r.ctx, c.players[0], asked)).ID
	for _, player := range c.players {
		c.after(r.JoinTournament(r.ctx, player, c.id))
	}
	return c
}

func (r rig) entrant(number int) Caller {
	name := fmt.Sprint("Player ", number)
	caller := Caller{Owner: Owner(name), Address: name}
	r.join(caller, name)
	return caller
}

func (c cup) after(t Tournament, err error) Tournament {
	c.Helper()
	c.must(err)
	return t
}

func (c cup) start() Tournament { return c.after(c.StartTournament(c.ctx, c.players[0], c.id)) }

// look counts any new results, and shows the tournament to a player.
func (c cup) look(player int) Tournament {
	c.Helper()
	c.must(c.stepTournaments(c.ctx))
	return c.after(c.Tournament(c.ctx, c.players[player], c.id))
}

func (c cup) come(player int, id string) *Visit {
	c.Helper()
	seating, err := c.Tokens(c.ctx, c.players[player], id)
	c.must(err)
	visit := c.sit(c.players[player], seating)
	visit.View()
	return visit
}

func (c cup) resign(player int) {
	c.Helper()
	c.did(c.come(player, c.look(player).YourGames[0]).Resign())
}

// open has both players make their first move.
func (c cup) open(a, b int) {
	c.Helper()
	id := c.look(a).YourGames[0]
	visits := []*Visit{c.come(a, id), c.come(b, id)}
	slices.SortFunc(visits, func(a, b *Visit) int { return int(a.Seats()[0] - b.Seats()[0]) })
	for _, v := range visits {
		c.did(v.Move(v.View().Rev, v.View().Moves[0]))
	}
}

// table gives the points by the players' numbers, with a dash for the withdrawn.
func (c cup) table() string {
	now := c.look(0)
	line := make([]string, now.Players)
	for _, s := range now.Standings {
		if line[s.Number] = fmt.Sprint(s.Points); s.Withdrawn {
			line[s.Number] += "-"
		}
	}
	return fmt.Sprint(now.Phase, " ", now.Round, " ", line)
}

func (c cup) ratedGames(player int) int {
	me, err := c.Me(c.ctx, c.players[player])
	c.must(err)
	return me.Ratings[c.look(player).Game].Games
}

// node is a server of the data in a folder. Its chores run only if it is serving.
func node(t *testing.T, folder string, serving bool) (r rig, stop func()) {
	db, err := sqlite.Open(t.Context(), folder)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	r = runWith(t, Options{Store: db, Club: db, Games: games.All(), Policy: Shared(), Serving: serving})
	return r, func() { r.Close(); r.must(db.Close()) }
}

func TestASwissIsPlayedToItsEnd(t *testing.T) {
	c := runClub(t, Shared()).cup(5, NewTournament{Game: "ataxx", Rounds: 2, Clock: blitz, Rated: true})
	c.same(c.start().Rounds[0][2], TournamentPairing{Players: [2]int{4, pairing.Bye}, Games: []TournamentGame{}, Bye: 1})
	c.same(len(c.start().Rounds), 1)
	inbox, err := c.Inbox(c.ctx, c.players[2])
	c.must(err)
	c.same([]string{inbox.Begun[0].ID}, c.look(2).YourGames)

	c.players = append(c.players, c.entrant(5))
	c.after(c.JoinTournament(c.ctx, c.players[5], c.id))
	c.resign(2)
	c.same(c.table(), "running 1 [1 0 0 0 1 0]")
	c.resign(3)
	c.same(c.table(), "running 2 [1 1 0 0 1 0]")
	_, err = c.JoinTournament(c.ctx, c.entrant(6), c.id)
	c.refused(err, "entries_closed")
	for _, p := range c.look(0).Rounds[1] {
		c.resign(slices.Max(p.Players[:]))
	}
	end := c.look(0)
	c.same([]any{end.Phase, end.Winner.Name, end.Standings[0].Points, c.ratedGames(0), c.ratedGames(5)}, []any{store.Finished, "Player 0", 2.0, 2, 1})
	_, err = c.CancelTournament(c.ctx, c.players[0], c.id)
	c.refused(err, "tournament_over")
}

func TestAPairingOfJawsIsTwoGamesWithTheSidesSwapped(t *testing.T) {
	for atOnce, clock := range map[int]*table.Control{1: blitz, 2: {Days: 3}} {
		c := runClub(t, Shared()).cup(2, NewTournament{Game: "jaws", Clock: clock})
		c.same(len(c.start().YourGames), atOnce)
		for leg := range 2 {
			visit := c.come(1, c.look(1).YourGames[0])
			c.same(int(visit.Seats()[0]), 1-leg)
			c.did(visit.Resign())
		}
		c.same([]string{c.table(), c.look(0).Format}, []string{"finished 1 [2 0]", "round-robin"})
	}
}

func TestWhoeverDoesNotComeForfeitsButNotForDowntime(t *testing.T) {
	folder := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		r, stop := node(t, folder, true)
		c := r.cup(6, NewTournament{Game: "ataxx", Rounds: 2, Clock: blitz, Rated: true})
		c.start()
		c.come(0, c.look(0).YourGames[0]) // Player 3 does not, nor do 1 and 4.
		c.open(2, 5)
		stop()
		time.Sleep(time.Hour)

		c.rig, _ = node(t, folder, true)
		time.Sleep(table.Grace - time.Second)
		c.same(c.table(), "running 1 [0 0 0 0 0 0]")
		time.Sleep(endStalledEvery + 2*stepEvery)
		// Neither came back to the game that had begun, so it is lost by the one to move.
		c.same(c.after(c.Tournament(c.ctx, c.players[0], c.id)).Round, 2)
		c.same(c.table(), "running 2 [1 0- 1 0- 0- 1]")
		c.same([]int{c.ratedGames(0), c.ratedGames(1), c.ratedGames(2)}, []int{0, 0, 1})
	})
}

func TestARunningClockIsLeftToEndItsGame(t *testing.T) {
	folder := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		r, _ := node(t, folder, true)
		c := r.cup(2, NewTournament{Game: "ataxx", Clock: &table.Control{Seconds: (table.Grace + time.Minute).Seconds()}})
		c.start()
		c.open(0, 1)
		time.Sleep(table.Grace + 2*endStalledEvery)
		c.same(c.table(), "running 1 [0 0]")
		time.Sleep(time.Minute)
		c.same(c.table(), "finished 1 [0 1]")
	})
}

func TestThoseWhoLeaveARoundRobinLoseByDefault(t *testing.T) {
	c := runClub(t, Shared()).cup(4, NewTournament{Game: "boop", Format: pairing.RoundRobin, Clock: blitz, Rated: true})
	c.same(c.start().Rounds[0][1].Players, [2]int{0, 3})
	c.after(c.LeaveTournament(c.ctx, c.players[3], c.id))
	c.same([]any{c.table(), c.ratedGames(3)}, []any{"running 1 [1 0 0 0-]", 0})

	me, err := c.Me(c.ctx, c.players[2])
	c.must(err)
	c.resign(2)
	c.must(c.club.Suspend(c.ctx, me.ID, true))
	c.same(c.table(), "running 3 [2 2 0- 0-]")
	c.resign(1)
	c.same(c.table(), "finished 3 [3 2 0- 0-]")
}

func TestAnErasedMemberIsWithdrawnAndTheirResultsStand(t *testing.T) {
	c := runClub(t, Shared()).cup(4, NewTournament{Game: "ataxx", Rounds: 2, Clock: blitz})
	c.start()
	c.resign(3)
	account, err := c.ExportAccount(c.ctx, c.players[1])
	c.must(err)
	c.same(account.Tournaments[0].ID, c.id)
	c.must(c.Erase(c.ctx, c.players[1]))
	c.must(c.Erase(c.ctx, c.players[2]))
	c.same([]any{c.table(), c.look(0).Standings[1].Member}, []any{"running 2 [1 1- 0- 0]", Person{}})
}

func TestADeletedGameKeepsItsResult(t *testing.T) {
	c := runClub(t, Shared()).cup(2, NewTournament{Game: "ataxx", Clock: blitz})
	id := c.start().YourGames[0]
	for _, player := range c.players {
		c.must(c.Delete(c.ctx, player, id))
	}
	c.same(c.table(), "finished 1 [0 1]")
}

func TestCancellingEndsOnlyTheGamesThatHaveNotBegun(t *testing.T) {
	c := runClub(t, Shared()).cup(4, NewTournament{Game: "ataxx", Rounds: 2, Clock: blitz, Rated: true})
	c.start()
	c.open(0, 2)
	_, err := c.CancelTournament(c.ctx, c.players[1], c.id)
	c.refused(err, "not_organiser")
	c.after(c.CancelTournament(c.ctx, Local(), c.id))
	c.same(c.look(1).YourGames, []string{})
	c.resign(0)
	c.same([]any{c.table(), c.ratedGames(0), c.ratedGames(1)}, []any{"cancelled 1 [0 0 1 0]", 1, 0})
}

func TestNodesThatStepAtOncePairARoundOnce(t *testing.T) {
	folder := t.TempDir()
	one, _ := node(t, folder, false)
	other, _ := node(t, folder, false)
	c := one.cup(4, NewTournament{Game: "ataxx", Rounds: 2, Clock: blitz})
	c.start()
	last := c.come(3, c.look(3).YourGames[0])
	c.resign(2)
	c.did(last.Resign())
	// The other node pairs the round while this one is about to.
	var once sync.Once
	c.must(one.stepTournament(c.ctx, c.id, func(*store.Tournament) (err error) {
		once.Do(func() { err = other.stepTournaments(c.ctx) })
		return err
	}))
	ids, _ := c.ids(c.players[0], Filter{})
	c.same([]any{c.table(), len(ids)}, []any{"running 2 [1 1 0 0]", 2})
}

func TestBadTournamentsAreRefused(t *testing.T) {
	r := runClub(t, Shared())
	good := NewTournament{Name: "Cup", Game: "ataxx", Clock: blitz}
	_, err := r.MakeTournament(r.ctx, ann, good)
	r.refused(err, "not_member")
	r.join(ann, "Ann")
	for _, c := range []struct {
		code  string
		spoil func(*NewTournament)
	}{
		{"bad_field", func(n *NewTournament) { n.Name = " \n" }},
		{"bad_field", func(n *NewTournament) { n.Format = "knockout" }},
		{"bad_field", func(n *NewTournament) { n.Rounds = pairing.MaxSwissRounds + 1 }},
		{"bad_field", func(n *NewTournament) { n.Format, n.Rounds = pairing.RoundRobin, 3 }},
		{"bad_field", func(n *NewTournament) { n.Clock = nil }},
		{"clock_out_of_range", func(n *NewTournament) { n.Clock = &table.Control{Days: 2} }},
		{"no_such_game", func(n *NewTournament) { n.Game = "chess" }},
		{"not_for_rating", func(n *NewTournament) { n.Rated, n.Position = true, "x5o/7/7/7/7/7/7 x 0 1" }},
	} {
		asked := good
		c.spoil(&asked)
		_, err := r.MakeTournament(r.ctx, ann, asked)
		r.refused(err, c.code)
	}
	for range mostTournaments {
		_, err = r.MakeTournament(r.ctx, ann, good)
		r.must(err)
	}
	_, err = r.MakeTournament(r.ctx, ann, good)
	r.refused(err, "too_many_tournaments")

	full := r.cup(pairing.MaxRoundRobinPlayers, NewTournament{Game: "boop", Format: pairing.RoundRobin, Clock: blitz})
	_, err = r.JoinTournament(r.ctx, ann, full.id)
	r.refused(err, "tournament_full")
}
