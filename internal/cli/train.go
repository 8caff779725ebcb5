package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"parlor/internal/box"
	"parlor/internal/engine/train"
	"parlor/internal/game"
)

func (a *program) trainCommand() *cobra.Command {
	var (
		plan        train.Plan
		generations int
	)
	cmd := &cobra.Command{
		Use:   "train GAME",
		Short: "Teach an engine from games against itself",
		Long: `Train plays games with the newest model, learns from them, and repeats.
Its games and its ` + train.ModelFile + ` are kept in one folder: stop it at any time,
and run it again to go on. A new folder starts from the built-in model.`,
		Example: `  parlor train ataxx --generations 10
  parlor train ataxx --blocked
  parlor train boop --afresh --folder boop-run
  parlor train calibrate ataxx`,
	}
	afresh := cmd.Flags().Bool("afresh", false, "start from a model that knows nothing")
	open := a.runFlags(cmd, afresh)
	flags := cmd.Flags()
	flags.IntVar(&generations, "generations", 1, "how many times to play and learn")
	flags.IntVar(&plan.Positions, "positions", 1_000_000, "positions to play in each generation")
	flags.Int64Var(&plan.Nodes, "nodes", 500, "nodes to search in each position")
	flags.IntVar(&plan.Examples, "examples", 30_000_000, "positions to learn from in each generation, with repeats")
	flags.IntVar(&plan.Examples, "lessons", plan.Examples, "another name for --examples")
	flags.IntVar(&plan.Passes, "passes", 4, "the most examples for each position, unless --examples is given; 0 is no limit")
	flags.IntVar(&plan.Window, "window", 8_000_000, "how many of the newest positions the examples are drawn from")
	flags.Float64Var(&plan.Rate, "rate", 0.001, "the learning rate at the start of each generation")
	flags.BoolVar(&plan.Tune, "tune", false, "let the games tune the search too, and print its settings")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch {
		case generations < 1 || plan.Nodes < 1 || plan.Window < 1:
			return errors.New("--generations, --nodes and --window must be at least 1")
		case plan.Positions < 0 || plan.Examples < 0 || plan.Passes < 0:
			return errors.New("--positions, --examples and --passes cannot be negative")
		case !(plan.Rate > 0 && plan.Rate <= 1):
			return errors.New("--rate must be above 0 and at most 1")
		}
		if (flags.Changed("examples") || flags.Changed("lessons")) && !flags.Changed("passes") {
			plan.Passes = 0
		}
		run, err := open(args[0])
		if err != nil {
			return err
		}
		// Stopping keeps the games that have been played.
		ctx, stop := untilInterrupted(cmd)
		defer stop()
		for generation := range generations {
			began := time.Now()
			report, err := run.Generation(ctx, plan)
			if errors.Is(err, context.Canceled) {
				fmt.Fprintf(cmd.OutOrStdout(), "stopped: the %d new positions are kept for the next run\n", report.Positions)
				return nil
			}
			if err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "generation %d: %d games, %d positions, window %d, error %.4f, guess %.3f, %s\n",
				generation+1, report.Games, report.Positions, report.Window, report.Error, report.Guess, time.Since(began).Round(time.Second))
			if t := report.Trial; t != (train.Trial{}) {
				fmt.Fprintf(cmd.OutOrStdout(), "held back: error %.5f to %.5f, keeping %.0f%% of the network's change and %.0f%% of the policy's\n",
					t.Before, t.After, 100*t.Network, 100*t.Policy)
			}
			if plan.Tune {
				fmt.Fprintf(cmd.OutOrStdout(), "tuning: %+v\n", report.Tuning)
			}
		}
		return nil
	}
	cmd.AddCommand(a.calibrateCommand())
	return cmd
}

func (a *program) calibrateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "calibrate GAME",
		Short: "Fit a model's winning chances to its results, and check them",
		Long: `Calibrate plays games to their end. It fits the newest model's chances to half
of them, then shows how the other half turned out for each tenth of the range.`,
		Example: "  parlor train calibrate boop --games 2000",
	}
	open := a.runFlags(cmd, new(false))
	games := cmd.Flags().Int("games", 2000, "games to play")
	nodes := cmd.Flags().Int64("nodes", 5000, "nodes to search in each position")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *games < 2 || *nodes < 1 {
			return errors.New("--games must be at least 2, and --nodes at least 1")
		}
		run, err := open(args[0])
		if err != nil {
			return err
		}
		found, err := run.Calibrate(cmd.Context(), *games, *nodes)
		if err != nil {
			return err
		}
		out := cmd.OutOrStdout()
		fmt.Fprintln(out, "predicted  scored  positions")
		for _, tenth := range found.Tenths {
			if tenth.Positions > 0 {
				fmt.Fprintf(out, "%8.1f%%  %5.1f%%  %9d\n", 100*tenth.Predicted, 100*tenth.Scored, tenth.Positions)
			}
		}
		fmt.Fprintf(out, "spread %d, worst miss %.1f points\n", found.Spread, 100*found.WorstMiss())
		return nil
	}
	return cmd
}

// runFlags makes a command take a game that can be learnt, --blocked, --folder and
// --seed. The function that it returns opens that game's training run.
func (a *program) runFlags(cmd *cobra.Command, afresh *bool) func(name string) (*train.Run, error) {
	trainable := a.games.Where(func(g box.Box) bool { return g.Neural != nil })
	cmd.ValidArgs = trainable.Names()
	choices := strings.Join(cmd.ValidArgs, " or ")
	cmd.Args = func(_ *cobra.Command, args []string) error {
		if len(args) != 1 {
			return fmt.Errorf("name one game to train: %s", choices)
		}
		return nil
	}
	blocked := cmd.Flags().Bool("blocked", false, "work on Ataxx's model for boards with blocked cells")
	folder := cmd.Flags().String("folder", "", "keep games and the model in this `folder` (default: training/GAME or training/GAME-blocked in the data folder)")
	seed := seedFlag(cmd)
	return func(name string) (*train.Run, error) {
		name = strings.ToLower(name)
		g, err := trainable.Find(name)
		if err != nil {
			return nil, fmt.Errorf("%q cannot be trained: choose %s", name, choices)
		}
		spec := g.Neural
		if *blocked {
			if spec, name = spec.Blocked, name+"-blocked"; spec == nil {
				return nil, fmt.Errorf("%s has no blocked cells: leave out --blocked", g.Info().Title)
			}
		}
		return train.Open(*spec, cmp.Or(*folder, filepath.Join(a.data, "training", name)), *afresh, game.NewRand(seed()))
	}
}
