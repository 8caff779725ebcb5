package trail

import (
	"fmt"
	"slices"

	"parlor/internal/games/jaws"
	"parlor/internal/quest"
)

func end(p quest.Played) jaws.Board { return p.End.(jaws.Board) }

var rounds = quest.Measure{
	Name: "rounds", AtMost: true, Text: quest.Counting("Win within %s", "round", ""),
	Of: func(p quest.Played) int { return end(p).Round },
}

// The crew's measures.
var (
	toll = quest.Measure{
		Name: "toll", AtMost: true, Text: quest.Counting("Win, losing %s at most", "swimmer", "Win without losing a swimmer"),
		Of: func(p quest.Played) int { return end(p).Toll },
	}
	saved = quest.Measure{
		Name: "saved", Text: quest.Counting("Save %s, and win", "swimmer", ""),
		Of: func(p quest.Played) (saved int) {
			for _, beach := range end(p).Beaches {
				saved += beach.Saved
			}
			return saved
		},
	}
	misses = quest.Measure{
		Name: "misses", AtMost: true, Text: quest.Counting("Win, missing with %s at most", "shot", "Win without a miss"), Of: missed,
	}
	firstTag = quest.Measure{
		Name: "first-tag", AtMost: true, Text: func(n int) string { return fmt.Sprintf("Tag it by round %d, and win", n) },
		Of: func(p quest.Played) int {
			return 1 + slices.IndexFunc(end(p).Issues, func(issue jaws.Issue) bool {
				return slices.ContainsFunc(issue.Probes, func(probe jaws.Probe) bool { return probe.Answer == "tag" })
			})
		},
	}
	tripped = quest.Measure{
		Name: "tripped", Text: quest.Counting("Have it trip %s, and win", "barrel", ""), Of: triggered,
	}
	sightings = quest.Measure{
		Name: "sightings", Text: func(n int) string { return "Find it " + times(n) + " with a ping or a look, and win" },
		Of: func(p quest.Played) int {
			return p.Count(jaws.Crew, "here") + p.Count(jaws.Crew, "near") + p.Count(jaws.Crew, "seen")
		},
	}
	closed = quest.Measure{
		Name: "closed", Text: func(n int) string { return "Close a beach " + times(n) + ", and win" },
		Of: func(p quest.Played) int { return p.Count(jaws.Crew, "closed") },
	}
)

// The shark's measures.
var (
	tags = quest.Measure{
		Name: "tags", AtMost: true, Text: quest.Counting("Win with %s at most", "tag", "Win without being tagged"),
		Of: func(p quest.Played) int { return end(p).Tags },
	}
	feast = quest.Measure{
		Name: "feast", Text: quest.Counting("Eat %s in one round, and win", "swimmer", ""),
		Of: func(p quest.Played) (most int) {
			for _, report := range p.Events(jaws.Shark, "report") {
				most = max(most, report.Count)
			}
			return most
		},
	}
	beaches = quest.Measure{
		Name: "beaches", Text: func(n int) string { return fmt.Sprintf("Feed at %d different beaches, and win", n) },
		Of: func(p quest.Played) int {
			return len(slices.DeleteFunc(slices.Clone(end(p).Beaches), func(b jaws.Beach) bool { return b.Eaten == 0 }))
		},
	}
	quiet = quest.Measure{
		Name: "quiet", AtMost: true, Text: quest.Counting("Win, tripping %s at most", "barrel", "Win without tripping a barrel"), Of: triggered,
	}
	fooled = quest.Measure{
		Name: "fooled", Text: func(n int) string { return "Make Quint miss " + times(n) + ", and win" }, Of: missed,
	}
)

func missed(p quest.Played) int    { return p.Count(jaws.Crew, "missed") }
func triggered(p quest.Played) int { return p.Count(jaws.Shark, "triggered") }

func times(n int) string {
	switch n {
	case 1:
		return "once"
	case 2:
		return "twice"
	}
	return fmt.Sprintf("%d times", n)
}
