package cli

import (
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"parlor/internal/box"
	"parlor/internal/engine/arena"
	"parlor/internal/game"
	"parlor/internal/textfile"
)

const (
	dayInMilliseconds = 24 * 60 * 60 * 1000
	mostNodes         = 1_000_000_000_000
)

// sideFlags adds the flags of one side of a match, "a" or "b". The function
// that it returns enters that side, to sit first in the given seat.
func sideFlags(cmd *cobra.Command, games box.Boxes, side string, shared *limitFlags) func(game.Game, game.Seat) (arena.Entrant, error) {
	title := strings.ToUpper(side)
	// Cobra looks a one-letter flag up by its shorthand when it completes one.
	name := cmd.Flags().StringP(side, side, "", "the `player` on side "+title)
	complete(cmd, side, games, opponentNames)
	options := cmd.Flags().StringArray("option-"+side, nil, "set `Name=value` in "+title+"'s outside engine")
	own := addLimitFlags(cmd, "-"+side, ", for "+title+" alone")
	return func(g game.Game, seat game.Seat) (arena.Entrant, error) {
		if *name == "" {
			return arena.Entrant{}, fmt.Errorf("name a player with --%s", side)
		}
		limits, err := own.limits()
		if err == nil && limits == (arena.Limits{}) {
			limits, err = shared.limits()
		}
		if err != nil {
			return arena.Entrant{}, err
		}
		return arena.NewEntrant(g, *name, seat, limits, *options)
	}
}

// limitFlags are --movetime, --nodes, --depth and --tc, with a suffix if they
// are one side's.
type limitFlags struct {
	cmd                    *cobra.Command
	suffix                 string
	moveTime, nodes, depth int64
	clock                  string
}

func addLimitFlags(cmd *cobra.Command, suffix, whose string) *limitFlags {
	f := &limitFlags{cmd: cmd, suffix: suffix}
	cmd.Flags().Int64Var(&f.moveTime, "movetime"+suffix, 0, "think for this many `ms` a turn"+whose)
	cmd.Flags().Int64Var(&f.nodes, "nodes"+suffix, 0, "search this `number` of nodes a move"+whose)
	cmd.Flags().Int64Var(&f.depth, "depth"+suffix, 0, "search this many `plies` deep"+whose)
	cmd.Flags().StringVar(&f.clock, "tc"+suffix, "", "play on a clock of `S+INC` seconds"+whose)
	return f
}

var clockSyntax = regexp.MustCompile(`^(\d{0,5}\.?\d{1,6})(?:\+(\d{0,5}\.?\d{1,6}))?$`)

func (f *limitFlags) limits() (arena.Limits, error) {
	limits := arena.Limits{MoveTime: time.Duration(f.moveTime) * time.Millisecond, Nodes: f.nodes, Depth: int(f.depth)}
	var given []string
	for _, r := range []flagRange{
		{"movetime" + f.suffix, f.moveTime, 1, dayInMilliseconds},
		{"nodes" + f.suffix, f.nodes, 1, mostNodes},
		{"depth" + f.suffix, f.depth, 1, deepest},
	} {
		if !f.cmd.Flags().Changed(r.flag) {
			continue
		}
		if err := firstOutOfRange(r); err != nil {
			return limits, err
		}
		given = append(given, r.flag)
	}
	if flag := "tc" + f.suffix; f.cmd.Flags().Changed(flag) {
		if parts := clockSyntax.FindStringSubmatch(f.clock); parts != nil {
			// The syntax leaves nothing to go wrong.
			limits.Clock, _ = time.ParseDuration(parts[1] + "s")
			limits.Increment, _ = time.ParseDuration("0" + parts[2] + "s")
		}
		if limits.Clock == 0 {
			return limits, fmt.Errorf("--%s takes seconds and an increment in seconds, like 10+0.1, not %s", flag, textfile.Quote(f.clock))
		}
		given = append(given, flag)
	}
	if len(given) > 1 {
		return limits, fmt.Errorf("give --%s or --%s, not both", given[0], given[1])
	}
	return limits, nil
}
