package tui

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"parlor/internal/app"
	"parlor/internal/app/table"
	"parlor/internal/box"
	"parlor/internal/coach"
	"parlor/internal/game"
	"parlor/internal/games"
	jawsrules "parlor/internal/games/jaws"
	"parlor/internal/store/memory"
	"parlor/internal/tui/canvas"
	"parlor/internal/tui/view"
)

func newParlor(t testing.TB) Parlor { return parlorOf(t, games.All()) }

func parlorOf(t testing.TB, boxes box.Boxes) Parlor {
	t.Helper()
	parlor, err := app.New(t.Context(), app.Options{Store: memory.New().Open(), Games: boxes})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(parlor.Close)
	return Parlor{App: parlor, Seed: new(uint64(1))}
}

// seated is the full-screen frame with no terminal, and two at its keyboard.
type seated struct {
	*model
	t *testing.T
}

func sitDown(t *testing.T, request Request) seated {
	t.Helper()
	a := &model{ctx: t.Context(), parlor: newParlor(t), size: image.Pt(80, 24)}
	if request.Versus == "" {
		request.Versus = table.Human
	}
	if _, note := a.sitAt(a.parlor.enter(a.ctx, request)); note != "" {
		t.Fatal(note)
	}
	return seated{a, t}
}

var namedKeys = map[rune]rune{'\r': tea.KeyEnter, '\t': tea.KeyTab, '\x1b': tea.KeyEscape, '\b': tea.KeyBackspace}

func keyOf(r rune) tea.KeyPressMsg {
	if code, ok := namedKeys[r]; ok {
		return tea.KeyPressMsg{Code: code}
	}
	return tea.KeyPressMsg{Code: r, Text: string(r)}
}

// press presses a key for each character, and lets the table answer each.
func (s seated) press(keys string) {
	for _, r := range keys {
		s.Update(keyOf(r))
		for s.busy() {
			s.Update(s.play.listen()())
		}
	}
}

// screen is what is on show once every move has been.
func (s seated) screen() string {
	if s.play != nil && !s.play.curtain {
		s.play.finishShowing()
	}
	return ansi.Strip(s.View().Content)
}

func (s seated) shows(texts ...string) {
	s.t.Helper()
	for _, text := range texts {
		if screen := s.screen(); !strings.Contains(screen, text) {
			s.t.Fatalf("the screen lacks %q:\n%s", text, screen)
		}
	}
}

