package table

import (
	"strings"
	"testing"
	"time"

	"parlor/internal/game"
	"parlor/internal/problem"
)

func TestAnInvitationSeatsOneFriend(t *testing.T) {
	inRoom(t, func(r *room) {
		ctx := r.Context()
		table, host := r.create(Plan{Players: [2]string{Human, Friend}})
		r.refused(problem.Conflict)(table.Move(game.First, 0, "go"))
		r.refused(problem.Forbidden)(table.Join(ctx, "bo", host.Tokens[game.First], "", admitAll))
		_, inviteIsToken := table.Identify(host.Invite)
		r.same(inviteIsToken, false)
		stranger, err := table.Seating(ctx, "cy")
		r.same([]any{stranger, err}, []any{Seating{ID: table.ID()}, nil})
		again, err := table.Seating(ctx, "ann")
		r.must(err)

		table = r.restart(table)
		guest, err := table.Join(ctx, "bo", host.Invite, " B\x1b[2J\u202eo\n", admitAll)
		r.must(err)
		r.refused(problem.Conflict)(table.Join(ctx, "cy", again.Invite, "", admitAll))
		retried, err := table.Join(ctx, "bo", host.Invite, "", admitAll)
		r.must(err)
		r.same([]any{guest.Tokens[game.First], guest.Invite, look(table).Seats[game.Second].Name}, []any{"", "", "B [2J o"})
		for token, want := range map[string]game.Seat{
			host.Tokens[0]: game.First, again.Tokens[0]: game.First, guest.Tokens[1]: game.Second, retried.Tokens[1]: game.Second,
		} {
			seat, _ := table.Identify(token)
			r.same(seat, want)
		}
	})
}

func TestAFriendGivesANameAtTheTable(t *testing.T) {
	inRoom(t, func(r *room) {
		table, watchers := r.friends(nil)
		r.refused(problem.Forbidden)(table.Rename(r.Context(), game.Spectator, "Cy"))
		r.refused(problem.Invalid)(table.Rename(r.Context(), game.Second, strings.Repeat("o", MaxName+1)))
		r.same(r.did(table.Rename(r.Context(), game.Second, " Bo\nBell ")).Rev, 0)
		r.same(r.next(watchers[game.First]).Snapshot.Seats[game.Second].Name, "Bo Bell")
		r.same(look(r.restart(table)).Seats[game.Second].Name, "Bo Bell")
	})
}

func TestAFriendOnTheHostsComputerDoesNotTakeTheirName(t *testing.T) {
	inRoom(t, func(r *room) {
		table, host := r.create(Plan{Players: [2]string{Human, Friend}, Names: [2]string{"Ann"}})
		_, err := table.Join(r.Context(), "ann", host.Invite, "Ann", admitAll)
		r.same([]any{err, look(table).Seats[game.Second].Name}, []any{nil, ""})
	})
}

func TestASeatKeepsItsFirstAndLatestTokens(t *testing.T) {
	inRoom(t, func(r *room) {
		table, first := r.create(Plan{Players: [2]string{Human, "steady"}})
		tokens := []string{first.Tokens[0]}
		for range maxTokens {
			seating, err := table.Seating(r.Context(), "ann")
			r.must(err)
			tokens = append(tokens, seating.Tokens[0])
		}
		for i, token := range tokens {
			_, works := table.Identify(token)
			r.same(works, i != 1)
		}
	})
}

func TestFriendsMustAgree(t *testing.T) {
	inRoom(t, func(r *room) {
		table, _ := r.friends(nil)
		r.refused(problem.Conflict)(table.Propose(game.First, Takeback, admitAll))
		r.refused(problem.Conflict)(table.Propose(game.First, Rematch, admitAll))
		r.refused(problem.Invalid)(table.Propose(game.First, "tea", admitAll))
		r.refused(problem.Conflict)(table.Pause(game.First))
		r.refused(problem.Conflict)(table.Undo(game.First, r.play(table, "more go more").Rev))

		r.did(table.Propose(game.First, Takeback, admitAll))
		r.did(table.Decline(game.Second))
		r.did(table.Propose(game.First, Takeback, admitAll))
		r.same(r.did(table.Propose(game.First, Takeback, admitAll)).Rev, 3) // Nobody accepts their own.
		r.same(record(r.did(table.Propose(game.Second, Takeback, admitAll))), "more")

		r.did(table.Propose(game.First, Draw, admitAll))
		r.same(r.play(table, "go").Offer, &Offer{Kind: Draw, By: game.First})
		r.same(r.play(table, "go").Offer, (*Offer)(nil))
		r.did(table.Propose(game.Second, Draw, admitAll))
		drawn := r.did(table.Propose(game.First, Draw, admitAll))
		r.same([]any{drawn.Outcome, drawn.Rev, drawn.Can.Offer}, []any{game.Agreed(), 7, []Proposal{Rematch}})
	})
}

func TestHintsAreForTheMoverAtOneScreen(t *testing.T) {
	inRoom(t, func(r *room) {
		alone, _ := r.create(Plan{Game: "secret toy"})
		friends, _ := r.friends(nil)
		r.same([]bool{
			alone.Snapshot(game.First).Can.Hint, alone.Snapshot(game.Second).Can.Hint, friends.Snapshot(game.First).Can.Hint,
		}, []bool{true, false, false})
	})
}

