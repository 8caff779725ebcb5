package questtest

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"parlor/internal/box"
	"parlor/internal/quest"
)

var prove = flag.Bool("prove", false, "play until a quest's missing stars and medals are earned, and rewrite its proofs")

// proofsFile has a game to a line: the stop, its opponent, the hero and the moves.
const proofsFile = "testdata/proofs.txt"

const moveSeparator = ","

// proofs are recorded games between computer players, each of which earned something new.
type proofs struct {
	box    box.Box
	lines  []string
	earned map[string]bool
}

func everythingIsEarned(t *testing.T, b box.Box, heroes Players) {
	file, err := os.ReadFile(proofsFile)
	if !*prove {
		must(t, err)
	}
	p := proofs{box: b, earned: map[string]bool{}}
	for line := range strings.Lines(string(file)) {
		if err := p.read(line); err != nil {
			t.Logf("%.40q no longer holds: %v", line, err)
		}
	}
	if *prove {
		p.search(t, heroes)
		must(t, os.WriteFile(proofsFile, []byte(strings.Join(slices.Sorted(slices.Values(p.lines)), "")), 0o644))
	}
	for _, stop := range b.Quest.Trail().Stops() {
		for _, missing := range p.missingStars(stop) {
			t.Errorf("no game earns %s: run this test with -prove", missing)
		}
	}
	for _, missing := range p.missingMedals() {
		t.Errorf("no game earns %s: run this test with -prove", missing)
	}
}

func (p *proofs) read(line string) error {
	fields := strings.Split(strings.TrimSpace(line), "\t")
	stop, found := p.box.Quest.Trail().Find(fields[0])
	if !found || len(fields) != 4 || fields[1] != stop.Opponent {
		return errors.New("there is no such stop, with that opponent")
	}
	played, err := replay(p.box, stop, strings.Split(fields[3], moveSeparator))
	if err == nil {
		p.add(stop, played, line)
	}
	return err
}

func replay(b box.Box, stop quest.Stop, moves []string) (quest.Played, error) {
	played := quest.Played{Seat: stop.Seat, Opponent: b.Identify(stop.Opponent, stop.Seat.Other())}
	end, err := played.Replay(b, stop.Setup, moves)
	if err != nil {
		return played, err
	}
	if end.Outcome() == nil {
		return played, errors.New("the game is not over")
	}
	played.Outcome = *end.Outcome()
	return played, nil
}

func starName(stop quest.Stop, feat quest.Feat) string {
	return fmt.Sprintf("%q at %s", feat.Text(), stop.ID)
}

func (p *proofs) add(stop quest.Stop, played quest.Played, line string) {
	before := len(p.earned)
	for _, feat := range stop.Feats {
		if feat.Done(played) {
			p.earned[starName(stop, feat)] = true
		}
	}
	for _, medal := range p.box.Quest.Medals {
		if medal.Earned(played) {
			p.earned[medal.ID] = true
		}
	}
	if len(p.earned) > before {
		p.lines = append(p.lines, line)
	}
}

func (p *proofs) missingStars(stop quest.Stop) (missing []string) {
	for _, feat := range stop.Feats {
		if name := starName(stop, feat); !p.earned[name] {
			missing = append(missing, name)
		}
	}
	return missing
}

func (p *proofs) missingMedals() (missing []string) {
	for _, medal := range p.box.Quest.Medals {
		if !p.earned[medal.ID] {
			missing = append(missing, medal.ID)
		}
	}
	return missing
}

// search gives up soon on a star, since one that takes hundreds of games is too
// hard. It looks for medals that did not turn up in the easier half of the trail.
func (p *proofs) search(t *testing.T, heroes Players) {
	const starTries, medalTries = 100, 600
	try := func(stop quest.Stop, seed int) {
		hero := heroes[stop.Seat][seed%len(heroes[stop.Seat])]
		played, moves := Play(t, p.box, stop, hero, uint64(seed))
		p.add(stop, played, strings.Join([]string{stop.ID, stop.Opponent, hero, strings.Join(moves, moveSeparator)}, "\t")+"\n")
	}
	stops := p.box.Quest.Trail().Stops()
	for _, stop := range stops {
		for seed := 0; seed < starTries && len(p.missingStars(stop)) > 0; seed++ {
			try(stop, seed)
		}
	}
	stops = stops[:len(stops)/2]
	for i := 0; i < medalTries && len(p.missingMedals()) > 0; i++ {
		try(stops[i%len(stops)], starTries+i/len(stops))
	}
}
