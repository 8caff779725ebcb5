package app

import (
	"context"
	"time"

	"parlor/internal/problem"
	"parlor/internal/store"
)

// mostSubscriptions is how many of a member's browsers are notified: the latest to ask.
const mostSubscriptions = 10

var errNoPush = problem.New(problem.NotFound, "no_push", "this Parlor sends no notifications")

// Pusher sends Web Push messages, as package push does.
type Pusher interface {
	NewKeys() (store.PushKeys, error)
	Check(store.Subscription) error
	Send(ctx context.Context, keys store.PushKeys, to store.Subscription, message []byte, topic string, lasts time.Duration) (gone bool, err error)
}

// Push is what a browser needs to subscribe, and to know whether it has.
type Push struct {
	// Key is the server's public VAPID key, in base64url.
	Key string `json:"key"`
	// Subscriptions are the ids of the member's: each is its endpoint's SHA-256, in hex.
	Subscriptions []string `json:"subscriptions"`
}

// Subscription is a browser's PushSubscription.
type Subscription struct {
	Endpoint string `json:"endpoint"`
	Keys     struct {
		P256dh string `json:"p256dh"`
		Auth   string `json:"auth"`
	} `json:"keys"`
}

// Push says where the caller is notified.
func (a *App) Push(ctx context.Context, caller Caller) (Push, error) {
	member, err := a.enrolled(ctx, caller)
	if err != nil {
		return Push{}, err
	}
	keys, err := a.pushKeys(ctx)
	if err != nil {
		return Push{}, err
	}
	all, err := a.club.Subscriptions(ctx, member.ID)
	push := Push{Key: keys.Public, Subscriptions: []string{}}
	for _, s := range all {
		push.Subscriptions = append(push.Subscriptions, store.Hash(s.Endpoint))
	}
	return push, err
}

func (a *App) pushKeys(ctx context.Context) (store.PushKeys, error) {
	if a.pusher == nil {
		return store.PushKeys{}, errNoPush
	}
	fresh, err := a.pusher.NewKeys()
	if err != nil {
		return fresh, err
	}
	return a.club.PushKeys(ctx, fresh)
}

// Subscribe has a member's browser told of their moves in slow games, and of challenges.
func (a *App) Subscribe(ctx context.Context, caller Caller, asked Subscription) error {
	member, err := a.member(ctx, caller)
	if err != nil {
		return err
	}
	if a.pusher == nil {
		return errNoPush
	}
	s := store.Subscription{Endpoint: asked.Endpoint, P256dh: asked.Keys.P256dh, Auth: asked.Keys.Auth}
	if err := a.pusher.Check(s); err != nil {
		return err
	}
	if err := a.heavy(caller); err != nil {
		return err
	}
	return a.club.Subscribe(ctx, member.ID, caller.Device.Hash, s, mostSubscriptions)
}

// Unsubscribe ends one of the caller's subscriptions. A repeat is harmless.
func (a *App) Unsubscribe(ctx context.Context, caller Caller, id string) error {
	member, err := a.enrolled(ctx, caller)
	if err != nil {
		return err
	}
	all, err := a.club.Subscriptions(ctx, member.ID)
	for _, s := range all {
		if store.Hash(s.Endpoint) == id {
			return a.club.Unsubscribe(ctx, member.ID, s.Endpoint)
		}
	}
	return err
}
