package cli

import (
	"fmt"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"parlor/internal/app"
	"parlor/internal/prose"
)

const expiryLayout = "2 January at 15:04"

func (a *program) clubCommand() *cobra.Command {
	door := func(use, short string, closed bool, done string) *cobra.Command {
		return a.hosting(&cobra.Command{Use: use, Short: short, Example: "  parlor club " + use, Args: noArguments},
			func(cmd *cobra.Command, _ []string, host app.Host) (string, error) {
				return done, host.CloseClub(cmd.Context(), closed)
			})
	}
	suspension := func(use, short string, suspended bool, done string) *cobra.Command {
		return a.aboutMember(&cobra.Command{Use: use + " NAME", Short: short, Example: "  parlor club " + use + " Ada"},
			func(cmd *cobra.Command, _ []string, host app.Host, who app.Person) (string, error) {
				_, err := host.Rule(cmd.Context(), who.ID, app.Ruling{Suspended: &suspended})
				return who.Name + done, err
			})
	}
	return parentCommand(&cobra.Command{
		Use:   "club",
		Short: "Look after the club's members, as its host",
		Long: `Look after the club's members, as its host. These work while the server runs, and
take effect at once. A NAME is a member's name, in any case, or their id.`,
		Example: `  parlor club list
  parlor club close
  parlor club invite --uses 30
  parlor club recover Ada`,
	},
		a.listMembersCommand(), a.inviteCommand(), a.withdrawCommand(), a.renameMemberCommand(), a.removeMemberCommand(), a.recoverCommand(),
		door("close", "Close the club to those without an invitation", true, "The club is closed. Let someone in with: parlor club invite"),
		door("open", "Let anyone who can reach the server join", false, "The club is open."),
		suspension("suspend", "Keep a member out of the club's challenges and tournaments", true, " is suspended."),
		suspension("reinstate", "End a member's suspension", false, " is back in the club."),
	)
}

// hosting gives a command an action of the host's, and prints what that says if it succeeds.
func (a *program) hosting(cmd *cobra.Command, run func(*cobra.Command, []string, app.Host) (string, error)) *cobra.Command {
	cmd.ValidArgsFunction = cobra.NoFileCompletions
	cmd.RunE = a.using(toWrite, func(cmd *cobra.Command, args []string, parlor *app.App) error {
		host, err := parlor.Host(app.Local())
		if err != nil {
			return err
		}
		said, err := run(cmd, args, host)
		if err == nil {
			_, err = fmt.Fprintln(cmd.OutOrStdout(), said)
		}
		return err
	})
	return cmd
}

// aboutMember is hosting for a command whose first argument names a member.
func (a *program) aboutMember(cmd *cobra.Command, run func(*cobra.Command, []string, app.Host, app.Person) (string, error)) *cobra.Command {
	if cmd.Args == nil {
		cmd.Args = exactlyOne("name")
	}
	return a.hosting(cmd, func(cmd *cobra.Command, args []string, host app.Host) (string, error) {
		member, err := host.Find(cmd.Context(), args[0])
		if err != nil {
			return "", err
		}
		return run(cmd, args[1:], host, member.Person)
	})
}

func (a *program) listMembersCommand() *cobra.Command {
	return a.hosting(&cobra.Command{Use: "list", Short: "List the members and the invitations", Example: "  parlor club list", Args: noArguments},
		func(cmd *cobra.Command, _ []string, host app.Host) (string, error) {
			var text strings.Builder
			columns, count := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0), 0
			for more := true; more; {
				roll, err := host.Members(cmd.Context(), "", count)
				if err != nil {
					return "", err
				}
				for _, m := range roll.Members {
					fmt.Fprintf(columns, "%s\t%s\t%s\t%s\n", m.ID, m.Joined.Format(time.DateOnly), standingOf(m), m.Name)
				}
				count, more = count+len(roll.Members), roll.More
			}
			door, err := host.Door(cmd.Context())
			for _, i := range door.Invitations {
				fmt.Fprintf(columns, "%s\tinvitation for %d, until %s\n", i.ID, i.Uses, i.Expires.Format(expiryLayout))
			}
			_ = columns.Flush() // A builder takes anything.
			state := "open to anyone"
			if door.Closed {
				state = "closed to those without an invitation"
			}
			return fmt.Sprintf("%sThe club has %s, and is %s.", &text, prose.Count(count, "member"), state), err
		})
}

func standingOf(m app.Listed) string {
	switch {
	case m.Host:
		return "host"
	case m.Suspended:
		return "suspended"
	}
	return "member"
}

func (a *program) inviteCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "invite", Short: "Make an invitation to a closed club", Example: "  parlor club invite --uses 30", Args: noArguments}
	uses := cmd.Flags().Int("uses", 1, "let this `number` of people use it")
	return a.hosting(cmd, func(cmd *cobra.Command, _ []string, host app.Host) (string, error) {
		code, err := host.Invite(cmd.Context(), *uses)
		return fmt.Sprintf("%s\nIt is good until %s. Type it when taking a name, or add this to the server's address:\n/club/join#invitation=%[1]s",
			code.Code, code.Expires.Format(expiryLayout)), err
	})
}

func (a *program) withdrawCommand() *cobra.Command {
	return a.hosting(&cobra.Command{Use: "withdraw ID", Short: "Void an invitation", Example: "  parlor club withdraw 4be1c09a77d2", Args: exactlyOne("id")},
		func(cmd *cobra.Command, args []string, host app.Host) (string, error) {
			return "The invitation is void.", host.Withdraw(cmd.Context(), args[0])
		})
}

func (a *program) renameMemberCommand() *cobra.Command {
	const example = `parlor club rename Ada "Ada L"`
	return a.aboutMember(&cobra.Command{
		Use: "rename NAME NEW", Short: "Give a member another name", Example: "  " + example,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 2 {
				return fmt.Errorf("rename takes two names, not %d, as in: %s", len(args), example)
			}
			return nil
		},
	}, func(cmd *cobra.Command, args []string, host app.Host, who app.Person) (string, error) {
		now, err := host.Rule(cmd.Context(), who.ID, app.Ruling{Name: &args[0]})
		return who.Name + " is now " + now.Name + ".", err
	})
}

func (a *program) removeMemberCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "remove NAME", Short: "Remove a member, and erase all that is theirs", Example: "  parlor club remove Ada --yes"}
	sure := cmd.Flags().Bool("yes", false, "go ahead, though it cannot be undone")
	return a.aboutMember(cmd, func(cmd *cobra.Command, _ []string, host app.Host, who app.Person) (string, error) {
		if !*sure {
			return "", fmt.Errorf("this erases the games, levels and progress of %s for good: add --yes to go ahead", who.Name)
		}
		return who.Name + " is removed.", host.Remove(cmd.Context(), who.ID)
	})
}

func (a *program) recoverCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "recover NAME", Short: "Make a code that gives a member their account back", Example: "  parlor club recover Ada"}
	alone := cmd.Flags().Bool("alone", false, "first put out all their devices, and void their recovery key")
	return a.aboutMember(cmd, func(cmd *cobra.Command, _ []string, host app.Host, who app.Person) (string, error) {
		code, err := host.GiveBack(cmd.Context(), who.ID, app.Return{Alone: *alone})
		return fmt.Sprintf("%s\n%s can use it once, until %s. Type it at /club/device, or add this to the server's address:\n/club/device#code=%[1]s",
			code.Code, who.Name, code.Expires.Format(expiryLayout)), err
	})
}
