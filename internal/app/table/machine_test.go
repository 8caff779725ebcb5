package table

import (
	"flag"
	"slices"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"parlor/internal/game"
	"parlor/internal/store/memory"
)

// TestATableKeepsItsPromises does things in any order, and holds every step to
// the checks below. For other orders, give it -rapid.seed and -rapid.checks.
func TestATableKeepsItsPromises(t *testing.T) {
	seedRapid(t)
	rapid.Check(t, func(t *rapid.T) {
		rapid.SyncTest(t, func(t *rapid.T) {
			m := newMachine(t)
			t.Repeat(map[string]func(*rapid.T){
				"move": m.step(m.move), "move again": m.step(m.move), "undo": m.step(m.undo), "pause": m.step(m.pause),
				"offer": m.step(m.offer), "offer again": m.step(m.offer),
				"decline": m.step(m.decline), "claim": m.step(m.claim), "join": m.step(m.accept),
				"connect": m.step(m.connect), "connect again": m.step(m.connect), "disconnect": m.step(m.disconnect),
				"spectate": m.step(m.spectate), "wait": m.step(m.pass), "wait again": m.step(m.pass),
				"days": m.step(m.passDays), "talk": m.step(m.talk), "disk": m.step(m.fillDisk), "interrupt": m.step(m.interrupt),
			})
		})
	})
}

func seedRapid(t *testing.T) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "200", "rapid.steps": "60", "rapid.nofailfile": "true"} {
		if f := flag.Lookup(name); f.Value.String() == f.DefValue {
			if err := f.Value.Set(value); err != nil {
				t.Fatal(err)
			}
		}
	}
}

const machineIncrement = 2000

// machine is a table whose players use pages, and what is expected of it.
type machine struct {
	*room
	table     *Table
	host      Seating
	friendly  bool
	slow      bool
	people    []game.Seat
	spectator *Watcher
	tabs      [2]*Watcher
	// present seats have come since the friend did, and since any interruption.
	present [2]bool
	// unaware seats cannot know that the game is going on.
	unaware [2]bool
	offers  []Offer

	before Snapshot
	done   stepDone
}

// stepDone is what the step under way has done.
type stepDone struct {
	waited                    time.Duration
	refused, undid, spectated bool
	crashed                   bool
}

func newMachine(t *rapid.T) *machine {
	m := &machine{room: enterRoom(t, memory.New())}
	plan := Plan{Players: rapid.SampledFrom([][2]string{
		{Human, Friend}, {Friend, Human}, {Human, Human}, {Human, "steady"}, {"steady", Human},
	}).Draw(t, "players"), Seed: new(uint64(1))}
	if seconds := rapid.SampledFrom([]float64{600, 45, 0, Day.Seconds()}).Draw(t, "seconds"); seconds == Day.Seconds() {
		plan.Clock, m.slow = &Control{Days: 1}, true
	} else if seconds > 0 {
		plan.Clock = &Control{Seconds: seconds, Increment: machineIncrement / 1000}
	}
	m.table, m.host = m.create(plan)
	m.friendly, m.people = m.host.Invite != "", people(m.table.Saved().Seats)
	m.come(SeatsOf(m.table.Saved().Seats, "ann")[0])
	if m.friendly && rapid.Bool().Draw(t, "the friend comes at once") {
		m.step(m.accept)(t)
	}
	return m
}

func (m *machine) step(do func(*rapid.T)) func(*rapid.T) {
	return func(t *rapid.T) {
		m.wait(0)
		m.before, m.done = look(m.table), stepDone{}
		do(t)
		m.wait(0)
		after := look(m.table)
		m.checkRevision(after)
		m.checkStored(after)
		m.checkOffers(after)
		if m.slow {
			m.checkSlow(after)
			return
		}
		m.checkLoser(after)
		if after.ClocksMS != nil {
			m.checkRunning(after)
			m.checkTime(after)
		}
	}
}

