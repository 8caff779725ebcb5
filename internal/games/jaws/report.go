package jaws

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/seamap"
	"parlor/internal/prose"
)

// Report is all that the crew learnt of a swim, in reading order.
type Report struct {
	Kills []Count `json:"kills"`
	// Barrels are the cells whose barrels were triggered.
	Barrels []string `json:"barrels"`
	// Fled are the swimmers who left a beach in panic.
	Fled []Count `json:"fled"`
	// Power is set if the shark used one. Powers are those that it can have been.
	Power  bool     `json:"power"`
	Powers []string `json:"powers"`
	// Plane is "" unless one flew. Filmed is where cameras saw the shark end, or "".
	Plane  string `json:"plane" jsonschema:"enum=,enum=spotted,enum=unspotted"`
	Filmed string `json:"filmed"`
	// Headline tells of an attack, and leads the paper. It is "" if there was none.
	Headline string `json:"headline"`
	Text     string `json:"text"`
}

// newReport words the report that the crew have just heard.
func newReport(f *hunt.Facts) *Report {
	heard := f.Last.Report
	report := Report{
		Kills: []Count{}, Fled: []Count{}, Barrels: seamap.Names(heard.Barrels()),
		Power: heard.Power, Powers: powerWords(f.Last.Powers()), Filmed: heard.Filmed.String(),
	}
	for cell, eaten := range hunt.Tally(heard.Kills()) {
		name := placeName(f.Map, cell)
		report.Kills = append(report.Kills, Count{name, cell.String(), eaten})
		if count := fled(f, cell, eaten); count > 0 {
			report.Fled = append(report.Fled, Count{name, cell.String(), count})
		}
	}
	switch {
	case heard.Spotted:
		report.Plane = "spotted"
	case f.Twist.Kind == seamap.Plane:
		report.Plane = "unspotted"
	}
	report.Headline, report.Text = report.headline(f.Round), report.story()
	return &report
}

// fled is the number who left a beach in panic at the latest report.
func fled(f *hunt.Facts, beach seamap.Cell, eaten int) int {
	return f.Last.Before.SwimmersAt(beach) - eaten - f.SwimmersAt(beach)
}

func powerWords(powers seamap.Powers) []string {
	words := []string{}
	for _, power := range powers.List() {
		words = append(words, power.String())
	}
	return words
}

// attackHeadlines are by the most eaten at one beach: one, two, or more.
var attackHeadlines = [...][]string{
	{"Shark strikes at %s", "Swimmer taken at %s", "Bather lost off %s", "Fin, then screams, at %s"},
	{"Two taken at %s", "Double attack at %s", "Shark strikes twice at %s"},
	{"Carnage at %s", "Day of horror at %s"},
}

func (r *Report) headline(round int) string {
	switch len(r.Kills) {
	case 0:
		return ""
	case 1:
		choices := attackHeadlines[min(r.Kills[0].Count, len(attackHeadlines))-1]
		return fmt.Sprintf(choices[round%len(choices)], r.Kills[0].Name)
	}
	worst := slices.MaxFunc(r.Kills, func(a, b Count) int { return cmp.Compare(a.Count, b.Count) })
	return "Trail of attacks through " + worst.Name
}

func (r *Report) story() string {
	story := []string{"No attacks are reported."}
	tell := func(format string, args ...any) { story = append(story, fmt.Sprintf(format, args...)) }
	if len(r.Kills) > 0 {
		var attacks []string
		for _, kill := range r.Kills {
			attacks = append(attacks, swimmers(kill.Count)+" at "+kill.Name)
		}
		story[0] = "The shark ate " + prose.List(attacks, "and") + "."
	}
	for _, beach := range r.Fled {
		tell("%s fled %s in panic.", swimmers(beach.Count), beach.Name)
	}
	if len(r.Barrels) > 0 {
		tell("Something passed under the %s at %s.", prose.Plural(len(r.Barrels), "barrel"), prose.List(r.Barrels, "and"))
	}
	if len(r.Powers) == 1 {
		tell("The shark used a power, which can only have been its %s.", r.Powers[0])
	} else if r.Power {
		tell("The shark used a power: its %s.", prose.List(r.Powers, "or"))
	}
	if r.Plane != "" {
		tell("The plane saw %s in the marked water.", map[string]string{"spotted": "a shadow", "unspotted": "nothing"}[r.Plane])
	}
	if r.Filmed != "" {
		tell("The cameras followed the shark to %s.", r.Filmed)
	}
	return strings.Join(story, " ")
}