func TestTypingAndKeysDoNotFight(t *testing.T) {
	boop := Request{Game: "boop", Setup: game.Setup{Position: "6/6/6/6/6/6 x 1 0"}}
	onlyCats := Request{Game: "boop", Setup: game.Setup{Position: "6/6/6/6/6/6 x 8 0"}}
	twoRows := Request{Game: "boop", Setup: game.Setup{Position: "6/6/xx1xx1/6/6/6 x 0 0"}}
	ataxx, trio := Request{Game: "ataxx"}, Request{Game: "jaws", Setup: game.Setup{Variant: "trio"}}
	const toCrew = "\ra1\rewe\r\r"
	for _, c := range []struct {
		name    string
		request Request
		keys    string
		// last is the record's last line, or "" if it is empty.
		last string
	}{
		{"a bare cell", boop, "e5\r", "K@e5"},
		{"k and a cell", boop, "k e5\r", "K@e5"},
		{"k with no space", boop, "ke5\r", "K@e5"},
		{"the notation", boop, "K@e5\r", "K@e5"},
		{"the notation in lower case", boop, "k@E5\r", "K@e5"},
		{"kitten", boop, "kitten e5\r", "K@e5"},
		{"cat", boop, "cat e5\r", "C@e5"},
		{"capitals", boop, "CAT E5\r", "C@e5"},
		{"a bare cell with only cats", onlyCats, "e5\r", "C@e5"},
		{"hjkl", boop, "kkklhhj\r", "K@b5"},
		{"up and then a cat", boop, "kcat e5\r", "C@e5"},
		{"left and then what begins like help", boop, "he5\r", "K@e5"},
		{"Tab for a cat", boop, "\t\r", "C@c3"},
		{"a correction", boop, "e4\b5\r", "K@e5"},
		{"Esc clears the line", boop, "zz\x1be5\r", "K@e5"},
		{"u", boop, "a1\rf6\ru", "K@a1"},
		{"undo typed out undoes once", boop, "a1\rf6\rundo\r", "K@a1"},
		{"nonsense costs nothing", boop, "a1\rxyz\rhello\r", "K@a1"},
		{"a restart refused", boop, "a1\rrn", "K@a1"},
		{"restart typed out", boop, "a1\rrestart\ry", ""},
		{"a choice by keys", twoRows, "c4\rl\r", "K@c4:b4c4d4"},
		{"a choice typed", twoRows, "c4\re4 d4 c4\r", "K@c4:c4d4e4"},
		{"a choice by number", twoRows, "c4\r3\r", "K@c4:c4d4e4"},
		{"a choice by a square that only it holds", twoRows, "c4\rE4\r", "K@c4:c4d4e4"},
		{"a choice that is not one", twoRows, "c4\rb4\r4\r", ""},
		{"another move in place of a choice", twoRows, "c4\rk a1\r", "K@a1"},
		{"a choice left", twoRows, "c4\r\x1ba1\r", "K@a1"},
		{"a clone", ataxx, "B6\r", "b6"},
		{"a jump in two lines", ataxx, "a7\rc5\r", "a7c5"},
		{"a clone far from the picked piece", ataxx, "a7\rf2\r", "f2"},
		{"a jump by keys", ataxx, "\rkkh\r", "g1f3"},
		{"quint is not quit", trio, toCrew + "quint move w\r", "quint move w"},
		{"hooper is not left", trio, toCrew + "hooper move ne\r", "hooper move ne"},
		{"ping is not pause", trio, toCrew + "ping\r", "hooper ping = far"},
		{"h2 is a cell, not an action", trio, toCrew + "\th2\r", "hooper move e"},
		{"left and then east", trio, toCrew + "he\r", "quint move e"},
		{"Brody by keys", trio, toCrew + "\t\tk\r", "brody move n"},
		{"a digit with no action does not jam the keys", trio, toCrew + "94j\r", "quint fire c7 = miss"},
		{"nor does one on the shark's turn", trio, "\r0a1\rewe\r\rw\r", "quint move w"},
		{"a shot by keys", trio, toCrew + "4j\r", "quint fire c7 = miss"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			s := sitDown(t, c.request)
			s.press(c.keys)
			history := append([]string{""}, s.play.now.History...)
			if last := history[len(history)-1]; last != c.last || s.play.now.Outcome != nil {
				t.Errorf("the record ends in %q, want %q:\n%s", last, c.last, s.screen())
			}
		})
	}
}

func TestLeavingWaitsForTheRestOfItsWord(t *testing.T) {
	for _, c := range []struct{ name, keys, want string }{
		{"menu is typed out", "menu", "› menu_"},
		{"and entered", "menu\r", "Pull up a chair"},
		{"m and Enter", "m\r", "Pull up a chair"},
		{"a key after m is the menu's", "m?", "How to play"},
		{"Esc stays", "m\x1b", "› _"},
		{"quit is typed out", "quit", "› quit_"},
		{"rules is no rematch", "!yrules\r\x1b", "Grey wins"},
		{"review keeps its r", "review", "› review_"},
		{"so does a word that is no command", "remove", "› remove_"},
		{"and one that began with a step", "hello", "› hello_"},
		{"a review waits for the end", "review\r", notOverYet},
		{"rematch is typed out", "!yrematch\r", "› _ or type"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			s := sitDown(t, Request{Game: "boop"})
			s.press(c.keys)
			s.shows(c.want)
		})
	}
}

func TestALoneKeyLeavesOnceItHasLingered(t *testing.T) {
	s := sitDown(t, Request{Game: "boop"})
	s.press("me")
	s.Update(lingeredMsg{s.play})
	s.shows("› me_")
	s.press("\x1bm")
	s.Update(lingeredMsg{s.play})
	s.shows("Pull up a chair")
}