// seatsAt are those played from the same page as this one.
func (m *machine) seatsAt(seat game.Seat) []game.Seat {
	if m.friendly {
		return []game.Seat{seat}
	}
	return m.people
}

func (m *machine) come(seat game.Seat) {
	if m.tabs[seat] != nil {
		m.tabs[seat].Lag(0) // It answers a ping.
	} else {
		tab := watchAs(m.table, m.seatsAt(seat)...)
		for _, s := range m.seatsAt(seat) {
			m.tabs[s] = tab
		}
	}
	for _, s := range m.seatsAt(seat) {
		m.present[s], m.unaware[s] = true, false
	}
}

func (m *machine) anyPlayer(t *rapid.T) game.Seat {
	seat := rapid.SampledFrom(m.people).Draw(t, "seat")
	if m.before.Waiting && m.before.Seats[seat].Kind == Remote {
		return seat.Other()
	}
	return seat
}

// ask makes a request from a seat's page, and reports whether it was granted.
func (m *machine) ask(seat game.Seat, request func() (Snapshot, error)) bool {
	m.come(seat)
	_, err := request()
	m.done.refused = err != nil
	return err == nil
}

func (m *machine) move(t *rapid.T) {
	seat := m.anyPlayer(t)
	if !m.before.Waiting && slices.Contains(m.people, m.before.Turn) {
		seat = m.before.Turn
	}
	move := rapid.SampledFrom([]string{"go", "go", "go", "more", "block", "roll", "fly"}).Draw(t, "move")
	if m.ask(seat, func() (Snapshot, error) { return m.table.Move(seat, m.before.Rev, move) }) {
		m.offers = slices.DeleteFunc(m.offers, func(o Offer) bool { return o.Kind == Takeback || o.By != seat })
	}
}

func (m *machine) undo(t *rapid.T) {
	seat := m.anyPlayer(t)
	if m.done.undid = m.ask(seat, func() (Snapshot, error) { return m.table.Undo(seat, m.before.Rev) }); m.done.undid && m.before.Paused {
		m.Fatal("a move was undone during a pause")
	}
}

func (m *machine) pause(t *rapid.T) {
	seat := m.anyPlayer(t)
	m.ask(seat, func() (Snapshot, error) { return m.table.setPaused(seat, !m.before.Paused) })
}

func (m *machine) offer(t *rapid.T) {
	seat, kind := m.anyPlayer(t), rapid.SampledFrom([]Proposal{Draw, Takeback}).Draw(t, "kind")
	if m.before.Outcome != nil {
		kind = Rematch
	}
	if o := m.before.Offer; o != nil && o.Kind == Draw && rapid.IntRange(0, 3).Draw(t, "mostly") < 3 {
		kind = Takeback // An agreed draw would cut the run short.
	}
	if !m.ask(seat, func() (Snapshot, error) { return m.table.Propose(seat, kind, admitAll) }) {
		return
	}
	switch i := slices.IndexFunc(m.offers, func(o Offer) bool { return o.Kind == kind }); {
	case i < 0:
		m.offers = append(m.offers, Offer{Kind: kind, By: seat})
	case m.offers[i].By != seat:
		m.offers, m.done.undid = slices.Delete(m.offers, i, i+1), kind == Takeback
	}
}

func (m *machine) decline(t *rapid.T) {
	seat := m.anyPlayer(t)
	if m.ask(seat, func() (Snapshot, error) { return m.table.Decline(seat) }) {
		m.offers = m.offers[:max(0, len(m.offers)-1)]
	}
}

func (m *machine) claim(t *rapid.T) {
	seat := m.anyPlayer(t)
	m.ask(seat, func() (Snapshot, error) { return m.table.Claim(seat) })
}

func (m *machine) accept(*rapid.T) {
	if !m.before.Waiting {
		return
	}
	guest := friendSeat(m.table.Saved().Seats)
	m.join(m.table, m.host)
	m.come(guest)
	if host := guest.Other(); m.tabs[host] == nil {
		m.present[host], m.unaware[host] = false, true
	}
}

