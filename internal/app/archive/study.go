package archive

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/prose"
	"parlor/internal/record"
	"parlor/internal/store"
	"parlor/internal/textfile"
)

const (
	nameTag = "StudyName"
	// maxStudyBytes, of the tree as JSON, leaves room in a request for the rest.
	maxStudyBytes = 200 << 10
)

// Studiable refuses a game that has no analysis board.
func Studiable(g game.Game) error {
	if g.Info().Secrets || g.NewEngine == nil {
		return problem.New(problem.Invalid, "no_engine", "%s cannot be studied", g.Info().Title)
	}
	return nil
}

// StudyName is what a record calls itself, or else who played it.
func StudyName(g game.Game, r record.Record) string {
	var players []string
	for seat, player := range r.Players {
		if player.Computer {
			player.Name = prose.Capital(strings.Replace(player.Name, ":", " ", 1))
		}
		players = append(players, cmp.Or(player.Name, g.Info().Seats[seat]))
	}
	match := ""
	if r.Players[0].Name+r.Players[1].Name != "" {
		match = strings.Join(players, " v ")
	}
	return textfile.Name(cmp.Or(r.Tags[nameTag], match, r.Tags["Event"], g.Info().Title+" study"))
}

// StudyOf checks a tree, and writes it under a record's heading. It leaves the id, the owner and the time to its caller.
func StudyOf(g game.Game, r record.Record, tree record.Tree, name string) (store.Study, error) {
	start, err := g.Start(r.Setup)
	if err = cmp.Or(Studiable(g), err); err != nil {
		return store.Study{}, err
	}
	tree, last, err := tree.Check(start, g.Info().Pass)
	if err != nil {
		return store.Study{}, err
	}
	if len(encodeTree(tree)) > maxStudyBytes {
		return store.Study{}, problem.New(problem.TooLarge, "study_too_large", "a study's moves and comments are limited to %d KB: delete some, or begin another", maxStudyBytes>>10).
			With(problem.Facts{Limit: maxStudyBytes})
	}
	// A resignation stays true whatever is tried afterwards, but a result on the board follows the main line.
	if last.Outcome() != nil || r.Outcome != nil && !slices.Contains(game.SharedEndings(), r.Outcome.Code) {
		r.Outcome = last.Outcome()
	}
	name = cmp.Or(textfile.Name(name), StudyName(g, r))
	tags := map[string]string{}
	maps.Copy(tags, r.Tags)
	tags[nameTag] = name
	r.Moves, r.Annotations, r.Tags = tree.MainLine(), tree, tags
	var text strings.Builder
	if err := record.Write(&text, g, r, game.Referee); err != nil {
		return store.Study{}, err
	}
	study := store.Study{Game: r.Game, Name: name, Rev: 1, Position: last.View(game.Spectator).Position, Moves: countMoves(tree.Moves), Record: text.String()}
	_, err = ReadStudy(g, study) // Nothing is stored that could not be opened again, as with too many tags.
	return study, err
}

// ReadStudy is a stored study's record.
func ReadStudy(g game.Game, study store.Study) (r record.Record, err error) {
	for r, err = range record.Scan(strings.NewReader(study.Record), []game.Game{g}) {
		break
	}
	return r, err
}

func countMoves(line []record.Node) int {
	count := len(line)
	for _, node := range line {
		for _, variation := range node.Variations {
			count += countMoves(variation)
		}
	}
	return count
}

// WithClocks is Annotated, with the clock's reading after each move that was played here.
func WithClocks(stored store.Game) record.Record {
	r := Annotated(stored)
	r.Annotations = r.Tree()
	for i, move := range stored.Moves {
		if node := &r.Annotations.Moves[i]; stored.Days == 0 && timed(stored.Moves, i) && !strings.Contains(node.Comment, "[%clk") {
			left := max(move.Clocks[move.Seat], 0)
			node.Comment = strings.TrimSpace(fmt.Sprintf("%s [%%clk %d:%02d:%02d]", node.Comment, left/time.Hour, left/time.Minute%60, left/time.Second%60))
		}
	}
	return r
}

// timed reports whether a move has clocks of its own. Those that came with a game all share one pair.
func timed(moves []store.Move, i int) bool {
	if i == 0 {
		return len(moves) > 1 && moves[0].Clocks != moves[1].Clocks
	}
	return moves[i].Clocks != moves[i-1].Clocks
}
