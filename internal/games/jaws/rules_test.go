package jaws

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/game"
	"parlor/internal/game/gametest"
)

// islet is small enough that every action is a step or two away.
//
//	  a b c d e
//	1 ~ ~ B ~ ~
//	2 ~ D # B ~
//	3 ~ ~ ~ ~ ~
const islet = `{"name": "Islet",
 "rows": ["~~B~~", "~D#B~", "~~~~~"],
 "beaches": [{"name": "North", "cell": "c1"}, {"name": "East", "cell": "d2"}],
 "docks": [{"name": "Pier", "cell": "b2"}],
 "shop": "c2",
 "starts": {"quint": "b2", "hooper": "b2", "brody": "c2"},
 "news": [{"headline": "Heatwave!", "add": [3, 0]}, {"headline": "Regatta", "add": [3, 1]}],
 "crews": {"trio": {"kills": 5, "rounds": 3, "swimmers": 0, "barrels": 2, "restock": 2,
                    "hooperActions": 3, "brodyActions": 4, "shopBarrels": 1}}}`

// lurking opens a game on the islet with the shark at b3, having eaten nobody.
const lurking = "start a3,news 1,swim ewe,"

func onIslet(t testing.TB, moves string) (game.State, game.Step) {
	t.Helper()
	return play(t, begin(t, game.Setup{Layout: game.Layout{Data: islet}}), strings.TrimSuffix(moves, ","))
}

func boardOf(state game.State, viewer game.Seat) Board { return state.View(viewer).Board.(Board) }

func TestContract(t *testing.T) {
	maps := Layouts{}.Shipped()
	g := Game()
	g.Team = Team(nil)
	gametest.Run(t, g, game.Setup{}, game.Setup{Layout: maps[1], Variant: "trio"}, game.Setup{Layout: game.Layout{Data: islet}},
		game.Setup{Layout: game.Layout{Data: lively}})
}

func TestPlaythrough(t *testing.T) {
	brief := strings.NewReplacer(`"rounds": 3`, `"rounds": 2`, `"trio"`, `"solo"`, `,
                    "hooperActions": 3, "brodyActions": 4, "shopBarrels": 1`, "").Replace(islet)
	gametest.Playthrough(t, Rules{}, game.Setup{Layout: game.Layout{Data: brief}}, "testdata/playthrough.txt")
}

func TestStartRefuses(t *testing.T) {
	for want, setup := range map[string]game.Setup{
		`no crew "solo": choose from trio`: {Layout: game.Layout{Data: islet}, Variant: "solo"},
		"not from a position":              {Position: "x"},
		`map "Mine": the map is not JSON`:  {Layout: game.Layout{Name: "Mine"}},
	} {
		if _, err := (Rules{}).Start(setup); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	const second = "end,news 2,swim wew,"
	for _, c := range []struct{ before, move, want string }{
		{"start a3,news 1", "swim ww", "exactly three steps"},
		{"start a3,news 1", "swim een", "step 3 would take the shark out of the sea"},
		{"start a3,news 1,swim ewe,end", "news 1", "has been drawn"},
		{lurking, "swim nnn", "it is the crew's turn"},
		{lurking, "quint", "say what Quint does: move save collect pickup fire"},
		{lurking, "quint move e", "a boat cannot cross land"},
		{lurking, "quint move nw", "only Hooper can move two steps"},
		{lurking, "hooper move ww", "the edge of the map"},
		{lurking, "hooper move ee", "a boat cannot cross land"},
		{lurking, "brody move n", "will not go into the water"},
		{lurking, "brody save", "Brody cannot save"},
		{lurking, "quint save", "must be on a beach"},
		{lurking, "quint collect", "this dock has no barrels"},
		{lurking, "quint pickup", "no barrel is floating here"},
		{lurking, "quint fire c2", "only at the sea"},
		{lurking, "quint fire a1", "own cell or an adjacent one"},
		{lurking, "quint fire b3 = tag", "leave out"},
		{lurking, "hooper give", "no barrels to give"},
		{lurking, "brody close c1", "while it has swimmers"},
		{lurking, "brody look b2", "not a beach beside Brody"},
		{lurking, "brody drop b2", "no barrel to drop"},
		{lurking + "brody close d2", "brody close d2", "already closed"},
		{lurking + "brody collect", "brody collect", "only one barrel"},
		{lurking + "brody collect,brody drop b2", "brody collect", "sold out"},
		{lurking + "quint fire b1", "quint fire b3", "already fired"},
		{lurking + "hooper ping", "hooper ping", "already pinged"},
		{lurking + "brody look c1", "brody look d2", "already looked"},
		{lurking + "hooper move n,hooper move s,hooper move n", "hooper ping", "no actions left"},
		{lurking + second + "hooper collect,hooper move ne", "hooper give", "on Quint's cell or beside it"},
		{lurking + "quint fire b3," + second + "quint move w,quint fire a3", "end", "the game is over"},
	} {
		state, _ := onIslet(t, c.before)
		if _, _, err := state.Play(c.move); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s after %s: got %v, want %q", c.move, c.before, err, c.want)
		}
	}
}

