package jaws

import (
	"fmt"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/seamap"
	"parlor/internal/prose"
)

// secretStep is a move of the shark's: everyone has the open account, and only
// the shark and the referee have the move, with its event and text, before it.
func secretStep(move, text string, event game.Event, open game.Account) game.Step {
	whole := game.Account{
		Lines:  append([]string{move}, open.Lines...),
		Text:   text + " " + open.Text,
		Events: append([]game.Event{event}, open.Events...),
	}
	return game.Step{Move: move, Told: [game.Viewers]game.Account{
		Crew: open, game.Spectator: open, Shark: whole, game.Referee: whole,
	}}
}

func tellStart(cell seamap.Cell) game.Step {
	return secretStep(hunt.SpellStart(cell), fmt.Sprintf("The shark hides at %s.", cell),
		game.Event{Kind: "hid", Seat: Shark, To: cell.String()},
		game.Account{Lines: []string{}, Text: "Something stirs in open water.", Events: []game.Event{}})
}

func tellSwim(from seamap.Cell, swim seamap.Swim, report game.Account) game.Step {
	path := seamap.Names(swim.Path())
	event := game.Event{Kind: "swam", Seat: Shark, Piece: powerWord(swim.Power), From: from.String(), To: swim.End.String(), Cells: path}
	step := secretStep(hunt.SpellSwim(from, swim), "The shark "+swimWords[swim.Power]+strings.Join(path, ", then ")+".", event, report)
	step.Revealed = true
	return step
}

var swimWords = [...]string{
	seamap.NoPower: "swims to ",
	seamap.Dash:    "dashes to ",
	seamap.Dive:    "dives to ",
	seamap.Frenzy:  "swims in a frenzy to ",
	seamap.Lurk:    "lies still",
}

// powerWord is "" for an ordinary swim.
func powerWord(power seamap.Power) string {
	if power == seamap.NoPower {
		return ""
	}
	return power.String()
}

func tellReport(heard hunt.Report, issue Issue) game.Account {
	report := issue.Report
	events := []game.Event{{Kind: "report", Seat: Shark, Count: len(heard.Kills())}}
	if len(report.Powers) == 1 {
		events = append(events, game.Event{Kind: "power", Seat: Shark, Piece: report.Powers[0]})
	} else if report.Power {
		events = append(events, game.Event{Kind: "power", Seat: Shark})
	}
	for _, kill := range report.Kills {
		events = append(events, game.Event{Kind: "ate", Seat: Shark, To: kill.Cell, Count: kill.Count})
	}
	for _, beach := range report.Fled {
		events = append(events, game.Event{Kind: "fled", Seat: Shark, To: beach.Cell, Count: beach.Count})
	}
	for _, cell := range report.Barrels {
		events = append(events, game.Event{Kind: "triggered", Seat: Shark, To: cell})
	}
	if report.Plane != "" {
		events = append(events, game.Event{Kind: report.Plane, Seat: Shark, Cells: issue.Event.Cells})
	}
	if report.Filmed != "" {
		events = append(events, game.Event{Kind: "filmed", Seat: Shark, To: report.Filmed})
	}
	return game.Account{Lines: []string{heard.String()}, Text: report.Text, Events: events}
}

// tellTwist gives the events and the words of what a card does to its round.
func tellTwist(before, after *hunt.Facts, twist *Twist) (events []game.Event, text string) {
	if twist == nil {
		return nil, ""
	}
	events, text = []game.Event{{Kind: "twist", Seat: game.Chance, Piece: twist.Kind, Cells: twist.Cells}}, " "+twist.Rule()
	for i, beach := range after.Map.Beaches {
		if after.KeptOpen(beach.Cell) && (before.Panic[i] > 0 || before.Closed == beach.Cell) {
			events = append(events, game.Event{Kind: "reopened", Seat: game.Chance, To: beach.Cell.String()})
		}
	}
	if after.Twist.Kind == seamap.Bounty {
		for _, cell := range twist.Cells {
			events = append(events, game.Event{Kind: "floated", Seat: game.Chance, To: cell})
		}
	}
	return events, text
}

