package hunt

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"parlor/internal/games/jaws/seamap"
)

var (
	memberWords = []string{"quint", "hooper", "brody"}
	memberNames = []string{"Quint", "Hooper", "Brody"}
	verbWords   = []string{"end", "move", "save", "collect", "pickup", "fire", "give", "ping", "close", "look", "drop"}
	answerWords = []string{"", "tag", "miss", "here", "near", "far", "seen", "clear"}
	phaseWords  = []string{"start", "news", "shark", "crew", "over"}
)

func (m Member) String() string { return memberWords[m] }
func (v Verb) String() string   { return verbWords[v] }
func (a Answer) String() string { return answerWords[a] }
func (p Phase) String() string  { return phaseWords[p] }

// Name is the member's name as a sentence has it.
func (m Member) Name() string { return memberNames[m] }

// Spell writes an action that is about to be done, without its answer.
func (f *Facts) Spell(a Action) string {
	if a.Verb == End {
		return End.String()
	}
	line := a.Member.String() + " " + a.Verb.String()
	switch {
	case a.Verb == Move:
		return line + " " + seamap.Spell(f.Hands[a.Member].Cell, a.Path())
	case a.Verb.Aims():
		return line + " " + a.Cell.String()
	default:
		return line
	}
}

// SpellStart writes the shark's choice of a start.
func SpellStart(cell seamap.Cell) string { return "start " + cell.String() }

// SpellSwim writes a swim from a cell.
func SpellSwim(from seamap.Cell, swim seamap.Swim) string {
	return strings.TrimSpace(swim.Power.String() + " " + seamap.Spell(from, swim.Path()))
}

// ParseAction reads a legal action from the lower-case words of a move.
func (f *Facts) ParseAction(words []string) (Action, error) {
	if slices.Equal(words, []string{End.String()}) {
		return Action{}, nil
	}
	member := Member(slices.Index(memberWords, words[0]))
	if member < 0 {
		return Action{}, errors.New(`it is the crew's turn: write an action such as "quint move n", or "end"`)
	}
	verb := End
	if len(words) > 1 {
		verb = Verb(slices.Index(verbWords, words[1]))
	}
	if verb <= End {
		return Action{}, fmt.Errorf("say what %s does: %s", member.Name(), strings.Trim(fmt.Sprint(member.Verbs()), "[]"))
	}
	if why := f.Hindrance(member, verb); why != "" {
		return Action{}, errors.New(why)
	}
	action, err := f.aim(Action{Member: member, Verb: verb, Cell: f.Hands[member].Cell}, words[2:])
	if err != nil {
		return Action{}, err
	}
	if why := f.Refusal(action); why != "" {
		return Action{}, errors.New(why)
	}
	return action, nil
}

// aim reads the words that follow an action's verb.
func (f *Facts) aim(a Action, words []string) (Action, error) {
	var err error
	switch {
	case a.Verb == Move:
		return f.steer(a, strings.Join(words, ""))
	case a.Verb.Aims() && len(words) == 1:
		a.Cell, err = seamap.ParseCell(words[0])
	case a.Verb.Aims():
		err = fmt.Errorf(`name one cell and nothing more, as in "%s %s e2"`, a.Member, a.Verb)
	case len(words) > 0:
		err = fmt.Errorf(`nothing follows "%s %s"`, a.Member, a.Verb)
	}
	return a, err
}

func (f *Facts) steer(a Action, letters string) (Action, error) {
	steps, err := seamap.ParseDirections(letters)
	switch {
	case err != nil:
		return a, err
	case len(steps) == 0:
		return a, errors.New("say which way to move: n, e, s or w")
	case len(steps) > 2 && f.Map.Rules.QuintSteps == 2:
		return a, errors.New("a move is one step, or for a boat two")
	case len(steps) > 2:
		return a, errors.New("a move is one step, or for Hooper two")
	}
	a.Cell = a.Cell.Step(steps[0])
	// A first step off the map is refused as it stands.
	if len(steps) == 2 && f.Map.Terrain(a.Cell) != seamap.OffMap {
		a.Via, a.Cell = a.Cell, a.Cell.Step(steps[1])
	}
	return a, nil
}

// ParseStart reads the shark's choice of a start.
func (f *Facts) ParseStart(name string) (seamap.Cell, error) {
	cell, err := seamap.ParseCell(name)
	if err == nil && f.Map.Terrain(cell) != seamap.Water {
		err = fmt.Errorf("the shark must start in plain water, which %s is not", cell)
	}
	return cell, err
}

// ParseSwim reads a legal swim from the lower-case words of a move.
func (f *Facts) ParseSwim(shark Shark, words []string) (seamap.Swim, error) {
	power, known := seamap.ParsePower(words[0])
	cold := f.Twist.Kind == seamap.Cold
	steps, err := seamap.ParseDirections(strings.Join(words[1:], ""))
	switch {
	case !known || !f.Map.Rules.Powers.Allows(power):
		err = errors.New(`it is the shark's turn: write a swim of three steps, as in "swim sew"`)
	case !f.PowersLeft(shark).Allows(power):
		err = fmt.Errorf("the shark has already used its %s", power)
	case err != nil:
	case cold && (power != seamap.NoPower || len(steps) != seamap.ColdSteps):
		err = errors.New("in cold water the shark swims exactly two steps, and can use no power")
	case !cold && len(steps) != power.Steps():
		err = errors.New(wrongLength[power])
	}
	if err != nil {
		return seamap.Swim{}, err
	}
	trail := []seamap.Cell{shark.Cell}
	for i, step := range steps {
		next := trail[i].Step(step)
		if why := f.Map.Obstacle(power, trail, next); why != "" {
			return seamap.Swim{}, fmt.Errorf("step %d %s", i+1, why)
		}
		trail = append(trail, next)
	}
	return seamap.NewSwim(power, shark.Cell, trail[1:]), nil
}

var wrongLength = [...]string{
	seamap.NoPower: "the shark swims exactly three steps",
	seamap.Dash:    "a dash is exactly five steps",
	seamap.Dive:    "a dive is exactly three steps",
	seamap.Frenzy:  "a frenzy is exactly three steps",
	seamap.Lurk:    `nothing follows "lurk": the shark lies still`,
}
