// Package memory is a store that lasts as long as its process, or as its Disk.
package memory

import (
	"context"
	"encoding/json"
	"maps"
	"sync"
	"time"

	"parlor/internal/game"
	"parlor/internal/store"
)

// Data is what a disk would hold. Each Open of it stands for a process.
type Data struct {
	mu       sync.Mutex
	games    map[string]*storedGame
	layouts  map[store.Owner]map[string][]game.Layout
	settings map[store.Owner]map[string]json.RawMessage
	facts    map[store.Owner]map[string]json.RawMessage
	reviews  map[string]store.Review
	studies  map[string]store.Study
	visitors map[store.Owner]time.Time
	hosts    []string
	uptime   time.Duration

	disk Disk
	// written is what the disk holds.
	written map[string][]byte
}

// New makes empty data.
func New() *Data {
	return &Data{
		games:    map[string]*storedGame{},
		layouts:  map[store.Owner]map[string][]game.Layout{},
		settings: map[store.Owner]map[string]json.RawMessage{},
		facts:    map[store.Owner]map[string]json.RawMessage{},
		reviews:  map[string]store.Review{},
		studies:  map[string]store.Study{},
		visitors: map[store.Owner]time.Time{},
	}
}

// Open takes a hold on the data.
func (d *Data) Open() store.Store { return &hold{Data: d} }

type hold struct {
	*Data
	closed bool
}

// with is every method's transaction. What it does must fail before it changes anything.
func with[T any](h *hold, do func() (T, error)) (none T, _ error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed {
		return none, store.ErrClosed
	}
	return do()
}

func (h *hold) write(do func() error) error {
	_, err := with(h, func() (struct{}, error) { return struct{}{}, do() })
	return err
}

func (h *hold) Health(context.Context) error { return h.write(func() error { return nil }) }

func (h *hold) Close() error {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.closed = true
	return nil
}

func (h *hold) Settings(_ context.Context, owner store.Owner) (map[string]json.RawMessage, error) {
	return with(h, func() (map[string]json.RawMessage, error) {
		settings := map[string]json.RawMessage{}
		maps.Copy(settings, h.settings[owner])
		return settings, nil
	})
}

func (h *hold) ChangeSetting(_ context.Context, owner store.Owner, name string, change func(json.RawMessage) (json.RawMessage, error)) error {
	return h.write(func() error {
		value, err := change(h.settings[owner][name])
		if err == nil {
			value, err = json.Marshal(value)
		}
		if err != nil {
			return err
		}
		put(h.settings, owner, name, value)
		return h.keep(settingsRecord)
	})
}

func put[T any](all map[store.Owner]map[string]T, owner store.Owner, name string, value T) {
	if all[owner] == nil {
		all[owner] = map[string]T{}
	}
	all[owner][name] = value
}