// TestAccounts holds what the crew are told of the last move.
func TestAccounts(t *testing.T) {
	for name, c := range map[string]struct{ moves, line, text, events string }{
		"a full beach loses its excess, and empty docks restock": {
			lurking + "end,news 2", "news 2",
			"Round 2: Regatta. Swimmers arrive: 1 at North and 1 at East. There is a new barrel at Pier.",
			"news 2; arrived c1 1; arrived d2 1; restocked b2",
		},
		"a closed beach gains nobody, and a stocked dock no barrel": {
			lurking + "brody close d2,brody collect,brody drop b2,end,news 2", "news 2",
			"Round 2: Regatta. Swimmers arrive: 1 at North.", "news 2; arrived c1 1",
		},
		"kills are told in reading order": {
			"start e2,news 2,swim wnw", "report kills c1:1 d2:1 barrels -",
			"The shark ate 1 swimmer at North and 1 swimmer at East.", "report 2; ate c1 1; ate d2 1",
		},
		"a lone swimmer is eaten once": {
			"start e2,news 2,swim wew", "report kills d2:1 barrels -", "The shark ate 1 swimmer at East.", "report 1; ate d2 1",
		},
		"a barrel passed twice is told once": {
			lurking + "quint fire b2,end,news 2,swim nsn", "report kills - barrels b2",
			"No attacks are reported. Something passed under the barrel at b2.", "report; triggered b2",
		},
		"two steps": {lurking + "hooper move ne", "hooper move ne", "Hooper goes to North.", "moved b2 c1 b1 c1"},
		"a tag":     {lurking + "quint fire b3", "quint fire b3 = tag", "Quint fires at b3 and tags the shark!", "fired b2 b3; tagged b3 1"},
		"a ping":    {lurking + "hooper ping", "hooper ping = near", "Hooper pings at Pier: the shark is one step away!", "pinged b2 b2; near b2"},
		"a look":    {lurking + "brody look d2", "brody look d2 = clear", "Brody looks at East: the water is clear.", "looked c2 d2; clear d2"},
		"closing one beach opens another": {
			lurking + "hooper move ne,hooper save,hooper save,quint move n,quint move e,quint save,brody close d2,brody close c1",
			"brody close c1", "Brody closes North. East opens again.", "closed c2 c1 d2",
		},
		"the deck is reshuffled and the season ends": {
			lurking + "end,news 2,swim wew,end,news 2,swim ewe,end", "end",
			"The crew end their turn. The season is over: the game is drawn.", "ended 3; over",
		},
	} {
		_, step := onIslet(t, c.moves)
		told := step.Told[Crew]
		var events []string
		for _, e := range told.Events {
			said := fmt.Sprint(e.Kind, " ", e.From, " ", e.To, " ", strings.Join(e.Cells, " "), " ", e.Count)
			events = append(events, strings.Join(strings.Fields(strings.TrimSuffix(said, " 0")), " "))
		}
		got := []string{strings.Join(told.Lines, "\n"), told.Text, strings.Join(events, "; ")}
		if diff := cmp.Diff([]string{c.line, c.text, c.events}, got); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}
