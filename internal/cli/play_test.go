//go:build unix

package cli

import (
	"fmt"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games"
)

// playOut plays a whole game for two at one keyboard: it chooses moves beside
// the program, types them, and waits for each to show. It returns the verdict
// to expect, whichever side the engines make it.
func playOut(m *terminal, name string, players [2]string, spell func(string) string) string {
	m.t.Helper()
	g, err := games.All().Games().Find(name)
	m.must(err)
	state, err := g.Start(game.Setup{})
	m.must(err)
	for ply := 0; state.Outcome() == nil; ply++ {
		seat := state.Turn()
		opponent, err := g.Opponent(players[seat], seat)
		m.must(err)
		choice, err := opponent.New(uint64(ply)).Choose(m.t.Context(), state.View(seat), game.Limits{})
		m.must(err)
		if choice.Move != g.Info().Pass {
			m.await(fmt.Sprintf(`Move %d\b`, ply/2+1), "▶ "+g.Info().Seats[seat])
			m.enter(spell(choice.Move))
		}
		state, _, err = state.Play(choice.Move)
		m.must(err)
	}
	outcome := state.Outcome()
	if outcome.Winner == nil {
		return "A draw: " + outcome.Reason
	}
	return g.Info().Seats[*outcome.Winner] + " wins: " + outcome.Reason
}

func TestTerminalWholeGameOfBoop(t *testing.T) {
	t.Parallel()
	m := openTerminal(t, t.TempDir(), "boop", "--vs", "human")
	verdict := playOut(m, "boop", [2]string{"level:4", "random"}, strings.NewReplacer("K@", "k ", "C@", "cat ").Replace)
	m.await(verdict, "r rematch")
	m.press("r")
	m.await(`Move 1\b`, `(?s)8 kittens.*8 kittens`)
}

func TestTerminalWholeGameOfAtaxx(t *testing.T) {
	t.Parallel()
	m := openTerminal(t, t.TempDir(), "ataxx", "--vs", "human")
	verdict := playOut(m, "ataxx", [2]string{"random", "level:4"}, strings.ToUpper)
	m.await(verdict)
	m.press("q")
	m.awaitExit(verdict)
}

func TestTerminalWholeGameOfJawsBehindACurtain(t *testing.T) {
	t.Parallel()
	m := openTerminal(t, t.TempDir(), "jaws", "--vs", "human", "--map", "Gull Island", "--crew", "duo", "--seed", "1")
	handTo := func(seat string) {
		t.Helper()
		if screen := m.await("Pass the keyboard to the "+seat, `q quit\s*\z`); strings.Contains(screen, "swims") {
			t.Fatalf("the curtain shows a swim:\n%s", screen)
		}
		m.press(enterKey)
	}
	handTo("shark")
	m.enter("a7")
	m.enter("swim een")
	handTo("crew")
	if screen := m.await("Quint has 4 actions left"); regexp.MustCompile(`a7|b7|swims|hides`).MatchString(screen) {
		t.Fatalf("the crew can see the shark's moves:\n%s", screen)
	}
	m.await("No attacks are reported", "r restart")
	if top, foot := m.style(1, 17).Bg, m.style(46, 20).Bg; top == nil || top != foot {
		t.Errorf("the paper is %v at its top and %v at its foot", top, foot)
	}
	m.press("4")
	m.await("Quint, fire where?")
	m.press(enterKey)
	m.await("Tags 1/2")
	m.enter("quint fire c6")
	m.await(`"quint fire c6" is not allowed: Quint has already fired this round`)
	m.press("0")
	// The shark stays by the pier until it has a new barrel.
	for round := 2; ; round++ {
		handTo("shark")
		m.enter([]string{"snw", "snE"}[round%2])
		handTo("crew")
		if round == 4 {
			break
		}
		m.enter("end")
	}
	m.press("2")
	m.enter("fire w")
	m.await("Crew wins: the shark was tagged twice", "Tags 2/2")
}

func TestTerminalSharkAgainstTheComputer(t *testing.T) {
	t.Parallel()
	m := openTerminal(t, t.TempDir(), "jaws", "--vs", "idle", "--seed", "1")
	m.await("Pick a cell of open water")
	m.press(enterKey, rightKey)
	m.await("A swim by .* b1 eats 0 swimmers")
	m.press(enterKey)
	m.await("Round 2 of 18 .* High Season", "▶ Shark")
	m.press("!")
	m.await("Resign this game as Shark?")
	m.press("y")
	m.await("The Nap Club wins: resignation")
}