func TestPauseHidesTheBoard(t *testing.T) {
	s := sitDown(t, Request{Game: "ataxx", Clock: &table.Control{Seconds: 60}})
	s.press("pause\r")
	s.shows("Paused")
	if screen := s.screen(); strings.Contains(screen, "••") || s.play.now.Ticking {
		t.Errorf("the game goes on:\n%s", screen)
	}
	s.press("\r")
	s.shows("••")
}

func TestLeavingStopsTheClock(t *testing.T) {
	s := sitDown(t, Request{Game: "boop", Clock: &table.Control{Seconds: 60}})
	left := s.play.visit
	s.press("m\r")
	if left.View().Ticking {
		t.Error("the clock runs while the menu is on show")
	}
	s.press("c")
	if !s.play.now.Ticking {
		t.Error("the clock does not run once the game is continued")
	}
}

func TestASavedGameIsDeletedOnlyAfterAYes(t *testing.T) {
	s := sitDown(t, Request{Game: "boop"})
	s.press("c3\rm\t\t\td")
	s.shows("Delete this game for good?")
	for _, step := range []struct {
		keys string
		left int
	}{{"\r", 1}, {"dn", 1}, {"dy", 0}} {
		s.press(step.keys)
		if saved, err := s.parlor.unfinished(s.ctx); err != nil || len(saved) != step.left {
			t.Fatalf("after %q, %d games are left, want %d (%v)", step.keys, len(saved), step.left, err)
		}
	}
	s.press("\r")
	s.shows("A new game")
}

func TestAHintComesInTwoSteps(t *testing.T) {
	s := sitDown(t, Request{Game: "boop", Setup: game.Setup{Position: "6/6/6/6/6/XX4 x 1 0"}})
	s.Update(s.play.askHint()())
	s.shows("Look at", "Ask again")
	s.Update(s.play.askHint()())
	s.shows("Try a cat on c1.", "C@c1")
	s.press("\r")
	s.shows("Ginger wins")
}

func TestAHintsMoveMeansTheSameWithAPiecePicked(t *testing.T) {
	s := sitDown(t, Request{Game: "ataxx", Setup: game.Setup{Position: "x1x4/7/7/7/7/7/6o x"}})
	s.press("a7\r")
	s.play.advise(advice{move: "c6"}, nil)
	s.press("\r")
	if got := s.play.now.History; !slices.Equal(got, []string{"c6"}) {
		t.Errorf("the hint's clone is played as %q", got)
	}
}

func TestCtrlCWaitsForAMoveTypedBeforeIt(t *testing.T) {
	s := sitDown(t, Request{Game: "boop"})
	for _, r := range "a1\rf6\r" {
		s.Update(keyOf(r))
	}
	if _, cmd := s.Update(tea.KeyPressMsg{Code: 'c', Mod: tea.ModCtrl}); cmd != nil {
		t.Fatal("it quits while a move is held")
	}
	for len(s.held) > 0 {
		s.Update(s.play.listen()())
	}
	s.shows("f6")
}

func TestABoatLeavesItsCellsChanceOnShow(t *testing.T) {
	jaws, _ := games.All().Find("jaws")
	state, _ := jaws.Start(game.Setup{})
	for state.Turn() != game.First {
		state, _, _ = state.Play(state.Moves()[0])
	}
	scene := view.Scene{View: state.View(game.First)}
	board := scene.Board.(jawsrules.Board)
	board.Chances = []jawsrules.Chance{{Cell: board.Members[0].Cell, Chance: 0.37, Odds: 0.37}}
	scene.Board = board
	for _, room := range []image.Point{{44, 20}, {51, 20}, {70, 30}, {90, 36}, {120, 48}} {
		picture := jaws.Terminal.New()
		picture.Sync(scene)
		size := picture.Fit(scene, room)
		sheet := canvas.New(canvas.Look{}, size.X, size.Y)
		picture.Draw(sheet, scene)
		if drawn := ansi.Strip(sheet.Render()); !strings.Contains(drawn, "37%") || !strings.Contains(drawn, "Q") {
			t.Errorf("in %v:\n%s", room, drawn)
		}
	}
}