func tellNews(before, after *hunt.Facts, issue Issue) game.Step {
	events, twist := tellTwist(before, after, issue.Event)
	events = slices.Insert(events, 0, game.Event{Kind: "news", Seat: game.Chance, Count: issue.Round})
	var arrivals, docks []string
	for _, beach := range issue.Arrivals {
		events = append(events, game.Event{Kind: "arrived", Seat: game.Chance, To: beach.Cell, Count: beach.Count})
		arrivals = append(arrivals, fmt.Sprintf("%d at %s", beach.Count, beach.Name))
	}
	for _, dock := range issue.Restocked {
		events = append(events, game.Event{Kind: "restocked", Seat: game.Chance, To: dock.Cell})
		docks = append(docks, dock.Name)
	}
	text := fmt.Sprintf("Round %d: %s", issue.Round, issue.Headline)
	if !strings.ContainsAny(text[len(text)-1:], ".!?") {
		text += "."
	}
	text += twist
	if len(arrivals) > 0 {
		text += " Swimmers arrive: " + prose.List(arrivals, "and") + "."
	}
	if len(docks) > 0 {
		text += " There is a new barrel at " + prose.List(docks, "and") + "."
	}
	step := game.OpenStep(spellNews(issue.Card-1), text, events)
	step.Revealed = true
	return step
}

// deeds gives each verb's event, and its words, in which %s is the place.
var deeds = [...]struct{ kind, words string }{
	hunt.Move:    {"moved", "goes to %s."},
	hunt.Save:    {"saved", "saves a swimmer at %s."},
	hunt.Collect: {"collected", "collects a barrel at %s."},
	hunt.Pickup:  {"picked_up", "picks up a barrel at %s."},
	hunt.Fire:    {"fired", "fires at %s"},
	hunt.Give:    {"gave", "hands Quint his barrels at %s."},
	hunt.Ping:    {"pinged", "pings at %s"},
	hunt.Close:   {"closed", "closes %s."},
	hunt.Look:    {"looked", "looks at %s"},
	hunt.Drop:    {"dropped", "drops a barrel at %s."},
}

// findings gives each answer's event, and the words that finish its sentence.
var findings = [...]struct{ kind, words string }{
	hunt.Tag:   {"tagged", " and tags the shark!"},
	hunt.Miss:  {"missed", " and misses. The barrel floats there."},
	hunt.Here:  {"here", ": the shark is right under his boat!"},
	hunt.Near:  {"near", ": the shark is one step away!"},
	hunt.Far:   {"far", ": the shark is more than a step away."},
	hunt.Seen:  {"seen", " and sees a fin!"},
	hunt.Clear: {"clear", ": the water is clear."},
}

// tellAction describes an action from the facts before it.
func tellAction(f *hunt.Facts, a hunt.Action, answer hunt.Answer) game.Step {
	move := f.Spell(a)
	if a.Verb == hunt.End {
		return game.OpenStep(move, "The crew end their turn.", []game.Event{{Kind: "ended", Seat: Crew, Count: f.Round}})
	}
	hand := f.Hands[a.Member]
	event := game.Event{Kind: deeds[a.Verb].kind, Seat: Crew, Piece: a.Member.String(), From: hand.Cell.String(), To: a.Cell.String()}
	text := a.Member.Name() + " " + fmt.Sprintf(deeds[a.Verb].words, placeName(f.Map, a.Cell))
	switch {
	case a.Verb == hunt.Move:
		event.Cells = seamap.Names(a.Path())
	case a.Verb == hunt.Give:
		event.To, event.Count = f.Hands[hunt.Quint].Cell.String(), int(hand.Barrels)
	case a.Verb == hunt.Close && f.Closed != seamap.Nowhere:
		event.Cells = []string{f.Closed.String()}
		text += " " + placeName(f.Map, f.Closed) + " opens again."
	}
	if count := f.SwimmersAt(a.Cell); a.Verb == hunt.Close && count > 0 {
		cleared := game.Event{Kind: "evacuated", Seat: Crew, Piece: event.Piece, To: event.To, Count: count}
		return game.OpenStep(move, text+" He calls "+swimmers(count)+" out of the water.", []game.Event{event, cleared})
	}
	if answer == hunt.NoAnswer {
		return game.OpenStep(move, text, []game.Event{event})
	}
	finding := game.Event{Kind: findings[answer].kind, Seat: Crew, Piece: event.Piece, To: event.To}
	if answer == hunt.Tag {
		finding.Count = f.Tags + 1
	}
	step := game.OpenStep(move+" = "+answer.String(), text+findings[answer].words, []game.Event{event, finding})
	step.Move, step.Revealed = move, true
	return step
}

// announce adds the end of the game to every account of its last move.
func announce(step *game.Step, outcome game.Outcome) {
	winner, text := game.Spectator, "The season is over: the game is drawn."
	if outcome.Winner != nil {
		winner = *outcome.Winner
		text = [...]string{Crew: "The crew win!", Shark: "The shark wins."}[winner]
	}
	for viewer := range step.Told {
		account := &step.Told[viewer]
		account.Text += " " + text
		account.Events = append(slices.Clip(account.Events), game.Event{Kind: "over", Seat: winner})
	}
}
