package tui

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"parlor/internal/app"
	"parlor/internal/app/progress"
	"parlor/internal/textfile"
	"parlor/internal/tui/canvas"
)

// smallest is the least window in which a game can be played.
var smallest = image.Pt(40, 13)

// FullScreen plays on the whole terminal until the player leaves or ctx ends,
// and always gives the terminal back as it was.
func (p Parlor) FullScreen(ctx context.Context, request Request, in io.Reader, out io.Writer) error {
	a := &model{ctx: ctx, parlor: p}
	if err := a.begin(request); err != nil {
		return err
	}
	return a.run(in, out)
}

func (a *model) run(in io.Reader, out io.Writer) error {
	a.look = lookFrom(os.Getenv)
	options := []tea.ProgramOption{tea.WithInput(in), tea.WithOutput(out), tea.WithoutSignalHandler()}
	if os.Getenv("NO_COLOR") != "" {
		options = append(options, tea.WithColorProfile(colorprofile.ASCII))
	}
	program := tea.NewProgram(a, options...)
	defer context.AfterFunc(a.ctx, program.Quit)()
	_, err := program.Run()
	if a.ctx.Err() != nil {
		err = nil // After a hang-up there is no terminal to restore.
	}
	if a.sitting != nil {
		a.sitting.leave()
		if outcome := a.sitting.now.Outcome; outcome != nil {
			fmt.Fprintln(out, a.play.verdict(*outcome, a.play.called))
		} else if a.failure == nil {
			if a.play.sending() {
				fmt.Fprintln(out, unsentNotice)
			}
			fmt.Fprintln(out, a.sitting.farewell())
		}
	}
	return errors.Join(err, a.failure)
}

// begin opens the first page.
func (a *model) begin(request Request) error {
	switch b, _ := a.parlor.box(request.Game); {
	case request.Game == "" && !request.Continue:
		a.page = newMenu(a)
	case b.isPuzzle(request.Goal):
		s, err := a.parlor.pose(a.ctx, b, request.Goal, request.Stop)
		if err != nil {
			return err
		}
		a.page = newPuzzle(a, s)
	case request.Goal == Quest && request.Stop == 0 && progress.HasQuest(b.Box):
		a.page = newTrail(a, b, Quest)
	default:
		if b.Rules != nil && request.Setup.Layout.Data == "" && request.Setup.Position == "" {
			request.Setup.Layout = b.Featured()
		}
		s, err := a.parlor.enter(a.ctx, request)
		if err != nil {
			return err
		}
		a.page = newPlay(a, s)
	}
	return nil
}

// lookFrom is what the environment says of the terminal, before it is asked.
func lookFrom(env func(string) string) (look canvas.Look) {
	look.ASCII = runtime.GOOS != "windows"
	for _, name := range []string{"LC_ALL", "LC_CTYPE", "LANG"} {
		if locale := strings.ToLower(env(name)); locale != "" {
			look.ASCII = !strings.Contains(strings.ReplaceAll(locale, "-", ""), "utf8")
			break
		}
	}
	colours := env("COLORFGBG")
	background, _ := strconv.Atoi(colours[strings.LastIndex(colours, ";")+1:])
	look.Light = background == 7 || background > 8
	return look
}

// page is what fills the screen: the menu, a set-up, a game or its rules.
type page interface {
	draw(c canvas.Canvas)
	// press takes a key's name, or the character that it types.
	press(key string) tea.Cmd
	// tap takes the meaning of a click, and hover that of the pointer's place.
	tap(meaning string) tea.Cmd
	hover(meaning string)
}

// model is the full-screen frame, as Bubble Tea runs it.
type model struct {
	ctx context.Context
	// The games are parlor's, unless remote is set.
	parlor Parlor
	remote *Remote
	// club is nil until the server's has been shown, and reads counts the readings of it.
	club  *clubPage
	reads int
	inbox app.Inbox
	look  canvas.Look
	size  image.Point
	page  page
	// play is the game in hand, even while its rules are on show.
	play    *play
	sitting *sitting
	// drawn is the latest picture, which knows what a click means.
	drawn canvas.Canvas
	// held is input that waits for the table to show the result of the last.
	held []tea.Msg
	// queued are commands that arose where none could be returned.
	queued  []tea.Cmd
	failure error
}

func (a *model) Init() tea.Cmd {
	if a.play != nil {
		a.later(a.play.follow())
	}
	if a.remote != nil {
		a.later(a.poll())
	}
	return a.dequeue(tea.RequestBackgroundColor)
}

func (a *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	cmds := []tea.Cmd{a.handle(msg)}
	for len(a.held) > 0 && !a.busy() {
		next := a.held[0]
		a.held = a.held[1:]
		cmds = append(cmds, a.handle(next))
	}
	if a.play != nil {
		cmds = append(cmds, a.play.schedule())
	}
	return a, a.dequeue(cmds...)
}

func (a *model) later(cmd tea.Cmd) { a.queued = append(a.queued, cmd) }