func (m *machine) connect(t *rapid.T) { m.come(m.anyPlayer(t)) }

func (m *machine) disconnect(t *rapid.T) {
	if seat := m.anyPlayer(t); m.tabs[seat] != nil {
		m.tabs[seat].Close()
		for _, s := range m.seatsAt(seat) {
			m.tabs[s] = nil
		}
	}
}

func (m *machine) spectate(*rapid.T) {
	if m.done.spectated = true; m.spectator == nil {
		m.spectator = watchAs(m.table)
		m.spectator.Lag(0)
	} else {
		m.spectator.Close()
		m.spectator = nil
	}
}

func (m *machine) pass(t *rapid.T) {
	m.done.waited = time.Second * rapid.SampledFrom([]time.Duration{1, 3, 20, 130}).Draw(t, "seconds")
	m.wait(m.done.waited)
}

func (m *machine) passDays(t *rapid.T) {
	if m.slow && m.before.Ticking && !m.disk.full.Load() {
		m.done.waited = time.Hour * rapid.SampledFrom([]time.Duration{1, 5, 13}).Draw(t, "hours")
		m.serveFor(m.done.waited)
		m.table.wake()
	}
}

func (m *machine) talk(t *rapid.T) {
	seat := m.anyPlayer(t)
	m.ask(seat, func() (Snapshot, error) { return Snapshot{}, m.table.Say(seat, "hello") })
}

func (m *machine) fillDisk(t *rapid.T) { m.disk.full.Store(rapid.IntRange(0, 2).Draw(t, "full") == 2) }

func (m *machine) interrupt(t *rapid.T) {
	m.present = [2]bool{}
	how := rapid.SampledFrom([]string{"restart", "crash", "lid", "stop"}).Draw(t, "how")
	switch how {
	case "lid", "stop":
		m.suspend(map[string]time.Duration{"stop": time.Hour}[how])
		for seat, tab := range m.tabs {
			m.unaware[seat] = m.unaware[seat] || tab != nil
		}
		return
	case "crash":
		if m.done.crashed = true; m.table.Saved().Started {
			m.unaware = [2]bool{} // A suspension that was never saved is forgotten.
		}
		m.must(m.db.Close())
	}
	m.disk.full.Store(false)
	m.table, m.tabs, m.spectator = m.restart(m.table), [2]*Watcher{}, nil
}

// The revision rises when the moves or the result change, and only then.
func (m *machine) checkRevision(after Snapshot) {
	changed := record(after) != record(m.before) || !gocmp.Equal(after.Outcome, m.before.Outcome)
	if after.Rev < m.before.Rev || changed != (after.Rev > m.before.Rev) || changed && m.done.refused {
		m.Fatalf("rev %d, %q became rev %d, %q", m.before.Rev, record(m.before), after.Rev, record(after))
	}
}

func (m *machine) checkStored(after Snapshot) {
	copied, err := m.hall.Peek(m.Context(), m.table.ID())
	m.must(err)
	lasting := func(s Snapshot) []any {
		return []any{s.Rev, s.History, s.Outcome, s.Paused, s.Waiting, s.Rematch, orEmpty(s.Offers)}
	}
	m.same(lasting(look(copied)), lasting(after))
}

// An offer stands until it is answered, a move overtakes it or the game ends.
func (m *machine) checkOffers(after Snapshot) {
	if after.Outcome != nil && m.before.Outcome == nil {
		m.offers = nil
	}
	m.same(orEmpty(after.Offers), orEmpty(m.offers))
}

func (m *machine) couldSee(seat game.Seat) bool {
	if m.friendly {
		return m.present[seat]
	}
	return m.present[m.people[0]] && m.tabs[m.people[0]] != nil
}

