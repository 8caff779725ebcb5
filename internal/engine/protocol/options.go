package protocol

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"parlor/internal/textfile"
)

// The largest engine that can be asked for.
const (
	MaxHashMB  = 4096
	MaxThreads = 64
)

// noFile is how the protocols spell an empty text.
const noFile = "<empty>"

// settings are what setoption can change.
type settings struct {
	hashMB, threads, multiPV, overheadMS int
	ponder                               bool
}

// option is one setting as the other end sees it.
type option struct {
	// kind is its type, default and range, in the protocol's words.
	name, kind string
	set        func(value string) error
}

// newOptions gives the server its default settings, and lists them.
func (s *server) newOptions() []option {
	options := []option{
		spin("Hash", &s.hashMB, 32, 1, MaxHashMB),
		spin("Threads", &s.threads, 1, 1, MaxThreads),
		spin("MultiPV", &s.multiPV, 1, 1, 64),
		spin("MoveOverhead", &s.overheadMS, 0, 0, 5000),
		{"Ponder", "check default false", func(value string) error {
			on, err := strconv.ParseBool(value)
			if err != nil {
				return fmt.Errorf("the option Ponder must be true or false, not %s", textfile.Quote(value))
			}
			s.ponder = on
			return nil
		}},
	}
	if s.game.LoadEngine != nil {
		options = append(options, option{"EvalFile", "string default " + noFile, s.setEvalFile})
	}
	return options
}

func spin(name string, setting *int, usual, least, most int) option {
	*setting = usual
	return option{name, fmt.Sprintf("spin default %d min %d max %d", usual, least, most), func(value string) error {
		n, err := strconv.Atoi(value)
		if err != nil || n < least || n > most {
			return fmt.Errorf("%s must be %d to %d, not %s", name, least, most, textfile.Quote(value))
		}
		*setting = n
		return nil
	}}
}

func (s *server) setEvalFile(path string) error {
	newEngine := s.game.NewEngine
	if cmp.Or(path, noFile) != noFile {
		file, err := textfile.ReadFile(path)
		if err != nil {
			return err
		}
		if newEngine, err = s.game.LoadEngine(file); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	s.newEngine, s.engine = newEngine, nil
	return nil
}

func (s *server) setOption(args []string) error {
	at := slices.Index(args, "value")
	if at < 2 || args[0] != "name" {
		return errors.New("write setoption name NAME value VALUE")
	}
	name := strings.Join(args[1:at], " ")
	var names []string
	for _, option := range s.options {
		// Chess engines spell "Move Overhead" with a space.
		if strings.EqualFold(strings.Join(args[1:at], ""), option.name) {
			return option.set(strings.Join(args[at+1:], " "))
		}
		names = append(names, option.name)
	}
	return fmt.Errorf("there is no option %s: choose from %s", textfile.Quote(name), strings.Join(names, ", "))
}