func TestAHintThatIsNoLongerWantedStopsThinking(t *testing.T) {
	s := sitDown(t, Request{Game: "boop"})
	s.model.parlor.Games()[1].Tutor = idleTutor{}
	first, second := s.play.askHint(), s.play.askHint()
	stopped := func(ask tea.Cmd) bool { return errors.Is(ask().(adviceMsg).err, app.ErrStopped) }
	if !stopped(first) || stopped(second) {
		t.Error("asking again must stop the first search, and only that")
	}
	s.press("c3\r")
	if !stopped(second) {
		t.Error("a move must stop the search for a hint")
	}
}

// idleTutor has no advice, and says only whether it was stopped.
type idleTutor struct{ coach.Tutor }

func (idleTutor) Hint(ctx context.Context, _ game.View) (coach.Hint, error) {
	return coach.Hint{}, ctx.Err()
}

// ponderer is an opponent that never finds a move.
type ponderer struct{}

func (ponderer) Choose(ctx context.Context, _ game.View, _ game.Limits) (game.Choice, error) {
	<-ctx.Done()
	return game.Choice{}, ctx.Err()
}

func TestKeysWorkWhileTheComputerThinks(t *testing.T) {
	boxes := games.All()
	for i := range boxes {
		boxes[i].Opponents = []game.Opponent{{Name: "ponderer", Seats: game.BothSeats(), New: func(uint64) game.Player { return ponderer{} }}}
	}
	p := parlorOf(t, boxes)
	s := seated{&model{ctx: t.Context(), parlor: p, size: image.Pt(80, 24)}, t}
	s.sitAt(p.enter(s.ctx, Request{Game: "boop", Versus: "ponderer"}))
	s.press("c3\r")
	s.shows("Grey is thinking", "7 kittens")
	s.press("a1\r")
	s.shows("Not yet", "› a1")
	s.press("\x1bu")
	s.shows("▶ Ginger", "8 kittens")
}

// hugeMap is Gull Island in the corner of the largest sea, under a hostile name.
func hugeMap(t *testing.T) game.Layout {
	jaws, _ := games.All().Find("jaws")
	var chart map[string]any
	if err := json.Unmarshal([]byte(jaws.Layouts.Shipped()[0].Data), &chart); err != nil {
		t.Fatal(err)
	}
	rows := slices.Repeat([]string{strings.Repeat("~", 26)}, 26)
	for i, row := range chart["rows"].([]any) {
		rows[i] = row.(string) + rows[i][9:]
	}
	chart["rows"], chart["name"] = rows, "Île 大海"
	data, _ := json.Marshal(chart)
	return game.Layout{Name: "Île 大海\x1b]0;owned\a", Data: string(data)}
}

func TestALargeMapScrolls(t *testing.T) {
	s := sitDown(t, Request{Game: "jaws", Setup: game.Setup{Layout: hugeMap(t)}})
	s.press("\r")
	s.shows("a   b", "▶", "▼")
	s.press(strings.Repeat("lj", 30))
	s.shows("y   z", "26", "◀", "▲")
	s.press("\r")
	s.shows("The shark hides at z26")
	if strings.Contains(s.View().Content, "\x1b]0") {
		t.Error("a map's name reached the terminal as an escape code")
	}
}

// TestAnyKeysFitAnyTerminal mashes keys and clicks through every page.
func TestAnyKeysFitAnyTerminal(t *testing.T) {
	keys := []rune("\r\r\r\r\r\r\r\t\t\x1b\x1bhhjjkkll01234vup?!n[rm")
	for i, request := range []Request{
		{Game: "boop"}, {Game: "ataxx"}, {Game: "jaws", Setup: game.Setup{Variant: "trio"}}, {Game: "jaws", Setup: game.Setup{Layout: hugeMap(t)}},
	} {
		t.Run(fmt.Sprint(request.Game, i), func(t *testing.T) {
			t.Parallel()
			s, rng := sitDown(t, request), game.NewRand(uint64(i))
			for step := range 250 {
				s.size = image.Pt(smallest.X+rng.IntN(100), smallest.Y+rng.IntN(36))
				s.look = canvas.Look{Depth: canvas.Depth(rng.IntN(3)), ASCII: rng.IntN(3) == 0}
				screen := ansi.Strip(s.View().Content)
				lines := strings.Split(screen, "\n")
				if len(lines) > s.size.Y || slices.ContainsFunc(lines, func(line string) bool { return ansi.StringWidth(line) > s.size.X }) {
					t.Fatalf("the screen overflows %v:\n%s", s.size, screen)
				}
				if s.look.ASCII && strings.ContainsFunc(screen, func(r rune) bool { return r > unicode.MaxASCII }) {
					t.Fatalf("the screen is not ASCII:\n%s", screen)
				}
				// The game has most of the keys, before those that leave it are let in.
				key := keys[rng.IntN(len(keys)-3+3*(step/200))]
				s.Update(tea.MouseMotionMsg{X: rng.IntN(s.size.X), Y: rng.IntN(s.size.Y)})
				s.press(string(key))
			}
		})
	}
}

