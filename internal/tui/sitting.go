package tui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"parlor/internal/app"
	"parlor/internal/app/progress"
	"parlor/internal/app/table"
	"parlor/internal/game"
	"parlor/internal/textfile"
)

// longestLine is more than any move or command needs, in characters.
const longestLine = 100

// sitting is someone's stay at one table. Both frames play through it.
type sitting struct {
	playable
	parlor  Parlor
	id      string
	visit   *app.Visit
	watcher *table.Watcher
	// seats are those played from this keyboard.
	seats []game.Seat
	// now is the latest that the frame has heard from the watcher.
	now table.Snapshot
	// hintedRev is the revision at which a hint was last asked for.
	hintedRev int
	// earned has the quest's stop, if this is one, and at the end what the game brought.
	earned progress.Earned
}

// sit takes the seats that were given.
func (p Parlor) sit(ctx context.Context, seating app.Seating) (*sitting, error) {
	visit, err := p.Visit(ctx, app.Local().Holding(seating), seating.ID)
	if err != nil {
		return nil, err
	}
	s := &sitting{parlor: p, id: seating.ID, visit: visit, seats: visit.Seats(), hintedRev: -1}
	s.now, err = p.View(ctx, app.Local(), s.id, nil) // As a spectator: nobody knows yet who is at the keyboard.
	if err == nil {
		s.playable, err = p.box(s.now.Game)
	}
	if err == nil && s.now.Paused {
		_, err = visit.Resume()
	}
	if err != nil {
		visit.Close()
		return nil, err
	}
	if _, atStop := s.now.Origin.Stop(); atStop {
		s.reckon(ctx)
	}
	if stop := s.earned.Stop; stop != nil {
		s.Manual = "# " + stop.Title + "\n" + strings.Join(briefing(*stop), "\n") + "\n" + s.Manual
	}
	s.watcher = visit.Watch(true)
	return s, nil
}

// leave stops any clock, so that nobody loses on time while they are away.
func (s *sitting) leave() {
	if s.now.Control != nil {
		_, _ = s.visit.Pause() // It is refused only if there is no clock left to stop.
	}
	s.watcher.Close()
	s.visit.Close()
}

// again leaves for a new game with the same set-up. An unfinished one is dropped.
func (s *sitting) again(ctx context.Context) (*sitting, error) {
	seating, err := s.visit.Rematch(ctx)
	if err != nil {
		return nil, err
	}
	next, err := s.parlor.sit(ctx, seating)
	if err != nil {
		return nil, err
	}
	s.leave()
	if s.now.Outcome == nil {
		_ = s.parlor.Delete(ctx, app.Local(), s.id) // At worst it stays on the list to continue.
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
	after, err := s.visit.Move(s.now.Rev, move)
	if errors.Is(err, game.ErrIllegalMove) {
		err = fmt.Errorf("%s is not allowed: %w", textfile.Quote(typed), err)
	}
	return after, err
}

func (s *sitting) undo() (table.Snapshot, error) {
	// The computer may have moved since the frame last heard.
	return s.visit.Undo(s.visit.View().Rev)
}

func (s *sitting) resign() (table.Snapshot, error) { return s.visit.Resign() }

func (s *sitting) togglePause() (table.Snapshot, error) {
	if s.now.Paused {
		return s.visit.Resume()
	}
	return s.visit.Pause()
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
