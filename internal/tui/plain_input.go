package tui

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"strings"

	"parlor/internal/app/table"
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
			line := textfile.Shorten(textfile.Printable(string(start)), longestLine)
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
	if held := f.curtained; held != nil && commandFor(line) != quit {
		f.curtained = nil
		f.tell(*held)
	}
	var after table.Snapshot
	var err error
	switch commandFor(line) {
	case quit, menu:
		return errLeft
	case help:
		f.explain()
		return nil
	case review:
		f.say("%s Then run: parlor review %s", notOverYet, f.now.ID)
		return nil
	case hint:
		var given advice
		if given, err = f.hint()(ctx); err == nil {
			f.say("%s", given.words)
			if given.move != "" {
				f.say("To play it, type %s", given.move)
			}
			return nil
		}
	case restart:
		next, err := f.again(ctx)
		if err != nil {
			return err
		}
		return f.begin(ctx, next)
	case undo:
		if after, err = f.undo(); err == nil {
			f.say("Taken back.")
		}
	case finish:
		after, err = f.finish(ctx)
	case resign:
		after, err = f.resign()
	case pause:
		if after, err = f.togglePause(); err == nil {
			f.say("%s", map[bool]string{true: "Paused. Type resume to go on.", false: "Resumed."}[after.Paused])
		}
	default:
		if line == "" || line[0] == '#' {
			return nil
		}
		action := f.read(line)
		if action.Move == "" {
			f.say("%s", action.Say)
			return nil
		}
		after, err = f.move(line, action.Move)
	}
	if err != nil {
		f.say("%s", sentence(err))
		return nil
	}
	return f.catchUp(ctx, after)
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
	for _, c := range commands {
		if c.words[0] != menu && c.words[0] != review {
			f.say("%s: %s", c.words[0], c.does)
		}
	}
}
