package app

import (
	"cmp"
	"context"
	"crypto/rand"
	"slices"
	"strings"
	"time"

	"parlor/internal/store"
)

// Device is one of a member's browsers or terminals.
type Device struct {
	ID    string    `json:"id"`
	Label string    `json:"label"`
	Added time.Time `json:"added"`
	// Seen is true to within an hour.
	Seen time.Time `json:"seen"`
	// This is set on the one that asks.
	This bool `json:"this,omitempty"`
}

// Devices are the ways into a member's account.
type Devices struct {
	Devices []Device `json:"devices"`
	// KeyMade is when the recovery key was, if there is one.
	KeyMade *time.Time `json:"key_made,omitempty"`
}

// shortID names a device or an invitation by the start of its hash, which opens nothing.
func shortID(hash string) string { return hash[:min(len(hash), 12)] }

// Devices lists the caller's, the oldest first.
func (a *App) Devices(ctx context.Context, caller Caller) (Devices, error) {
	if _, err := a.enrolled(ctx, caller); err != nil {
		return Devices{}, err
	}
	stored, err := a.club.Devices(ctx, caller.Owner)
	if err != nil {
		return Devices{}, err
	}
	all := Devices{Devices: []Device{}}
	for _, d := range stored {
		all.Devices = append(all.Devices, Device{shortID(d.Hash), cmp.Or(d.Label, "A browser"), d.Added, d.Seen, d.Hash == caller.Device.Hash})
	}
	codes, err := a.club.Codes(ctx, caller.Owner, a.now())
	for _, code := range codes {
		if code.Kind == store.RecoveryKey {
			all.KeyMade = &code.Made
		}
	}
	return all, err
}

// device is the caller's, as it would be stored just now under a hash.
func (a *App) device(caller Caller, hash string) store.Device {
	first := func(marks ...string) string {
		for pair := range slices.Chunk(marks, 2) {
			if strings.Contains(caller.Device.Agent, pair[0]) {
				return pair[1]
			}
		}
		return ""
	}
	// Each browser claims to be those after it, too.
	label := cmp.Or(first("Parlor", "Terminal", "Edg", "Edge", "Firefox", "Firefox", "FxiOS", "Firefox",
		"Chrom", "Chrome", "CriOS", "Chrome", "Safari", "Safari", "Mozilla", "A browser"), "A program")
	if system := first("iPhone", "iPhone", "iPad", "iPad", "Android", "Android", "CrOS", "ChromeOS", "Windows", "Windows", "Mac", "Mac", "Linux", "Linux"); system != "" {
		label += " on " + system
	}
	return store.Device{Hash: hash, Label: label, Added: a.now(), Seen: a.now()}
}

// Pass is a code for a device, a recovery key, or a code from the host.
type Pass struct {
	Code string `json:"code"`
}

// AddDevice makes the caller the member whose code they bring, under a new secret.
// A guest brings all that they have. Another member's device stops being theirs.
func (a *App) AddDevice(ctx context.Context, caller Caller, pass Pass) (me Me, secret string, err error) {
	if a.club == nil {
		return me, "", ErrNoClub
	}
	arrival := store.Arrival{Code: hashCode(pass.Code)}
	err = a.guess(caller, func() error {
		owner, err := a.club.CodeOwner(ctx, arrival.Code, a.now())
		if err == nil {
			arrival.Member, err = a.club.MemberByOwner(ctx, owner)
		}
		return err
	})
	if err != nil {
		return me, "", err
	}
	if me, err = a.me(ctx, arrival.Member); err != nil {
		return me, "", err
	}
	secret, err = a.arrive(ctx, caller, arrival)
	return me, secret, err
}

// arrive gives the caller's device a new secret, which is a member's.
func (a *App) arrive(ctx context.Context, caller Caller, arrival store.Arrival) (secret string, err error) {
	secret = rand.Text()
	arrival.Device, arrival.Replaces = a.device(caller, store.Hash(secret)), caller.Device.Hash
	guest, err := a.isGuest(ctx, caller)
	if err == nil && guest {
		err = a.adopt(ctx, caller.Owner, arrival)
	} else if err == nil {
		err = a.club.AddDevice(ctx, arrival)
	}
	if err != nil {
		return "", err
	}
	return secret, nil
}

// RemoveDevice puts one of the caller's devices out, at once and on every node.
func (a *App) RemoveDevice(ctx context.Context, caller Caller, id string) error {
	if _, err := a.enrolled(ctx, caller); err != nil {
		return err
	}
	devices, err := a.club.Devices(ctx, caller.Owner)
	if err != nil {
		return err
	}
	at := slices.IndexFunc(devices, func(d store.Device) bool { return shortID(d.Hash) == id })
	if at < 0 {
		return store.ErrNoDevice
	}
	if err := a.heavy(caller); err != nil {
		return err
	}
	return a.putOut(ctx, caller.Owner, devices[at].Hash)
}

// putOut also voids the owner's tokens, since nothing says which device has which. The others ask again.
func (a *App) putOut(ctx context.Context, owner store.Owner, hashes ...string) error {
	if err := a.club.RemoveDevices(ctx, owner, hashes...); err != nil {
		return err
	}
	return a.reseat(ctx, store.Reseating{Owner: owner, Revoke: true})
}
