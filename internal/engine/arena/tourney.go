package arena

import (
	"context"
	"fmt"
	"hash/fnv"

	"parlor/internal/game"
)

// Format says who meets whom in a tourney.
type Format string

// The formats.
const (
	// RoundRobin has everyone meet everyone.
	RoundRobin Format = "round-robin"
	// Gauntlet has the first entrant meet each of the others.
	Gauntlet Format = "gauntlet"
	// Ladder has each entrant meet the one before.
	Ladder Format = "ladder"
)

// Formats are all the formats, the default first.
var Formats = []Format{RoundRobin, Gauntlet, Ladder}

// pairings are the entrants, by index, who are A and B in each match.
func (f Format) pairings(entrants int) (pairings [][2]int) {
	for later := range entrants {
		for earlier := range later {
			switch {
			case f == Gauntlet && earlier == 0:
				pairings = append(pairings, [2]int{earlier, later})
			case f == RoundRobin, f == Ladder && earlier == later-1:
				pairings = append(pairings, [2]int{later, earlier})
			}
		}
	}
	return pairings
}

// Tourney is matches among several entrants, all from the same openings.
type Tourney struct {
	// Match is the terms of every match. Its entrants are ignored.
	Match Match
	// Entrants have different names, and were all entered with the Limits.
	Entrants []Entrant
	Limits   Limits
	Format   Format
	// Anchor is the rating of the first entrant, from which the others' follow.
	Anchor float64
}

// Left is how many games the journal lacks.
func (t Tourney) Left(journal *Journal) (games int) {
	for _, pairing := range t.Format.pairings(len(t.Entrants)) {
		games += max(t.Match.Games-journal.score(t.Entrants[pairing[0]].Name, t.Entrants[pairing[1]].Name).Games, 0)
	}
	return games
}

// Terms sum up all that results must share to be counted together.
func (t Tourney) Terms() string {
	digest := fnv.New32a()
	fmt.Fprint(digest, t.Limits, t.Match.RandomPlies, t.Match.Margin)
	if t.Match.Resign > 0 {
		fmt.Fprint(digest, t.Match.Resign)
	}
	for _, opening := range t.Match.Openings {
		fmt.Fprintln(digest, opening.Position, opening.Layout.Data, opening.Variant)
	}
	return fmt.Sprintf("%s/%08x", t.Match.Game.Info().Name, digest.Sum32())
}

// Run plays the games that the journal lacks, adds them to it and hands each to
// finished. If ctx ends, it returns the standings so far.
func (t Tourney) Run(ctx context.Context, journal *Journal, finished func(Match, Result) error) (Standings, error) {
	var openings []game.Setup
	for number, pairing := range t.Format.pairings(len(t.Entrants)) {
		m := t.Match
		m.Entrants = [2]Entrant{t.Entrants[pairing[0]], t.Entrants[pairing[1]]}
		a, b := m.Entrants[0].Name, m.Entrants[1].Name
		if m.Played = journal.score(a, b).Games; m.Played >= m.Games {
			continue
		}
		var err error
		if openings == nil {
			openings, err = t.Match.drawOpenings(ctx)
		}
		if err == nil {
			m.Openings, m.RandomPlies, m.Seed = openings, 0, m.Seed+uint64(number)
			_, err = m.Run(ctx, func(result Result, _ Report) error {
				if err := journal.add(a, b, result); err != nil {
					return err
				}
				return finished(m, result)
			})
		}
		if err != nil {
			return t.Standings(journal), err
		}
	}
	return t.Standings(journal), nil
}

// drawOpenings makes each pair's opening once, for all the matches.
func (m Match) drawOpenings(ctx context.Context) ([]game.Setup, error) {
	if m.RandomPlies == 0 {
		return m.Openings, nil
	}
	var openings []game.Setup
	for pair := 0; 2*pair < m.Games && ctx.Err() == nil; pair++ {
		setup, _, err := m.opening(pair)
		if err != nil {
			return nil, err
		}
		openings = append(openings, setup)
	}
	return openings, ctx.Err()
}
