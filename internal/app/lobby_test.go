package app

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/app/layouts"
	"parlor/internal/app/table"
	"parlor/internal/coach"
	"parlor/internal/game"
)

var (
	stranger    = Caller{Owner: "stranger", Address: "stranger's"}
	ratedMinute = NewChallenge{Game: "ataxx", Rated: true, Seat: new(game.First), Clock: &table.Control{Seconds: 60}}
)

// runLobby is a shared Parlor of which Ann and Bo are members.
func runLobby(t *testing.T) (r rig, annID, boID string) {
	r = runClub(t, Shared())
	return r, r.join(ann, "Ann").ID, r.join(bo, "Bo").ID
}

func (r rig) offer(caller Caller, asked NewChallenge) string {
	r.Helper()
	c, err := r.Challenge(r.ctx, caller, asked)
	r.must(err)
	return c.ID
}

// agree has Bo accept a challenge of Ann's.
func (r rig) agree(asked NewChallenge) string {
	r.Helper()
	accepted, err := r.Accept(r.ctx, bo, r.offer(ann, asked))
	r.must(err)
	return accepted.ID
}

func (r rig) come(caller Caller, id string) *Visit {
	r.Helper()
	seating, err := r.Tokens(r.ctx, caller, id)
	r.must(err)
	visit := r.sit(caller, seating)
	visit.View()
	return visit
}

func (r rig) inboxOf(caller Caller) Inbox {
	r.Helper()
	inbox, err := r.Inbox(r.ctx, caller)
	r.must(err)
	return inbox
}

// ataxxOf is a member's rating and number of games.
func (r rig) ataxxOf(caller Caller) [2]int {
	r.Helper()
	me, err := r.Me(r.ctx, caller)
	r.must(err)
	return [2]int{me.Ratings["ataxx"].Rating, me.Ratings["ataxx"].Games}
}

func TestChallengesAreRefused(t *testing.T) {
	r, annID, boID := runLobby(t)
	mine := &layouts.Entry{Layout: game.Layout{Name: "Moat", Data: "x5o/7/2-1-2/7/2-1-2/7/o5x x 0 1"}}
	for _, c := range []struct {
		code  string
		asked NewChallenge
	}{
		{"no_such_game", NewChallenge{Game: "chess"}},
		{"no_such_member", NewChallenge{Game: "boop", To: "nobody"}},
		{"bad_field", NewChallenge{Game: "boop", To: annID}},
		{"bad_field", NewChallenge{Game: "boop", Seat: new(game.Seat(2))}},
		{"bad_field", NewChallenge{Game: "ataxx", Start: Start{Position: "x6/7/7/7/7/7/7 x 0 1"}}},
		{"clock_out_of_range", NewChallenge{Game: "boop", Clock: &table.Control{Days: 2}}},
		{"not_for_rating", NewChallenge{Game: "ataxx", Rated: true, Start: Start{Layout: mine}}},
		{"not_for_rating", NewChallenge{Game: "ataxx", Rated: true, Start: Start{Position: mine.Data}}},
	} {
		_, err := r.Challenge(r.ctx, ann, c.asked)
		r.refused(err, c.code)
	}
	_, err := r.Challenge(r.ctx, stranger, ratedMinute)
	r.refused(err, "not_member")

	toBo := r.offer(ann, NewChallenge{Game: "ataxx", To: boID, Start: Start{Layout: mine}})
	r.join(stranger, "Cy")
	_, err = r.Accept(r.ctx, ann, toBo)
	r.refused(err, "own_challenge")
	_, err = r.Accept(r.ctx, stranger, toBo)
	r.refused(err, "not_your_challenge")
	r.refused(r.DropChallenge(r.ctx, stranger, toBo), "no_such_challenge")

	for range mostChallenges - 1 {
		r.offer(ann, ratedMinute)
	}
	_, err = r.Challenge(r.ctx, ann, ratedMinute)
	r.refused(err, "too_many_challenges")
}

func TestPresenceAndChallengesLapse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, _, _ := runLobby(t)
		seen := func() [2]int {
			lobby, err := r.Lobby(r.ctx, stranger)
			r.must(err)
			return [2]int{len(lobby.Here), len(lobby.Challenges)}
		}
		live := r.offer(ann, ratedMinute)
		r.offer(ann, NewChallenge{Game: "boop", Clock: &table.Control{Days: 1}})
		r.same(seen(), [2]int{1, 2})
		time.Sleep(hereFor + time.Second)
		r.same(seen(), [2]int{0, 1})
		r.inboxOf(ann)
		r.same(seen(), [2]int{1, 2})
		time.Sleep(liveChallengeLasts)
		_, err := r.Accept(r.ctx, bo, live)
		r.refused(err, "no_such_challenge")
		r.same(len(r.inboxOf(ann).Sent), 1)
	})
}

func TestNoClockRunsUntilBothHaveCome(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, _, _ := runLobby(t)
		id := r.agree(ratedMinute)
		bos := r.come(bo, id)
		time.Sleep(100 * time.Second)
		now := bos.View()
		r.same([]any{*now.ClocksMS, now.Ticking, now.Can.CallOff}, []any{[2]int64{60_000, 60_000}, false, true})
		r.same([]int{len(r.inboxOf(ann).Begun), len(r.inboxOf(bo).Begun)}, []int{1, 0})

		r.same(r.come(ann, id).View().Ticking, true)
		r.refused(bos.CallOff(r.ctx), "cannot_call_off")
		time.Sleep(time.Minute + 2*rateEvery)
		stored, err := r.club.ClubGame(r.ctx, id) // Nobody has asked for a rating.
		r.must(err)
		r.same(showClubGame(stored).Sides[game.Second].After, 1162)
	})
}

