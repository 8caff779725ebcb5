package tui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"
	"unicode"

	"parlor/internal/app/table"
	"parlor/internal/client"
	"parlor/internal/game"
	"parlor/internal/textfile"
	"parlor/internal/tui/view"
)

// These end a plain game with no fault: to quit, or to go to a server's club.
var (
	errLeft   = errors.New("left")
	errToClub = errors.New("left for the club")
)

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
		s, err := p.pose(ctx, b, request.Goal, request.Stop)
		if err != nil {
			return err
		}
		return f.solve(ctx, s)
	}
	s, err := p.enter(ctx, request)
	if err != nil {
		return err
	}
	return f.outcome(f.playOn(ctx, s))
}

// playOn plays a game, and any that it leads to, until one ends or is left.
func (f *plainFrame) playOn(ctx context.Context, s *sitting) (err error) {
	defer func() { f.leave() }()
	for f.begin(s); err == nil && (f.now.Outcome == nil || f.lingers()); {
		err = f.turn(ctx)
	}
	if ctx.Err() != nil {
		err = errLeft
	}
	if errors.Is(err, errLeft) && f.now.Outcome == nil {
		f.say("%s", f.farewell())
	}
	return err
}

// outcome is what the command comes to, once play has stopped.
func (f *plainFrame) outcome(err error) error {
	if errors.Is(err, errLeft) {
		err = nil
	}
	return errors.Join(err, f.broken)
}

// lingers reports whether to stay at a finished game, where a rematch may be agreed.
func (f *plainFrame) lingers() bool { return f.withFriend() && f.remote.Attended }

type plainFrame struct {
	*sitting
	// remote is nil for games in this process.
	remote *Remote
	out    io.Writer
	lines  <-chan string
	// curtained is what the next player has yet to be shown, and announced the
	// revision whose turn has been called.
	curtained *table.Update
	announced int
	// waiting is set once the computer has been said to be thinking.
	waiting bool
	// question waits for its answer until the game moves on.
	question *view.Question
	// ahead is a move that was typed before its turn, and spent is set once a spectator's input has ended.
	ahead string
	spent bool
	// lost is set while the server cannot be reached, and agreed once a rematch has been.
	lost, agreed bool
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

func (f *plainFrame) begin(s *sitting) {
	f.sitting, f.announced, f.waiting, f.curtained, f.ahead, f.lost, f.agreed = s, -1, false, nil, "", false, false
	f.say("%s: %s against %s.", f.Info().Title, f.who(game.First), f.who(game.Second))
	for _, seat := range s.first.Snapshot.Seats {
		for _, partner := range seat.Team {
			line, _ := partnerLine(partner, f.now.Outcome != nil)
			f.say("%s.", line)
		}
	}
	if stop := f.earned.Stop; stop != nil {
		f.say("Stop %d, %s. %s", stop.Number, stop.Title, strings.Join(briefing(*stop), "\n"))
	}
	switch {
	case f.watching():
		f.say("%s", cmp.Or(f.afar.notice, "You are watching."))
	case f.withFriend():
		f.say("You play %s.", f.seatName(f.seats[0]))
		fallthrough
	default:
		f.say("Type one move a line, such as %s. Type help for more.", f.Example)
	}
	f.hear(s.first, true)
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
	news, offer := f.passingNews(update), f.offerNews()
	if f.now.Waiting != next.Waiting {
		f.announced, f.waiting = -1, false
	}
	f.agreed = f.agreed || f.agreesRematch(next)
	if f.now = next; changed {
		f.question = nil
	}
	f.say("%s", strings.Join(news, "\n"))
	switch {
	case hidden:
		f.curtained = &update
		f.say("Pass the keyboard to the %s. Type a move, or an empty line to see the board.", strings.ToLower(f.seatName(next.Seat)))
	case changed:
		f.curtained = nil
		f.tell(update)
	}
	if latest := f.offerNews(); (first || latest != offer) && f.offered() {
		f.say("%s Type accept or decline.", latest)
	} else if first || latest != offer {
		f.say("%s", latest)
	}
}

// listen hears the table once, or that the server is out of reach.
func (f *plainFrame) listen(ctx context.Context) error {
	update, err := f.visit.Next(ctx)
	lost := f.afar != nil && client.Passing(err)
	switch {
	case lost:
		f.say("%s.", lostNotice)
	case err != nil:
		return err
	case f.lost:
		f.say("Connected again.")
		fallthrough
	default:
		f.hear(update, false)
	}
	f.lost = lost
	return nil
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
		f.earned = f.reckon(context.Background())
		f.say("%s", strings.Join(gains(f.earned), "\n"))
		if f.say("%s", f.verdict(*now.Outcome, f.seatName)); f.lingers() {
			f.say("Type rematch, next, club or quit.")
		}
	}
}

