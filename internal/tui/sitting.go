package tui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"parlor/internal/app/table"
	"parlor/internal/game"
	"parlor/internal/store"
	"parlor/internal/textfile"
)

// longestLine is more than any move or command needs, in characters.
const longestLine = 100

// sitting is someone's stay at one table. Both frames play through it.
type sitting struct {
	playable
	parlor  Parlor
	table   *table.Table
	watcher *table.Watcher
	// seats are those played from this keyboard.
	seats []game.Seat
	// now is the latest that the frame has heard from the watcher.
	now table.Snapshot
	// hintedRev is the revision at which a hint was last asked for.
	hintedRev int
}

// sit takes over an open table.
func (p Parlor) sit(t *table.Table) (*sitting, error) {
	s := &sitting{parlor: p, table: t, now: t.Snapshot(game.Spectator), hintedRev: -1}
	s.seats = slices.DeleteFunc(game.BothSeats(), func(seat game.Seat) bool { return s.now.Seats[seat].Kind != table.Local })
	var err error
	if s.playable, err = p.box(s.now.Game); err == nil && s.now.Paused {
		_, err = t.Resume(s.seats[0])
	}
	if err != nil {
		t.Close()
		return nil, err
	}
	s.watcher = t.Watch(table.Watch{Seats: s.seats, Previews: true})
	return s, nil
}

// leave stops any clock, so that nobody loses on time while they are away.
func (s *sitting) leave() {
	if s.now.Control != nil {
		_, _ = s.table.Pause(s.seats[0]) // It is refused only if there is no clock left to stop.
	}
	s.watcher.Close()
	s.table.Close()
}

// again leaves for a new game with the same set-up. An unfinished one is dropped.
func (s *sitting) again(ctx context.Context) (*sitting, error) {
	seating, err := s.table.Rematch(ctx, store.LocalOwner, s.seats[0], func(_ store.Game, keep func() error) error { return keep() })
	if err != nil {
		return nil, err
	}
	next, err := s.parlor.resume(ctx, seating.ID)
	if err != nil {
		return nil, err
	}
	s.leave()
	if s.now.Outcome == nil {
		_ = s.parlor.Hall.Delete(ctx, store.LocalOwner, s.now.ID) // At worst it stays on the list to continue.
	}
	return next, nil
}

func (s *sitting) shared() bool { return len(s.seats) == 2 }

// handsOver reports whether a snapshot is for other eyes than the one before.
func (s *sitting) handsOver(next table.Snapshot) bool {
	return s.shared() && s.Info().Secrets && next.Outcome == nil && next.Seat != s.now.Seat
}

func (s *sitting) myTurn() bool { return s.now.Outcome == nil && s.now.Turn == s.now.Seat }

// move tries a move. A refusal repeats what was typed, with the reason.
func (s *sitting) move(typed, move string) (table.Snapshot, error) {
	after, err := s.table.Move(s.now.Seat, s.now.Rev, move)
	if errors.Is(err, game.ErrIllegalMove) {
		err = fmt.Errorf("%s is not allowed: %w", textfile.Quote(typed), err)
	}
	return after, err
}

func (s *sitting) undo() (table.Snapshot, error) {
	// The computer may have moved since the frame last heard.
	return s.table.Undo(s.now.Seat, s.table.Snapshot(s.now.Seat).Rev)
}

func (s *sitting) resign() (table.Snapshot, error) { return s.table.Resign(s.now.Seat) }

func (s *sitting) togglePause() (table.Snapshot, error) {
	if s.now.Paused {
		return s.table.Resume(s.now.Seat)
	}
	return s.table.Pause(s.now.Seat)
}

func (s *sitting) seatName(seat game.Seat) string { return s.Info().Seats[seat] }

// player says who fills a seat, or "" if the seat's name says enough.
func (s *sitting) player(seat game.Seat) string {
	switch who := s.now.Seats[seat]; {
	case who.Kind == table.Computer:
		return s.playerTitle(who.Player, seat)
	case who.Name != "" || s.shared():
		return textfile.Printable(who.Name)
	}
	return "You"
}

// called is the computer's name, or else the side's.
func (s *sitting) called(seat game.Seat) string {
	if who := s.now.Seats[seat]; who.Kind == table.Computer {
		return cmp.Or(s.Identify(who.Player, seat).Character.Name, s.seatName(seat))
	}
	return s.seatName(seat)
}

// verdict says how a game ended, with a name for the winner.
func (s *sitting) verdict(outcome game.Outcome, name func(game.Seat) string) string {
	switch {
	case outcome.Winner == nil:
		return fmt.Sprintf("A draw: %s.", outcome.Reason)
	case !s.shared() && *outcome.Winner == s.seats[0]:
		return fmt.Sprintf("%s wins: %s. Well played!", name(*outcome.Winner), outcome.Reason)
	}
	return fmt.Sprintf("%s wins: %s.", name(*outcome.Winner), outcome.Reason)
}