func TestAGameIsCalledOffByWhoeverIsLeftWaiting(t *testing.T) {
	r, _, _ := runLobby(t)
	id := r.agree(ratedMinute)
	anns := r.come(ann, id)
	watcher := anns.Watch(false)
	r.did(anns.Move(0, "b7"))
	watcher.Close()
	r.must(r.come(bo, id).CallOff(r.ctx))
	left, _ := r.ids(ann, Filter{})
	r.same([]any{len(left), r.ataxxOf(ann), r.ataxxOf(bo)}, []any{0, [2]int{1000, 0}, [2]int{1000, 0}})

	slow := r.agree(NewChallenge{Game: "boop", Clock: &table.Control{Days: 1}})
	r.refused(r.come(bo, slow).CallOff(r.ctx), "cannot_call_off")
}

func TestARatedGameCountsOnceHoweverItGoes(t *testing.T) {
	r, annID, _ := runLobby(t)
	id := r.agree(ratedMinute)
	anns, bos := r.come(ann, id), r.come(bo, id)
	r.did(anns.Move(0, "b7"))
	_, err := anns.Propose(r.ctx, table.Takeback)
	r.refused(err, "no_takeback_when_rated")
	_, err = anns.Rename(r.ctx, "Bo")
	r.refused(err, "member_name")
	r.did(bos.Resign())
	r.did(anns.Propose(r.ctx, table.Rematch))
	rematch := r.did(bos.Propose(r.ctx, table.Rematch)).Rematch

	// Ann walks out on the rematch, and both throw everything away before it is rated.
	for _, caller := range []Caller{ann, bo} {
		r.must(r.Delete(r.ctx, caller, rematch))
		r.must(r.Delete(r.ctx, caller, id))
	}
	for range 2 {
		r.same([][2]int{r.ataxxOf(ann), r.ataxxOf(bo)}, [][2]int{{933, 2}, {1067, 2}})
	}
	profile, err := r.MemberProfile(r.ctx, bo, annID)
	r.must(err)
	r.same([]any{len(profile.History), profile.Record["ataxx"].Won, profile.Record["ataxx"].Lost}, []any{2, 1, 1})
}

func TestTheInboxPutsTheMostUrgentFirst(t *testing.T) {
	r, _, _ := runLobby(t)
	var want []string
	for _, clock := range []*table.Control{{Seconds: 60}, {Days: 1}, {Days: 7}, nil} {
		want = append(want, r.agree(NewChallenge{Game: "boop", Seat: new(game.First), Clock: clock}))
	}
	r.create(ann, against("random"))
	r.agree(NewChallenge{Game: "boop", Seat: new(game.Second), Clock: &table.Control{Days: 1}})
	r.same(showAll(r.inboxOf(ann).YourMove, func(g YourMove) string { return g.ID }), want)
	r.same(len(r.inboxOf(stranger).YourMove), 0)
}

func TestTheCoachKeepsOutOfARatedGame(t *testing.T) {
	r, _, _ := runLobby(t)
	id := r.agree(ratedMinute)
	visits, moves := []*Visit{r.come(ann, id), r.come(bo, id)}, []string{"b7", "f7", "c7", "e7"}
	for i, move := range moves {
		r.did(visits[i%2].Move(i, move))
	}
	position := visits[0].View().Position
	analyse := func(caller Caller, position string, moves ...string) error {
		_, err := r.Analyse(r.ctx, caller, Analyse{Game: "ataxx", Start: Start{Position: position}, Moves: moves, Depth: 1}, func(coach.Analysis) {})
		return err
	}
	board, _, _ := strings.Cut(position, " ")
	for _, err := range []error{
		analyse(ann, position), analyse(bo, position), analyse(ann, board+" x 7 40"), analyse(ann, "", moves...),
		analyse(ann, "", "b7", "f7"), analyse(ann, position, "a6", "g6", "a5"),
		errorOf(r.Explore(r.ctx, ann, Explore{Game: "ataxx", Moves: moves})),
	} {
		r.refused(err, "rated_game_in_play")
	}
	r.must(analyse(ann, "", "a6"))
	r.must(analyse(stranger, position))

	_, err := visits[0].Hint(r.ctx)
	r.refused(err, "no_hints_with_friend")
	_, err = r.Review(r.ctx, ann, id, 0, func(int, int) {})
	r.refused(err, "not_over")
	r.refused(errorOf(r.StudyOfGame(r.ctx, ann, id)), "rated_game_in_play")
	copied := r.create(ann, NewGame{Game: "ataxx", Seats: []string{table.Human, table.Human}, Moves: moves})
	r.must(errorOf(r.Review(r.ctx, stranger, copied.ID, 0, func(int, int) {}))) // So there is one to be had.
	_, err = r.sit(ann, copied).Hint(r.ctx)
	r.refused(err, "rated_game_in_play")
	_, err = r.Review(r.ctx, ann, copied.ID, 0, func(int, int) {})
	r.refused(err, "rated_game_in_play")

	r.did(visits[1].Resign())
	r.must(analyse(ann, position))
}