func (a *model) dequeue(more ...tea.Cmd) tea.Cmd {
	all := tea.Batch(append(a.queued, more...)...)
	a.queued = nil
	return all
}

// sequel is what the screen does once an errand is done.
type sequel func() tea.Cmd

// errand does work that may wait on a server, while the screen stays alive. Work
// in this process is done at once.
func (a *model) errand(work func() sequel) tea.Cmd {
	if a.remote == nil {
		return work()()
	}
	return func() tea.Msg { return work() }
}

// busy reports whether input must wait. With the connection lost it does not,
// so that the player can still leave.
func (a *model) busy() bool {
	return a.play != nil && !a.play.lost && (a.play.sending() || a.play.awaited != nil)
}

func (a *model) handle(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		a.size = image.Pt(msg.Width, msg.Height)
	case tea.BackgroundColorMsg:
		a.look.Light = !msg.IsDark()
	case tea.ColorProfileMsg:
		a.look.Depth = depthOf(msg.Profile)
	case tea.KeyPressMsg, tea.PasteMsg, tea.MouseMsg:
		// Ctrl-C waits its turn behind a move that was typed first, but only once.
		if !a.busy() || interrupts(msg) && slices.ContainsFunc(a.held, interrupts) {
			return a.input(msg)
		}
		a.held = append(a.held, msg)
	case pollMsg:
		return a.poll()
	case sequel:
		return msg()
	default:
		if a.play != nil {
			return a.play.handle(msg)
		}
	}
	return nil
}

func interrupts(msg tea.Msg) bool {
	key, ok := msg.(tea.KeyPressMsg)
	return ok && key.String() == "ctrl+c"
}

func depthOf(profile colorprofile.Profile) canvas.Depth {
	switch profile {
	case colorprofile.TrueColor, colorprofile.ANSI256:
		return canvas.Many
	case colorprofile.ANSI:
		return canvas.Sixteen
	}
	return canvas.None
}

func (a *model) input(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		switch name := msg.String(); {
		case interrupts(msg):
			return tea.Quit
		case name == "ctrl+z":
			return tea.Suspend
		case name == "ctrl+l":
			return tea.ClearScreen
		case name == "ctrl+j":
			return a.page.press("enter")
		case msg.Text != "":
			return a.page.press(msg.Text)
		default:
			return a.page.press(name)
		}
	case tea.PasteMsg:
		switch page := a.page.(type) {
		case *play:
			page.edit(page.line + textfile.Printable(msg.Content))
		case *askPage:
			page.paste(textfile.Printable(msg.Content))
		}
	case tea.MouseClickMsg:
		if meaning := a.drawn.Tapped(msg.X, msg.Y); meaning != "" && msg.Button == tea.MouseLeft {
			return a.page.tap(meaning)
		} else if msg.Button == tea.MouseRight {
			return a.page.press("tab")
		}
	case tea.MouseMotionMsg:
		a.page.hover(a.drawn.Tapped(msg.X, msg.Y))
	case tea.MouseWheelMsg:
		return a.page.press(map[tea.MouseButton]string{
			tea.MouseWheelUp: "up", tea.MouseWheelDown: "down", tea.MouseWheelLeft: "left", tea.MouseWheelRight: "right",
		}[msg.Button])
	}
	return nil
}

// steps are the keys that move a cursor.
var steps = map[string]image.Point{
	"left": {-1, 0}, "down": {0, 1}, "up": {0, -1}, "right": {1, 0},
	"h": {-1, 0}, "j": {0, 1}, "k": {0, -1}, "l": {1, 0},
}

// sitAt shows a game, unless it could not be had.
func (a *model) sitAt(s *sitting, err error) (tea.Cmd, string) {
	if err != nil {
		return nil, sentence(err)
	}
	a.page = newPlay(a, s)
	return a.play.follow(), ""
}

// showMenu leaves any game. From a stop it goes to the quest, and on a server to the club.
func (a *model) showMenu() {
	left := a.sitting
	if a.play != nil {
		a.play.stop()
		left.leave()
	}
	a.play, a.sitting = nil, nil
	switch {
	case a.remote != nil:
		a.later(a.showClub(canvas.Span{}))
	case left != nil && left.earned.Stop != nil:
		b, _ := a.parlor.box(left.now.Game) // It has just been played.
		a.page = newTrail(a, b, Quest)
	default:
		a.page = newMenu(a)
	}
}

func (a *model) View() tea.View {
	a.drawn = canvas.New(a.look, a.size.X, a.size.Y)
	if a.size.X < smallest.X || a.size.Y < smallest.Y {
		a.drawn.Paragraph(0, fmt.Sprintf("Parlor needs a window of %d by %d, or --plain. Ctrl-C saves and quits.", smallest.X, smallest.Y), canvas.Plain)
	} else {
		a.page.draw(a.drawn)
	}
	v := tea.NewView(a.drawn.Render())
	v.AltScreen, v.MouseMode, v.WindowTitle = true, tea.MouseModeAllMotion, a.title()
	return v
}
