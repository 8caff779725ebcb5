package pairing

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// play runs a tournament with random results, and shows check each round before it counts.
func play(t Tournament, seed uint64, withdrawals float64, check func(Tournament, []Pairing)) Tournament {
	rng := rand.New(rand.NewPCG(seed, 0))
	for round := t.Next(); round != nil; round = t.Next() {
		check(t, round)
		for i, p := range round {
			if p.Players[1] != Bye {
				won := float64(rng.IntN(2*t.Games+1)) / 2
				round[i].Points = [2]float64{won, float64(t.Games) - won}
			}
		}
		t.Rounds = append(t.Rounds, round)
		for player := range t.Withdrawn {
			t.Withdrawn[player] = t.Withdrawn[player] || rng.Float64() < withdrawals
		}
	}
	return t
}

func swiss(players, rounds int) Tournament {
	return Tournament{Format: Swiss, Length: rounds, Games: 1, Withdrawn: make([]bool, players)}
}

// faults counts what a round does wrong, reading only the rounds before it.
type faults struct{ byes, repeats, sides int }

func faultsOf(t Tournament, round []Pairing) (f faults) {
	earlier := slices.Concat(t.Rounds...)
	for _, p := range round {
		again := slices.ContainsFunc(earlier, func(e Pairing) bool {
			return e.Players == p.Players || e.Players == [2]int{p.Players[1], p.Players[0]}
		})
		if p.Players[1] == Bye {
			f.byes += int(oneIf(again))
			continue
		}
		f.repeats += int(oneIf(again))
		for side, player := range p.Players {
			lead, run := 1, 1
			for _, e := range earlier {
				if e.Players[1] != Bye && e.Players[side] == player {
					lead, run = lead+1, run+1
				} else if e.Players[1] != Bye && e.Players[1-side] == player {
					lead, run = lead-1, 1
				}
			}
			f.sides += int(oneIf(lead > 2 || run > 2))
		}
	}
	return f
}

// everyRound tries every way to pair and seat some players.
func everyRound(players []int, round []Pairing, try func([]Pairing)) {
	if len(players) == 0 {
		try(round)
		return
	}
	for i := 1; i < len(players); i++ {
		rest := slices.Delete(slices.Clone(players), i, i+1)[1:]
		everyRound(rest, append(round, facing(players[0], players[i], false)), try)
		if players[i] != Bye {
			everyRound(rest, append(round, facing(players[0], players[i], true)), try)
		}
	}
}

func seatedIn(round []Pairing) (players []int) {
	for _, p := range round {
		players = append(players, p.Players[:]...)
	}
	slices.Sort(players)
	return slices.DeleteFunc(players, func(player int) bool { return player == Bye })
}

func TestASwissRoundHasNoFaultThatAnyOtherAvoids(t *testing.T) {
	var forced faults
	for seed := range uint64(210) {
		players := 2 + int(seed%7)
		play(swiss(players, players+1), seed, float64(seed%3)*0.05, func(before Tournament, round []Pairing) {
			field, got := before.playing(), faultsOf(before, round)
			if !slices.Equal(seatedIn(round), field) {
				t.Fatalf("seed %d: %v does not seat each of %v once", seed, round, field)
			}
			forced = faults{forced.byes + got.byes, forced.repeats + got.repeats, forced.sides + got.sides}
			if got == (faults{}) {
				return
			}
			if len(field)%2 == 1 {
				field = append(field, Bye)
			}
			everyRound(field, nil, func(other []Pairing) {
				if f := faultsOf(before, other); f == (faults{}) || f.byes < got.byes || got.byes == 0 && f.byes == 0 && f.repeats < got.repeats {
					t.Fatalf("seed %d: %v has %+v, but %v has %+v", seed, round, got, other, f)
				}
			})
		})
	}
	if forced.byes == 0 || forced.repeats == 0 || forced.sides == 0 {
		t.Errorf("the seeds force only %+v", forced)
	}
}

func TestALargeSwissIsFaultlessAndItsByeGoesToTheLowest(t *testing.T) {
	for seed, size := range [][2]int{{17, 5}, {21, 6}, {33, 7}, {63, 6}, {64, 6}, {MaxSwissPlayers - 1, MaxSwissRounds}, {MaxSwissPlayers, MaxSwissRounds}} {
		end := play(swiss(size[0], size[1]), uint64(seed), 0.01, func(before Tournament, round []Pairing) {
			if f := faultsOf(before, round); f != (faults{}) || !slices.Equal(seatedIn(round), before.playing()) {
				t.Fatalf("%v, round %d: %+v in %v", size, len(before.Rounds)+1, f, round)
			}
			all, last := before.histories(), round[len(round)-1]
			for _, player := range before.playing() {
				if last.Players[1] == Bye && !all[player].met(Bye) && all[player].points < all[last.Players[0]].points {
					t.Errorf("%v: %d has the bye, and %d is lower", size, last.Players[0], player)
				}
			}
		})
		if len(end.Rounds) != size[1] {
			t.Errorf("%v ended after %d rounds", size, len(end.Rounds))
		}
	}
}

// It looks one round ahead, which is enough for up to eight players.
func TestASmallSwissKeepsAWayOpenForItsNextRound(t *testing.T) {
	for seed := range uint64(300) {
		players := 5 + int(seed%4)
		play(swiss(players, RoundsToMeetAll(players)-1), seed, 0, func(before Tournament, round []Pairing) {
			if f := faultsOf(before, round); f.byes+f.repeats > 0 {
				t.Errorf("seed %d, %d players, round %d: %+v", seed, players, len(before.Rounds)+1, f)
			}
		})
	}
}

