// Command jaws measures how a map plays between two computer players: who wins,
// for how long, at how many beaches, with which powers, and whether the odds
// shown for each shot were honest. docs/benchmarks.md says how to use it.
package main

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games/jaws"
	"parlor/internal/games/jaws/bot"
	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/seamap"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "jaws:", err)
		os.Exit(1)
	}
}

func run() error {
	var limits [2]game.Limits
	name := flag.String("map", "High Season", "a shipped map, or a file")
	crews := flag.String("crews", "solo,duo,trio", "the crews to try")
	pairings := flag.String("pairs", "tracker:drifter,tracker:router", "each `crew:shark` to try")
	games := flag.Int("games", 1000, "games in each pairing")
	seed := flag.Uint64("seed", 1, "decides the news and the players' draws")
	noBrody := flag.Bool("idle-brody", false, "give Brody no actions")
	showOdds := flag.Bool("odds", false, "set the odds of the shots beside how often they hit")
	flag.Int64Var(&limits[jaws.Crew].Nodes, "crew-nodes", 0, "limit the crew's turn")
	flag.Int64Var(&limits[jaws.Shark].Nodes, "shark-nodes", 0, "limit the shark's turn")
	flag.Parse()

	sea, err := readMap(*name)
	if err != nil {
		return err
	}
	for pairing := range strings.SplitSeq(*pairings, ",") {
		crewName, sharkName, _ := strings.Cut(pairing, ":")
		newCrew, newShark := crewsByName[crewName], sharksByName[sharkName]
		if newCrew == nil || newShark == nil {
			return fmt.Errorf("%q is not a crew and a shark, such as tracker:router", pairing)
		}
		var shots calibration
		for _, crew := range sea.Crews {
			if !slices.Contains(strings.Split(*crews, ","), crew.Name()) {
				continue
			}
			if *noBrody {
				crew.BrodyActions = 0
			}
			var results tally
			for n := range uint64(*games) {
				// Each game has its own streams, so two runs meet the same news.
				stream := func(use uint64) *rand.Rand { return game.NewRand(*seed<<32 + 3*n + use) }
				duel := bot.Duel{Crew: newCrew(stream(0)), Shark: newShark(stream(1)), Limits: limits}
				if *showOdds {
					duel.OnShot = shots.add
				}
				results.add(duel.Play(context.Background(), hunt.Begin(sea, crew), stream(2)))
			}
			fmt.Printf("%-15s %-4s %s\n", pairing, crew.Name(), &results)
		}
		fmt.Print(&shots)
	}
	return nil
}

var (
	crewsByName  = map[string]func(*rand.Rand) bot.Crew{"idle": bot.Idle, "chaser": bot.Chaser, "tracker": bot.Tracker, "best": bot.BestCrew}
	sharksByName = map[string]func(*rand.Rand) bot.Shark{"drifter": bot.Drifter, "router": bot.Router, "cunning": bot.Cunning, "best": bot.BestShark}
)

func readMap(name string) (*seamap.Map, error) {
	for _, draft := range seamap.Shipped() {
		if draft.Name == name {
			return draft.Map()
		}
	}
	file, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	draft, err := seamap.ParseDraft(file)
	if err != nil {
		return nil, err
	}
	return draft.Map()
}
