// Load measures a build of Parlor under many games at once. It starts the
// servers itself, on loopback, with a data folder or a PostgreSQL of their own.
//
//	go build . && go run ./tools/load -games 5000
//	go run ./tools/load -games 200 -thinking 20
//	go run ./tools/load -games 50 -kills 100
//	go run ./tools/load -nodes 2 -games 1000
//	go run ./tools/load -nodes 2 -games 50 -kills 100 -restarts 5
//	go run ./tools/load -swiss 64 -rounds 6 -kills 10
//	go run ./tools/load -members 10000 -games 100000
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"time"

	"parlor/internal/app"
	"parlor/internal/game"
	"parlor/internal/games"
)

// trial is what the flags ask for.
type trial struct {
	program                string
	game                   game.Game
	games, thinking, kills int
	nodes, restarts        int
	swiss, rounds, members int
	every, lasts           time.Duration
	seed                   uint64
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1:], os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out io.Writer) (err error) {
	var t trial
	flags := flag.NewFlagSet("load", flag.ExitOnError)
	flags.StringVar(&t.program, "parlor", "./parlor", "the `program` to measure")
	name := flags.String("game", "ataxx", "the game to play")
	flags.IntVar(&t.games, "games", 200, "how many games are played at once")
	flags.DurationVar(&t.every, "every", 2*time.Second, "how often each game has a move")
	flags.DurationVar(&t.lasts, "for", 20*time.Second, "how long to measure")
	flags.IntVar(&t.thinking, "thinking", 0, "how many more games level 8 plays against itself")
	flags.IntVar(&t.kills, "kills", 0, "instead of timing moves, kill a server this many `times` and check that none is lost")
	flags.IntVar(&t.nodes, "nodes", 0, "run this many servers on PostgreSQL, and give each request to one at random")
	flags.IntVar(&t.restarts, "restarts", 0, "among the kills, crash and restart PostgreSQL this many `times`")
	flags.IntVar(&t.swiss, "swiss", 0, "instead, have this many `members` play a rated Swiss through the kills, and check its results and ratings")
	flags.IntVar(&t.rounds, "rounds", 6, "how many rounds the Swiss has")
	flags.IntVar(&t.members, "members", 0, "instead, store this many members with -games slow games, and time their inboxes")
	flags.Uint64Var(&t.seed, "seed", 1, "decides the moves")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if t.games < 1 || t.every <= 0 || t.lasts < t.every {
		return errors.New("-games and -every must be above 0, and -for at least -every")
	}
	if t.members < 0 || t.members == 1 {
		return errors.New("-members must be at least 2")
	}
	if t.nodes < 0 || t.nodes > 0 && t.members > 0 {
		return errors.New("-nodes must be above 0, and does not go with -members")
	}
	if t.restarts < 0 || t.restarts > t.kills || t.restarts > 0 && (t.nodes == 0 || t.swiss > 0) {
		return errors.New("-restarts needs -nodes and at least as many -kills, and does not go with -swiss")
	}
	if t.game, err = games.All().Games().Find(*name); err != nil {
		return err
	}
	folder, err := os.MkdirTemp("", "parlor-load-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	return t.hold(ctx, folder, out)
}

func (t trial) hold(ctx context.Context, folder string, out io.Writer) (err error) {
	var waiting []int
	if t.members > 0 {
		if waiting, err = t.fillClub(ctx, folder); err != nil {
			return err
		}
	}
	parlor := &cluster{}
	defer parlor.stop()
	if err := parlor.start(t.program, folder, t.nodes, t.serverFlags()); err != nil {
		return err
	}
	switch {
	case t.swiss > 0:
		return t.holdSwiss(ctx, parlor, out)
	case t.members > 0:
		return t.timeInboxes(ctx, parlor.nodes[0], waiting, out)
	case t.kills > 0:
		return t.survive(ctx, parlor, out)
	}
	return t.timeMoves(ctx, parlor, out)
}

// serverFlags lift limits only where that is needed, since earlier releases have no --limit.
func (t trial) serverFlags() []string {
	const connectionsEach = 3
	switch {
	case t.swiss > 0 || t.members > 0:
		return behindProxy
	case t.games*connectionsEach > app.Private().Connections:
		return []string{"--limit", "connections=0,tables=0"}
	}
	return nil
}
