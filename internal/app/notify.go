package app

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"time"

	"parlor/internal/prose"
	"parlor/internal/store"
)

// Notices wait in a queue for a few couriers, so no move waits for a push service.
const noticeQueue, couriers = 1024, 4

// notice is what a browser shows. It holds nothing that a spectator could not see.
type notice struct {
	Title string `json:"title"`
	Body  string `json:"body"`
	// Path is the page that it opens.
	Path string `json:"path"`
	// Topic makes it replace an earlier one about the same thing.
	Topic string `json:"topic"`

	to    store.Owner
	lasts time.Duration
}

func (a *App) startCouriers(ctx context.Context) {
	if a.pusher == nil || a.club == nil {
		return
	}
	a.notices = make(chan notice, noticeQueue)
	for range couriers {
		a.chores.Go(func() {
			for {
				select {
				case n := <-a.notices:
					if err := a.deliver(ctx, n); err != nil && ctx.Err() == nil {
						a.log.Warn("cannot send a notification", "error", err)
					}
				case <-ctx.Done():
					return
				}
			}
		})
	}
}

// notify never waits. A notice that is lost costs little: the inbox still has the news.
func (a *App) notify(n notice) {
	if a.notices == nil {
		return
	}
	select {
	case a.notices <- n:
	default:
		a.log.Warn("too many notifications are waiting, so one was dropped")
	}
}

// notifyTurn tells whoever must now move in a slow game.
func (a *App) notifyTurn(g store.Game) {
	b, err := a.boxes.Find(g.Game)
	if err != nil || g.Deadline == 0 || g.Turn == nil {
		return
	}
	rival := cmp.Or(g.Seats[g.Turn.Other()].Name, "Your friend")
	for _, owner := range g.Seats[*g.Turn].Owners() {
		a.notify(notice{
			Title: "Your move in " + b.Info().Title, Body: rival + " is waiting. You have " + prose.Span(g.Clocks[*g.Turn]) + ".",
			Path: "/g/" + g.ID, Topic: g.ID, to: owner, lasts: g.Allowance,
		})
	}
}

// notifyChallenge tells the member whom a challenge names, if it names one.
func (a *App) notifyChallenge(ctx context.Context, c store.Challenge) {
	b, err := a.boxes.Find(c.Game)
	if err != nil || c.To.ID == "" || a.notices == nil {
		return
	}
	to, err := a.club.MemberByID(ctx, c.To.ID)
	if err != nil {
		return
	}
	pace := "now"
	if c.Days > 0 {
		pace = "at " + prose.Count(c.Days, "day") + " a move"
	}
	a.notify(notice{
		Title: c.From.Name + " challenges you", Body: "Will you play " + b.Info().Title + " " + pace + "?",
		Path: "/club", Topic: c.From.ID, to: to.Owner, lasts: c.Expires.Sub(c.Created),
	})
}

func (a *App) deliver(ctx context.Context, n notice) error {
	member, err := a.club.MemberByOwner(ctx, n.to)
	if errors.Is(err, store.ErrNoMember) || member.Suspended {
		return nil
	} else if err != nil {
		return err
	}
	all, err := a.club.Subscriptions(ctx, member.ID)
	if len(all) == 0 {
		return err
	}
	keys, err := a.pushKeys(ctx)
	if err != nil {
		return err
	}
	message, err := json.Marshal(n)
	if err != nil {
		return err
	}
	var failures []error
	for _, s := range all {
		gone, err := a.pusher.Send(ctx, keys, s, message, n.Topic, n.lasts)
		if gone {
			err = a.club.Unsubscribe(ctx, member.ID, s.Endpoint)
		}
		failures = append(failures, err)
	}
	return errors.Join(failures...)
}
