package table

import (
	"testing"
	"time"

	"parlor/internal/game"
	"parlor/internal/problem"
)

// apart seats Ann at one node and Bo at the other, each with a watcher.
func (c *cluster) apart(clock *Control) (ann, bo *Table, tabs [2]*Watcher) {
	c.Helper()
	ann, seating := c.nodes[0].create(Plan{Players: [2]string{Human, Friend}, Clock: clock})
	tabs[game.First] = watchAs(ann, game.First)
	bo = c.nodes[1].open(ann.ID())
	c.join(bo, seating)
	tabs[game.Second] = watchAs(bo, game.Second)
	c.next(tabs[game.First])
	c.next(tabs[game.Second])
	return ann, bo, tabs
}

func (c *cluster) agree(a, b *Table) Snapshot {
	c.Helper()
	c.wait(0)
	first, second := look(a), look(b)
	c.same(asJSON(first), asJSON(second))
	return first
}

func TestAGameIsPlayedThroughAnyNode(t *testing.T) {
	inCluster(t, func(c *cluster, _, _ *node) {
		ann, bo, tabs := c.apart(&Control{Seconds: 60, Increment: 2})
		notes := c.notes
		c.wait(10 * time.Second)
		c.did(bo.Move(game.First, 0, "roll"))
		c.same(len(c.next(tabs[game.First]).Frames), 2)
		c.wait(5 * time.Second)
		c.did(ann.Move(game.Second, 2, "go"))
		c.wait(time.Second)
		now := c.agree(ann, bo)
		c.same([]any{*now.ClocksMS, now.Seats[0].Connected, now.Seats[1].Connected}, []any{[2]int64{51_000, 57_000}, true, true})
		c.same(c.notes, notes) // A move is one write.

		c.did(ann.Propose(game.Second, Takeback, admitAll))
		c.wait(0)
		c.did(bo.Propose(game.First, Takeback, admitAll))
		c.same(c.agree(ann, bo).Plies, 2)
		c.must(bo.Say(game.Second, "wow"))
		c.same(c.next(tabs[game.First]).Gestures[0].Phrase, "wow")
		watchAs(bo)
		c.same(c.agree(ann, bo).Spectators, 1)

		c.wait(time.Minute)
		now = c.agree(ann, bo)
		c.same([]any{now.Outcome, now.Rev}, []any{game.OutOfTime(game.Second), 5})
	})
}

func TestALateNoticeLosesAndDoublesNothing(t *testing.T) {
	inCluster(t, func(c *cluster, a, b *node) {
		ann, bo, _ := c.apart(nil)
		deliver := c.hold()
		c.did(ann.Move(game.First, 0, "go"))
		c.same(record(c.did(bo.Move(game.First, 0, "go"))), "go")
		c.did(bo.Move(game.Second, 1, "go"))
		c.refused(ErrStale)(ann.Move(game.Second, 1, "win"))

		c.did(ann.Propose(game.First, Draw, admitAll))
		seating, err := bo.Seating(c.Context(), "bo")
		c.must(err)
		_, known := a.open(ann.ID()).Identify(seating.Tokens[game.Second])
		c.same(known, true)
		c.did(ann.Rename(c.Context(), game.First, "Ann"))
		c.same(c.did(bo.Propose(game.Second, Draw, admitAll)).Outcome, game.Agreed())
		deliver()
		c.same(c.agree(ann, bo).Seats[game.First].Name, "Ann")

		c.must(b.hall.Delete(c.Context(), "ann", ann.ID()))
		c.must(b.hall.Delete(c.Context(), "bo", ann.ID()))
		c.wait(0)
		c.refused(problem.NotFound)(watchAs(ann).Next(c.Context()))
	})
}

func TestAbsenceIsCountedAcrossNodes(t *testing.T) {
	inCluster(t, func(c *cluster, _, _ *node) {
		ann, bo, tabs := c.apart(&Control{Seconds: 600})
		c.wait(3 * time.Minute)
		c.refused(problem.Conflict)(ann.Claim(game.First))
		reloaded := watchAs(ann, game.Second)
		tabs[game.Second].Close()
		c.wait(3 * time.Minute)
		c.same(c.agree(ann, bo).Seats[game.Second].Connected, true)
		reloaded.Close()
		c.wait(2*time.Minute - time.Second)
		c.refused(problem.Conflict)(bo.Claim(game.First))
		c.wait(time.Second)
		c.same(c.did(bo.Claim(game.First)).Outcome, game.Abandoned(game.Second))
	})
}

func TestOneNodeThinksAndAnotherTakesOver(t *testing.T) {
	inCluster(t, func(c *cluster, a, b *node) {
		first := a.against("steady", &Control{Seconds: 60})
		second := b.open(first.ID())
		watchAs(second, game.First)
		c.wait(0)
		c.did(first.Move(game.First, 0, "go"))
		c.wait(400 * time.Millisecond)
		c.same([]any{first.computer.thinking(), second.computer.thinking(), c.agree(first, second).Ticking}, []any{true, false, true})
		c.wait(time.Second)
		c.same(*c.agree(first, second).ClocksMS, [2]int64{59_600, 59_000})

		c.did(first.Move(game.First, 2, "go"))
		c.wait(400 * time.Millisecond)
		c.cut(a)
		c.wait(time.Second)
		c.same(record(look(second)), "go go go go")

		a.rejoin()
		first = a.open(first.ID())
		watchAs(first, game.First)
		c.wait(0)
		c.did(second.Move(game.First, 4, "go"))
		b.hall.Close()
		c.wait(time.Second)
		c.same(look(first).Plies, 6)
	})
}

func TestAPlayersClockWaitsWhenTheirNodeDies(t *testing.T) {
	inCluster(t, func(c *cluster, a, _ *node) {
		_, bo, tabs := c.apart(&Control{Seconds: 60})
		c.wait(10 * time.Second)
		c.cut(a)
		c.refused(errUnloaded)(tabs[game.First].Next(c.Context()))
		c.same(c.next(tabs[game.Second]).Snapshot.Seats[game.First].Connected, false)
		c.wait(time.Minute)
		c.clocks(bo, 50_000, 60_000)
		watchAs(bo, game.First)
		c.wait(time.Second)
		c.clocks(bo, 49_000, 60_000)
	})
}

func TestNobodyIsChargedWhileTheDatabaseIsAway(t *testing.T) {
	inCluster(t, func(c *cluster, a, b *node) {
		ann, _, _ := c.apart(&Control{Seconds: 60})
		c.wait(10 * time.Second)
		c.did(ann.Move(game.First, 0, "go"))
		c.cut(a, b)
		c.wait(time.Hour)
		a.rejoin()
		b.rejoin()
		ann, bo := b.open(ann.ID()), a.open(ann.ID())
		watchAs(ann, game.First)
		c.wait(time.Minute)
		c.same(*c.agree(ann, bo).ClocksMS, [2]int64{50_000, 60_000})
		watchAs(bo, game.Second)
		c.wait(time.Second)
		c.same(*c.agree(ann, bo).ClocksMS, [2]int64{50_000, 59_000})
	})
}
