package gametest

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"parlor/internal/game"
	"parlor/internal/problem"
)

// nonsense is text that is no move and no position in any game.
var nonsense = []string{"?", "\x1b[2J", "no such\nthing", "\xff\x00", strings.Repeat("z9", 1<<12)}

// pgnMove is a word that PGN reads as a move. A number can only be a pass, 0000.
var pgnMove = regexp.MustCompile(`^(?:[a-zA-Z][\w@:]*|0+)$`)

// longestReason is the most bytes in a refusal, however long its input.
const longestReason = 1000

// checkSetups checks the game's description, and that bad set-ups are refused.
func (s *suite) checkSetups() error {
	info := s.game.Info()
	if info.Name == "" || info.Title == "" || info.Seats[0] == "" || info.Seats[1] == "" || info.Seats[0] == info.Seats[1] {
		return fmt.Errorf("the game needs a name, a title and two seats' names: %+v", info)
	}
	if len(info.Variants) > 0 && info.VariantNoun == "" {
		return errors.New("a game with variants needs a VariantNoun")
	}
	for _, text := range nonsense {
		for _, setup := range []game.Setup{{Position: text}, {Variant: text}, {Layout: game.Layout{Data: text}}} {
			if _, err := s.game.Start(setup); !readable(err) {
				return fmt.Errorf("the set-up %.200s needs a one-line refusal with a code, and gets %.200q", encode(setup), fmt.Sprint(err))
			}
		}
	}
	return nil
}

// readable reports whether there is a refusal with a code, and words that can be shown as they are.
func readable(err error) bool {
	return errors.Is(err, problem.Invalid) && problem.Of(err) != nil && isLine(err.Error()) && len(err.Error()) <= longestReason
}

func isLine(text string) bool { return text != "" && !strings.ContainsFunc(text, unicode.IsControl) }

// checkState makes the checks that are cheap enough for every position.
func (s *suite) checkState(state game.State) error {
	moves, outcome := state.Moves(), state.Outcome()
	switch {
	case (len(moves) == 0) != (outcome != nil):
		return fmt.Errorf("there are %d moves, and the outcome is %s", len(moves), encode(outcome))
	case outcome != nil && (!isLine(outcome.Reason) || outcome.Winner != nil && !outcome.Winner.Plays()):
		return fmt.Errorf("the outcome needs a reason, and a seat or nobody to win: %s", encode(outcome))
	case outcome != nil && !slices.Contains(s.game.Endings, outcome.Code):
		return fmt.Errorf("the ending %q is not among the game's Endings", outcome.Code)
	case !state.Turn().Plays() && state.Turn() != game.Chance:
		return fmt.Errorf("it is the turn of %s", viewerNames[state.Turn()])
	case !slices.Equal(moves, state.Moves()):
		return errors.New("the moves are not in a fixed order")
	case len(moves) > 1 && slices.Contains(moves, s.game.Info().Pass):
		return errors.New("a pass is offered beside other moves")
	}
	viewer := viewers()[s.rng.IntN(game.Viewers)]
	return s.checkView(state, viewer)
}

func (s *suite) checkView(state game.State, viewer game.Seat) error {
	view, name := state.View(viewer), viewerNames[viewer]
	switch {
	case view.Turn != state.Turn() || !reflect.DeepEqual(view.Outcome, state.Outcome()):
		return fmt.Errorf("%s sees another turn or outcome than the state's", name)
	case view.Moves == nil || !slices.Equal(view.Moves, game.MovesFor(viewer, state)):
		return fmt.Errorf("%s is offered the moves %s, not %q", name, encode(view.Moves), game.MovesFor(viewer, state))
	case view.Board == nil || reflect.TypeOf(view.Board) != reflect.TypeOf(s.board):
		return fmt.Errorf("%s has a board of type %T, and there was one of type %T", name, view.Board, s.board)
	}
	return nil
}

func (s *suite) checkStep(step game.Step, next game.State) error {
	if referee := step.Told[game.Referee]; len(referee.Lines) == 0 || !isLine(referee.Text) {
		return fmt.Errorf("the referee's account of %q needs a line for the record and a line of text", step.Move)
	}
	if err := s.checkEvents(step); err != nil {
		return err
	}
	if s.game.Info().Secrets {
		return nil
	}
	for _, viewer := range viewers() {
		if !reflect.DeepEqual(step.Told[viewer], step.Told[game.Referee]) {
			return fmt.Errorf("the game has no secrets, yet %s has an account of their own of %q", viewerNames[viewer], step.Move)
		}
	}
	if s.rng.IntN(scrutinyOdds) == 0 && encode(next.View(game.Spectator).Board) != encode(next.View(game.Referee).Board) {
		return errors.New("the game has no secrets, yet the spectator and the referee have different boards")
	}
	return nil
}

// scrutinise makes the checks that cost most.
func (s *suite) scrutinise(state game.State) error {
	for _, viewer := range viewers() {
		if err := s.checkView(state, viewer); err != nil {
			return err
		}
	}
	if _, err := json.Marshal(state.View(game.Referee)); err != nil {
		return fmt.Errorf("the view cannot be sent: %w", err)
	}
	before := portrait(state)
	for _, check := range []func(game.State) error{s.checkLegalMoves, s.checkOtherMoves, s.checkPosition, s.checkPerft} {
		if err := check(state); err != nil {
			return err
		}
	}
	clear(state.Moves())
	clear(state.View(game.Referee).Moves)
	clear(state.View(game.Referee).Possible)
	if portrait(state) != before {
		return errors.New("the state changed when it was played from, or when a list that it gave out was changed")
	}
	return nil
}