func TestASwissPairsTheTopHalfOfAScoreWithItsBottomHalf(t *testing.T) {
	event := swiss(9, 3)
	event.Games = 2
	first := event.Next()
	want := []Pairing{{Players: [2]int{0, 4}}, {Players: [2]int{5, 1}}, {Players: [2]int{2, 6}}, {Players: [2]int{7, 3}}, {[2]int{8, Bye}, [2]float64{2}}}
	if diff := cmp.Diff(want, first); diff != "" {
		t.Fatal(diff)
	}
	for i := range 4 {
		first[i].Points[0] = 2
	}
	event.Rounds, event.Withdrawn[8] = [][]Pairing{first}, true
	if winners := seatedIn(event.Next()[:2]); !slices.Equal(winners, []int{0, 2, 5, 7}) {
		t.Errorf("the top boards have %v", winners)
	}
}

// Two odd groups, each of which has met all of the other, defeat a search that backtracks.
func TestAFieldThatCannotBePairedAfreshHasOneRepeat(t *testing.T) {
	event := swiss(MaxSwissPlayers, 3)
	var met []Pairing
	for a := range MaxSwissPlayers/2 - 1 {
		for b := MaxSwissPlayers/2 - 1; b < MaxSwissPlayers; b++ {
			met = append(met, facing(a, b, (a+b)%2 == 0))
		}
	}
	event.Rounds = [][]Pairing{met}
	if round := event.Next(); faultsOf(event, round).repeats != 1 || len(seatedIn(round)) != MaxSwissPlayers {
		t.Errorf("%+v in %v", faultsOf(event, round), round)
	}
}

func TestAMatchingIsAsLargeAsAny(t *testing.T) {
	for seed := range uint64(500) {
		const n = 10
		rng := rand.New(rand.NewPCG(seed, 0))
		m := newMatching(n, func(int, int) bool { return rng.IntN(4) == 0 })
		var most [1 << n]int // For each set of vertices.
		for set := range most {
			for a := range n {
				for b := range a {
					if both := 1<<a | 1<<b; set&both == both && m.edge[a][b] {
						most[set] = max(most[set], 1+most[set&^both])
					}
				}
			}
		}
		left := len(most) - 1
		for _, i := range rng.Perm(n * n) {
			a, b := i/n, i%n
			if both := 1<<a | 1<<b; left&both == both {
				want := m.edge[a][b] && most[left&^both] == most[left]-1
				if m.take(a, b) != want {
					t.Fatalf("seed %d: taking %d and %d should be %v", seed, a, b, want)
				} else if want {
					left &^= both
				}
			}
		}
	}
}

func TestInARoundRobinAllMeetOnceOnFairSides(t *testing.T) {
	for players := 2; players <= MaxRoundRobinPlayers; players++ {
		event := Tournament{Format: RoundRobin, Length: RoundsToMeetAll(players), Games: 1, Withdrawn: make([]bool, players)}
		end := play(event, 1, 0, func(before Tournament, round []Pairing) {
			if f := faultsOf(before, round); f != (faults{}) || !slices.Equal(seatedIn(round), before.playing()) {
				t.Fatalf("%d players: %+v in %v", players, f, round)
			}
		})
		for player, h := range end.histories() {
			if lead := h.sides.lead(0); len(h.sides) != players-1 || lead*lead > 1 {
				t.Errorf("player %d of %d had the sides %v", player, players, h.sides)
			}
		}
	}
}

func TestStandings(t *testing.T) {
	beats := func(a, b int) Pairing { return Pairing{[2]int{a, b}, [2]float64{1, 0}} }
	draws := func(a, b int) Pairing { return Pairing{[2]int{a, b}, [2]float64{0.5, 0.5}} }
	for name, c := range map[string]struct {
		format  Format
		results []Pairing
		// Each line is a Standing: player, rank, points, Buchholz, Sonneborn-Berger, head to head.
		want []string
	}{
		"Buchholz, with a bye as an equal": {
			Swiss, []Pairing{beats(0, 2), beats(1, 3), beats(4, Bye), beats(0, 1), beats(2, 4), beats(3, Bye)},
			[]string{"{0 1 2 2 2 0}", "{1 2 1 3 1 0}", "{2 2 1 3 1 0}", "{3 4 1 2 1 0}", "{4 4 1 2 1 0}"},
		},
		"Sonneborn-Berger": {
			Swiss, []Pairing{beats(0, 3), draws(1, 2), beats(2, 0), draws(1, 3)},
			[]string{"{2 1 1.5 2 1.5 0}", "{1 2 1 2 1 0}", "{0 3 1 2 0.5 0}", "{3 4 0.5 2 0.5 0}"},
		},
		"head to head": {
			RoundRobin, []Pairing{beats(1, 0), beats(0, 2), beats(0, 3), beats(1, 2), beats(3, 1), beats(2, 3)},
			[]string{"{1 1 2 4 3 1}", "{0 2 2 4 2 0}", "{2 3 1 5 1 1}", "{3 4 1 5 2 0}"},
		},
		"a ring shares its rank": {
			RoundRobin, []Pairing{beats(0, 1), beats(1, 2), beats(2, 0), {Players: [2]int{0, Bye}}},
			[]string{"{0 1 1 2 1 1}", "{1 1 1 2 1 1}", "{2 1 1 2 1 1}"},
		},
	} {
		var got []string
		for _, s := range (Tournament{Format: c.format, Withdrawn: make([]bool, len(c.want)), Rounds: [][]Pairing{c.results}}).Standings() {
			got = append(got, fmt.Sprint(s))
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}
