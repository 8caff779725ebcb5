package cli

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/spf13/cobra"

	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/store"
	"parlor/internal/store/sqlite"
)

// toldOfAHunt stores a hunt in which the user is the crew, and returns all that
// every command then says, even one that has only just been added.
func toldOfAHunt(t *testing.T, moves ...string) string {
	const id = "huntedgame22"
	t.Chdir(t.TempDir())
	hunt := store.Game{ID: id, Game: "jaws", Seats: [2]store.Seat{
		{Kind: store.Local, Player: store.Human, Owner: store.LocalOwner}, {Kind: store.Computer, Player: "router"},
	}}
	for i, seat := range []game.Seat{game.Second, game.Chance, game.Second} {
		hunt.Moves = append(hunt.Moves, store.Move{Seat: seat, Move: moves[i]})
	}
	hunt.Complete(time.Unix(1_800_000_000, 0))
	db, err := sqlite.Open(t.Context(), "data")
	if err != nil || db.Create(t.Context(), store.LocalOwner, hunt) != nil || db.Close() != nil {
		t.Fatal("cannot store the hunt:", err)
	}

	root := func() *cobra.Command { return (&program{games: games.All()}).rootCommand() }
	run := func(input, line string) string {
		var said strings.Builder
		cmd := root()
		cmd.SetArgs(append(strings.Fields(line), "--data", "data"))
		cmd.SetIn(strings.NewReader(input))
		cmd.SetOut(&said)
		cmd.SetErr(&said)
		if err := cmd.ExecuteContext(t.Context()); err != nil {
			fmt.Fprintln(&said, err)
		}
		_ = os.Remove(id) // A command may have taken it for a file to write.
		return said.String()
	}
	told := run("", "games list") + run("", "games list --json") + run("hint\nhint\nundo\nswim ewe\n", "play --continue --plain")
	heading, _, _ := strings.Cut(run("", "games export"), "# [Secrets")
	var leaves func(cmd *cobra.Command)
	leaves = func(cmd *cobra.Command) {
		for _, child := range cmd.Commands() {
			leaves(child)
		}
		if line := strings.TrimPrefix(cmd.CommandPath(), "parlor"); line != " games delete" {
			told += run("", line+" "+id)
		}
	}
	leaves(root())
	verdict, _, _ := strings.Cut(run(heading+"start a1\nnews 1\nswim ewe\n", "games import -"), " ")
	return told + verdict + run("", "games delete "+id)
}

func TestHiddenMovesChangeNothingThatAnyCommandSays(t *testing.T) {
	west, east := toldOfAHunt(t, "start a1", "news 1", "swim ewe"), toldOfAHunt(t, "start i1", "news 1", "swim wse")
	if diff := cmp.Diff(west, east); diff != "" {
		t.Error(diff)
	}
	if !strings.Contains(west, "news 1") || !strings.HasSuffix(west, "saveddeleted huntedgame22\n") {
		t.Error(west)
	}
}
