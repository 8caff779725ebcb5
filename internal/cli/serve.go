package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/url"
	"os/signal"
	"runtime"
	"strings"
	"syscall"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"parlor/internal/app"
	"parlor/internal/app/table"
	"parlor/internal/game"
	"parlor/internal/metrics"
	"parlor/internal/push"
	"parlor/internal/server"
	"parlor/web"
)

const levelsFlag = "levels"

const minDensity, maxDensity = 0.5, 8.0

func (a *program) serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the games, and open your browser",
		Long: `Serve the games, print the address, and open your browser. Only this machine can
connect, unless you give --share, --public-url or an --addr on a network.
Ctrl-C stops it, and every game goes on where it stood next time.`,
		Example: `  parlor serve
  parlor serve --share
  parlor serve --levels levels.txt --addr 127.0.0.1:8080 --no-open
  parlor serve --public-url https://games.example.com --no-open`,
		Args:              noArguments,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	a.makeServe(cmd)
	return cmd
}

// serving is the flags of `parlor serve`, which plain `parlor` takes too.
type serving struct {
	addr, publicURL, logLevel string
	levels, limits            []string
	metrics                   bool
	noOpen, share, logJSON    bool
	density                   float64
	seed                      func() uint64
}

func (a *program) makeServe(cmd *cobra.Command) {
	s := &serving{seed: seedFlag(cmd)}
	flags := cmd.Flags()
	flags.StringVar(&s.addr, "addr", "", "listen on `HOST:PORT`; port 0 is any free one (default 127.0.0.1:"+server.DefaultPort+", if free)")
	flags.BoolVar(&s.noOpen, "no-open", false, "do not open the browser")
	flags.StringArrayVar(&s.levels, levelsFlag, nil, "offer the Ataxx levels in this `file` too")
	flags.Float64Var(&s.density, "density", 0, "have pages simulate this display `density`, such as 1.5")
	flags.BoolVar(&s.share, "share", false, "let friends on the local network connect")
	flags.StringVar(&s.publicURL, "public-url", "", "serve friends through a reverse proxy at this `URL`")
	flags.StringVar(&s.logLevel, "log", "", "log from this `level`: debug, info, warn or error (default warn, or info when shared)")
	flags.BoolVar(&s.logJSON, "log-json", false, "log JSON instead of text")
	flags.BoolVar(&s.metrics, "metrics", false, "answer Prometheus at /metrics")
	flags.StringSliceVar(&s.limits, "limit", nil, "set a limit as `NAME=N`, or lift it with 0: "+strings.Join(limitNames(), ", "))
	levels := cobra.FixedCompletions([]string{"debug", "info", "warn", "error"}, cobra.ShellCompDirectiveNoFileComp)
	_ = cmd.RegisterFlagCompletionFunc("log", levels) // The flag is new.
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return a.serve(cmd, s) }
}

func (a *program) serve(cmd *cobra.Command, s *serving) error {
	ctx, stop := untilInterrupted(cmd)
	defer stop()
	// A second Ctrl-C ends it at once. A closing window hangs up more than once,
	// and takes the log's pipe with it.
	context.AfterFunc(ctx, func() {
		signal.Ignore(syscall.SIGHUP, syscall.SIGPIPE)
		stop()
	})

	listener, err := server.Listen(s.addr, s.share)
	if err != nil {
		return err
	}
	defer listener.Close()
	options, err := s.options(cmd, listener.Addr())
	if err != nil {
		return err
	}
	core := app.Options{Policy: app.Private(), Log: options.Log}
	if options.ShareURL != nil {
		core.Policy = app.Shared()
	}
	if err := setLimits(&core.Policy, s.limits); err != nil {
		return err
	}
	if cmd.Flags().Changed("seed") {
		if core.Policy.NoSeeds {
			return errors.New("a shared server takes no --seed, since it would foretell chance")
		}
		core.Seeds = game.NewRand(s.seed()).Uint64
	}
	if core.Files, err = a.layoutFiles(cmd, s.levels...); err != nil {
		return err
	}
	core.Serving, core.Pusher = true, push.New(push.Internet(), options.ShareURL)
	return a.with(ctx, toWrite, core, func(parlor *app.App) error {
		// Go would leave a person's move queued behind searches that never yield.
		// Given threads to spare, the system runs whichever has just woken. With
		// many more, the garbage collector would crowd it out instead.
		runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + table.DefaultThinkers())
		if s.metrics {
			options.Metrics = metrics.New(parlor.Load)
		}
		door, err := server.New(parlor, options)
		if err != nil {
			return err
		}
		here, _ := server.Reach(listener.Addr())
		s.announce(cmd, here, options.ShareURL, here.String()+door.HomePath())
		options.Log.Info("serving", "address", listener.Addr().String(), "data", placeName(cmp.Or(a.database, a.data)), "version", options.Version)
		defer options.Log.Info("stopping")
		return door.Serve(ctx, listener)
	})
}

// options checks the flags against each other and against the address.
func (s *serving) options(cmd *cobra.Command, address net.Addr) (options server.Options, err error) {
	options = server.Options{Site: web.Dist(), Version: version(), Density: s.density, Proxied: s.publicURL != ""}
	here, network := server.Reach(address)
	options.ShareURL = network
	if s.share {
		options.ShareURL = cmp.Or(network, here)
	}
	if options.Proxied {
		if options.ShareURL, err = server.ParsePublicURL(s.publicURL); err != nil {
			return options, fmt.Errorf("--public-url: %w", err)
		}
	}
	level := slog.LevelWarn
	if options.ShareURL != nil {
		level = slog.LevelInfo
	}
	switch flags := cmd.Flags(); {
	case flags.Changed("density") && !(s.density >= minDensity && s.density <= maxDensity):
		return options, fmt.Errorf("--density must be from %g to %g, not %g", minDensity, maxDensity, s.density)
	case flags.Changed("log") && level.UnmarshalText([]byte(s.logLevel)) != nil:
		return options, fmt.Errorf("--log is debug, info, warn or error, not %q", s.logLevel)
	}
	logging := &slog.HandlerOptions{Level: level}
	options.Log = slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), logging))
	if s.logJSON {
		options.Log = slog.New(slog.NewJSONHandler(cmd.ErrOrStderr(), logging))
	}
	return options, nil
}

// announce puts the address alone on the first line, for scripts.
func (s *serving) announce(cmd *cobra.Command, here, share *url.URL, home string) {
	text := here.String() + "\nParlor is serving at that address. Ctrl-C stops it.\n"
	if share != nil {
		text += fmt.Sprintf("Friends can join at %s\nYour own games, for the first browser to open it: %s\n", share, home)
	}
	fmt.Fprint(cmd.OutOrStdout(), text)
	if share != nil && s.publicURL == "" && server.OnLoopback(share) {
		cmd.PrintErrln("parlor: only this machine can reach that address: join a network, and leave out --addr")
	}
	if s.noOpen {
		return
	}
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	go func() { // Some systems' openers return only when the browser closes.
		if browser.OpenURL(home) != nil {
			cmd.PrintErrln("No browser opened, so go to that address yourself.")
		}
	}()
}
