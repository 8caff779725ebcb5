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
	"parlor/internal/coach/opening"
	"parlor/internal/game"
	"parlor/internal/prose"
	"parlor/internal/textfile"
)

func hasOpenings(g box.Box) bool { return g.Openings != nil }

func (a *program) bookCommand() *cobra.Command {
	cmd := takeGames(&cobra.Command{
		Use:   "book GAME",
		Short: "Make the opening explorer's book",
		Long: `Search opening positions on one core, deepest along the best lines, and add
each to a file as a line of JSON. A run that was stopped goes on from where its
file ends, and makes the same book as one that was not.`,
		Example: "  parlor book boop --out book.jsonl",
	}, a.games.Where(hasOpenings), 1)
	path := cmd.Flags().String("out", "book.jsonl", "add the positions to this `file`")
	positions := cmd.Flags().Int("positions", 600, "stop at this `number` of positions in all")
	nodes := cmd.Flags().Int64("nodes", 500_000, "search each for this `number` of nodes")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		g, err := a.games.Find(args[0])
		if err != nil {
			return err
		}
		if !hasOpenings(g) {
			return fmt.Errorf("%s has no opening book", g.Info().Title)
		}
		if err := firstOutOfRange(flagRange{"positions", int64(*positions), 1, 20_000}, flagRange{"nodes", *nodes, 1000, 1e9}); err != nil {
			return err
		}
		return growBook(cmd, g, *path, *positions, *nodes)
	}
	return cmd
}

func growBook(cmd *cobra.Command, g box.Box, path string, positions int, nodes int64) error {
	book, err := resumeBook(g.Openings, path)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o644)
	if err != nil {
		return err
	}
	defer file.Close()
	ctx, stop := untilInterrupted(cmd)
	defer stop()
	bar, engine := progressBar(cmd.ErrOrStderr(), positions), g.NewEngine(game.EngineOptions{})
	for err == nil && book.Positions() < positions {
		_ = bar.Set(book.Positions())
		var entry opening.Entry
		if entry, err = book.Grow(ctx, engine, nodes); err == nil {
			err = textfile.WriteJSON(file, entry)
		}
	}
	_ = bar.Clear()
	if errors.Is(err, context.Canceled) {
		return errors.New("interrupted: the positions searched so far are written")
	} else if err == nil {
		fmt.Fprintf(cmd.OutOrStdout(), "%s has %s\n", textfile.Printable(path), prose.Count(book.Positions(), "position"))
	}
	return err
}

// resumeBook reads what a run has written, if more can be added to it.
func resumeBook(spec *opening.Spec, path string) (*opening.Book, error) {
	file, err := textfile.ReadFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return nil, err
	case len(file) > 0 && (!utf8.Valid(file) || !bytes.HasSuffix(file, []byte("\n"))):
		return nil, fmt.Errorf("%s can be added to only if it is UTF-8 and ends with a line break", textfile.Printable(path))
	}
	book, err := spec.Read(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", textfile.Printable(path), err)
	}
	return book, nil
}
