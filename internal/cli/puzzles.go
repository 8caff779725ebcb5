package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"parlor/internal/box"
	"parlor/internal/coach/puzzle"
	"parlor/internal/game"
	"parlor/internal/prose"
	"parlor/internal/textfile"
)

func (a *program) puzzlesCommand() *cobra.Command {
	return parentCommand(&cobra.Command{
		Use:   "puzzles",
		Short: "Mine puzzles from self-play, and prove them",
		Example: `  parlor puzzles mine boop --seed 1 --out boop.jsonl
  parlor puzzles check ataxx`,
	}, a.mineCommand(), a.checkPuzzlesCommand())
}

func (a *program) puzzleBook(name string) (game.Game, puzzle.Book, error) {
	g, err := a.games.Find(name)
	if err != nil {
		return game.Game{}, puzzle.Book{}, err
	}
	if !hasPuzzles(g) {
		return game.Game{}, puzzle.Book{}, fmt.Errorf("%s has no puzzles", g.Info().Title)
	}
	return g.Game, *g.Puzzles, nil
}

func hasPuzzles(g box.Box) bool { return g.Puzzles != nil }

func (a *program) mineCommand() *cobra.Command {
	cmd := takeGames(&cobra.Command{
		Use:   "mine GAME",
		Short: "Find positions with exactly one solution",
		Long: `Play the computer's levels against each other, on one core, and print each
position in which a full-width search proves exactly one solution, as a line of
JSON. In a game with secrets, they are the turns with something to deduce.
With --out, a run that was stopped goes on from where its file ends.`,
		Example: "  parlor puzzles mine boop --seed 1 --out boop.jsonl",
	}, a.games.Where(hasPuzzles), 1)
	count := cmd.Flags().Int("count", 240, "stop at this `number` of puzzles in all")
	path := cmd.Flags().String("out", "", "add the puzzles to this `file`")
	seed := seedFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		g, book, err := a.puzzleBook(args[0])
		if err != nil {
			return err
		}
		if err := firstOutOfRange(flagRange{"count", int64(*count), 1, 10_000}); err != nil {
			return err
		}
		return mine(cmd, puzzle.Miner{Book: book, Game: g, Seed: seed(), Count: *count}, *path)
	}
	return cmd
}

func mine(cmd *cobra.Command, miner puzzle.Miner, path string) (err error) {
	var have []puzzle.Puzzle
	out := cmd.OutOrStdout()
	if path != "" {
		if have, err = resume(miner, path); err != nil {
			return err
		}
		file, err := os.OpenFile(path, os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o644)
		if err != nil {
			return err
		}
		defer file.Close()
		out = file
	}
	ctx, stop := untilInterrupted(cmd)
	defer stop()
	bar := progressBar(cmd.ErrOrStderr(), miner.Count)
	defer func() { _ = bar.Clear() }()
	_ = bar.Set(len(have))
	err = miner.Mine(ctx, have, func(p puzzle.Puzzle) error {
		_ = bar.Add(1)
		return textfile.WriteJSON(out, p)
	})
	if errors.Is(err, context.Canceled) {
		return errors.New("interrupted: the puzzles found so far are written")
	}
	return err
}

// resume reads the puzzles that a run has found, if more can be added to them.
func resume(miner puzzle.Miner, path string) ([]puzzle.Puzzle, error) {
	have, file, err := readPuzzles(path)
	switch {
	case errors.Is(err, fs.ErrNotExist) || err == nil && len(file) == 0:
		return nil, nil
	case err != nil:
		return nil, err
	case !utf8.Valid(file) || !bytes.HasSuffix(file, []byte("\n")):
		return nil, fmt.Errorf("%s can be added to only if it is UTF-8 and ends with a line break", textfile.Printable(path))
	case len(have) > 0 && miner.Book.Check(have[0]) != nil:
		return nil, fmt.Errorf("%s does not hold puzzles of %s", textfile.Printable(path), miner.Game.Info().Title)
	}
	return have, nil
}

func readPuzzles(path string) ([]puzzle.Puzzle, []byte, error) {
	file, err := textfile.ReadFile(path)
	if err != nil {
		return nil, nil, err
	}
	puzzles, err := puzzle.Read(file)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", textfile.Printable(path), err)
	}
	return puzzles, file, nil
}

func (a *program) checkPuzzlesCommand() *cobra.Command {
	cmd := takeGames(&cobra.Command{
		Use:     "check GAME",
		Short:   "Prove every shipped puzzle again, or those of a file",
		Example: "  parlor puzzles check ataxx",
	}, a.games.Where(hasPuzzles), 1)
	path := cmd.Flags().String("file", "", "prove the puzzles in this `file`")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		g, book, err := a.puzzleBook(args[0])
		if err != nil {
			return err
		}
		puzzles, source := book.Shipped(), g.Info().Title
		if *path != "" {
			if puzzles, _, err = readPuzzles(*path); err != nil {
				return err
			}
			if source = *path; len(puzzles) == 0 {
				return fmt.Errorf("%s holds no puzzles", textfile.Printable(source))
			}
		}
		bar := progressBar(cmd.ErrOrStderr(), max(len(puzzles), 1))
		var faults []error
		for _, p := range puzzles {
			if err := book.Check(p); err != nil {
				faults = append(faults, fmt.Errorf("puzzle %s: %w", textfile.Quote(p.ID), err))
			}
			_ = bar.Add(1)
		}
		fmt.Fprintf(cmd.OutOrStdout(), "proved %d of %s\n", len(puzzles)-len(faults), prose.Count(len(puzzles), "puzzle"))
		return reportFaults(cmd, source, faults)
	}
	return cmd
}