func TestARematchBetweenFriendsSwapsSides(t *testing.T) {
	inRoom(t, func(r *room) {
		table, _ := r.friends(&Control{Seconds: 30})
		r.play(table, "… win")
		r.did(table.Propose(game.Second, Rematch, admitAll))
		r.refused(problem.Conflict)(table.Rematch(r.Context(), "bo", game.Second, admitAll))
		id := r.did(table.Propose(game.First, Rematch, admitAll)).Rematch

		table = r.restart(table)
		bo, err := table.Rematch(r.Context(), "bo", game.Second, admitAll)
		r.must(err)
		next := r.open(id)
		seat, _ := next.Identify(bo.Tokens[game.First])
		r.same([]any{bo.ID, seat, bo.Tokens[game.Second], bo.Invite}, []any{id, game.First, "", ""})
		r.same(next.Snapshot(game.First).Seats[game.First].Name, "Bo")
		r.wait(time.Second)
		r.clocks(next, 30_000, 30_000)
	})
}

func TestAWinCanBeClaimedFromAFriendLongGone(t *testing.T) {
	inRoom(t, func(r *room) {
		table, watchers := r.friends(nil)
		r.play(table, "go")
		r.wait(5 * time.Minute)
		r.refused(problem.Conflict)(table.Claim(game.First))
		watchers[game.Second].Close()
		r.same(r.next(watchers[game.First]).Snapshot.Seats[game.Second].Connected, false)
		r.wait(2*time.Minute - time.Second)
		r.refused(problem.Conflict)(table.Claim(game.First))
		r.wait(time.Second)
		r.same(r.next(watchers[game.First]).Snapshot.Can.Claim, true)

		table = r.restart(table) // Nobody is to blame for the hour that it was down.
		r.refused(problem.Conflict)(table.Claim(game.First))
		r.wait(2 * time.Minute)
		r.same(r.did(table.Claim(game.First)).Outcome, game.Abandoned(game.Second))
	})
}

func TestToDeleteAFriendsGameIsToResign(t *testing.T) {
	inRoom(t, func(r *room) {
		table, watchers := r.friends(nil)
		r.refused(problem.NotFound)(nil, r.hall.Delete(r.Context(), "cy", table.ID()))
		r.must(r.hall.Delete(r.Context(), "ann", table.ID()))
		r.same(r.next(watchers[game.Second]).Snapshot.Outcome, game.Resigned(game.First))
		r.must(r.hall.Delete(r.Context(), "bo", table.ID()))
		r.refused(problem.NotFound)(watchers[game.Second].Next(r.Context()))
		r.refused(problem.NotFound)(r.hall.Open(r.Context(), table.ID()))
	})
}

func TestAGuestIsAdmittedOnce(t *testing.T) {
	inRoom(t, func(r *room) {
		table, host := r.create(Plan{Players: [2]string{Human, Friend}})
		r.refused(errTooMany)(table.Join(r.Context(), "bo", host.Invite, "", refuseOwner("bo")))
		r.same([]any{look(table).Waiting, r.games("bo")}, []any{true, 0})
		r.join(table, host)
		_, err := table.Join(r.Context(), "bo", host.Invite, "", refuseOwner("bo"))
		r.same([]any{err, r.games("bo")}, []any{nil, 1})
	})
}

func TestTheHostsOwnClickLeavesTheInvitationGood(t *testing.T) {
	inRoom(t, func(r *room) {
		r.hall.options.OwnersDiffer = true
		table, host := r.create(Plan{Players: [2]string{Human, Friend}})
		again, err := table.Join(r.Context(), "ann", host.Invite, "", admitAll)
		r.must(err)
		seat, _ := table.Identify(again.Tokens[game.First])
		r.same([]any{seat, again.Tokens[game.Second], look(table).Waiting}, []any{game.First, "", true})
		r.join(table, host)
	})
}

func TestOffersOutlastARestartAndEachOther(t *testing.T) {
	inRoom(t, func(r *room) {
		table, _ := r.friends(nil)
		draw, takeback := Offer{Kind: Draw, By: game.Second}, Offer{Kind: Takeback, By: game.First}
		r.play(table, "go")
		r.did(table.Propose(game.Second, Draw, admitAll))
		r.did(table.Propose(game.First, Takeback, admitAll))
		table = r.restart(table)
		r.same([]any{look(table).Offers, look(table).Offer}, []any{[]Offer{draw, takeback}, &takeback})
		r.same(r.did(table.Decline(game.Second)).Offer, &draw)

		r.did(table.Propose(game.First, Takeback, admitAll))
		after := r.did(table.Propose(game.Second, Takeback, admitAll))
		r.same([]any{record(after), after.Offers, table.Saved().Aided}, []any{"", []Offer{draw}, true})
	})
}

func TestAHintIsRecordedOnlyIfItIsAllowed(t *testing.T) {
	inRoom(t, func(r *room) {
		friends, _ := r.friends(nil)
		r.refused(problem.Forbidden)(friends.Aid(game.First))
		table, _ := r.create(Plan{})
		r.refused(errHintOutOfTurn)(table.Aid(game.Second))
		r.did(table.Pause(game.First))
		r.refused(errPaused)(table.Aid(game.First))
		r.did(table.Resume(game.First))
		r.same(table.Saved().Aided, false)
		r.same(r.did(table.Aid(game.First)).Rev, 0)
		table = r.restart(table)
		r.same(table.Saved().Aided, true)
		r.play(table, "win")
		r.refused(errOver)(table.Aid(game.First))
	})
}
