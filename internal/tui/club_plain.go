package tui

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"parlor/internal/app"
	"parlor/internal/app/table"
	"parlor/internal/game"
	"parlor/internal/textfile"
)

const clubHelp = `NUMBER: play or watch that game, or accept that challenge
next: go to the next game where it is your move
wait: do that as soon as there is one
challenge GAME [CLOCK] [rated] [SIDE] [to NAME]: offer a game; a clock is like 5m, 3m+2s or 3d
decline NUMBER: decline a challenge, or withdraw your own
list: show the club again
device: get a code that adds another device
key: get a recovery key
quit: leave`

// plainClub is a server's club, a line at a time.
type plainClub struct {
	*plainFrame
	club
	// listed are the entries as they were last numbered.
	listed []entry
	// invitation is the host's, for a club that is closed.
	invitation string
	// patient is set while input waits for a game.
	patient, unreachable bool
}

// visitClub returns when the input or ctx ends, or the player quits.
func (f *plainFrame) visitClub(ctx context.Context, known club) (err error) {
	c := &plainClub{plainFrame: f, club: known, invitation: f.remote.Link.Invitation}
	c.list()
	polls := time.NewTicker(pollEvery)
	defer polls.Stop()
	for err == nil && f.broken == nil {
		lines := f.lines
		if c.patient {
			lines = nil
		}
		select {
		case line, open := <-lines:
			if !open {
				return f.broken
			}
			err = c.obey(ctx, line)
		case <-polls.C:
			err = c.poll(ctx)
		case <-ctx.Done():
		}
		if errors.Is(err, errLeft) || ctx.Err() != nil {
			break
		} else if err != nil {
			f.say("%s", sentence(err))
			err = nil
		}
	}
	return f.broken
}

func (c *plainClub) list() {
	if c.Me == nil {
		c.say("You are a guest at %s. %s", c.remote.Client.Address(), c.joinHelp())
	} else {
		c.say("You are %s at %s.", c.Me.Name, c.remote.Client.Address())
	}
	c.listed = nil
	if c.announce(); len(c.listed) == 0 {
		c.say("Nobody else is here just now.")
	}
	c.say("Type a number, next, challenge or help.")
}

// announce numbers the entries that have not been listed, or not as they now stand.
func (c *plainClub) announce(only ...section) {
	var heading section
	for _, e := range c.entries(c.remote.Games) {
		i := slices.IndexFunc(c.listed, func(old entry) bool { return old.id == e.id })
		if i >= 0 && c.listed[i].section == e.section && (e.section != sent || c.listed[i] == e) || only != nil && !slices.Contains(only, e.section) {
			continue
		}
		if i < 0 {
			i, c.listed = len(c.listed), append(c.listed, e)
		}
		if c.listed[i] = e; e.section != heading {
			heading = e.section
			c.say("%s:", heading)
		}
		c.say("%d. %s", i+1, strings.TrimSuffix(e.title+": "+e.detail, ": "))
	}
}

func (c *plainClub) relist(ctx context.Context) error {
	latest, err := c.remote.readClub(ctx)
	if err == nil {
		c.club = latest
		c.list()
	}
	return err
}

// poll tells what is new, and goes to a game that is waited for.
func (c *plainClub) poll(ctx context.Context) error {
	latest, err := c.remote.pollClub(ctx, c.club)
	if was := c.unreachable; err != nil && !was {
		c.say("%s Trying again.", sentence(err))
	} else if err == nil && was {
		c.say("Connected again.")
	}
	if c.unreachable = err != nil; c.unreachable {
		return nil
	}
	c.club = latest
	c.announce(yourMove, challenges, sent)
	id := c.remote.newlyBegun(c.inbox)
	if waiting := waitingGames(c.inbox); c.patient && len(waiting) > 0 {
		id = waiting[0]
	}
	if id == "" {
		return nil
	}
	s, err := c.remote.enter(ctx, id, "")
	return c.sitAt(ctx, s, err)
}

// sitAt plays a game that could be had, and comes back to the club.
func (c *plainClub) sitAt(ctx context.Context, s *sitting, err error) error {
	if c.patient = false; err != nil {
		return err
	}
	if err := c.playOn(ctx, s); err != nil && !errors.Is(err, errToClub) {
		return err
	}
	return c.relist(ctx)
}

