package protocol

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"
	"sync"

	"parlor/internal/game"
	"parlor/internal/textfile"
)

// server is the engine's end of one conversation.
type server struct {
	game  game.Game
	state game.State

	settings
	options   []option
	newEngine func(game.EngineOptions) game.Engine
	// engine is made when it is first needed, and again only if its size or its
	// model changes: a new hash table is slow until all its pages have been touched.
	engine game.Engine
	made   game.EngineOptions
	// forget is set if a game has begun since the engine last searched.
	forget bool
	// search is the last one begun, or nil.
	search *search

	writing sync.Mutex
	out     io.Writer
}

// Serve answers commands with the game's engine until "quit" or the end of the
// input, where it first finishes a search that has a limit. A bad line is
// reported as "info string error: …" and changes nothing.
func Serve(ctx context.Context, g game.Game, in io.Reader, out io.Writer) error {
	if g.NewEngine == nil {
		return fmt.Errorf("%s has no engine", g.Info().Title)
	}
	start, err := g.Start(game.Setup{Tournament: true})
	if err != nil {
		return err
	}
	s := &server{game: g, state: start, out: out, newEngine: g.NewEngine}
	s.options = s.newOptions()
	defer s.stop()
	for reader := bufio.NewReader(in); ; {
		words, err := readWords(reader)
		switch {
		case errors.Is(err, io.EOF):
			s.finish()
			return nil
		case errors.Is(err, errLongLine):
		case err != nil:
			return err
		case len(words) == 0:
		case words[0] == "quit":
			return nil
		default:
			err = s.obey(ctx, words[0], words[1:])
		}
		if err != nil {
			s.say("info string error: %s", textfile.Printable(err.Error()))
		}
	}
}

func (s *server) say(format string, args ...any) {
	s.writing.Lock()
	defer s.writing.Unlock()
	fmt.Fprintf(s.out, format+"\n", args...)
}

func (s *server) obey(ctx context.Context, command string, args []string) error {
	switch command {
	case "isready":
		s.prepare()
		s.say("readyok")
	case "setoption":
		return s.setOption(args)
	case "position":
		return s.setPosition(args)
	case "go":
		return s.think(ctx, args)
	case "ponderhit":
		return s.ponderHit(ctx)
	case "stop":
		s.stop()
	case "query":
		return s.answer(strings.Join(args, " "))
	default:
		return s.obeyDialect(command)
	}
	return nil
}

func (s *server) obeyDialect(command string) error {
	var greetings []string
	for _, d := range Dialects(s.game.Info()) {
		switch command {
		case d.Name:
			s.say("id name Parlor %s\nid author the Parlor authors", s.game.Info().Title)
			for _, option := range s.options {
				s.say("option name %s type %s", option.name, option.kind)
			}
			s.say("%sok", d.Name)
			return nil
		case d.Name + "newgame":
			s.forget = true
			s.prepare()
			return s.setPosition([]string{"startpos"})
		}
		greetings = append(greetings, d.Name)
	}
	return fmt.Errorf("there is no command %s: try %s, isready, setoption, position, go, ponderhit, stop, query or quit",
		textfile.Quote(command), strings.Join(greetings, ", "))
}

// prepare gets the engine ready for the next search, unless one is running.
func (s *server) prepare() {
	if s.search.running() {
		return
	}
	if wanted := (game.EngineOptions{HashMB: s.hashMB, Threads: s.threads, Resident: true}); s.engine == nil || wanted != s.made {
		s.engine = nil
		debug.FreeOSMemory() // so that two hash tables are never held at once
		s.engine, s.made = s.newEngine(wanted), wanted
	} else if s.forget {
		s.engine.Forget()
	}
	s.forget = false
}

func (s *server) setPosition(args []string) error {
	var moves []string
	if at := slices.Index(args, "moves"); at >= 0 {
		args, moves = args[:at], args[at+1:]
	}
	setup := game.Setup{Tournament: true}
	switch {
	case len(args) == 1 && args[0] == "startpos":
	case len(args) > 1 && args[0] == "fen":
		setup.Position = strings.Join(args[1:], " ")
	default:
		return errors.New("write position startpos, or position fen POSITION, and then any moves after the word moves")
	}
	state, err := s.game.Start(setup)
	if err != nil {
		return err
	}
	for i, move := range moves {
		if state, _, err = state.Play(move); err != nil {
			return fmt.Errorf("move %d, %s: %w", i+1, textfile.Quote(move), err)
		}
	}
	s.state = state
	return nil
}

func (s *server) answer(question string) error {
	outcome := s.state.Outcome()
	switch {
	case question == "p1turn":
		s.say("response %t", s.state.Turn() == game.First)
	case question == "gameover":
		s.say("response %t", outcome != nil)
	case question != "result":
		return fmt.Errorf("there is no query %s: choose from p1turn, gameover, result", textfile.Quote(question))
	case outcome == nil:
		s.say("response none")
	case outcome.Winner == nil:
		s.say("response draw")
	default:
		s.say("response p%dwin", *outcome.Winner+1)
	}
	return nil
}
