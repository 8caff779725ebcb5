package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"parlor/internal/cli"
	"parlor/internal/games"
	"parlor/internal/store/postgres/pgtest"
)

// TestMain lets the test's own program stand in for a build of Parlor.
func TestMain(m *testing.M) {
	if len(os.Args) < 2 || os.Args[1] != "serve" {
		os.Exit(m.Run())
	}
	if os.Getenv("FORGETFUL") != "" {
		folder := &os.Args[len(os.Args)-1]
		*folder, _ = os.MkdirTemp(filepath.Clean(*folder), "")
	}
	os.Exit(cli.Main(games.All()))
}

func measure(t *testing.T, flags string) (string, error) {
	t.Helper()
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	err = run(t.Context(), append(strings.Fields(flags), "-parlor", program), &out)
	return out.String(), err
}

func TestTrials(t *testing.T) {
	for flags, want := range map[string]string{
		"-games 5 -every 20ms -for 200ms -game jaws": `5 games, 0 thinking: 50 moves`,
		"-members 9 -games 40 -every 1ms -for 2ms":   `9 members, 40 slow games: the inbox took`,
		"-games 5 -kills 3":                          `3 kills: [1-9]\d* moves .* none lost or doubled`,
		"-swiss 7 -rounds 3 -kills 2 -game boop":     `7 members, 3 rounds, 2 kills: 9 games .* each rated once`,
	} {
		if got, err := measure(t, flags); err != nil || !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%s gave %q and error %v, want %q", flags, got, err, want)
		}
	}
}

func TestTrialsOnTwoNodes(t *testing.T) {
	pgtest.For(t).Close() // It skips the test where there is no PostgreSQL.
	for flags, want := range map[string]string{
		"-games 5 -every 20ms -for 200ms":        `50 moves(?s:.*) in PostgreSQL`,
		"-games 3 -kills 2 -restarts 1":          `none lost or doubled\nafter each of 2 kills, .*\nafter each of 1 restarts`,
		"-swiss 4 -rounds 2 -kills 1 -game boop": `4 games .* each rated once`,
	} {
		if got, err := measure(t, "-nodes 2 "+flags); err != nil || !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%s gave %q and error %v, want %q", flags, got, err, want)
		}
	}
}

func TestAServerThatForgetsIsCaught(t *testing.T) {
	t.Setenv("FORGETFUL", "1")
	if got, err := measure(t, "-games 5 -kills 3"); err == nil || !strings.Contains(err.Error(), "no saved game") {
		t.Errorf("got %q and error %v, want a lost game", got, err)
	}
}