func TestTerminalMenuMouseAndComputer(t *testing.T) {
	t.Parallel()
	m := openTerminal(t, t.TempDir(), "--seed", "1")
	m.click(m.find("Bounce kittens"))
	m.await("A new game", "Strength 3", "Purl")
	m.press(rightKey, downKey, upKey)
	m.await("Strength 4")
	m.click(m.find("Play"))
	m.await("8 kittens")
	x, y := m.find("a      b      c")
	m.click(x, y+2)
	m.await("Ginger places a kitten on a6", "Grey places a kitten", `Move 2\b`)
	m.click(m.find("undo"))
	m.await(`Move 1\b`, `(?s)8 kittens.*8 kittens`)
	m.press("?")
	m.await("How to play", "Line up three of your cats")
	m.press("q", "m")
	m.await("Your games", "Ginger against Purl, strength 4")
}

func TestTerminalResize(t *testing.T) {
	t.Parallel()
	m := openTerminal(t, t.TempDir(), "boop", "--vs", "human", "--position", "6/6/2X3/6/6/6 x 0 0")
	m.await(`a {6}b {6}c`, `(?m)^6.*6`, `(?m)^1.*1`, "q quit")
	m.resize(140, 45)
	m.await(`a {12}b {12}c`, "q quit")
	m.resize(50, 18)
	m.await(`a {4}b {4}c`, `(?m)^6.*6`, `(?m)^1.*1`, "7 kittens", "q quit")
	m.resize(30, 8)
	m.await("Parlor needs a window")
	m.resize(80, 24)
	m.enter("a1")
	m.await(`a {6}b {6}c`, "Ginger places a kitten on a1")
}

func TestTerminalIsRestoredAndTheGameSaved(t *testing.T) {
	t.Parallel()
	for name, end := range map[string]func(*terminal){
		"Ctrl-C":  func(m *terminal) { m.press(ctrlC) },
		"SIGINT":  func(m *terminal) { m.must(m.cmd.Process.Signal(syscall.SIGINT)) },
		"SIGTERM": func(m *terminal) { m.must(m.cmd.Process.Signal(syscall.SIGTERM)) },
		"SIGHUP":  func(m *terminal) { m.must(m.cmd.Process.Signal(syscall.SIGHUP)) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			data := t.TempDir()
			m := openTerminal(t, data, "boop", "--vs", "human", "--minutes", "5")
			m.await("8 kittens")
			m.enter("K@c3")
			m.await("Ginger places a kitten on c3")
			end(m)
			m.awaitExit("The game is saved")
			openTerminal(t, data, "--continue").await("Ginger places a kitten on c3", "▶ Grey", `4:\d\d`)
		})
	}
}

func TestTerminalLooks(t *testing.T) {
	t.Parallel()
	const anyColour, byNumber, byMix = `\x1b\[([0-9]+;)*(3|4|9|10)[0-8][;m]`, `[34]8;5;`, `[34]8;2;`
	for _, c := range []struct {
		name          string
		env           []string
		ginger, grey  string
		wants, barred string
	}{
		{"true colour", nil, "^ω^", "•ω•", byMix, byNumber},
		{"256 colours", []string{"COLORTERM="}, "^ω^", "•ω•", byNumber, byMix},
		{"16 colours", []string{"COLORTERM=", "TERM=xterm"}, "^ω^", "•ω•", anyColour, byNumber + "|" + byMix},
		{"NO_COLOR", []string{"NO_COLOR=please"}, "(^w^)", "[owo]", "╭", anyColour},
		{"ASCII", []string{"LC_ALL=C"}, "(^w^)", "[owo]", byMix, `[^\x00-\x7f]`},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			m := openTerminal(t, t.TempDir(), append(c.env, "boop", "--position", "x4o/6/6/6/6/6 x 0 0")...)
			m.await(regexp.QuoteMeta(c.ginger)+".*"+regexp.QuoteMeta(c.grey), "q quit")
			output := m.written()
			if !regexp.MustCompile(c.wants).MatchString(output) {
				t.Errorf("nothing written matches %q", c.wants)
			}
			if found := regexp.MustCompile(c.barred).FindString(output); found != "" {
				t.Errorf("the program wrote %q", found)
			}
		})
	}
}
