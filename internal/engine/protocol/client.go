package protocol

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"parlor/internal/game"
	"parlor/internal/textfile"
)

const (
	// greetingTime is how long an engine has to show that it speaks a dialect.
	greetingTime = 5 * time.Second
	// loadingTime is how long it then has to get ready.
	loadingTime = 30 * time.Second
	// quittingTime is how long it has to obey "quit" before it is killed.
	quittingTime = 500 * time.Millisecond
)

// Program is an outside engine, not yet running.
type Program struct {
	// Command is its path and arguments.
	Command []string
	// Dialects are tried in turn.
	Dialects []Dialect
	Options  []Option
}

// Option is a setting of an engine's.
type Option struct{ Name, Value string }

// Client runs one outside engine. It takes one call at a time, and after an
// error it can only be closed.
type Client struct {
	// Dialect is the one that the engine answered.
	Dialect Dialect

	kill  context.CancelFunc
	input io.WriteCloser
	// said is closed when the engine has ended, and exit then says how.
	said chan []string
	exit error
}

// Start runs the program, and returns when it is ready to play.
func Start(ctx context.Context, program Program) (*Client, error) {
	var names []string
	var cause error
	for _, dialect := range program.Dialects {
		// Some engines settle on the first word that they read, so each dialect
		// gets a fresh process.
		c, err := launch(program.Command, dialect)
		if err != nil {
			return nil, err
		}
		if cause = c.greet(ctx, program.Options); cause == nil {
			return c, nil
		}
		c.Close()
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		names = append(names, strings.ToUpper(dialect.Name))
	}
	return nil, fmt.Errorf("%s does not speak %s: %w", textfile.Quote(program.Command[0]), strings.Join(names, " or "), cause)
}

func launch(command []string, dialect Dialect) (*Client, error) {
	alive, kill := context.WithCancel(context.Background())
	process := exec.CommandContext(alive, command[0], command[1:]...)
	output, sink := io.Pipe()
	// WaitDelay keeps a wrapper script's orphans from holding the output open.
	process.Stdout, process.WaitDelay = sink, quittingTime
	input, err := process.StdinPipe()
	if err == nil {
		err = process.Start()
	}
	if err != nil {
		kill()
		if cause := errors.Unwrap(err); cause != nil {
			err = cause
		}
		return nil, fmt.Errorf("cannot run %s: %w", textfile.Printable(command[0]), err)
	}
	c := &Client{Dialect: dialect, kill: kill, input: input, said: make(chan []string)}
	go func() {
		c.exit = process.Wait()
		sink.Close()
	}()
	go c.listen(output)
	return c, nil
}

// listen passes on the engine's lines, except those that are too long.
func (c *Client) listen(output io.Reader) {
	defer close(c.said)
	for reader := bufio.NewReader(output); ; {
		words, err := readWords(reader)
		if err != nil && !errors.Is(err, errLongLine) {
			return
		}
		if len(words) > 0 {
			c.said <- words
		}
	}
}

func (c *Client) greet(ctx context.Context, options []Option) error {
	greeting, cancel := within(ctx, greetingTime)
	defer cancel()
	if _, err := c.ask(greeting, []string{c.Dialect.Name}, nil, c.Dialect.Name+"ok"); err != nil {
		return err
	}
	// Some engines take options only before their first "isready".
	var commands []string
	for _, option := range options {
		commands = append(commands, fmt.Sprintf("setoption name %s value %s", option.Name, option.Value))
	}
	loading, cancel := within(ctx, loadingTime)
	defer cancel()
	_, err := c.ask(loading, append(commands, "isready"), nil, "readyok")
	return err
}

func within(ctx context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	return context.WithTimeoutCause(ctx, limit, fmt.Errorf("it gave no answer in %v", limit))
}

// ask sends commands, and returns the first line that begins with the
// answer. The lines before it go to overhear, if that is not nil.
func (c *Client) ask(ctx context.Context, commands []string, overhear func([]string), answer string) ([]string, error) {
	// Only its death frees a write to an engine that has stopped reading.
	defer context.AfterFunc(ctx, c.kill)()
	for _, command := range commands {
		// A write fails if the engine has ended, which the reading below reports.
		fmt.Fprintln(c.input, command)
	}
	for {
		select {
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		case words, alive := <-c.said:
			switch {
			case ctx.Err() != nil:
				return nil, context.Cause(ctx)
			case !alive && c.exit != nil:
				return nil, fmt.Errorf("it ended with %w", c.exit)
			case !alive:
				return nil, errors.New("it ended without an answer")
			case words[0] == answer:
				return words, nil
			case overhear != nil:
				overhear(words)
			}
		}
	}
}

// NewGame tells the engine to forget the last game, and waits until it has.
func (c *Client) NewGame(ctx context.Context) error {
	_, err := c.ask(ctx, []string{c.Dialect.Name + "newgame", "isready"}, nil, "readyok")
	return err
}

// Choose asks for a move after those played from a position. The move is the
// engine's own word, unchecked. If ctx ends first the engine is killed.
func (c *Client) Choose(ctx context.Context, position string, moves []string, limits game.Limits) (game.Choice, error) {
	setup := "position fen " + position
	if len(moves) > 0 {
		setup += " moves " + strings.Join(moves, " ")
	}
	var choice game.Choice
	overhear := func(words []string) { readInfo(words, &choice) }
	words, err := c.ask(ctx, []string{setup, c.Dialect.goCommand(limits)}, overhear, "bestmove")
	choice.Move = wordAt(words, 1)
	return choice, err
}

// readInfo notes what an info line says of the best move.
func readInfo(words []string, choice *game.Choice) {
	if words[0] != "info" || wordAt(words, 1) == "string" {
		return
	}
	number := func(name string) (int64, bool) {
		at := slices.Index(words, name)
		n, err := strconv.ParseInt(wordAt(words, at+1), 10, 64)
		return n, at > 0 && err == nil
	}
	if nodes, ok := number("nodes"); ok {
		choice.Nodes = nodes
	}
	depth, _ := number("depth")
	rank, _ := number("multipv")
	score, scored := number("cp")
	moves, mates := number("mate")
	if depth > 0 && rank <= 1 && (scored || mates) {
		// The winner makes the last move.
		choice.Depth, choice.Score, choice.WinIn = int(depth), int(score), int(2*moves-min(max(moves, 0), 1))
	}
}

// Close ends the engine, politely if it can, and waits until it has gone.
func (c *Client) Close() {
	defer c.kill()
	defer time.AfterFunc(quittingTime, c.kill).Stop()
	fmt.Fprintln(c.input, "quit")
	c.input.Close()
	for alive := true; alive; {
		_, alive = <-c.said
	}
}
