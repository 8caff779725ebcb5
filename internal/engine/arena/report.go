package arena

import (
	"fmt"
	"strings"
	"time"

	"parlor/internal/textfile"
)

// Report is a match's result, for A.
type Report struct {
	Games  int `json:"games"`
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	Draws  int `json:"draws"`
	// Score is A's share of the points, from 0 to 1.
	Score float64 `json:"score"`
	Elo   float64 `json:"elo"`
	// EloError is half the width of the 95% confidence interval.
	EloError float64     `json:"elo_error"`
	A        SideReport  `json:"a"`
	B        SideReport  `json:"b"`
	Forfeits []Forfeit   `json:"forfeits"`
	SPRT     *SPRTReport `json:"sprt,omitempty"`
	// Seed is text because not every JSON reader keeps 64 bits.
	Seed uint64 `json:"seed,string"`
}

// SideReport is what one entrant really used, on average, for a turn.
type SideReport struct {
	Name      string  `json:"name"`
	Turns     int     `json:"turns"`
	MeanMS    float64 `json:"mean_ms"`
	MeanNodes int64   `json:"mean_nodes"`
}

// String is the report as a few lines for people.
func (r Report) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s v %s\n", textfile.Printable(r.A.Name), textfile.Printable(r.B.Name))
	fmt.Fprintf(&text, "Games     %d: %d won, %d lost, %d drawn (%.1f%%)\n", r.Games, r.Wins, r.Losses, r.Draws, 100*r.Score)
	fmt.Fprintf(&text, "Elo       %+.1f ± %.1f\n", r.Elo, r.EloError)
	if t := r.SPRT; t != nil {
		fmt.Fprintf(&text, "SPRT      %s: LLR %.2f of ±%.2f, for %g against %g Elo\n", t.Verdict, t.LLR, t.Bound, t.Elo1, t.Elo0)
	}
	fmt.Fprintf(&text, "Time      %.1f ms a turn v %.1f\n", r.A.MeanMS, r.B.MeanMS)
	if r.A.MeanNodes > 0 || r.B.MeanNodes > 0 {
		fmt.Fprintf(&text, "Nodes     %d a turn v %d\n", r.A.MeanNodes, r.B.MeanNodes)
	}
	forfeits := map[string]int{}
	for _, forfeit := range r.Forfeits {
		forfeits[forfeit.Side]++
	}
	fmt.Fprintf(&text, "Forfeits  %d v %d\n", forfeits["a"], forfeits["b"])
	fmt.Fprintf(&text, "Seed      %d", r.Seed)
	return text.String()
}

// tally adds up results, which come in order.
type tally struct {
	match               Match
	games, wins, losses int
	scores              sample
	// pairs score the two games of an opening as one, which takes the luck of
	// the opening out of a sequential test.
	pairs       sample
	firstOfPair float64
	efforts     [2]effort
	forfeits    []Forfeit
}

func newTally(m Match) *tally { return &tally{match: m, forfeits: []Forfeit{}} }

func (t *tally) add(result Result) Report {
	points := result.Outcome.Points(result.SeatOfA)
	t.games++
	t.scores = t.scores.with(points, 1)
	switch points {
	case 1:
		t.wins++
	case 0:
		t.losses++
	}
	if t.games%2 == 1 {
		t.firstOfPair = points
	} else {
		t.pairs = t.pairs.with((t.firstOfPair+points)/2, 1)
	}
	for side, seat := range result.seats() {
		total, more := &t.efforts[side], result.efforts[seat]
		*total = effort{total.turns + more.turns, total.time + more.time, total.nodes + more.nodes}
	}
	if result.Forfeit != nil {
		t.forfeits = append(t.forfeits, *result.Forfeit)
	}
	return t.report()
}

func (t *tally) report() Report {
	elo, margin := t.scores.elo()
	report := Report{
		Games: t.games, Wins: t.wins, Losses: t.losses, Draws: t.games - t.wins - t.losses,
		Score: round(t.scores.sum/max(1, t.scores.count), 4), Elo: round(elo, 1), EloError: round(margin, 1),
		A: t.side(0), B: t.side(1), Forfeits: t.forfeits, Seed: t.match.Seed,
	}
	if t.match.SPRT != nil {
		report.SPRT = new(t.match.SPRT.judge(t.pairs))
	}
	return report
}

func (t *tally) side(side int) SideReport {
	total := t.efforts[side]
	turns := max(1, total.turns)
	return SideReport{
		Name: t.match.Entrants[side].Name, Turns: total.turns,
		MeanMS: round(float64(total.time)/float64(time.Millisecond)/float64(turns), 2), MeanNodes: total.nodes / int64(turns),
	}
}
