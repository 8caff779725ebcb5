package tui

import (
	"context"
	"fmt"
	"strings"
	"time"

	"parlor/internal/app"
	"parlor/internal/client"
	"parlor/internal/prose"
	"parlor/internal/textfile"
)

const keyAdvice = "Write it down. It lets any device in as you, so keep it to yourself. It is not shown again, and any key before it no longer works."

// arrive reads the club, once a guest has used any code or name that they came with.
func (r Remote) arrive(ctx context.Context) (club, error) {
	known, err := r.readClub(ctx)
	switch {
	case err != nil:
	case known.Me != nil && r.Link.Code != "":
		// To use it would give up what may be that member's only device.
		err = fmt.Errorf("this terminal is already %s there: to be another member too, give --data another folder", known.Me.Name)
	case r.Link.Code != "":
		return r.joined(ctx, r.Client.AddDevice(ctx, r.Link.Code))
	case known.Me == nil && r.Name != "" && r.Link.Game == "":
		return r.joined(ctx, r.takeName(ctx, r.Name, r.Link.Invitation))
	}
	return known, err
}

func (r Remote) joined(ctx context.Context, refusal error) (club, error) {
	if refusal != nil {
		return club{}, refusal
	}
	return r.readClub(ctx)
}

func (r Remote) takeName(ctx context.Context, name, invitation string) error {
	return r.Client.TakeName(ctx, app.Naming{Name: &name, Invitation: codeIn(invitation)})
}

// codeIn is a code as it was typed, or the one in a link that was pasted in its place.
func codeIn(typed string) string {
	if link, err := client.ParseLink(typed); err == nil && link.Code+link.Invitation != "" {
		return link.Code + link.Invitation
	}
	return typed
}

func codeAdvice(code app.Code, link client.Link) string {
	minutes := max(1, int(time.Until(code.Expires).Round(time.Minute).Minutes()))
	return fmt.Sprintf("It works once, within %s. Type it at %s/club/device, or into parlor play --server %[2]s", prose.Count(minutes, "minute"), link.Server)
}

func (c *plainClub) joinHelp() string {
	const byCode = "If you are a member already, type code and then a device's code or your recovery key."
	if c.Closed && c.invitation == "" {
		return "To join, type invitation and then the host's, and after that: join NAME. " + byCode
	}
	return "To join, type: join NAME. " + byCode
}

// obeyAccount takes the words by which one joins, or lets another device in.
func (c *plainClub) obeyAccount(ctx context.Context, word, rest string) (err error) {
	switch joining := word == "join" || word == "code" || word == "invitation"; {
	case word == "device":
		code, link, err := c.remote.Client.DeviceCode(ctx)
		if err == nil {
			c.say("The code is %s\n%s", code.Code, codeAdvice(code, link))
		}
		return err
	case word == "key" && !strings.EqualFold(rest, "new"):
		c.say("Type key new for a recovery key, which takes the place of any before it.")
		return nil
	case word == "key":
		key, err := c.remote.Client.RecoveryKey(ctx)
		if err == nil {
			c.say("Your recovery key is %s\n%s", key.Code, keyAdvice)
		}
		return err
	case !joining:
		return fmt.Errorf("there is no command %s: type help", textfile.Quote(word))
	case c.Me != nil:
		return fmt.Errorf("you are already %s", c.Me.Name)
	case rest == "":
		c.say("%s", c.joinHelp())
		return nil
	case word == "invitation":
		c.invitation = rest
		c.say("%s", c.joinHelp())
		return nil
	case word == "code":
		err = c.remote.Client.AddDevice(ctx, codeIn(rest))
	default:
		err = c.remote.takeName(ctx, rest, c.invitation)
	}
	if err != nil {
		return err
	}
	return c.relist(ctx)
}
