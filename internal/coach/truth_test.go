package coach_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"parlor/internal/coach"
	"parlor/internal/game"
	"parlor/internal/games"
)

// scene is a position and a move in it, seen through the rules alone.
type scene struct {
	game  string
	state game.State
	move  string
}

func (s scene) then(move string) scene {
	next, _, _ := s.state.Play(s.move)
	return scene{s.game, next, move}
}

// answered is the scene of the reply that goes by a name.
func (s scene) answered(name string) scene {
	commentator, replies := must(games.All().Find(s.game)).Tutor.(coach.Analyst).Commentator, s.then("").state.Moves()
	return s.then(replies[slices.IndexFunc(replies, func(move string) bool { return commentator.Name(move) == name })])
}

// passed gives the turn to the other side.
func (s scene) passed() scene {
	swap := strings.NewReplacer(" x ", " o ", " o ", " x ")
	return scene{s.game, start(s.game, swap.Replace(s.state.View(game.Referee).Position)), s.move}
}

// count adds up the move's events of a kind, leaving out the mover's own falls.
func (s scene) count(kind string) (total int) {
	_, step, _ := s.state.Play(s.move)
	for _, event := range step.Told[game.Referee].Events {
		switch {
		case event.Kind != kind || kind == "fell" && event.Seat == s.state.Turn():
		case kind == "graduated":
			total += event.Count
		default:
			total++
		}
	}
	return total
}

// most is the highest count of any move.
func (s scene) most(kind string) (most int) {
	for _, s.move = range s.state.Moves() {
		most = max(most, s.count(kind))
	}
	return most
}

func is(number string, n int) bool { return number == strconv.Itoa(n) }

// claims check each thing that a commentator says, given the words in brackets.
var claims = map[string]func(s scene, words []string) bool{
	`^converts (\d+) pieces?$`:        func(s scene, w []string) bool { return is(w[1], s.count("converted")) },
	`^converts (\d+) .*most on offer`: func(s scene, w []string) bool { return is(w[1], s.count("converted")) && is(w[1], s.most("converted")) },
	`^adds a piece`:                   func(s scene, _ []string) bool { return s.count("cloned") == 1 },
	`nothing to convert`:              func(s scene, _ []string) bool { return s.then("").most("converted") == 0 },
	`^leaves \w+ at most (\d+) piece`: func(s scene, w []string) bool { return is(w[1], s.then("").most("converted")) },
	`^leaves no hole`:                 func(s scene, _ []string) bool { return s.count("jumped") == 0 },
	`^fills the hole .* (\d+)`: func(s scene, w []string) bool {
		other := s.passed()
		return slices.ContainsFunc(other.state.Moves(), func(move string) bool {
			other.move = move
			return strings.HasSuffix(move, s.move[len(s.move)-2:]) && is(w[1], other.count("converted"))
		})
	},
	`^lets \w+ convert (\d+).* with a (.+)`: func(s scene, w []string) bool { return is(w[1], s.answered(w[2]).count("converted")) },
	`^blocks`:                               func(s scene, _ []string) bool { return s.passed().most("won") == 1 && s.then("").most("won") == 0 },
	`^threatens three cats`:                 func(s scene, _ []string) bool { return s.then("").passed().most("won") == 1 },
	`^raises (\d+)`:                         func(s scene, w []string) bool { return is(w[1], s.count("graduated")) },
	`^threatens to raise (\d+).* on (..)`: func(s scene, w []string) bool {
		again := s.then("").passed()
		return slices.ContainsFunc(again.state.Moves(), func(move string) bool {
			again.move = move
			return move[2:4] == w[2] && is(w[1], again.count("graduated"))
		})
	},
	`^stops \w+ raising`: func(s scene, _ []string) bool {
		return s.passed().most("graduated") > 0 && s.then("").most("graduated") == 0
	},
	`no chance to raise a cat`:            func(s scene, _ []string) bool { return s.then("").most("graduated") == 0 },
	`^boops (\d+) of`:                     func(s scene, w []string) bool { return is(w[1], s.count("fell")) },
	`nothing to boop off the bed`:         func(s scene, _ []string) bool { return s.then("").most("fell") == 0 },
	`^takes a centre square`:              func(s scene, _ []string) bool { return slices.Contains([]string{"c3", "c4", "d3", "d4"}, s.move[2:4]) },
	`^lets \w+ raise (\d+).* with a (.+)`: func(s scene, w []string) bool { return is(w[1], s.answered(w[2]).count("graduated")) },
	`^lets \w+ boop (\d+).* with a (.+)`:  func(s scene, w []string) bool { return is(w[1], s.answered(w[2]).count("fell")) },
}

func TestCommentatorsSpeakPlainly(t *testing.T) {
	for _, said := range remarks() {
		if unplain.MatchString(said.words) {
			t.Fatalf("%q is not plain to a reader on either side", said.words)
		}
	}
}

func TestCommentatorsTellTheTruth(t *testing.T) {
	heard := map[string]int{}
	for pattern, holds := range claims {
		claim := regexp.MustCompile(pattern)
		for _, said := range remarks() {
			if words := claim.FindStringSubmatch(said.words); words != nil && heard[pattern] < 40 {
				if heard[pattern]++; !holds(said.scene, words) {
					t.Errorf("in %s it is false that %s %s", said.state.View(game.Referee).Position, said.move, said.words)
				}
			}
		}
		if heard[pattern] == 0 {
			t.Errorf("nobody said %q", pattern)
		}
	}
}

type remark struct {
	scene
	words string
}

// remarks are what is said of each move in some games, beside a rival drawn at random.
// The player has no network, so training changes none of them.
var remarks = sync.OnceValue(func() (all []remark) {
	rng := game.NewRand(1)
	for seed := range uint64(12) {
		name := []string{"ataxx", "boop", "boop"}[seed%3]
		commentator := must(games.All().Find(name)).Tutor.(coach.Analyst).Commentator
		state, moves := start(name, ""), selfPlay(name, "greedy", seed, 80)
		for i, move := range moves[:len(moves)-1] {
			view := state.View(state.Turn())
			rival := []string{view.Moves[rng.IntN(len(view.Moves))]}
			for _, words := range append(commentator.Merits(view, moves[i:], rival), commentator.Flaw(view, moves[i:])) {
				all = append(all, remark{scene{name, state, move}, words})
			}
			state, _, _ = state.Play(move)
		}
	}
	return all
})
