package app

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/app/table"
	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/problem"
	"parlor/internal/store"
	"parlor/internal/store/memory"
)

var crewRoles = []string{"quint", "hooper", "brody"}

// party asks for Jaws with a player for Quint, Hooper, Brody and the shark.
func party(players ...string) NewGame {
	asked := NewGame{Game: "jaws", Seats: []string{table.Team, players[3]}, Start: Start{Crew: "trio"}, Roles: map[string]string{}}
	for i, role := range crewRoles {
		asked.Roles[role] = players[i]
	}
	return asked
}

// hunt is a game with a team, on a clock that moves only when a test waits. Each
// person is known by their role, or as "shark", and that is their owner too.
type hunt struct {
	rig
	data     *memory.Data
	id       string
	seatings map[string]Seating
	visits   map[string]*Visit
	pages    map[string]*table.Watcher
}

func who(name string) Caller { return Caller{Owner: Owner(name), Address: name} }

// inHunt has Quint for the host, and has invited the friends.
func inHunt(t *testing.T, asked NewGame, test func(h *hunt)) {
	synctest.Test(t, func(t *testing.T) {
		h := &hunt{rig: rig{T: t}, data: memory.New()}
		h.start()
		hosted := h.create(who("quint"), asked)
		h.id, h.seatings = hosted.ID, map[string]Seating{"quint": hosted}
		h.open("quint")
		test(h)
	})
}

func (h *hunt) start() {
	policy := Shared()
	policy.NoSeeds = false
	h.rig = runWith(h.T, Options{Store: h.data.Open(), Games: games.All(), Policy: policy})
	h.visits, h.pages = map[string]*Visit{}, map[string]*table.Watcher{}
}

func (h *hunt) restart() {
	h.Close()
	h.start()
}

func (h *hunt) invitation(name string) Join {
	invites := h.seatings["quint"].Invites
	i := slices.IndexFunc(invites, func(to table.Invitation) bool { return cmp.Or(to.Role, "shark") == name })
	return Join{Invite: invites[i].Invite, Name: strings.ToUpper(name)}
}

func (h *hunt) come(names ...string) {
	h.Helper()
	for _, name := range names {
		joined, err := h.Join(h.ctx, who(name), h.id, h.invitation(name))
		h.must(err)
		h.same(len(joined.Invites), 0)
		h.seatings[name] = joined
		h.open(name)
	}
}

// begin has everyone come, and the shark swim.
func (h *hunt) begin() {
	h.Helper()
	for _, to := range h.seatings["quint"].Invites {
		h.come(cmp.Or(to.Role, "shark"))
	}
	if _, person := h.seatings["shark"]; person {
		h.play("shark", "start a1", "swim ewe")
	}
	h.wait(10 * time.Second)
}

func (h *hunt) at(name string) *Visit {
	if h.visits[name] == nil {
		h.visits[name] = h.sit(who(name), h.seatings[name])
	}
	return h.visits[name]
}

func (h *hunt) open(name string) {
	if h.pages[name] == nil {
		h.pages[name] = h.at(name).Watch(false)
	}
}

func (h *hunt) leave(name string) {
	if h.pages[name] != nil {
		h.pages[name].Close()
		delete(h.pages, name)
	}
}

// look is a spectator's, and so is nobody's sign of life.
func (h *hunt) look() table.Snapshot {
	h.Helper()
	return h.did(h.View(h.ctx, Caller{}, h.id, nil))
}

func (h *hunt) play(name string, moves ...string) (now table.Snapshot) {
	h.Helper()
	for _, move := range moves {
		now = h.did(h.at(name).Move(h.look().Rev, move))
	}
	return now
}

