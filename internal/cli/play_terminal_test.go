//go:build unix

package cli

import (
	"io"
	"os"
	"os/exec"
	"reflect"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"github.com/google/go-cmp/cmp"
	"golang.org/x/term"
)

// patience is how long a screen may take to appear before a test gives up.
const patience = 30 * time.Second

// The keys that are not characters.
const (
	enterKey, ctrlC = "\r", "\x03"
	upKey, downKey  = "\x1b[A", "\x1b[B"
	rightKey        = "\x1b[C"
)

// terminal is the real program, running in an emulated terminal.
type terminal struct {
	t        *testing.T
	cmd      *exec.Cmd
	pty, tty *os.File
	// settings are the terminal's from before the program began.
	settings *term.State
	// changed is signalled when the screen may have, and exited when the program has.
	changed chan struct{}
	exited  chan error

	mu     sync.Mutex
	screen *vt.Emulator
	output strings.Builder
}

// openTerminal runs `parlor play` at 80 by 24. An argument like NAME=value is
// put in the environment.
func openTerminal(t *testing.T, data string, args ...string) *terminal {
	t.Helper()
	m := &terminal{
		t: t, cmd: exec.Command("parlor", "play", "--data", data), screen: vt.NewEmulator(80, 24),
		changed: make(chan struct{}, 1), exited: make(chan error, 1),
	}
	m.cmd.Dir, m.cmd.Env = data, []string{"TERM=xterm-256color", "COLORTERM=truecolor", "LANG=en_GB.UTF-8", "HOME=" + data}
	for _, arg := range args {
		if strings.Contains(arg, "=") {
			m.cmd.Env = append(m.cmd.Env, arg)
		} else {
			m.cmd.Args = append(m.cmd.Args, arg)
		}
	}
	var err error
	if m.pty, m.tty, err = pty.Open(); err != nil {
		t.Fatal(err)
	}
	m.must(pty.Setsize(m.pty, &pty.Winsize{Cols: 80, Rows: 24}))
	m.settings, err = term.GetState(int(m.tty.Fd()))
	m.must(err)
	m.cmd.Stdin, m.cmd.Stdout, m.cmd.Stderr, m.cmd.SysProcAttr = m.tty, m.tty, m.tty, &syscall.SysProcAttr{Setsid: true, Setctty: true}
	m.must(m.cmd.Start())
	go func() { m.exited <- m.cmd.Wait() }()
	go func() { _, _ = io.Copy(m, m.pty) }()
	go func() { _, _ = io.Copy(m.pty, m.screen) }() // The emulator's answers, and its mouse.
	t.Cleanup(func() {
		_ = m.cmd.Process.Kill()
		m.tty.Close()
		m.pty.Close()
		m.screen.InputPipe().(io.Closer).Close()
	})
	return m
}

func (m *terminal) must(err error) {
	m.t.Helper()
	if err != nil {
		m.t.Fatal(err)
	}
}

func (m *terminal) Write(output []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	select {
	case m.changed <- struct{}{}:
	default:
	}
	m.output.Write(output)
	return m.screen.Write(output)
}

func (m *terminal) text() string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.screen.String()
}

func (m *terminal) written() string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.output.String()
}

func (m *terminal) press(keys ...string) {
	m.t.Helper()
	_, err := m.pty.WriteString(strings.Join(keys, ""))
	m.must(err)
}

func (m *terminal) enter(line string) { m.press(line, enterKey) }

// await returns the screen once it matches all the patterns.
func (m *terminal) await(patterns ...string) string {
	m.t.Helper()
	for deadline := time.After(patience); ; {
		screen, missing := m.text(), ""
		for _, pattern := range patterns {
			if !regexp.MustCompile(pattern).MatchString(screen) {
				missing = pattern
			}
		}
		if missing == "" {
			return screen
		}
		select {
		case <-m.changed:
		case <-deadline:
			m.t.Fatalf("the screen never matched %q:\n%s", missing, screen)
		}
	}
}

// find is the column and line at which some text begins, once it is on show.
func (m *terminal) find(text string) (x, y int) {
	m.t.Helper()
	before, _, _ := strings.Cut(m.await(regexp.QuoteMeta(text)), text)
	return len([]rune(before[strings.LastIndex(before, "\n")+1:])), strings.Count(before, "\n")
}

func (m *terminal) click(x, y int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.screen.SendMouse(uv.MouseClickEvent{X: x, Y: y, Button: uv.MouseLeft})
	m.screen.SendMouse(uv.MouseReleaseEvent{X: x, Y: y, Button: uv.MouseLeft})
}

func (m *terminal) style(x, y int) uv.Style {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.screen.CellAt(x, y).Style
}

func (m *terminal) resize(columns, lines int) {
	m.mu.Lock()
	m.screen.Resize(columns, lines)
	m.mu.Unlock()
	m.must(pty.Setsize(m.pty, &pty.Winsize{Cols: uint16(columns), Rows: uint16(lines)}))
}

// awaitExit checks that the program says its last words, ends well, and leaves
// the terminal as it found it.
func (m *terminal) awaitExit(lastWords string) {
	m.t.Helper()
	select {
	case err := <-m.exited:
		m.must(err)
	case <-time.After(patience):
		m.t.Fatalf("the program did not end:\n%s", m.text())
	}
	m.await(`\A\s*` + lastWords)
	settings, err := term.GetState(int(m.pty.Fd()))
	m.must(err)
	if diff := cmp.Diff(m.settings, settings, cmp.Exporter(func(reflect.Type) bool { return true })); diff != "" {
		m.t.Errorf("the terminal's settings were not restored:\n%s", diff)
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	output := m.output.String()
	mouseOn := strings.LastIndex(output, "?1003h") > strings.LastIndex(output, "?1003l")
	if m.screen.IsAltScreen() || m.screen.CursorHidden() || mouseOn {
		m.t.Errorf("left behind: the other screen %v, no cursor %v, the mouse %v", m.screen.IsAltScreen(), m.screen.CursorHidden(), mouseOn)
	}
}
