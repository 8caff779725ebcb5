package app

import (
	"context"
	"encoding/json"
	"errors"

	"parlor/internal/store"
)

// isGuest is true of a visitor who is no member. What the local owner has stays with the machine.
func (a *App) isGuest(ctx context.Context, caller Caller) (bool, error) {
	_, err := a.enrolled(ctx, caller)
	if errors.Is(err, ErrNotMember) {
		return a.visiting(caller.Owner), nil
	}
	return false, err
}

// adopt is an arrival that brings a guest's belongings. What must be fitted in is
// copied first, which is safe to repeat, so that a failure leaves the guest whole.
func (a *App) adopt(ctx context.Context, guest store.Owner, arrival store.Arrival) error {
	member := arrival.Member
	if err := a.copyLayouts(ctx, guest, member.Owner); err != nil {
		return err
	}
	if err := a.copySettings(ctx, guest, member.Owner); err != nil {
		return err
	}
	stirring, err := a.club.Stirring(ctx, guest)
	if err != nil {
		return err
	}
	arrival.Guest = guest
	if err := a.club.AddDevice(ctx, arrival); err != nil {
		return err
	}
	// The code is spent, so the device must get its secret whatever happens now.
	if err := a.reseatAt(context.WithoutCancel(ctx), stirring, store.Reseating{Owner: guest, To: member.Owner, Name: member.Name}); err != nil {
		a.log.Warn("the tables were not told that a guest is now a member", "error", err)
	}
	return nil
}

// copyLayouts keeps both of two that have one name, as an import does.
func (a *App) copyLayouts(ctx context.Context, from, to store.Owner) error {
	for _, g := range a.games {
		saved, err := a.store.Layouts(ctx, from, g.Info().Name)
		if err != nil {
			return err
		}
		if len(saved) > 0 {
			if _, err := a.library(Caller{Owner: to}, g).Add(ctx, saved); err != nil {
				return err
			}
		}
	}
	return nil
}

func (a *App) copySettings(ctx context.Context, from, to store.Owner) error {
	settings, err := a.store.Settings(ctx, from)
	for name, value := range settings {
		if err == nil {
			err = a.store.ChangeSetting(ctx, to, name, func(own json.RawMessage) (json.RawMessage, error) { return joinSettings(own, value), nil })
		}
	}
	return err
}

// joinSettings adds the items of a list, and the fields of an object, that own lacks.
func joinSettings(own, other json.RawMessage) json.RawMessage {
	var items []json.RawMessage
	var fields map[string]json.RawMessage
	joined := own
	switch {
	case own == nil:
		return other
	case json.Unmarshal(own, &items) == nil && json.Unmarshal(other, &items) == nil:
		joined, _ = SettingChange{Add: items}.apply(own) // Both have been read as JSON.
	case json.Unmarshal(other, &fields) == nil && json.Unmarshal(own, &fields) == nil:
		joined, _ = json.Marshal(fields)
	}
	if len(joined) > MaxSettingBytes {
		return own
	}
	return joined
}