func (h *hunt) wait(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// answers takes a call's results as its second set of arguments.
func (h *hunt) answers(code string) func(any, error) {
	return func(_ any, err error) {
		h.Helper()
		if err == nil || problem.Of(err).Code != code {
			h.Fatalf("got %v, want the code %s", err, code)
		}
	}
}

func ready(now table.Snapshot) (roles []string) {
	for _, p := range now.Seats[game.First].Team {
		if slices.Contains(p.Votes, table.Ending) {
			roles = append(roles, p.Roles[0].ID)
		}
	}
	return roles
}

func acted(now table.Snapshot, role string) bool {
	return slices.ContainsFunc(now.History, func(line string) bool { return strings.HasPrefix(line, role) })
}

var fourPeople = party("human", "friend", "friend", "friend")

func TestATeamIsCheckedBeforeItIsMade(t *testing.T) {
	r := run(t, Shared())
	with := func(change func(*NewGame)) NewGame {
		asked := party("human", "friend", "computer", "router")
		change(&asked)
		return asked
	}
	for words, asked := range map[string]NewGame{
		"for quint and hooper, and for no other": with(func(g *NewGame) { g.Crew = "duo" }),
		"for quint, hooper and brody":            with(func(g *NewGame) { delete(g.Roles, "brody") }),
		`not "tracker"`:                          with(func(g *NewGame) { g.Roles["brody"] = "tracker" }),
		"Shark cannot be":                        with(func(g *NewGame) { g.Seats = []string{"human", "team"} }),
		"in Boop":                                with(func(g *NewGame) { g.Game, g.Crew = "boop", "" }),
		"are for a seat":                         with(func(g *NewGame) { g.Seats[0] = "human" }),
		"moves already made":                     with(func(g *NewGame) { g.Moves = []string{"start a1"} }),
		"a team needs a person":                  party("computer", "computer", "computer", "human"),
		"not on both":                            party("human", "friend", "friend", "human"),
		"on one side":                            party("friend", "friend", "friend", "router"),
	} {
		if _, err := r.Create(r.ctx, ann, asked); !strings.Contains(fmt.Sprint(err), words) {
			t.Errorf("got %v, want an error with %q", err, words)
		}
	}
}

func TestEachInvitationTakesOnePlaceOnce(t *testing.T) {
	inHunt(t, fourPeople, func(h *hunt) {
		h.come("brody")
		h.answers("bad_invitation")(h.Join(h.ctx, who("thief"), h.id, h.invitation("brody")))
		// Nobody on the crew can take the shark's place too, or be given its invitation.
		for _, name := range []string{"brody", "quint"} {
			again, err := h.Join(h.ctx, who(name), h.id, h.invitation("shark"))
			h.same([]any{again.Tokens[game.Second] == nil, len(again.Invites) > 0, err}, []any{true, name == "quint", nil})
		}
		seats := h.look().Seats
		h.same([]any{seats[0].Team[1].Invited, seats[0].Team[2].Invited, seats[0].Team[2].Name, seats[1].Invited}, []any{true, false, "BRODY", true})
		h.come("shark")
		h.answers("waiting_for_friend")(h.at("shark").Move(0, "start a1"))
		h.answers("cannot_go_on")(h.at("brody").GoOn(h.ctx))
		h.same(h.did(h.at("quint").GoOn(h.ctx)).Waiting, false)
		h.answers("seat_taken")(h.Join(h.ctx, who("hooper"), h.id, h.invitation("hooper")))
	})
}

func TestPartnersActAtOnceAndEndTheTurnTogether(t *testing.T) {
	inHunt(t, fourPeople, func(h *hunt) {
		h.begin()
		rev := h.look().Rev
		h.answers("not_your_piece")(h.at("hooper").Move(rev, "QUINT move s"))
		h.did(h.at("quint").Move(rev, "quint move s"))
		h.did(h.at("hooper").Move(rev, "hooper ping"))
		h.same(h.did(h.at("hooper").Move(rev, "Hooper  ping")).Rev, rev+2)
		h.answers("stale")(h.at("hooper").Move(rev, "hooper move s"))
		h.answers("stale")(h.at("brody").Move(rev-1, "end"))
		h.answers("stale")(h.at("brody").Move(rev+3, "end"))

		h.did(h.at("brody").Move(rev, "end"))
		h.same(ready(h.play("quint", "end")), []string{"quint", "brody"})
		h.same(ready(h.at("shark").View()), []string(nil))
		h.same(ready(h.play("quint", "quint move n")), []string{"brody"})
		h.restart()
		h.play("quint", "end")
		ended := h.play("hooper", "end")
		h.same([]any{ended.Turn, ready(ended)}, []any{game.Second, []string(nil)})

		// An answer that was lost must not make anyone ready for the next turn.
		h.play("shark", "swim wew")
		h.same(ready(h.did(h.at("brody").Move(rev, "end"))), []string(nil))
	})
}

func TestAnAbsentOrIdlePartnerIsPlayedFor(t *testing.T) {
	inHunt(t, party("human", "friend", "friend", "friend"), func(h *hunt) {
		h.begin()
		h.leave("quint")
		h.play("hooper", "end")
		h.play("brody", "end")
		h.wait(50 * time.Second)
		h.same(h.look().Turn, game.First)
		h.wait(20 * time.Second)
		h.same([]any{h.look().Turn, acted(h.look(), "quint"), acted(h.look(), "hooper")}, []any{game.Second, true, false})

		h.open("quint")
		h.play("shark", "swim wew")
		h.play("quint", "end")
		h.answers("cannot_go_on")(h.at("quint").GoOn(h.ctx))
		h.wait(2 * time.Minute)
		h.answers("cannot_go_on")(h.at("brody").GoOn(h.ctx))
		h.did(h.at("quint").GoOn(h.ctx))
		h.wait(10 * time.Second)
		h.same(h.look().Turn, game.Second)
	})
}

func TestInASlowGameAPartnerIsAwaitedForHalfTheTurn(t *testing.T) {
	asked := party("human", "friend", "computer", "friend")
	asked.Clock = &table.Control{Days: 1}
	inHunt(t, asked, func(h *hunt) {
		h.begin()
		h.leave("hooper")
		h.play("quint", "end")
		h.wait(time.Hour)
		h.same([]any{h.look().Turn, h.at("quint").View().Can.GoOn}, []any{game.First, false})
		_, err := h.data.Open().Uptime(h.ctx, 14*time.Hour)
		h.must(err)
		h.restart()
		h.same(h.at("quint").View().Can.GoOn, true)
	})
}

func TestATeamResignsAndDrawsOnlyTogether(t *testing.T) {
	inHunt(t, party("human", "friend", "computer", "friend"), func(h *hunt) {
		h.begin()
		h.same(h.did(h.at("quint").Resign()).Outcome == nil, true)
		h.did(h.at("hooper").Decline())
		h.same(h.did(h.at("hooper").Resign()).Outcome == nil, true)
		h.did(h.at("hooper").Decline())
		h.answers("no_takeback_in_team")(h.at("shark").Propose(h.ctx, table.Takeback))
		h.answers("no_hints_with_friend")(h.at("quint").Hint(h.ctx))

		h.same(len(h.did(h.at("quint").Propose(h.ctx, table.Draw)).Offers), 0)
		h.same(h.did(h.at("hooper").Propose(h.ctx, table.Draw)).Offers, []table.Offer{{Kind: table.Draw, By: game.First}})
		h.did(h.at("shark").Decline())
		h.did(h.at("shark").Propose(h.ctx, table.Draw))
		h.same(h.did(h.at("quint").Propose(h.ctx, table.Draw)).Outcome == nil, true)
		h.same(h.did(h.at("hooper").Propose(h.ctx, table.Draw)).Outcome, game.Agreed())

		h.did(h.at("hooper").Propose(h.ctx, table.Rematch))
		next := h.did(h.at("shark").Propose(h.ctx, table.Rematch)).Rematch
		listed := func() bool { ids, _ := h.ids(who("hooper"), Filter{}); return slices.Contains(ids, next) }
		h.same(listed(), false)
		again, err := h.at("hooper").Rematch(h.ctx)
		h.must(err)
		me := h.sit(who("hooper"), again).View().Seats[game.First].Team[1]
		h.same([]any{listed(), me.You, me.Name}, []any{true, true, "HOOPER"})
	})
}

func TestOneWhoDeletesTheGameLeavesItToTheOthers(t *testing.T) {
	inHunt(t, party("human", "friend", "computer", "friend"), func(h *hunt) {
		h.begin()
		h.must(h.Delete(h.ctx, who("quint"), h.id))
		h.answers("not_a_player")(h.at("quint").Move(h.look().Rev, "quint move s"))
		h.answers("bad_token")(h.Visit(h.ctx, who("quint").Holding(h.seatings["quint"]), h.id))
		h.play("hooper", "end")
		h.wait(10 * time.Second)
		h.same([]any{h.look().Turn, acted(h.look(), "quint")}, []any{game.Second, true})
		h.must(h.Delete(h.ctx, who("hooper"), h.id))
		h.same(h.look().Outcome, game.Resigned(game.First))
	})
	inHunt(t, fourPeople, func(h *hunt) {
		h.come("hooper")
		h.must(h.Delete(h.ctx, who("quint"), h.id))
		h.same([]any{h.look().Outcome, h.look().Waiting}, []any{game.Abandoned(game.First), false})
	})
}

func TestAgainstTheComputerATeamIsTimedButNotRated(t *testing.T) {
	asked := party("human", "friend", "computer", "router")
	asked.Clock = &table.Control{Seconds: 600}
	inHunt(t, asked, func(h *hunt) {
		h.begin()
		h.answers("no_friend")(h.at("quint").Propose(h.ctx, table.Draw))
		h.wait(5 * time.Minute)
		h.answers("cannot_claim")(h.at("quint").Claim())
		h.wait(5 * time.Minute)
		h.same(h.look().Outcome, game.OutOfTime(game.First))
		for _, name := range []string{"quint", "hooper"} {
			earned, err := h.Earned(h.ctx, who(name), h.id)
			h.same([]any{earned.Rating == nil, earned.Unrated != "", err}, []any{true, true, nil})
			tallies, err := h.Tallies(h.ctx, who(name))
			h.same([]any{len(tallies.Tallies), err}, []any{0, nil})
		}
		var exported strings.Builder
		h.must(h.Export(h.ctx, who("hooper"), nil, &exported, func(err error) { h.Fatal(err) }))
		h.same(strings.Contains(exported.String(), `[Hooper "HOOPER"]`), true)
		imported, err := h.Import(h.ctx, who("hooper"), strings.NewReader(exported.String()))
		h.same([]any{imported.Already, err}, []any{1, nil})
	})
}

func TestAloneWithComputerPartnersOnlyYourOwnMovesAreUndone(t *testing.T) {
	inHunt(t, party("human", "computer", "computer", "router"), func(h *hunt) {
		h.begin()
		before := h.look()
		h.answers("no_hints_in_team")(h.at("quint").Hint(h.ctx))
		h.answers("move_revealed")(h.at("quint").Undo(before.Rev))
		moved := h.play("quint", "quint move s", "end")
		undone := h.did(h.at("quint").Undo(moved.Rev))
		h.same([]any{undone.History, ready(undone)}, []any{before.History, []string(nil)})
		h.did(h.at("quint").Pause())
		h.same(h.did(h.at("quint").Resign()).Outcome, game.Resigned(game.First))
	})
}

// TestACrewKeepsItsPromises has people act on old views, come, go and wait, in
// any order, until the game is over.
func TestACrewKeepsItsPromises(t *testing.T) {
	for seed := range uint64(12) {
		rng := game.NewRand(seed)
		pick := func(players ...string) string { return players[rng.IntN(len(players))] }
		asked := party("human", pick("friend", "friend", "computer"), pick("friend", "human", "computer"), pick("friend", "drifter"))
		asked.Seed = &seed
		t.Run(fmt.Sprint(seed, asked.Roles), func(t *testing.T) {
			inHunt(t, asked, func(h *hunt) {
				h.begin()
				c := crewRun{h, rng, asked.Roles, map[string]table.Snapshot{}, map[string]bool{}}
				for steps := 0; h.look().Outcome == nil; steps++ {
					if c.step(); steps > 5000 {
						t.Fatal("the game does not end")
					}
				}
			})
		})
	}
}

type crewRun struct {
	*hunt
	rng   *rand.Rand
	roles map[string]string
	// seen is each person's latest view, and ready those who have said so since they last acted.
	seen  map[string]table.Snapshot
	ready map[string]bool
}

// playerOf is the person who has a role, or else "".
func (c crewRun) playerOf(role string) string {
	return map[string]string{"human": "quint", "friend": role}[c.roles[role]]
}

func (c crewRun) step() {
	before, name := c.look(), cmp.Or(c.playerOf(crewRoles[c.rng.IntN(3)]), "quint")
	mover := ""
	switch roll := c.rng.IntN(100); {
	case before.Turn == game.Second && before.Seats[game.Second].Kind != table.Computer:
		moves := c.at("shark").View().Moves
		c.play("shark", moves[c.rng.IntN(len(moves))])
	case roll < 55:
		mover = name
		c.move(name, before)
	case roll < 75:
		c.open(name)
		c.seen[name] = c.at(name).View()
	case roll < 82:
		c.leave(name)
	case roll < 98:
		c.wait([]time.Duration{time.Second, 5 * time.Second, 70 * time.Second}[c.rng.IntN(3)])
	default:
		c.restart()
	}
	c.wait(0)
	c.check(before, c.look(), mover)
}

// move answers whatever view the person last had, which only a new turn makes stale.
func (c crewRun) move(name string, now table.Snapshot) {
	seen := c.seen[name]
	if len(seen.Moves) == 0 {
		c.seen[name] = c.at(name).View()
		return
	}
	move := seen.Moves[c.rng.IntN(len(seen.Moves))]
	if c.rng.IntN(3) == 0 {
		move = "end"
	}
	since := now.History[len(seen.History):]
	current := !slices.ContainsFunc(since, func(line string) bool { return line == "end" || c.playerOf(strings.Fields(line)[0]) == name })
	legal := slices.Contains(c.at(name).View().Moves, move)
	after, err := c.at(name).Move(seen.Rev, move)
	if current && legal != (err == nil) || !current && c.look().Rev != now.Rev && move != "end" {
		c.Fatalf("%s's %q, after %q: %v", name, move, since, err)
	}
	if delete(c.seen, name); err == nil {
		c.seen[name] = after
	}
	if err == nil && (current || move == "end" && !slices.Contains(since, "end")) {
		c.ready[name] = move == "end"
	}
}

// Nobody who is there has a piece moved for them, or a turn ended before they are ready.
func (c crewRun) check(before, after table.Snapshot, mover string) {
	if after.Outcome != nil {
		return
	}
	for _, line := range after.History[len(before.History):] {
		if name := c.playerOf(strings.Fields(line)[0]); name != "" && name != mover && (c.pages[name] != nil || c.ready[name]) {
			c.Fatalf("%q was played for %s", line, name)
		}
		if line != "end" {
			continue
		}
		for name := range c.pages {
			if name != "shark" && !c.ready[name] {
				c.Fatalf("the turn ended without %s", name)
			}
		}
		clear(c.ready)
	}
	stored, err := c.store.Load(c.ctx, c.id)
	c.must(err)
	for _, role := range crewRoles {
		c.same([]any{role, slices.Contains(stored.Votes, store.Vote{Role: role, For: store.Ready})}, []any{role, c.ready[role]})
	}
	for name, seen := range c.seen {
		for _, move := range seen.Moves {
			if move != "end" && c.playerOf(strings.Fields(move)[0]) != name {
				c.Fatalf("%s is offered %q", name, move)
			}
		}
	}
}
