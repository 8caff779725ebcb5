package jaws

import (
	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/odds"
	"parlor/internal/games/jaws/seamap"
)

func (s state) secret() *Secret {
	secret := &Secret{
		Start: s.start.String(), Cell: s.shark.Cell.String(), Powers: powerWords(s.PowersLeft(s.shark)),
		Starts: []Option{}, Swims: []Swim{}, Trail: s.trail(), shark: s.shark,
	}
	switch s.Phase {
	case hunt.Hiding:
		for _, cell := range s.Map.Where(seamap.Water) {
			secret.Starts = append(secret.Starts, Option{Move: hunt.SpellStart(cell), Target: cell.String()})
		}
	case hunt.Swimming:
		situation := odds.Assess(&s.Facts)
		for _, swim := range s.SwimsOf(s.shark) {
			way := situation.WayOf(swim)
			secret.Swims = append(secret.Swims, Swim{
				Option: Option{Move: hunt.SpellSwim(s.shark.Cell, swim), Target: swim.End.String(), Path: seamap.Names(swim.Path())},
				Power:  powerWord(swim.Power), Kills: seamap.Names(way.Report.Kills()), Barrels: seamap.Names(way.Report.Barrels()),
				Cover: situation.Cover(way.Sign),
			})
		}
	}
	return secret
}

func (s state) trail() []Leg {
	legs, from := []Leg{}, s.start
	for i, swim := range s.swims.all() {
		legs = append(legs, Leg{Round: i + 1, From: from.String(), Path: seamap.Names(swim.Path()), Power: powerWord(swim.Power), Believed: []Chance{}})
		from = swim.End
	}
	for heard := s.Last; heard != nil && s.Phase == hunt.Over; heard = heard.Before.Last {
		before := &heard.Before
		legs[before.Round-1].Believed = chancesOf(before.Follow(before.Possible, heard.Report), odds.Heard(heard))
	}
	return legs
}
