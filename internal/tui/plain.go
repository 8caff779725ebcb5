package tui

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"
	"unicode"

	"parlor/internal/app/table"
	"parlor/internal/game"
	"parlor/internal/textfile"
	"parlor/internal/tui/view"
)

// errLeft ends a plain game before its end, with no fault.
var errLeft = errors.New("left")

// Plain plays one game a line at a time, with no escape codes. It returns when
// the game, the input or ctx ends.
func (p Parlor) Plain(ctx context.Context, request Request, in io.Reader, out io.Writer) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	f := &plainFrame{out: out, lines: readLines(ctx, in)}
	if request.Game == "" && !request.Continue {
		if request = f.askGame(ctx, p); request.Game == "" && !request.Continue {
			return nil
		}
	}
	if b, _ := p.box(request.Game); b.isPuzzle(request.Goal) {
		s, err := p.dailyPuzzle(ctx, b)
		if err != nil {
			return err
		}
		return f.solve(ctx, s)
	}
	s, err := p.enter(ctx, request)
	if err != nil {
		return err
	}
	defer func() { f.leave() }()
	for err = f.begin(ctx, s); err == nil && f.now.Outcome == nil; {
		err = f.turn(ctx)
	}
	if errors.Is(err, errLeft) || ctx.Err() != nil {
		f.say("%s", savedNotice)
		return f.broken
	}
	return errors.Join(err, f.broken)
}

const savedNotice = "The game is saved. To go on with it: parlor play --continue"

type plainFrame struct {
	*sitting
	out   io.Writer
	lines <-chan string
	// curtained is what the next player has yet to be shown, and announced the
	// revision whose turn has been called.
	curtained *table.Update
	announced int
	// waiting is set once the computer has been said to be thinking.
	waiting bool
	// question waits for its answer until the game moves on.
	question *view.Question
	// broken is the first failure to write.
	broken error
}

func (f *plainFrame) say(format string, args ...any) {
	for line := range strings.Lines(fmt.Sprintf(format, args...)) {
		if _, err := fmt.Fprintln(f.out, strings.TrimRight(strings.Map(dropControl, line), " ")); f.broken == nil {
			f.broken = err
		}
	}
}

func dropControl(r rune) rune {
	if unicode.IsControl(r) {
		return -1
	}
	return r
}

func (f *plainFrame) begin(ctx context.Context, s *sitting) error {
	f.sitting, f.announced, f.waiting, f.curtained = s, -1, false, nil
	f.say("%s: %s against %s.", f.Info().Title, f.who(game.First), f.who(game.Second))
	if stop := f.earned.Stop; stop != nil {
		f.say("Stop %d, %s. %s", stop.Number, stop.Title, strings.Join(briefing(*stop), "\n"))
	}
	f.say("Type one move a line, such as %s. Type help for more.", f.Example)
	update, err := f.watcher.Next(ctx)
	if err == nil {
		f.hear(update, true)
	}
	return err
}

func (f *plainFrame) who(seat game.Seat) string {
	if player := f.player(seat); player != "" {
		return fmt.Sprintf("%s (%s)", f.seatName(seat), player)
	}
	return f.seatName(seat)
}

// hear takes in an update, and prints it unless it is for other eyes.
func (f *plainFrame) hear(update table.Update, first bool) {
	next := update.Snapshot
	changed, hidden := first || next.Rev != f.now.Rev, f.handsOver(next)
	if f.now = next; changed {
		f.question = nil
	}
	switch {
	case hidden:
		f.curtained = &update
		f.say("Pass the keyboard to the %s. Type a move, or an empty line to see the board.", strings.ToLower(f.seatName(next.Seat)))
	case changed:
		f.curtained = nil
		f.tell(update)
	}
}

func (f *plainFrame) tell(update table.Update) {
	for _, frame := range update.Frames {
		f.say("%s", textfile.Printable(frame.Text))
		f.printBoard(frame.View)
	}
	now := update.Snapshot
	if len(update.Frames) == 0 {
		if now.Last != nil && now.Outcome == nil {
			f.say("Last move: %s", textfile.Printable(now.Last.Text))
		}
		f.printBoard(now.View)
	}
	if now.Outcome != nil {
		// The verdict stays the last line, for scripts.
		f.reckon(context.Background())
		f.say("%s", strings.Join(gains(f.earned), "\n"))
		f.say("%s", f.verdict(*now.Outcome, f.seatName))
	}
}

func (f *plainFrame) printBoard(at game.View) {
	if !f.Rounds || at.Outcome != nil || at.Turn == f.now.Seat {
		f.say("%s", f.Print(at))
	}
}

func (f *plainFrame) announce(ctx context.Context) {
	if f.announced == f.now.Rev || f.curtained != nil {
		return
	}
	waited := f.waiting
	f.announced, f.waiting = f.now.Rev, !f.myTurn()
	switch clocks := f.now.ClocksMS; {
	case f.waiting && waited:
	case f.waiting:
		f.say("%s is thinking.", f.who(f.now.Turn))
	case clocks != nil:
		f.say("%s to move, with %s left.", f.seatName(f.now.Turn), clockFace(time.Duration(clocks[f.now.Turn])*time.Millisecond))
	default:
		f.say("%s to move.", f.seatName(f.now.Turn))
	}
	if f.now.Can.Finish {
		f.say("%s", f.offerToFinish()(ctx))
	}
}

// turn waits for one thing to happen. Input is read only when it is wanted, so
// that a script's moves wait for the computer's.
func (f *plainFrame) turn(ctx context.Context) error {
	if f.announce(ctx); f.broken != nil {
		return errLeft
	}
	waiting, stop := context.WithCancel(ctx)
	defer stop()
	typed := make(chan *string, 1)
	wanted := f.lines
	if !f.myTurn() && !f.now.Paused {
		wanted = nil
	}
	ended := false
	go func() {
		defer close(typed)
		select {
		case line, open := <-wanted:
			ended = !open
			typed <- &line
			stop()
		case <-waiting.Done():
		}
	}()
	update, err := f.watcher.Next(waiting)
	stop()
	line := <-typed
	if err == nil {
		f.hear(update, false)
	}
	switch {
	case line == nil || f.now.Outcome != nil:
		return err
	case ended:
		return errLeft
	}
	return f.obey(ctx, *line)
}

// catchUp listens until it has heard of an action's result.
func (f *plainFrame) catchUp(ctx context.Context, after table.Snapshot) error {
	for behind(f.now, after) {
		update, err := f.watcher.Next(ctx)
		if err != nil {
			return err
		}
		f.hear(update, false)
	}
	return nil
}

// behind reports whether a snapshot is from before an action's result.
func behind(now, after table.Snapshot) bool {
	return now.Rev < after.Rev || now.Rev == after.Rev && now.Paused != after.Paused
}
