package postgres

import (
	"context"
	"encoding/json"
	"sync"
	"sync/atomic"
	"time"

	"parlor/internal/store"
)

const (
	channel = "parlor"
	// maxPayload is the most that PostgreSQL lets one NOTIFY carry.
	maxPayload = 7999
)

// notices go out after their commits, many at a time. A NOTIFY inside a
// transaction would make every other wait for its flush to disk.
type notices struct {
	hear atomic.Pointer[func(store.Notice)]

	mu     sync.Mutex
	unsent []store.Notice
	// waiting holds a signal while there are any.
	waiting chan struct{}
}

// bundle is one payload.
type bundle[T any] struct {
	From    string `json:"from"`
	Notices []T    `json:"notices"`
}

// Listen implements store.Nodes.
func (s *Store) Listen(hear func(store.Notice)) { s.notices.hear.Store(&hear) }

func (n *notices) deliver(notice store.Notice) {
	if hear := n.hear.Load(); hear != nil {
		(*hear)(notice)
	}
}

// Announce implements store.Nodes.
func (s *Store) Announce(notice store.Notice) {
	n := &s.notices
	n.mu.Lock()
	defer n.mu.Unlock()
	n.unsent = append(n.unsent, notice)
	select {
	case n.waiting <- struct{}{}:
	default:
	}
}

func (n *notices) take() (unsent []store.Notice) {
	n.mu.Lock()
	defer n.mu.Unlock()
	unsent, n.unsent = n.unsent, nil
	return unsent
}

// sendNotices may drop those of a session that has ended, which tells the others more than they would.
func (s *Store) sendNotices() {
	for {
		select {
		case <-s.notices.waiting:
		case <-s.open.Done():
			return
		}
		unsent, joined := s.notices.take(), s.session.Load()
		for _, payload := range pack(joined.name, unsent) {
			if s.insist(joined.lasts, func(*session) error {
				_, err := s.locker.ExecContext(joined.lasts, `SELECT pg_notify($1, $2)`, channel, payload)
				return err
			}) != nil {
				joined.end()
				break
			}
		}
	}
}

func pack(from string, all []store.Notice) (payloads []string) {
	const envelope = 100
	next, size := bundle[json.RawMessage]{From: from}, envelope
	seal := func() {
		payload, _ := json.Marshal(next) // It is plain data.
		payloads, next.Notices, size = append(payloads, string(payload)), nil, envelope
	}
	for _, notice := range all {
		text, _ := json.Marshal(notice)
		if envelope+len(text) >= maxPayload {
			notice.Change = ""
			text, _ = json.Marshal(notice)
		}
		if size+len(text) >= maxPayload {
			seal()
		}
		next.Notices, size = append(next.Notices, text), size+len(text)+1
	}
	if len(next.Notices) > 0 {
		seal()
	}
	return payloads
}

// hearUntil delivers the other nodes' notices. It fails if the session has ended.
func (s *Store) hearUntil(joined *session, until time.Time) error {
	ctx, cancel := context.WithDeadline(joined.lasts, until)
	defer cancel()
	for {
		sent, err := joined.conn.WaitForNotification(ctx)
		var heard bundle[store.Notice]
		if sent != nil && json.Unmarshal([]byte(sent.Payload), &heard) == nil && heard.From != joined.name {
			for _, notice := range heard.Notices {
				s.notices.deliver(notice)
			}
		}
		if ctx.Err() != nil {
			return joined.lasts.Err()
		} else if err != nil {
			return err
		}
	}
}
