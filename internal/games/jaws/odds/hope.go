package odds

import (
	"math"
	"sync"

	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/seamap"
)

// Value is each side's chance of winning. The rest is that of a draw.
type Value struct{ Shark, Crew float64 }

// Mix is a value with a share of another.
func (v Value) Mix(other Value, share float64) Value {
	return Value{v.Shark + share*(other.Shark-v.Shark), v.Crew + share*(other.Crew-v.Crew)}
}

// Values has a Value for each number of tags that the shark may have taken.
type Values [hunt.TagsToWin + 1]Value

// The values of a game that ends at once, unless the crew have won it already.
var (
	Won   = Values{{Shark: 1}, {Shark: 1}, {Crew: 1}}
	Drawn = Values{hunt.TagsToWin: {Crew: 1}}
)

// Risking is the values before a shot that may hit.
func (v Values) Risking(risk float64) Values {
	for tags := range hunt.TagsToWin {
		v[tags] = v[tags].Mix(v[tags+1], risk)
	}
	return v
}

// These were fitted to what playouts find.
const (
	// travel is the kills that each point of lure is worth.
	travel = 0.15
	// hiding is the kills that it is worth to leave the crew e times the cells.
	hiding = 0.15
	// poise is for being beside swimmers, whom it can bite and then go anywhere, and
	// cramped is against each side on which there is no sea.
	poise, cramped = 0.45, 0.15
	// shortage is the share of its effort that a shark saves when the crew have one
	// barrel fewer than plenty.
	shortage = 0.015
	plenty   = 4
)

// powerWorths are the kills that each power is worth while it is kept. Lurking
// seldom gains much, so it is counted a burden, for the sake of variety.
var powerWorths = [...]float64{seamap.Dash: 1, seamap.Dive: 0.6, seamap.Frenzy: 0.9, seamap.Lurk: -0.25}

// supply counts the crew's barrels, and those that are not to hand as less.
func supply(f *hunt.Facts) float64 {
	barrels := float64(f.Hands[hunt.Quint].Barrels) + 0.8*float64(f.Hands[hunt.Hooper].Barrels) +
		0.4*float64(f.Hands[hunt.Brody].Barrels) + 0.2*float64(f.ShopBarrels) + 0.5*float64(len(f.Afloat))
	for _, stock := range f.DockBarrels {
		barrels += 0.6 * float64(stock)
	}
	return barrels
}

// Estimate is the values when a shark has taken a way, without playing anything out.
func (s *Situation) Estimate(shark hunt.Shark, way Way) Values {
	if s.Wins(way) {
		return Won
	}
	return s.prospects(shark, way).Risking(s.Danger(way))
}

// prospects are the values when the crew have had their shot at it.
func (s *Situation) prospects(shark hunt.Shark, way Way) Values {
	if s.Wins(way) {
		// No shot is fired, so even the last tag costs nothing.
		return Values{{Shark: 1}, {Shark: 1}, {Shark: 1}}
	}
	needed := float64(s.Crew.Kills - s.Toll - len(way.Report.Kills()))
	kept, left := 0.0, s.PowersLeft(shark.After(way.Swim))
	for _, power := range seamap.AllPowers {
		if left.Allows(power) {
			kept += powerWorths[power]
		}
	}
	// Powers are worth the less, the fewer kills there are left to use them on.
	effort := needed - kept*needed/(needed+kept/2+0.5) - s.promise(way)
	// Each barrel matters less than the one before.
	short := max(plenty-s.barrels, 0)
	effort *= 1 - shortage*short*short
	values, table := Drawn, classicHopes
	if !s.Map.Classic() {
		table = seasonHopes
	}
	for tags := range hunt.TagsToWin {
		values[tags] = table().hope(tags, s.Crew.Rounds-s.Round, effort)
	}
	return values
}

// promise is the kills that a way's end is worth, more or less than the usual.
func (s *Situation) promise(way Way) float64 {
	promise := travel*(s.lure(&way.next, way.End)+1.5) + hiding*math.Log(float64(s.Cover(way.Sign))/8)
	poised := false
	for _, next := range way.End.Around() {
		if !s.Map.IsSea(next) {
			promise -= cramped
		} else if beach := s.Map.BeachAt(next); beach >= 0 && way.next[beach] > 0 {
			poised = true
		}
	}
	if poised {
		promise += poise
	}
	return promise
}

// hope is a rough value of needing some kills in the rounds left. Even a lost
// cause is worth a trifle more the nearer it comes, so the shark never gives up.
func (t *hopeTable) hope(tags, rounds int, kills float64) Value {
	row := &t[tags][rounds]
	kills = math.Max(kills, 0.1)
	whole := min(int(kills), len(row)-2)
	value := row[whole].Mix(row[whole+1], math.Min(kills-float64(whole), 1))
	if rounds == 0 {
		value = Value{}
	}
	value.Shark = 0.999*value.Shark + 0.001/((1+kills)*float64(1+tags))
	return value
}

// hopeTable is by tags taken, rounds left and kills needed.
type hopeTable [hunt.TagsToWin][seamap.MaxNumber + 1][seamap.MaxNumber + 2]Value

// sketch is a game in which each round finds the shark far from food, or feeding
// unwatched, or watched and so choosing how much to dare. Solving it is what makes
// the shark bold when it is behind the clock.
type sketch struct {
	starved, watched float64
	// risks are those of a tag, by the number eaten while it is watched.
	risks [3]float64
}

// With panic meals are further apart, and a quick Quint is seldom out of range.
var (
	classicHopes = sync.OnceValue(sketch{0.3, 0.6, [3]float64{0.02, 0.35, 0.9}}.solve)
	seasonHopes  = sync.OnceValue(sketch{0.4, 0.57, [3]float64{0.06, 0.25, 0.9}}.solve)
)

func (s sketch) solve() *hopeTable {
	var table hopeTable
	for tags := hunt.TagsToWin - 1; tags >= 0; tags-- {
		for rounds := range table[tags] {
			row := &table[tags][rounds]
			row[0] = Won[0]
			for kills := 1; rounds > 0 && kills < len(row); kills++ {
				after := func(eaten int, risk float64) Value {
					if eaten >= kills {
						return Won[0]
					}
					tagged := Won[hunt.TagsToWin]
					if tags+1 < hunt.TagsToWin {
						tagged = table[tags+1][rounds-1][kills-eaten]
					}
					return table[tags][rounds-1][kills-eaten].Mix(tagged, risk)
				}
				dared := BestOf([]Value{after(0, s.risks[0]), after(1, s.risks[1]), after(2, s.risks[2])}, func(v Value) float64 { return v.Shark })
				row[kills] = after(2, 0).Mix(after(0, s.risks[0]), s.starved/(1-s.watched)).Mix(dared, s.watched)
			}
		}
	}
	return &table
}
