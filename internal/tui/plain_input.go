package tui

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"parlor/internal/textfile"
	"parlor/internal/tui/view"
)

// readLines sends each line, made printable, until the input ends. It keeps only
// the start of a line that is too long to be a move.
func readLines(ctx context.Context, in io.Reader) <-chan string {
	lines := make(chan string)
	go func() {
		defer close(lines)
		reader := bufio.NewReader(in)
		for {
			start, more, err := reader.ReadLine()
			if err != nil {
				return
			}
			line := textfile.Shorten(textfile.Printable(string(start)), longestAnswer)
			for more && err == nil {
				_, more, err = reader.ReadLine()
			}
			select {
			case lines <- line:
			case <-ctx.Done():
				return
			}
		}
	}()
	return lines
}

func (f *plainFrame) askGame(ctx context.Context, p Parlor) Request {
	for _, b := range p.boxes() {
		f.say("%s: %s", b.Info().Name, b.Blurb)
	}
	for {
		f.say("Which game? Type its name, continue or quit. Or start with one, as in: parlor play %s", p.Games().Names()[0])
		line, more := f.readLine(ctx)
		switch _, err := p.box(line); {
		case !more || commandFor(line) == quit:
			return Request{}
		case strings.EqualFold(line, "continue"):
			return Request{Continue: true}
		case err == nil:
			return Request{Game: line}
		default:
			f.say("%s", sentence(err))
		}
	}
}

func (f *plainFrame) readLine(ctx context.Context) (line string, more bool) {
	select {
	case line, more = <-f.lines:
	case <-ctx.Done():
	}
	return line, more
}

func (f *plainFrame) obey(ctx context.Context, line string) error {
	line = textfile.Shorten(line, longestLine)
	if held := f.curtained; held != nil && commandFor(line) != quit {
		f.curtained = nil
		f.tell(*held)
	}
	switch name := commandFor(line); name {
	case quit, menu:
		if name == menu && f.afar != nil {
			return errToClub
		}
		return errLeft
	case next:
		f.goToNext(ctx)
	case help:
		f.explain()
	case review:
		f.explainReview()
	case hint:
		f.advise(ctx)
	case mute:
		f.say("%s", f.toggleMute())
	case "", say:
		return f.enter(ctx, line)
	default:
		if name == restart && !f.asksFirst() && !f.watching() {
			return f.restart(ctx)
		}
		return f.do(ctx, name, f.actionFor(ctx, name))
	}
	return nil
}

// enter takes a line that is no command.
func (f *plainFrame) enter(ctx context.Context, line string) error {
	switch gesture := f.gestureFor(line); {
	case line == "" || line[0] == '#':
	case gesture != nil:
		return f.do(ctx, say, gesture)
	case f.watching():
		f.say("%s", sentence(errors.New(onlyWatching)))
	case f.withFriend() && !f.asked() && f.now.Outcome == nil:
		if f.ahead = line; f.remote.Attended {
			f.say("That will be played when it is your turn.")
		}
	default:
		read := f.read(line)
		if read.Move != "" {
			return f.do(ctx, "", f.move(line, read.Move))
		}
		f.say("%s", read.Say)
	}
	return nil
}

// do acts at the table, for a command or a move, and tells what came of it.
func (f *plainFrame) do(ctx context.Context, command string, act action) error {
	after, err := f.perform(ctx, act)
	switch {
	case err != nil:
		f.say("%s", sentence(err))
		return nil
	case command == undo && !f.withFriend():
		f.say("Taken back.")
	case command == pause && after.Paused:
		f.say("Paused. Type resume to go on.")
	case command == pause:
		f.say("Resumed.")
	}
	return f.catchUp(ctx, after)
}

func (f *plainFrame) restart(ctx context.Context) error {
	next, err := f.again(ctx)
	if err == nil {
		f.begin(next)
	}
	return err
}

func (f *plainFrame) goToNext(ctx context.Context) {
	if f.afar == nil {
		f.say("%s", sentence(fmt.Errorf(needsFriend, next)))
	} else if s, err := f.remote.next(ctx, f.now.ID); err != nil {
		f.say("%s", sentence(err))
	} else {
		f.leave()
		f.begin(s)
	}
}

func (f *plainFrame) advise(ctx context.Context) {
	given, err := f.hint()(ctx)
	if err != nil {
		f.say("%s", sentence(err))
		return
	}
	if f.say("%s", given.words); given.move != "" {
		f.say("To play it, type %s", given.move)
	}
}

func (f *plainFrame) explainReview() {
	if f.afar != nil {
		f.say("%s Then open it without --plain, or in a browser: %s", notOverYet, f.afar.Link())
	} else {
		f.say("%s Then run: parlor review %s", notOverYet, f.now.ID)
	}
}

// read makes a move of a line, or else says what more is needed.
func (f *plainFrame) read(line string) view.Action {
	if f.question != nil {
		if action := f.question.Answer(line); action != (view.Action{}) {
			return action
		}
	}
	if f.Question != nil {
		if f.question = f.Question(f.now.View, line); f.question != nil {
			return view.Action{Say: f.question.Text}
		}
	}
	return view.Action{Move: cmp.Or(f.Spell(f.now.View, line), line)}
}

func (f *plainFrame) explain() {
	f.say("%s\nTyping a move\n%s\nOther words", strings.ReplaceAll(f.Manual, "# ", ""), f.Typing)
	for _, c := range commandsAt(f.sitting) {
		if c.words[0] != menu && c.words[0] != review {
			f.say("%s: %s", c.words[0], c.does)
		}
	}
	if f.afar != nil {
		f.say("club: leave the game for the club")
	}
}
