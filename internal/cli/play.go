package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"golang.org/x/term"

	"parlor/internal/app"
	"parlor/internal/app/table"
	"parlor/internal/client"
	"parlor/internal/engine/arena"
	"parlor/internal/game"
	"parlor/internal/tui"
)

// playing is the flags of `parlor play`.
type playing struct {
	game               game.Game
	request            tui.Request
	minutes, increment float64
	plain              bool
	server, name       string
	profile            string
	seed               func() uint64
	start              func(name string) (game.Game, game.Setup, game.State, error)
}

func (a *program) playCommand() *cobra.Command {
	cmd := takeGames(&cobra.Command{
		Use:   "play [GAME | LINK]",
		Short: "Play in the terminal",
		Long: `Play in the terminal, with the arrows, the mouse or by typing moves. With no game
it opens a menu. Every move is saved, so you can quit and go on later, here or in
the browser. With --plain, or with no terminal, it reads one move a line and
prints the board after each.

A LINK to a game on a server takes the seat that it offers, or your own, or else
watches. --server joins that server's club.`,
		Example: `  parlor play
  parlor play boop --vs level:5
  parlor play ataxx --vs human --minutes 5 --increment 2
  parlor play jaws --crew trio --side shark
  parlor play boop --quest
  parlor play ataxx --today
  parlor play --continue
  parlor play 'https://games.example.com/g/k3v7qzm2a5xe#invite=…'
  parlor play --server https://games.example.com
  echo c3 | parlor play boop`,
	}, a.games, 0)
	p := &playing{seed: seedFlag(cmd), start: a.startFlags(cmd)}
	flags := cmd.Flags()
	flags.StringVar(&p.request.Versus, "vs", "", "the other `player`: level:1 to level:8, rating:400 to rating:4000, human for two at one keyboard, a shark or crew by name, or cmd:PROGRAM")
	flags.StringVar(&p.request.Side, "side", "", "play this `side`: first, second, or its name, such as shark")
	flags.Float64Var(&p.minutes, "minutes", 0, "give each side this many `minutes`")
	flags.Float64Var(&p.increment, "increment", 0, "add this many `seconds` to the clock each turn")
	flags.BoolVar(&p.request.Continue, "continue", false, "go on with your latest unfinished game")
	flags.Bool(string(tui.Fair), false, "play a fair match: an opponent of your own rating")
	flags.Bool(string(tui.Today), false, "play today's puzzle or hunt")
	flags.Bool(string(tui.Quest), false, "play the next stop of the game's quest")
	flags.IntVar(&p.request.Stop, "stop", 0, "play the quest's stop with this `number`")
	flags.IntVar(&p.request.Stop, string(tui.Puzzle), 0, "solve the puzzle with this `number`, or with 0 the next unsolved")
	flags.BoolVar(&p.plain, "plain", false, "read a move a line and print plain text, for pipes and screen readers")
	flags.StringVar(&p.server, "server", "", "join the club at this `address`")
	flags.StringVar(&p.name, "name", "", "go by this `name` on a server")
	flags.StringVar(&p.profile, "profile", "", "play as the household's profile with this `name`")
	cmd.MarkFlagsMutuallyExclusive("profile", "server")
	complete(cmd, "vs", a.games, func(g game.Game) []string { return append(opponentNames(g), table.Human) })
	complete(cmd, "side", a.games, func(g game.Game) []string {
		seats := g.Info().Seats
		return []string{strings.ToLower(seats[0]), strings.ToLower(seats[1]), "first", "second"}
	})
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if cmd.Flags().Changed("server") || len(args) > 0 && client.IsLink(args[0]) {
			return a.playRemotely(cmd, p, args)
		}
		if err := p.read(cmd, args); err != nil {
			return err
		}
		return a.play(cmd, p)
	}
	return cmd
}