func (c *plainClub) obey(ctx context.Context, line string) error {
	word, rest, _ := strings.Cut(line, " ")
	switch word = strings.ToLower(word); {
	case word == "" || word[0] == '#':
	case commandFor(word) == quit:
		return errLeft
	case commandFor(word) == help:
		c.say("%s", clubHelp)
	case word == "list":
		return c.relist(ctx)
	case word == next:
		s, err := c.remote.next(ctx, "")
		return c.sitAt(ctx, s, err)
	case word == "wait":
		c.say("Waiting for a game.")
		c.patient = true
		return c.poll(ctx)
	case word == "challenge":
		return c.challenge(ctx, rest)
	case commandFor(word) == decline || word == accept || word == "watch":
		return c.pick(ctx, rest, commandFor(word) == decline)
	case word[0] >= '0' && word[0] <= '9':
		return c.pick(ctx, line, false)
	default:
		return c.obeyAccount(ctx, word, rest)
	}
	return nil
}

// pick opens or declines the entry with a number.
func (c *plainClub) pick(ctx context.Context, typed string, declining bool) error {
	number, _ := strconv.Atoi(typed)
	if number < 1 || number > len(c.listed) {
		return fmt.Errorf("nothing on the list has the number %s", textfile.Quote(typed))
	}
	switch e := c.listed[number-1]; {
	case declining && e.declinable:
		if err := c.remote.Client.DropChallenge(ctx, e.id); err != nil {
			return err
		}
		c.say("The challenge is off.")
		return nil
	case declining:
		return fmt.Errorf("number %d is not a challenge to you or from you", number)
	case e.section == hereNow:
		return fmt.Errorf("to play %s, type: challenge %s 10m to %[1]s", e.title, c.remote.Games.Names()[0])
	case e.section == sent:
		return fmt.Errorf("that is your own challenge: to withdraw it, type: decline %d", number)
	default:
		s, err := c.remote.open(ctx, e)
		return c.sitAt(ctx, s, err)
	}
}

// challenge reads a line such as "boop 3d rated to Ada".
func (c *plainClub) challenge(ctx context.Context, typed string) error {
	offer, name, addressed := strings.Cut(typed, " to ")
	words := strings.Fields(strings.ToLower(offer))
	if len(words) == 0 {
		return fmt.Errorf("name a game, as in: challenge %s 10m rated", c.remote.Games.Names()[0])
	}
	b, err := playableIn(c.remote.Games, words[0])
	if err != nil {
		return err
	}
	asked := app.NewChallenge{Game: b.Info().Name, Start: startOn(b, game.Setup{Layout: b.Featured()})}
	for _, word := range words[1:] {
		if err := b.addTerm(&asked, word); err != nil {
			return err
		}
	}
	if addressed {
		member, err := c.remote.findMember(ctx, name)
		if asked.To = member.ID; err != nil {
			return err
		}
	}
	if err := c.remote.Client.Challenge(ctx, asked); err != nil {
		return err
	}
	c.say("%s", challengeMade(asked))
	return c.poll(ctx)
}

func (b playable) addTerm(asked *app.NewChallenge, word string) error {
	seat, noSide := b.side(Request{Side: word})
	switch clock := clockIn(word); {
	case word == "rated":
		asked.Rated = true
	case clock != nil:
		asked.Clock = clock
	case noSide == nil:
		asked.Seat = &seat
	case slices.Contains(b.Info().Variants, word):
		asked.Variant = word
	default:
		return fmt.Errorf("%s is not a clock such as 5m, 3m+2s or 3d, nor a side, nor rated: put to before a name", textfile.Quote(word))
	}
	return nil
}

// clockIn reads "5m", "3m+2s" or "3d", or else is nil.
func clockIn(word string) *table.Control {
	if count, slow := strings.CutSuffix(word, "d"); slow {
		if days, err := strconv.Atoi(count); err == nil && days > 0 {
			return &table.Control{Days: days}
		}
	}
	each, added, _ := strings.Cut(word+"+0s", "+")
	allowance, err := time.ParseDuration(each)
	increment, addedErr := time.ParseDuration(strings.TrimSuffix(added, "+0s"))
	if err != nil || addedErr != nil {
		return nil
	}
	return &table.Control{Seconds: allowance.Seconds(), Increment: increment.Seconds()}
}
