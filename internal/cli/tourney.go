package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"parlor/internal/box"
	"parlor/internal/engine/arena"
	"parlor/internal/game"
	"parlor/internal/prose"
	"parlor/internal/textfile"
)

func (a *program) tourneyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "tourney GAME PLAYER PLAYER...",
		Short: "Play several computer players against each other, and rate them",
		Long: `Play a match for each pairing, all from the same openings, and print a rating
list. A PLAYER is as in parlor match. In a round-robin everyone meets everyone,
in a gauntlet the first player meets each of the others, and in a ladder each
player meets the one before.

The first player has its own rating, if it has one, or else 0.

With --results, each game is written down as it ends, and the same command goes
on from there. Players can be added, and --games raised.`,
		Example: `  parlor tourney boop level:2 level:3 greedy mcts --games 40
  parlor tourney ataxx "cmd:./new engine ataxx" level:6 level:7 --format gauntlet --nodes 3000
  parlor tourney ataxx rating:600 rating:800 rating:1000 --format ladder --results steps.jsonl`,
		ValidArgs: a.games.Where(func(b box.Box) bool { return arena.Paired(b.Info()) }).Names(),
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) < 3 {
				return errors.New("name a game and at least two players, as in: parlor tourney boop level:2 level:3 greedy")
			}
			return nil
		},
	}
	cmd.Flags().SortFlags = false
	plan := a.tourneyFlags(cmd)
	results := cmd.Flags().String("results", "", "keep the results in this `file`, and resume from it")
	withRecords := pgnFlag(cmd)
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		tourney, err := plan(args[0], args[1:])
		if err != nil {
			return err
		}
		journal := new(arena.Journal)
		if *results != "" {
			if journal, err = arena.OpenJournal(*results, tourney.Terms()); err != nil {
				return fmt.Errorf("%s: %w", textfile.Printable(*results), err)
			}
		}
		err = withRecords(func(write recordWriter) error { return runTourney(cmd, tourney, journal, write, *asJSON) })
		return cmp.Or(err, journal.Close())
	}
	return cmd
}

// tourneyFlags adds the flags that describe a tourney. The function that it
// returns checks them and plans one.
func (a *program) tourneyFlags(cmd *cobra.Command) func(name string, players []string) (arena.Tourney, error) {
	format := cmd.Flags().String("format", string(arena.Formats[0]), "who meets whom: round-robin, gauntlet or ladder")
	terms, limitFlags := a.termsFlags(cmd, "play this `number` of games in each pairing")
	return func(name string, players []string) (t arena.Tourney, err error) {
		if t.Format = arena.Format(*format); !slices.Contains(arena.Formats, t.Format) {
			return t, fmt.Errorf("--format must be round-robin, gauntlet or ladder, not %s", textfile.Quote(*format))
		}
		if t.Match, err = terms(name); err != nil {
			return t, err
		}
		g := t.Match.Game
		if !arena.Paired(g.Info()) {
			return t, fmt.Errorf("the sides of %s have different players, so it has no tourneys: use parlor match", g.Info().Title)
		}
		limits, err := limitFlags.limits()
		if err != nil {
			return t, err
		}
		for i, player := range players {
			if slices.Contains(players[:i], player) {
				return t, fmt.Errorf("%s is named twice", textfile.Quote(player))
			}
			entrant, err := arena.NewEntrant(g, player, game.First, limits, nil)
			if err != nil {
				return t, err
			}
			t.Entrants = append(t.Entrants, entrant)
		}
		t.Limits = limits
		if first, err := g.Opponent(players[0], game.First); err == nil {
			t.Anchor = float64(first.Rating)
		}
		return t, nil
	}
}

func runTourney(cmd *cobra.Command, tourney arena.Tourney, journal *arena.Journal, write recordWriter, asJSON bool) error {
	ctx, stop := untilInterrupted(cmd)
	defer stop()
	bar := progressBar(cmd.ErrOrStderr(), max(tourney.Left(journal), 1))
	standings, err := tourney.Run(ctx, journal, func(match arena.Match, result arena.Result) error {
		reportForfeit(cmd, bar, match, result)
		bar.Describe(textfile.Printable(match.Entrants[0].Name + " v " + match.Entrants[1].Name))
		_ = bar.Add(1)
		return write(match, result)
	})
	_ = bar.Clear()
	if ctx.Err() != nil {
		err = fmt.Errorf("interrupted with %s to play", prose.Count(tourney.Left(journal), "game"))
	}
	if len(standings.Matches) == 0 {
		return err
	}
	return cmp.Or(err, printReport(cmd.OutOrStdout(), standings, asJSON))
}
