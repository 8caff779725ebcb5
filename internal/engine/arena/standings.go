package arena

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"parlor/internal/textfile"
)

// Score counts one player's results.
type Score struct {
	Games  int `json:"games"`
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	Draws  int `json:"draws"`
	// Forfeits are the losses that came by a fault.
	Forfeits int `json:"forfeits"`
}

func (s Score) with(points float64, forfeited bool) Score {
	game := Score{Games: 1}
	switch {
	case points == 1:
		game.Wins = 1
	case points > 0:
		game.Draws = 1
	case forfeited:
		game.Losses, game.Forfeits = 1, 1
	default:
		game.Losses = 1
	}
	return s.plus(game)
}

func (s Score) plus(more Score) Score {
	return Score{s.Games + more.Games, s.Wins + more.Wins, s.Losses + more.Losses, s.Draws + more.Draws, s.Forfeits + more.Forfeits}
}

func (s Score) points() float64 { return float64(s.Wins) + float64(s.Draws)/2 }

func (s Score) percent() string { return fmt.Sprintf("%.1f%%", 100*s.points()/float64(s.Games)) }

// Standings are a tourney's results so far.
type Standings struct {
	Matches []MatchScore `json:"matches"`
	// Ratings has those who have played, the strongest first.
	Ratings []Rating `json:"ratings"`
	Seed    uint64   `json:"seed,string"`
}

// MatchScore is how A has done against B.
type MatchScore struct {
	A string `json:"a"`
	B string `json:"b"`
	Score
}

// Rating is the Elo that best explains a player's results.
type Rating struct {
	Name string  `json:"name"`
	Elo  float64 `json:"elo"`
	// EloError is half the width of the 95% confidence interval, if the
	// opponents' ratings are right.
	EloError float64 `json:"elo_error"`
	Score
}

// Standings are those that a journal shows.
func (t Tourney) Standings(journal *Journal) Standings {
	s := Standings{Matches: []MatchScore{}, Ratings: []Rating{}, Seed: t.Match.Seed}
	meetings := make([][]meeting, len(t.Entrants))
	for _, pairing := range t.Format.pairings(len(t.Entrants)) {
		a, b := t.Entrants[pairing[0]].Name, t.Entrants[pairing[1]].Name
		if score := journal.score(a, b); score.Games > 0 {
			s.Matches = append(s.Matches, MatchScore{a, b, score})
			meetings[pairing[0]] = append(meetings[pairing[0]], meeting{pairing[1], score})
			meetings[pairing[1]] = append(meetings[pairing[1]], meeting{pairing[0], journal.score(b, a)})
		}
	}
	logits := fitLogits(meetings)
	for player, met := range meetings {
		if len(met) == 0 {
			continue
		}
		_, information := surprise(player, met, logits)
		rating := Rating{
			Name:     t.Entrants[player].Name,
			Elo:      round(t.Anchor+eloPerLogit*(logits[player]-logits[0]), 0),
			EloError: round(z95*eloPerLogit/math.Sqrt(information), 0),
		}
		for _, m := range met {
			rating.Score = rating.plus(m.Score)
		}
		s.Ratings = append(s.Ratings, rating)
	}
	slices.SortStableFunc(s.Ratings, func(a, b Rating) int { return cmp.Compare(b.Elo, a.Elo) })
	return s
}

// meeting is a player's score against an opponent, known by index.
type meeting struct {
	opponent int
	Score
}

// fitLogits finds the likeliest strengths, as logarithms of odds, by moving each
// in turn towards the one that explains its player's points.
func fitLogits(meetings [][]meeting) []float64 {
	const mostRounds, settled, longestStep = 100_000, 1e-7, 0.5
	logits := make([]float64, len(meetings))
	for rounds, moved := 0, 1.0; rounds < mostRounds && moved > settled; rounds++ {
		moved = 0
		for player, met := range meetings {
			if excess, information := surprise(player, met, logits); information > 0 {
				step := min(max(excess/information, -longestStep), longestStep)
				logits[player] += step
				moved = max(moved, math.Abs(step))
			}
		}
	}
	return logits
}

// surprise is how many more points a player won than the strengths predict, and
// how much the games say. Each meeting gets one more draw, which keeps a clean
// sweep finite.
func surprise(player int, met []meeting, logits []float64) (excess, information float64) {
	for _, m := range met {
		games, expected := float64(m.Games+1), 1/(1+math.Exp(logits[m.opponent]-logits[player]))
		excess += m.points() + 0.5 - games*expected
		information += games * expected * (1 - expected)
	}
	return excess, information
}

// String is the matches and the rating list, for people.
func (s Standings) String() string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Match\tWon\tLost\tDrawn\tPoints")
	for _, m := range s.Matches {
		fmt.Fprintf(table, "%s v %s\t%d\t%d\t%d\t%s\n", textfile.Printable(m.A), textfile.Printable(m.B), m.Wins, m.Losses, m.Draws, m.percent())
	}
	fmt.Fprintln(table, "\nPlayer\tElo\tGames\tPoints\tForfeits")
	for _, r := range s.Ratings {
		fmt.Fprintf(table, "%s\t%.0f ± %.0f\t%d\t%s\t%d\n", textfile.Printable(r.Name), r.Elo, r.EloError, r.Games, r.percent(), r.Forfeits)
	}
	fmt.Fprintf(table, "\nSeed %d", s.Seed)
	_ = table.Flush() // A builder takes any write.
	return text.String()
}