// Nobody loses a game that they could not see.
func (m *machine) checkLoser(after Snapshot) {
	for _, seat := range m.people {
		if m.before.Outcome == nil && gocmp.Equal(after.Outcome, game.OutOfTime(seat)) && !m.couldSee(seat) {
			m.Fatalf("seat %d was flagged unseen", seat)
		}
		if rival := m.tabs[seat.Other()]; rival != nil && rival.snapshot().Can.Claim &&
			(m.unaware[seat] || m.tabs[seat] != nil || after.ClocksMS == nil && after.Turn != seat) {
			m.Fatalf("a win can be claimed unfairly from seat %d", seat)
		}
	}
}

// A clock runs if everyone is there, and never for one who could not see it.
func (m *machine) checkRunning(after Snapshot) {
	held := after.Outcome != nil || after.Paused || after.Waiting || after.Trouble != ""
	away := slices.ContainsFunc(m.people, func(s game.Seat) bool { return !m.present[s] || m.tabs[s] == nil })
	if after.Ticking && (held || !m.couldSee(after.Turn)) || !after.Ticking && !held && !away {
		m.Fatalf("ticking: %t, though held: %t, present: %v, tabs: %v", after.Ticking, held, m.present, m.tabs)
	}
	if m.done.spectated && after.Ticking != m.before.Ticking {
		m.Fatal("a spectator started or stopped the clock")
	}
}

// A slow game's clock runs whoever is there, counts only the time that was
// served, and is whole again for each turn. Only that clock can lose it.
func (m *machine) checkSlow(after Snapshot) {
	held := after.Outcome != nil || after.Paused || after.Waiting || after.Trouble != "" || after.Seats[after.Turn].Kind == Computer
	if after.Ticking == held {
		m.Fatalf("ticking: %t, though held: %t", after.Ticking, held)
	}
	for _, seat := range m.people {
		if tab := m.tabs[seat]; tab != nil && tab.snapshot().Can.Claim {
			m.Fatal("a slow game can be claimed")
		}
		was, is := time.Duration(m.before.ClocksMS[seat])*time.Millisecond, time.Duration(after.ClocksMS[seat])*time.Millisecond
		want := was
		switch {
		case after.Outcome == nil && after.Turn != seat:
			want = Day
		case after.Plies != m.before.Plies && is >= Day-m.done.waited:
			continue // A new turn has begun.
		case m.before.Trouble != "" && is <= was && is >= was-m.done.waited:
			continue // The disk has room again.
		case m.before.Ticking && m.before.Turn == seat:
			want = max(0, was-m.done.waited)
		}
		// A crash or a full disk may lose the latest tallies, or stop the calendar.
		if (is-want).Abs() > 2*tallyEvery && (!m.disk.full.Load() || is < want) {
			m.Fatalf("seat %d's clock went from %v to %v in a step that did %+v", seat, was, is, m.done)
		}
		if flagged := gocmp.Equal(after.Outcome, game.OutOfTime(seat)); flagged != (is == 0) && after.Trouble == "" {
			m.Fatalf("seat %d has %v left, and the outcome is %v", seat, is, after.Outcome)
		}
	}
}

// Time leaves a clock only as it passes, and comes only by an increment.
func (m *machine) checkTime(after Snapshot) {
	was, is, waited := *m.before.ClocksMS, *after.ClocksMS, m.done.waited.Milliseconds()
	gain := func(seat game.Seat) int64 { return is[seat] - was[seat] }
	most, least := max(gain(game.First), gain(game.Second)), min(gain(game.First), gain(game.Second))
	moves := int64(after.Plies - m.before.Plies)
	var ok bool
	switch {
	case m.done.crashed:
		ok = least >= 0
	case m.done.undid:
		ok = most <= 0
	case moves > 0 || m.before.Trouble != "" || after.Trouble != "":
		ok = most <= moves*machineIncrement && least >= -waited
	default:
		want := was
		if m.before.Ticking {
			want[m.before.Turn] = max(0, was[m.before.Turn]-waited)
		}
		ok = is == want
	}
	if !ok {
		m.Fatalf("the clocks went from %v to %v in a step that did %+v", was, is, m.done)
	}
}