func (f *plainFrame) printBoard(at game.View) {
	if !f.Rounds || at.Outcome != nil || at.Turn == f.now.Seat || f.watching() && at.Turn == game.First {
		f.say("%s", f.Print(at))
	}
}

func (f *plainFrame) announce(ctx context.Context) {
	if f.announced == f.now.Rev || f.curtained != nil || f.now.Outcome != nil {
		return
	}
	waited := f.waiting
	f.announced, f.waiting = f.now.Rev, !f.asked()
	waited = waited && (!f.watching() || f.Rounds)
	switch clocks := f.now.ClocksMS; {
	case f.waiting && (waited || ready(f.now)):
	case f.waiting && f.afar != nil && (f.now.Waiting || f.now.Seats[f.now.Turn].Kind != table.Computer):
		f.say("%s", f.waitingFor())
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

// turn waits for one thing to happen.
func (f *plainFrame) turn(ctx context.Context) error {
	if f.agreed {
		return f.restart(ctx)
	}
	if f.announce(ctx); f.broken != nil {
		return errLeft
	}
	if line := f.ahead; line != "" && (f.asked() || f.now.Outcome != nil) {
		f.ahead = ""
		return f.obey(ctx, line)
	}
	waiting, stop := context.WithCancel(ctx)
	defer stop()
	typed, wanted, ended := make(chan *string, 1), f.wanted(), false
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
	err := f.listen(waiting)
	stop()
	switch line := <-typed; {
	case line == nil:
		return err
	case f.now.Outcome != nil && !f.lingers():
		return nil
	case ended && f.watching():
		f.spent = true
		return nil
	case ended:
		return errLeft
	default:
		return f.obey(ctx, *line)
	}
}

// asked reports whether the table waits for this keyboard.
func (f *plainFrame) asked() bool { return f.myTurn() && !ready(f.now) }

// wanted is the input, if it is to be read now. A script's lines wait for the
// computer, but a person elsewhere may be long, and make offers meanwhile.
func (f *plainFrame) wanted() <-chan string {
	if f.asked() || f.now.Paused && !f.spent || (f.withFriend() || f.watching()) && f.ahead == "" && !f.spent {
		return f.lines
	}
	return nil
}

// perform does an action. On a server that may take long, so it listens meanwhile.
func (f *plainFrame) perform(ctx context.Context, act action) (table.Snapshot, error) {
	if f.afar == nil {
		return act()
	}
	var after table.Snapshot
	waiting, stop := context.WithCancel(ctx)
	answered := make(chan error, 1)
	go func() {
		defer stop()
		var err error
		after, err = act()
		answered <- err
	}()
	for listening := true; listening; {
		listening = f.listen(waiting) == nil
	}
	select {
	case err := <-answered:
		return after, err
	case <-ctx.Done():
		return table.Snapshot{}, errors.New(strings.TrimSuffix(unsentNotice, "."))
	}
}

// catchUp listens until it has heard of an action's result.
func (f *plainFrame) catchUp(ctx context.Context, after table.Snapshot) (err error) {
	for err == nil && behind(f.now, after) {
		err = f.listen(ctx)
	}
	return err
}

// behind reports whether a snapshot is from before an action's result.
func behind(now, after table.Snapshot) bool {
	return now.Rev < after.Rev || now.Rev == after.Rev && (now.Paused != after.Paused || ready(after) && !ready(now))
}
