package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"parlor/internal/app"
	"parlor/internal/app/table"
	"parlor/internal/game"
	"parlor/internal/store"
	"parlor/internal/store/sqlite"
)

// atOnce is how many games are stored in one write, and how many writes wait together.
const atOnce = 250

func secretOf(member int) string { return fmt.Sprintf("member-%026d", member) }

func memberOf(number int) store.Member {
	name := fmt.Sprint("Member ", number)
	return store.Member{Person: store.Person{ID: fmt.Sprint("m", number), Name: name, Face: "fox-plum"}, Owner: store.Owner(store.Hash(secretOf(number)))}
}

// fillClub stores the members, a challenge to each, and their slow games. It
// returns how many of those wait for each member's move.
func (t trial) fillClub(ctx context.Context, folder string) (waiting []int, err error) {
	db, err := sqlite.Open(ctx, folder)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	now := time.Now()
	if err := forEach(t.members, func(i int) error {
		m := memberOf(i)
		return db.Enrol(ctx, store.Enrolment{
			Member: m, Likeness: store.Likeness{Folded: m.ID, Looks: m.ID}, Device: &store.Device{Hash: string(m.Owner), Added: now, Seen: now},
		})
	}); err != nil {
		return nil, err
	}
	if err := forEach(t.members, func(i int) error {
		return db.AddChallenge(ctx, store.Challenge{
			ID: store.NewID(), From: memberOf((i + 1) % t.members).Person, To: memberOf(i).Person, Game: t.game.Info().Name,
			Allowance: table.Day, Days: 1, Created: now, Expires: now.Add(table.Day),
		}, 1)
	}); err != nil {
		return nil, err
	}
	waiting, rng := make([]int, t.members), game.NewRand(t.seed)
	for stored := 0; stored < t.games; stored += atOnce {
		batch := make([]store.Game, min(atOnce, t.games-stored))
		for i := range batch {
			first := rng.IntN(t.members)
			players := [2]int{first, (first + 1 + rng.IntN(t.members-1)) % t.members}
			if batch[i], err = t.slowGame(players, rng.IntN); err != nil {
				return nil, err
			}
			waiting[players[*batch[i].Turn]]++
		}
		if err := db.Create(ctx, "", batch...); err != nil {
			return nil, err
		}
	}
	return waiting, nil
}

func forEach(count int, do func(int) error) error {
	var group errgroup.Group
	group.SetLimit(atOnce)
	for i := range count {
		group.Go(func() error { return do(i) })
	}
	return group.Wait()
}

// slowGame is a rated one, a few random moves in, with one to three days left.
func (t trial) slowGame(players [2]int, pick func(int) int) (store.Game, error) {
	const allowance, mostPlies = 3 * table.Day, 6
	g := store.Game{Game: t.game.Info().Name, Origin: store.InClub(true, ""), Days: 3, Allowance: allowance}
	g.Clocks, g.Deadline = [2]time.Duration{allowance, allowance}, table.Day+time.Duration(pick(48))*time.Hour
	if t.game.Layouts != nil {
		g.Setup.Layout = t.game.Layouts.Shipped()[0]
	}
	for seat, kind := range []store.Kind{store.Local, store.Remote} {
		m := memberOf(players[seat])
		g.Seats[seat] = store.Seat{Kind: kind, Player: store.Human, Name: m.Name, Owner: m.Owner}
	}
	state, err := t.game.Start(g.Setup)
	if err != nil {
		return g, err
	}
	for plies := pick(mostPlies); len(g.Moves) < plies || !state.Turn().Plays(); {
		moves := state.Moves()
		move := store.Move{Seat: state.Turn(), Move: moves[pick(len(moves))], Clocks: g.Clocks}
		next, _, err := state.Play(move.Move)
		if err != nil {
			return g, err
		}
		if next.Outcome() != nil {
			break
		}
		g.Moves, state = append(g.Moves, move), next
	}
	g.Turn = new(state.Turn())
	g.Complete(time.Now())
	return g, nil
}

// timeInboxes has each member ask once, from their own address, and checks each answer.
func (t trial) timeInboxes(ctx context.Context, server *process, waiting []int, out io.Writer) error {
	time.Sleep(t.lasts / 2)
	pid := server.running.Process.Pid
	before, connection := memory(pid, "VmRSS"), &http.Transport{}
	took := make([]time.Duration, t.members)
	for member := range took {
		began := time.Now()
		inbox, err := inboxOf(ctx, server, connection, member)
		if took[member] = time.Since(began); err != nil {
			return err
		}
		if len(inbox.YourMove) != waiting[member] || len(inbox.Challenges) != 1 {
			return fmt.Errorf("%w: member %d has %d games and %d challenges, not %d and 1", errWrong, member, len(inbox.YourMove), len(inbox.Challenges), waiting[member])
		}
	}
	time.Sleep(t.lasts / 2)
	slices.Sort(took)
	percentile := func(p int) time.Duration { return took[(len(took)-1)*p/100].Round(10 * time.Microsecond) }
	_, err := fmt.Fprintf(out, "%d members, %d slow games: the inbox took %v at the median, %v at the 99th percentile and %v at most; "+
		"the idle server held %s before and %s after, and %s at its peak\n",
		t.members, t.games, percentile(50), percentile(99), percentile(100), before, memory(pid, "VmRSS"), memory(pid, "VmHWM"))
	return err
}

func inboxOf(ctx context.Context, server *process, connection http.RoundTripper, member int) (inbox app.Inbox, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+server.address+"/api/inbox", nil)
	if err != nil {
		return inbox, err
	}
	request.AddCookie(&http.Cookie{Name: "parlor", Value: secretOf(member)})
	response, err := proxied{fmt.Sprintf("10.%d.%d.%d", member>>16, member>>8&255, member&255), connection}.RoundTrip(request)
	if err != nil {
		return inbox, err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		return inbox, fmt.Errorf("%w to GET /api/inbox: %s", errWrong, answer)
	}
	return inbox, errors.Join(err, json.Unmarshal(answer, &inbox))
}
