package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"
)

// outages kills a cluster's parts, and times how long its games then stand still.
type outages struct {
	*cluster
	rng    *rand.Rand
	pulses []*pulse
	// Each failover is from a kill, and each recovery from when the database answers again.
	failovers, recoveries []time.Duration
}

// cause spreads the restarts evenly among the kills.
func (o *outages) cause(ctx context.Context, kills, restarts int) error {
	for kill := 1; kill <= kills; kill++ {
		if err := o.killNode(ctx); err != nil {
			return err
		}
		if len(o.recoveries) < kill*restarts/kills {
			if err := o.crashDatabase(ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

func (o *outages) letLive() {
	time.Sleep(shortestLife + time.Duration(o.rng.Int64N(int64(shortestLife))))
}

// killNode leaves a node dead until the others, if there are any, have gone on with every game.
func (o *outages) killNode(ctx context.Context) error {
	o.letLive()
	node, killed := o.nodes[o.rng.IntN(len(o.nodes))], time.Now()
	if node.kill(); len(o.nodes) > 1 {
		if err := o.awaitPlay(ctx); err != nil {
			return err
		}
		o.failovers = append(o.failovers, time.Since(killed))
	}
	if err := node.start(); err != nil {
		return err
	}
	return ctx.Err()
}

// crashDatabase keeps it away a second longer each time, until that is more than a request will wait.
func (o *outages) crashDatabase(ctx context.Context) error {
	const longestAway = 5 * time.Second
	o.letLive()
	if err := o.database.Crash(); err != nil {
		return err
	}
	time.Sleep(min(time.Duration(len(o.recoveries))*time.Second, longestAway))
	if err := o.database.Resume(); err != nil {
		return err
	}
	back := time.Now()
	err := o.awaitPlay(ctx)
	o.recoveries = append(o.recoveries, time.Since(back))
	return err
}

// awaitPlay waits for two more moves in every game, since one may have been on its way already.
func (o *outages) awaitPlay(ctx context.Context) error {
	began, wanted := time.Now(), make([]int64, len(o.pulses))
	for i, moves := range o.pulses {
		wanted[i] = moves.Load() + 2
	}
	for i, moves := range o.pulses {
		for moves.Load() < wanted[i] && ctx.Err() == nil {
			if time.Since(began) > lostAfter {
				return fmt.Errorf("a game had not gone on after %v", lostAfter)
			}
			time.Sleep(retryEvery)
		}
	}
	return ctx.Err()
}

func (o *outages) report() string {
	return timesOf("kills", o.failovers) + timesOf("restarts of PostgreSQL", o.recoveries)
}

func timesOf(outages string, took []time.Duration) string {
	if len(took) == 0 {
		return ""
	}
	slices.Sort(took)
	return fmt.Sprintf("after each of %d %s, every game had two more moves within: median %v, longest %v\n",
		len(took), outages, took[len(took)/2].Round(time.Millisecond), slices.Max(took).Round(time.Millisecond))
}
