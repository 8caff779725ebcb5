package cli

import (
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"parlor/internal/game"
	"parlor/internal/textfile"
)

func (a *program) showCommand() *cobra.Command {
	cmd := a.gameCommand(&cobra.Command{
		Use:   "show GAME",
		Short: "Print a position, its legal moves and its outcome",
		Long: `Print the position after some moves, with nothing hidden, and its legal moves
or its outcome. Ataxx is judged by the tournament rule.`,
		Example: `  parlor show ataxx --moves "b6 a1c3"
  parlor show boop --position "6/6/6/xx1X2/6/6 x 0 0" --moves K@c3:a3b3c3 --json
  parlor show jaws --crew duo --moves "start b5, news 8, swim see"
  parlor show jaws --map cove.json --crew trio --record game.txt`,
	})
	start := a.startFlags(cmd)
	moves := cmd.Flags().String("moves", "", "play these `moves`; put commas between moves of several words")
	record := cmd.Flags().String("record", "", "play the whole or partial record in this `file`")
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		g, _, state, err := start(args[0])
		if err != nil {
			return err
		}
		played, err := recordedMoves(cmd, g, state, *record)
		if err != nil {
			return err
		}
		for i, move := range append(played, splitMoves(g, *moves)...) {
			if state, _, err = state.Play(move); err != nil {
				return fmt.Errorf("move %d, %s: %w", i+1, textfile.Quote(move), err)
			}
		}
		if *asJSON {
			return textfile.WriteJSON(cmd.OutOrStdout(), state.View(game.Referee))
		}
		return printView(cmd.OutOrStdout(), g, state.View(game.Referee))
	}
	return cmd
}

func recordedMoves(cmd *cobra.Command, g game.Game, start game.State, path string) ([]string, error) {
	if path == "" {
		return nil, nil
	}
	if g.ReadRecord == nil {
		return nil, fmt.Errorf("%s has no --record: use --moves", g.Info().Title)
	}
	file, err := readInput(cmd, path)
	if err != nil {
		return nil, err
	}
	var moves []string
	text, err := textfile.Text(file)
	if err == nil {
		moves, err = g.ReadRecord(start, text)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", textfile.Printable(path), err)
	}
	return moves, nil
}

// moveNumber comes with moves that were copied from PGN.
var moveNumber = regexp.MustCompile(`^\d+\.+`)

// splitMoves splits at commas and line ends, and at spaces too unless the
// game's moves are whole lines.
func splitMoves(g game.Game, text string) []string {
	wholeLines := g.ReadRecord != nil
	var moves []string
	for part := range strings.SplitSeq(strings.ReplaceAll(text, ",", "\n"), "\n") {
		if words := strings.Fields(part); !wholeLines {
			for _, word := range words {
				if move := moveNumber.ReplaceAllString(word, ""); move != "" {
					moves = append(moves, move)
				}
			}
		} else if len(words) > 0 {
			moves = append(moves, strings.Join(words, " "))
		}
	}
	return moves
}

func printView(out io.Writer, g game.Game, view game.View) error {
	info := g.Info()
	var text strings.Builder
	if g.Diagram != nil {
		fmt.Fprintf(&text, "%s\n\n", strings.TrimRight(g.Diagram(view), "\n"))
	}
	if view.Position != "" {
		fmt.Fprintln(&text, "Position:", view.Position)
	}
	if len(view.Possible) > 0 {
		fmt.Fprintln(&text, "Possible:", strings.Join(view.Possible, " "))
	}
	switch outcome := view.Outcome; {
	case outcome == nil:
		mover, separator := "Chance", " "
		if view.Turn.Plays() {
			mover = info.Seats[view.Turn]
		}
		if strings.Contains(strings.Join(view.Moves, ""), " ") {
			separator = ", "
		}
		fmt.Fprintf(&text, "%s to move: %s\n", mover, strings.Join(view.Moves, separator))
	case outcome.Winner == nil:
		fmt.Fprintf(&text, "Drawn: %s\n", outcome.Reason)
	default:
		fmt.Fprintf(&text, "Won by %s: %s\n", info.Seats[*outcome.Winner], outcome.Reason)
	}
	_, err := io.WriteString(out, text.String())
	return err
}