func TestEveryGameHasAKit(t *testing.T) {
	p := newParlor(t)
	for _, name := range p.Games().Names() {
		b, err := p.box(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, seat := range game.BothSeats() {
			if _, err := b.Opponent(b.Usual[seat], seat); err != nil {
				t.Error(err)
			}
			for _, opponent := range b.Opponents {
				if slices.Contains(opponent.Seats, seat) && len(b.Faces[opponent.Character.Face].Portrait) != 2*view.FaceHeight {
					t.Errorf("%s: %s has no face", name, opponent.Name)
				}
			}
		}
	}
}

func TestLookFromTheEnvironment(t *testing.T) {
	for _, c := range []struct {
		name string
		env  map[string]string
		want canvas.Look
	}{
		{"UTF-8", map[string]string{"LANG": "en_GB.UTF-8"}, canvas.Look{}},
		{"spelt otherwise", map[string]string{"LC_CTYPE": "C.utf8", "LANG": "C"}, canvas.Look{}},
		{"LC_ALL comes first", map[string]string{"LC_ALL": "POSIX", "LANG": "en_GB.UTF-8"}, canvas.Look{ASCII: true}},
		{"a light background", map[string]string{"LANG": "de_DE.ISO-8859-1", "COLORFGBG": "0;default;15"}, canvas.Look{ASCII: true, Light: true}},
	} {
		if got := lookFrom(func(name string) string { return c.env[name] }); got != c.want {
			t.Errorf("%s: got %+v, want %+v", c.name, got, c.want)
		}
	}
}

func TestPlainTakesAnyInput(t *testing.T) {
	input := "\ufeffc3\r\n" + strings.Repeat("z", 1<<20) + "\n\x1b[2J\xff\nf6"
	var out strings.Builder
	if err := newParlor(t).Plain(t.Context(), Request{Game: "boop", Versus: table.Human}, strings.NewReader(input), &out); err != nil {
		t.Fatal(err)
	}
	text := out.String()
	if strings.Count(text, "is not a move") != 2 || !strings.Contains(text, "6 . . . . . o\n") || strings.Contains(text, "\x1b") || len(text) > 2000 {
		t.Errorf("got:\n%.3000s", text)
	}
}

// FuzzSpell checks that anything can be typed at any stage of any game, and that
// a legal move is left as it is.
func FuzzSpell(f *testing.F) {
	for _, typed := range []string{"", "k c3", "cat c3 b2c3d4", "a7-c5", "hooper north east", "fire n", "swim a1", "z99", "é1", "quint"} {
		for plies := range 5 {
			f.Add(typed, uint8(plies))
		}
	}
	boxes := newParlor(f).boxes()
	f.Fuzz(func(t *testing.T, typed string, plies uint8) {
		for _, b := range boxes {
			state, _ := b.Start(game.Setup{})
			for rng := game.NewRand(uint64(plies)); state.Outcome() == nil && rng.IntN(int(plies)+1) > 0; {
				state, _, _ = state.Play(state.Moves()[rng.IntN(len(state.Moves()))])
			}
			if !state.Turn().Plays() {
				continue
			}
			now := state.View(state.Turn())
			picture, scene := b.New(), view.Scene{View: now, Mine: now.Outcome == nil}
			picture.Sync(scene)
			picture.Follow(scene, typed)
			picture.Enter(scene, typed)
			for _, move := range now.Moves {
				if spelt := b.Spell(now, move); spelt != move {
					t.Errorf("%s spells %q as %q", b.Info().Name, move, spelt)
				}
			}
		}
	})
}
