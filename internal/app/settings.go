package app

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"unicode/utf8"

	"parlor/internal/problem"
)

// The limits on one owner's settings.
const (
	MaxSettingBytes = 64 << 10
	maxSettings     = 100
	maxSettingName  = 64
)

// Settings are all of the caller's, by name. Every page begins by asking for them.
func (a *App) Settings(ctx context.Context, caller Caller) (map[string]json.RawMessage, error) {
	settings, err := a.store.Settings(ctx, caller.Owner)
	if len(settings) > 0 {
		a.noteVisit(ctx, caller.Owner)
	}
	return settings, err
}

// SaveSetting keeps any JSON value under a name.
func (a *App) SaveSetting(ctx context.Context, caller Caller, name string, value json.RawMessage) error {
	_, err := a.changeSetting(ctx, caller, name, func(json.RawMessage) (json.RawMessage, error) { return value, nil })
	return err
}

// SettingChange alters part of a setting, so that two tabs never undo each other.
type SettingChange struct {
	// Set gives some fields of a setting that is an object.
	Set map[string]json.RawMessage `json:"set,omitempty"`
	// Add and Remove are for a setting that is a list. It holds each item once.
	Add    []json.RawMessage `json:"add,omitempty"`
	Remove []json.RawMessage `json:"remove,omitempty"`
}

// ChangeSetting returns the setting as it then is. A value of another shape
// than the change needs counts as empty.
func (a *App) ChangeSetting(ctx context.Context, caller Caller, name string, change SettingChange) (json.RawMessage, error) {
	if (change.Set == nil) == (change.Add == nil && change.Remove == nil) {
		return nil, badField("set", `a change has either "set", or else "add" or "remove"`)
	}
	return a.changeSetting(ctx, caller, name, change.apply)
}

func (c SettingChange) apply(old json.RawMessage) (json.RawMessage, error) {
	if c.Set != nil {
		var fields map[string]json.RawMessage
		if json.Unmarshal(old, &fields) != nil || fields == nil {
			return json.Marshal(c.Set)
		}
		maps.Copy(fields, c.Set)
		return json.Marshal(fields)
	}
	var items []json.RawMessage
	_ = json.Unmarshal(old, &items)
	spelling := func(item json.RawMessage) string {
		text, _ := json.Marshal(item) // It has been read as JSON.
		return string(text)
	}
	skipped := map[string]bool{}
	for _, item := range c.Remove {
		skipped[spelling(item)] = true
	}
	kept := []json.RawMessage{}
	for _, item := range slices.Concat(items, c.Add) {
		if text := spelling(item); !skipped[text] {
			skipped[text], kept = true, append(kept, item)
		}
	}
	return json.Marshal(kept)
}

func (a *App) changeSetting(ctx context.Context, caller Caller, name string, change func(json.RawMessage) (json.RawMessage, error)) (json.RawMessage, error) {
	var value json.RawMessage
	checked := func(old json.RawMessage) (_ json.RawMessage, err error) {
		switch value, err = change(old); {
		case err != nil:
		case !utf8.Valid(value):
			err = problem.New(problem.Malformed, "not_utf8", "the body is not UTF-8")
		case len(value) > MaxSettingBytes:
			err = problem.New(problem.TooLarge, "too_large", "a setting is limited to %d KB", MaxSettingBytes>>10).With(problem.Facts{Limit: MaxSettingBytes})
		}
		return value, err
	}
	settings, err := a.Settings(ctx, caller)
	switch {
	case err != nil:
		return nil, err
	case len(name) > maxSettingName || !utf8.ValidString(name):
		return nil, badField("key", "a setting's key is text of at most %d bytes", maxSettingName)
	case len(settings) >= maxSettings && settings[name] == nil:
		return nil, problem.New(problem.Invalid, "too_many_settings", "the limit is %d settings", maxSettings).With(problem.Facts{Limit: maxSettings})
	}
	// A first try, on what was read, says how much it will grow.
	if _, err := checked(settings[name]); err != nil {
		return nil, err
	}
	growth := len(value) - len(settings[name])
	if settings[name] == nil {
		growth += len(name) + len(caller.Owner)
	}
	if err := a.makeRoom(ctx, caller, caller.Owner, growth); err != nil {
		return nil, err
	}
	err = a.store.ChangeSetting(ctx, caller.Owner, name, checked)
	return value, err
}
