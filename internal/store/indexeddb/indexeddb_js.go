package indexeddb

import (
	"errors"
	"maps"
	"slices"
	"syscall/js"

	"parlor/internal/store"
	"parlor/internal/store/memory"
)

const (
	format  = 1
	records = "records"
	// writerKey holds the mark of whoever opened the database last.
	writerKey = "writer"
)

var (
	errFull    = store.ErrFull.Saying("this browser has no more room for Parlor, so nothing was saved: free some space, or delete some games")
	errRefused = store.ErrDisk.Saying("this browser does not let Parlor save anything: allow this site to keep data, or leave private browsing, and then reload")
	errNewer   = store.ErrNewer.Saying("your games were saved by a newer Parlor: close its tabs, and open it again with the network on")
)

type disk struct {
	db js.Value
	// mark is empty while there has been no room to store one.
	mark string
}

// Open reads the named database, and takes it over: whoever had it open, such
// as a tab that has been asleep, can write no more.
func Open(name string) (data *memory.Data, err error) {
	defer catch(&err)
	opening := js.Global().Get("indexedDB").Call("open", name, format)
	defer on(opening, "upgradeneeded", func() { opening.Get("result").Call("createObjectStore", records) })()
	if err := await(opening, "success", "error"); err != nil {
		return nil, err
	}
	d := &disk{db: opening.Get("result"), mark: store.NewID()}
	on(d.db, "versionchange", func() { d.db.Call("close") })

	all, err := d.takeOver()
	if errors.Is(err, errFull) {
		// A full database must still open, for its games to be exported or deleted.
		d.mark = ""
		all, err = d.takeOver()
	}
	if err != nil {
		return nil, err
	}
	return memory.OnDisk(d, all)
}

// takeOver replaces the last writer's mark, and reads every record.
func (d *disk) takeOver() (all map[string][]byte, err error) {
	defer catch(&err)
	tx, shelf := d.begin()
	if d.mark == "" {
		shelf.Call("delete", writerKey)
	} else {
		shelf.Call("put", d.mark, writerKey)
	}
	keys, values := shelf.Call("getAllKeys"), shelf.Call("getAll")
	if err := await(tx, "complete", "abort"); err != nil {
		return nil, err
	}
	keys, values = keys.Get("result"), values.Get("result")
	all = map[string][]byte{}
	for i := range keys.Length() {
		if key := keys.Index(i).String(); key != writerKey {
			all[key] = []byte(values.Index(i).String())
		}
	}
	return all, nil
}

func (d *disk) begin() (tx, shelf js.Value) {
	tx = d.db.Call("transaction", records, "readwrite", map[string]any{"durability": "strict"})
	return tx, tx.Call("objectStore", records)
}

func (d *disk) Write(changed map[string][]byte) (err error) {
	defer catch(&err)
	tx, shelf := d.begin()
	mark := d.mark
	if mark == "" && slices.ContainsFunc(slices.Collect(maps.Values(changed)), func(record []byte) bool { return record != nil }) {
		mark, changed = store.NewID(), maps.Clone(changed)
		changed[writerKey] = []byte(mark)
	}
	var refusal error
	writer := shelf.Call("get", writerKey)
	defer on(writer, "success", func() {
		if textOf(writer.Get("result")) != d.mark {
			refusal = store.ErrOvertaken
		} else {
			refusal = putAll(shelf, changed)
		}
		if refusal != nil {
			tx.Call("abort")
		}
	})()
	err = await(tx, "complete", "abort")
	if refusal != nil {
		return refusal
	}
	if err == nil {
		d.mark = mark
	}
	return err
}

func textOf(record js.Value) string {
	if record.IsUndefined() {
		return ""
	}
	return record.String()
}

func putAll(shelf js.Value, changed map[string][]byte) (err error) {
	defer catch(&err)
	for key, record := range changed {
		if record == nil {
			shelf.Call("delete", key)
		} else {
			shelf.Call("put", string(record), key)
		}
	}
	return nil
}

// on listens for an event until forget is called. What it does must not block.
func on(target js.Value, event string, do func()) (forget func()) {
	listener := js.FuncOf(func(js.Value, []js.Value) any {
		do()
		return nil
	})
	target.Set("on"+event, listener)
	return func() {
		target.Set("on"+event, nil)
		listener.Release()
	}
}

// await waits for a request or a transaction to end in one way or the other.
func await(target js.Value, success, failure string) error {
	ended := make(chan error, 1)
	defer on(target, success, func() { ended <- nil })()
	defer on(target, failure, func() { ended <- explain(target.Get("error")) })()
	return <-ended
}

// catch makes an error of what the browser throws, or of its having no IndexedDB.
func catch(err *error) {
	switch thrown := recover().(type) {
	case nil:
	case js.Error:
		*err = explain(thrown.Value)
	case *js.ValueError:
		*err = errRefused
	default:
		panic(thrown)
	}
}

func explain(exception js.Value) error {
	if exception.Truthy() {
		switch exception.Get("name").String() {
		case "QuotaExceededError":
			return errFull
		case "VersionError":
			return errNewer
		}
	}
	return errRefused
}