// read checks the flags against each other, and completes the request.
func (p *playing) read(cmd *cobra.Command, args []string) (err error) {
	arranging := ""
	cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		if flag.Changed && flag.Name != "plain" && flag.Name != "seed" && flag.Name != "continue" && flag.Name != "profile" {
			arranging = flag.Name
		}
	})
	switch most := table.MaxAllowance.Minutes(); {
	case p.name != "":
		return errors.New("--name is for a server: give a link or --server")
	case arranging != "" && p.request.Continue:
		return fmt.Errorf("--continue keeps a game's set-up, so it takes no --%s", arranging)
	case arranging != "" && len(args) == 0:
		return fmt.Errorf("--%s needs a game: choose from %s", arranging, strings.Join(cmd.ValidArgs, ", "))
	case !(p.minutes >= 0 && p.minutes <= most):
		return fmt.Errorf("--minutes must be from 0, for no clock, to %g, not %g", most, p.minutes)
	case p.increment != 0 && p.minutes == 0:
		return errors.New("--increment needs --minutes")
	case len(args) == 0:
		return nil
	}
	if p.minutes > 0 {
		p.request.Clock = &table.Control{Seconds: p.minutes * 60, Increment: p.increment}
	}
	p.request.Game = args[0]
	p.game, p.request.Setup, _, err = p.start(args[0])
	p.request.Setup.Tournament = false
	return cmp.Or(p.readGoal(cmd), err)
}

// readGoal refuses a flag that a goal would pass over.
func (p *playing) readGoal(cmd *cobra.Command) (err error) {
	chosen := ""
	for _, name := range []string{"stop", string(tui.Quest), string(tui.Puzzle), string(tui.Today), string(tui.Fair)} {
		if flag := cmd.Flags().Lookup(name); flag.Changed && flag.Value.String() != "false" {
			chosen, p.request.Goal = name, tui.Goal(name)
		}
	}
	if chosen == "stop" {
		p.request.Goal = tui.Quest
	}
	takes := map[tui.Goal][]string{tui.Fair: {"side", "seed"}, tui.Quest: {"stop", "seed"}}[p.request.Goal]
	cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		if chosen != "" && flag.Changed && flag.Name != chosen && flag.Name != "plain" && flag.Name != "profile" && !slices.Contains(takes, flag.Name) {
			err = fmt.Errorf("--%s sets the game up itself, so it takes no --%s", chosen, flag.Name)
		}
	})
	return err
}

func (a *program) play(cmd *cobra.Command, p *playing) (err error) {
	ctx, stop := untilInterrupted(cmd)
	defer stop()
	ctx, giveUp := context.WithCancelCause(ctx)
	defer giveUp(nil)

	parlor, options := tui.Parlor{}, app.Options{}
	if strings.HasPrefix(p.request.Versus, arena.EnginePrefix) {
		var guest *arena.Guest
		if guest, err = arena.Invite(ctx, p.game, p.request.Versus, giveUp); err != nil {
			return err
		}
		defer guest.Close()
		options.Games = slices.Clone(a.games)
		i, _ := a.games.Games().Index(p.request.Game) // It has been found once.
		options.Games[i].Opponents = append(slices.Clip(p.game.Opponents), guest.Opponent())
	}
	if cmd.Flags().Changed("seed") {
		parlor.Seed, options.Seeds = new(p.seed()), game.NewRand(p.seed()).Uint64
	}
	if options.Files, err = a.layoutFiles(cmd); err != nil {
		return err
	}

	in, out := cmd.InOrStdin(), cmd.OutOrStdout()
	frame := tui.Parlor.FullScreen
	if p.inPlainText(cmd) {
		frame = tui.Parlor.Plain
	}
	err = a.with(ctx, toWrite, options, func(core *app.App) error {
		parlor.App = core
		if p.profile != "" {
			if parlor.Profile, err = core.Profile(ctx, p.profile); err != nil {
				return err
			}
		}
		return frame(parlor, ctx, p.request, in, out)
	})
	if _, engineFailed := errors.AsType[*arena.Forfeit](context.Cause(ctx)); engineFailed {
		return context.Cause(ctx)
	}
	return err
}

func (p *playing) inPlainText(cmd *cobra.Command) bool {
	return p.plain || !isTerminal(cmd.InOrStdin()) || !isTerminal(cmd.OutOrStdout()) || os.Getenv("TERM") == "dumb"
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
