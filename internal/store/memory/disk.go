package memory

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"strings"

	"parlor/internal/store"
)

// Disk keeps named records, by which data outlasts its process. One Data uses it at a time.
type Disk interface {
	// Write stores all of the records or none. A nil one is deleted.
	Write(records map[string][]byte) error
}

// The records: one for each game, review and study, and one for each other part of the data.
const (
	gameRecord     = "game/"
	studyRecord    = "study/"
	layoutsRecord  = "layouts"
	settingsRecord = "settings"
	factsRecord    = "facts"
	visitorsRecord = "visitors"
	hostsRecord    = "hosts"
	uptimeRecord   = "uptime"
)

func (d *Data) parts() map[string]any {
	return map[string]any{
		layoutsRecord: &d.layouts, settingsRecord: &d.settings, factsRecord: &d.facts,
		visitorsRecord: &d.visitors, hostsRecord: &d.hosts, uptimeRecord: &d.uptime,
	}
}

// heading is a game's record up to its moves, which follow on a line of their own.
type heading struct {
	Game   store.Game
	Owners map[store.Owner]bool
}

// OnDisk makes data of a disk's records. Each write reaches the disk before it
// returns, and one that the disk refuses is undone.
func OnDisk(disk Disk, records map[string][]byte) (*Data, error) {
	d := New()
	d.disk, d.written = disk, records
	for name := range records {
		// A game or a study that cannot be read stays on the disk, and costs no other.
		if err := d.reread(name); err != nil && !strings.HasPrefix(name, gameRecord) && !strings.HasPrefix(name, studyRecord) {
			return nil, store.ErrDamaged.Saying("the saved %s cannot be read: %w", name, err)
		}
	}
	return d, nil
}

// keep ends every write, naming the records that it may have changed.
func (d *Data) keep(names ...string) (err error) {
	if d.disk == nil {
		return nil
	}
	changed := map[string][]byte{}
	for _, name := range names {
		record, fault := d.encode(name)
		if err = errors.Join(err, fault); !bytes.Equal(record, d.written[name]) {
			changed[name] = record
		}
	}
	if err == nil && len(changed) > 0 {
		err = d.disk.Write(changed)
	}
	for name, record := range changed {
		if err == nil {
			d.written[name] = record
		} else {
			_ = d.reread(name) // It was read, or written, before.
		}
	}
	return err
}

func (d *Data) encode(name string) ([]byte, error) {
	if id, isReview := strings.CutPrefix(name, reviewRecord); isReview {
		return d.encodeReview(id), nil
	}
	if id, isStudy := strings.CutPrefix(name, studyRecord); isStudy {
		return d.encodeStudy(id)
	}
	id, isGame := strings.CutPrefix(name, gameRecord)
	if !isGame {
		return json.Marshal(d.parts()[name])
	}
	g := d.games[id]
	if g == nil {
		return nil, nil
	}
	first, moves := heading{g.Game, g.owners}, g.unreadMoves
	first.Game.Moves = nil
	record, err := json.Marshal(first)
	if err == nil && moves == nil {
		moves, err = json.Marshal(g.Moves)
	}
	return append(append(record, '\n'), moves...), err
}

// reread makes one part of the data what was last written.
func (d *Data) reread(name string) error {
	record := d.written[name]
	if id, isReview := strings.CutPrefix(name, reviewRecord); isReview {
		d.rereadReview(id, record)
		return nil
	}
	if id, isStudy := strings.CutPrefix(name, studyRecord); isStudy {
		return d.rereadStudy(id, record)
	}
	id, isGame := strings.CutPrefix(name, gameRecord)
	switch {
	case !isGame:
		return d.rereadPart(name, record)
	case record == nil:
		delete(d.games, id)
		return nil
	}
	var first heading
	line, moves, _ := bytes.Cut(record, []byte("\n"))
	if err := json.Unmarshal(line, &first); err != nil {
		return err
	}
	if d.games[id] == nil {
		d.games[id] = &storedGame{}
	}
	g := d.games[id]
	g.Game, g.owners, g.unreadMoves = copyOf(first.Game), first.Owners, append([]byte{}, moves...)
	return nil
}

func (d *Data) rereadPart(name string, record []byte) error {
	part := d.parts()[name]
	if part == nil {
		return nil // It is a later release's.
	}
	empty := New().parts()[name]
	reflect.ValueOf(part).Elem().Set(reflect.ValueOf(empty).Elem())
	if record == nil {
		return nil
	}
	return json.Unmarshal(record, part)
}

// readMoves is put off until a game is opened, so that thousands of them do not slow the start.
func (g *storedGame) readMoves() error {
	if g.unreadMoves != nil && json.Unmarshal(g.unreadMoves, &g.Moves) != nil {
		return store.ErrDamaged.Saying("the saved moves of this game cannot be read")
	}
	g.unreadMoves = nil
	return nil
}
