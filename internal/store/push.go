package store

import "context"

// Subscriptions keeps the browsers that members have asked to be notified on.
type Subscriptions interface {
	// PushKeys returns the server's keys. If it has none yet, they are the fresh ones from now on.
	PushKeys(ctx context.Context, fresh PushKeys) (PushKeys, error)
	// Subscribe adds or renews one of a member's, and keeps only their latest few.
	// It lasts no longer than the device with that hash, if there is one.
	Subscribe(ctx context.Context, member, device string, s Subscription, most int) error
	// Subscriptions returns a member's, the oldest first.
	Subscriptions(ctx context.Context, member string) ([]Subscription, error)
	// Unsubscribe passes over an endpoint that the member does not have.
	Unsubscribe(ctx context.Context, member, endpoint string) error
}

// PushKeys are the VAPID keys by which push services know a server.
type PushKeys struct{ Public, Private string }

// Subscription is where to reach a browser, and the keys that only it can read by.
type Subscription struct {
	Endpoint     string
	P256dh, Auth string
}