// portrait is all that can be seen of a state.
func portrait(state game.State) string {
	all := []any{state.Moves()}
	for _, viewer := range viewers() {
		all = append(all, state.View(viewer))
	}
	return encode(all)
}

func (s *suite) checkLegalMoves(state game.State) error {
	met := map[string]bool{}
	transcribed := s.game.ReadRecord != nil
	for _, move := range state.Moves() {
		if met[move] || !isLine(move) {
			return fmt.Errorf("the move %q is listed twice, or is not one line", move)
		}
		if !transcribed && !pgnMove.MatchString(move) {
			return fmt.Errorf("PGN would not read %q as a move: begin with a letter, and add only letters, digits, @ and colons", move)
		}
		met[move] = true
		for _, spelling := range []string{move, otherCase(move)} {
			_, step, err := state.Play(spelling)
			if err != nil {
				return fmt.Errorf("the legal move %q is refused: %w", spelling, err)
			}
			if err := s.checkEvents(step); err != nil {
				return err
			}
			if step.Move != move {
				return fmt.Errorf("the move %q comes back spelt %q, not %q", spelling, step.Move, move)
			}
		}
	}
	return nil
}

func otherCase(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsUpper(r) {
			return unicode.ToLower(r)
		}
		return unicode.ToUpper(r)
	}, text)
}

// strangers are moves that were legal somewhere, whole and cut short.
func (s *suite) strangers() []string {
	const sample = 24
	var moves []string
	for range min(sample, 2*len(s.vocabulary)) {
		move := s.vocabulary[s.rng.IntN(len(s.vocabulary))]
		moves = append(moves, move, move[:s.rng.IntN(len(move)+1)])
	}
	return moves
}

// checkOtherMoves checks that whatever is not listed is refused, unless it is
// another spelling of a move that is.
func (s *suite) checkOtherMoves(state game.State) error {
	legal := state.Moves()
	for _, move := range slices.Concat(s.strangers(), nonsense, []string{""}) {
		_, step, err := state.Play(move)
		switch {
		case err != nil && !readable(err):
			return fmt.Errorf("%.40q is refused without a code or a reason of one line: %.200q", move, err.Error())
		case err == nil && (!slices.Contains(legal, step.Move) || slices.Contains(nonsense, move) ||
			s.known[move] && step.Move != move):
			return fmt.Errorf("the illegal move %.40q is played, as %.40q", move, step.Move)
		}
	}
	return nil
}

// checkPosition checks that a position's notation starts the same position.
func (s *suite) checkPosition(state game.State) error {
	setup := s.setup
	setup.Position = state.View(game.Referee).Position
	if setup.Position == "" {
		return nil
	}
	again, err := s.game.Start(setup)
	if err != nil {
		return fmt.Errorf("the position %q cannot be read back: %w", setup.Position, err)
	}
	// A game may have ended by its history, which a position does not hold.
	sameMoves := state.Outcome() != nil || slices.Equal(again.Moves(), state.Moves())
	if got := again.View(game.Referee).Position; got != setup.Position || again.Turn() != state.Turn() || !sameMoves {
		return fmt.Errorf("the position %q is read back as %q, with the moves %q", setup.Position, got, again.Moves())
	}
	return nil
}

func (s *suite) checkPerft(state game.State) error {
	if s.game.Perft == nil || state.Outcome() != nil {
		return nil
	}
	if zero, one := s.game.Perft(state, 0), s.game.Perft(state, 1); zero != 1 || one != uint64(len(state.Moves())) {
		return fmt.Errorf("depths 0 and 1 count %d and %d, with %d moves", zero, one, len(state.Moves()))
	}
	return nil
}

// checkReplay plays the game again from its set-up and moves alone.
func (s *suite) checkReplay(h history) error {
	state, err := s.game.Start(s.setup)
	if err != nil {
		return fmt.Errorf("the game does not start again: %w", err)
	}
	var moves, record []string
	for ply, want := range h.steps {
		var step game.Step
		state, step, err = state.Play(want.Move)
		if err != nil || !reflect.DeepEqual(step, want) {
			return h.blame(ply, fmt.Errorf("the replay of %q gives %s (error %v), not %s",
				want.Move, encode(step), fmt.Sprint(err), encode(want)))
		}
		if (ply+1 == len(h.steps) || ply%scrutinyOdds == 0) && portrait(state) != portrait(h.states[ply+1]) {
			return h.blame(ply+1, errors.New("the replay reaches another state"))
		}
		moves, record = append(moves, step.Move), append(record, step.Told[game.Referee].Lines...)
	}
	if s.game.ReadRecord != nil {
		read, err := s.game.ReadRecord(s.start, strings.Join(record, "\n"))
		if err != nil || !slices.Equal(read, moves) {
			return h.blame(len(moves), fmt.Errorf("the referee's record is read back as %q (error %v)", read, fmt.Sprint(err)))
		}
	}
	return nil
}
