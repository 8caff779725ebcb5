package arena

import (
	"context"
	"fmt"
	"regexp"
	"strings"

	"parlor/internal/engine/protocol"
	"parlor/internal/game"
)

// commandWord is a word of a command line, which quotes may hold together.
var commandWord = regexp.MustCompile(`"([^"]*)"|'([^']*)'|(\S+)`)

func newProgram(info game.Info, command string, options []string) (protocol.Program, error) {
	program := protocol.Program{Dialects: protocol.Dialects(info)}
	if info.Secrets {
		return program, fmt.Errorf("an outside engine cannot play %s: the protocols have no secrets", info.Title)
	}
	for _, word := range commandWord.FindAllStringSubmatch(command, -1) {
		program.Command = append(program.Command, word[1]+word[2]+word[3])
	}
	if len(program.Command) == 0 {
		return program, fmt.Errorf("name a program, as in %s./engine", EnginePrefix)
	}
	for _, option := range options {
		name, value, ok := strings.Cut(option, "=")
		if !ok || name == "" || strings.ContainsAny(option, "\r\n") {
			return program, fmt.Errorf("write an option as Name=value, not %.60q", option)
		}
		program.Options = append(program.Options, protocol.Option{Name: name, Value: value})
	}
	return program, nil
}

// engine is an outside program, started again after any fault.
type engine struct {
	program protocol.Program
	// client is nil after a fault.
	client *protocol.Client
}

func (e *engine) start(ctx context.Context) (err error) {
	if e.client, err = protocol.Start(ctx, e.program); err == nil {
		e.program.Dialects = []protocol.Dialect{e.client.Dialect}
	}
	return err
}

func (e *engine) NewGame(ctx context.Context, _ uint64) error {
	// An engine that died after its last move of a game has forfeited nothing.
	if e.client != nil && e.client.NewGame(ctx) == nil {
		return nil
	}
	e.Close()
	if err := e.start(ctx); err != nil {
		return err
	}
	return e.client.NewGame(ctx)
}

func (e *engine) Choose(ctx context.Context, q Question) (game.Choice, error) {
	choice, err := e.client.Choose(ctx, q.Position, q.Moves, q.Limits)
	if err != nil {
		e.Close()
	}
	return choice, err
}

func (e *engine) Close() {
	if e.client != nil {
		e.client.Close()
		e.client = nil
	}
}
