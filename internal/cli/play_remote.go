package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"parlor/internal/client"
	"parlor/internal/tui"
)

// serversFolder, within the data folder, holds the keys to servers.
const serversFolder = "servers"

// playRemotely plays on a server, and opens none of the games in the data folder.
func (a *program) playRemotely(cmd *cobra.Command, p *playing, args []string) error {
	link, err := p.readLink(cmd, args)
	if err != nil {
		return err
	}
	ctx, stop := untilInterrupted(cmd)
	defer stop()
	in, out := cmd.InOrStdin(), cmd.OutOrStdout()
	remote := tui.Remote{
		Client: client.New(link.Server, client.Options{Games: a.games, Folder: filepath.Join(a.data, serversFolder)}),
		Games:  a.games, Link: link, Name: p.name, Attended: isTerminal(in),
	}
	if p.inPlainText(cmd) {
		return remote.Plain(ctx, in, out)
	}
	return remote.FullScreen(ctx, in, out)
}

func (p *playing) readLink(cmd *cobra.Command, args []string) (_ client.Link, err error) {
	cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		if flag.Changed && !slices.Contains([]string{"server", "name", "plain", "seed"}, flag.Name) {
			err = fmt.Errorf("a game on a server is set up there, so a link or --server takes no --%s", flag.Name)
		}
	})
	switch {
	case err != nil:
		return client.Link{}, err
	case len(args) == 0:
		return client.ParseLink(p.server)
	case cmd.Flags().Changed("server"):
		return client.Link{}, errors.New("--server opens the club, so it takes no game or link")
	}
	return client.ParseLink(args[0])
}
