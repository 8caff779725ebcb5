package app

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"sync"
	"time"

	"parlor/internal/store"
)

const day = 24 * time.Hour

// hosts are the browsers that count as the local owner among visitors. Where a
// request comes from proves nothing, since a proxy is on loopback too.
type hosts struct {
	mu sync.Mutex
	// key admits one more browser, and is then spent.
	key string
}

// Recognise says whose a browser's secret is, and which secret it should keep. One
// that is too short to be Parlor's, or that a member has removed, is replaced, and
// so starts with nothing. Where there are no visitors, a secret only picks a
// profile, and anyone without one is the local owner.
func (a *App) Recognise(ctx context.Context, secret string) (caller Caller, kept string, err error) {
	const shortest = 26
	if len(secret) >= shortest {
		caller.Device.Hash = store.Hash(secret)
		if caller.Owner, err = a.store.OwnerOf(ctx, caller.Device.Hash); err != nil {
			return Caller{}, "", err
		}
	}
	switch {
	case !a.policy.Visitors && (caller.Owner == "" || caller.Owner == store.Owner(caller.Device.Hash)):
		return Local(), "", nil
	case caller.Owner == "":
		secret = rand.Text()
		caller.Device.Hash = store.Hash(secret)
		caller.Owner = store.Owner(caller.Device.Hash)
	}
	return caller, secret, nil
}

// makeHostKey tells the other nodes too, since the key may be brought to any of them.
func (a *App) makeHostKey(ctx context.Context) error {
	if a.hosts.key = rand.Text(); a.nodes == nil {
		return nil
	}
	return a.nodes.AddHostKey(ctx, store.Hash(a.hosts.key), a.nodes.Now().Add(day))
}

// HostKey makes one browser the local owner's for good. It is empty once it has
// been used, or if every browser already is.
func (a *App) HostKey() string {
	a.hosts.mu.Lock()
	defer a.hosts.mu.Unlock()
	return a.hosts.key
}

// WelcomeHost trades the key for a new secret, never one that somebody else may
// have set. For a wrong key the secret is empty.
func (a *App) WelcomeHost(ctx context.Context, key string) (secret string, err error) {
	a.hosts.mu.Lock()
	defer a.hosts.mu.Unlock()
	good := key != "" && subtle.ConstantTimeCompare([]byte(key), []byte(a.hosts.key)) == 1
	if a.nodes != nil && a.policy.Visitors {
		good, err = a.nodes.SpendHostKey(ctx, store.Hash(key))
	}
	if !good {
		return "", err
	}
	secret = rand.Text()
	if err := a.store.AddHost(ctx, store.Hash(secret)); err != nil {
		return "", err
	}
	a.hosts.key = ""
	return secret, nil
}

func (a *App) visiting(owner store.Owner) bool {
	return a.policy.Visitors && owner != store.LocalOwner && owner != ""
}

// makeRoom comes before all that is stored for an owner. It counts the bytes,
// and an owner who is new, against the caller's address.
func (a *App) makeRoom(ctx context.Context, caller Caller, owner store.Owner, bytes int) error {
	if !a.visiting(owner) {
		return nil
	}
	known, err := a.store.Knows(ctx, owner)
	switch mine := a.usageOf(caller); {
	case err != nil:
		return err
	case !known && !a.spend(caller, "owners", mine.newOwners, 1):
		return tooMany("too_many_owners", "too many new visitors from your address: the limit is %g an hour, so keep the cookie that you are given",
			a.policy.NewOwners.PerSecond*time.Hour.Seconds())
	case !a.spend(caller, "bytes", mine.storedBytes, max(bytes, 0)):
		return tooMany("too_much_stored", "too much has been saved from your address: the limit is %g MB at once, so try again later or with less",
			a.policy.StoredBytes.Burst>>20)
	case known:
		return nil
	}
	return a.store.AddVisitor(ctx, owner, a.endOfToday())
}

// noteVisit puts off a visitor's expiry. It writes at most once a day, and a
// failure must not keep them from what they came for.
func (a *App) noteVisit(ctx context.Context, owner store.Owner) {
	if a.visiting(owner) {
		_ = a.store.SeeVisitor(ctx, owner, a.endOfToday())
	}
}

func (a *App) endOfToday() time.Time { return a.now().Truncate(day).Add(day) }

func (a *App) expireVisitors(ctx context.Context) {
	for a.policy.ForgetAfter > 0 {
		if err := a.store.ExpireVisitors(ctx, a.now().Add(-a.policy.ForgetAfter)); err != nil && ctx.Err() == nil {
			a.log.Warn("visitors who have long been away could not be forgotten", "error", err)
		}
		select {
		case <-time.After(day):
		case <-ctx.Done():
			return
		}
	}
}
