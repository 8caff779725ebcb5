package table

import (
	"context"
	"encoding/json"

	"parlor/internal/store"
)

// change is one save as a notice carries it, so that the other nodes need not read it.
type change struct {
	Note json.RawMessage
	// Progress is nil if only the note was saved.
	Progress *store.Progress `json:",omitempty"`
	Moves    []store.Move    `json:",omitempty"`
}

// describe leaves out secret moves, since anyone who can connect to the database can listen.
func (t *Table) describe(what *change) string {
	if what == nil || len(t.replica.others) == 0 || t.info.Secrets && what.Progress != nil {
		return ""
	}
	text, _ := json.Marshal(change{json.RawMessage(t.lease.Note), what.Progress, what.Moves}) // It is plain data.
	return string(text)
}

// heed is catchUp, without reading if the notice has all that the table lacks.
func (t *Table) heed(ctx context.Context, notice store.Notice) (changed bool, err error) {
	var told change
	if notice.Version != t.lease.Version+1 || json.Unmarshal([]byte(notice.Change), &told) != nil {
		return t.catchUp(ctx)
	}
	lease := t.lease
	if lease.Version, lease.Note = notice.Version, string(told.Note); told.Progress == nil {
		return t.reach(ctx, lease, nil)
	}
	saved := t.saved
	saved.Progress, saved.Moves = *told.Progress, told.Moves
	return t.reach(ctx, lease, &saved)
}
