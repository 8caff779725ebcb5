package tui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"parlor/internal/app"
	"parlor/internal/app/progress"
	"parlor/internal/app/table"
	"parlor/internal/box"
	"parlor/internal/game"
	"parlor/internal/textfile"
)

// longestLine is more than any move or command needs, in characters.
const longestLine = 100

// sitting is someone's stay at one table. Both frames play through it.
type sitting struct {
	playable
	visit visit
	// afar is nil unless the game is on a server.
	afar *afar
	// sit takes other seats in the same place.
	sit func(context.Context, app.Seating) (*sitting, error)
	// seats are those played from this keyboard. A spectator has none.
	seats []game.Seat
	// first is the table's first update, and now the latest that the frame has heard.
	first table.Update
	now   table.Snapshot
	// hintedRev is the revision at which a hint was last asked for.
	hintedRev int
	// earned has the quest's stop, if this is one, and at the end what the game brought.
	earned progress.Earned
}

// newSitting takes a visit over, even to close it. It begins from a spectator's
// view, since nobody knows yet who is at the keyboard.
func newSitting(ctx context.Context, games box.Boxes, v visit, spectated table.Snapshot, sit func(context.Context, app.Seating) (*sitting, error)) (s *sitting, err error) {
	s = &sitting{visit: v, sit: sit, seats: v.Seats(), now: spectated, hintedRev: -1}
	if s.playable, err = playableIn(games, spectated.Game); err == nil {
		s.first, err = v.Next(ctx)
	}
	if err != nil {
		v.Close()
		return nil, err
	}
	if _, atStop := s.now.Origin.Stop(); atStop {
		s.earned = s.reckon(ctx)
	}
	if stop := s.earned.Stop; stop != nil {
		s.Manual = "# " + stop.Title + "\n" + strings.Join(briefing(*stop), "\n") + "\n" + s.Manual
	}
	return s, nil
}

func (s *sitting) leave() { s.visit.Close() }

// again leaves for a new game with the same set-up. An unfinished one is dropped.
// Any goroutine may call it.
func (s *sitting) again(ctx context.Context) (*sitting, error) {
	seating, err := s.visit.Rematch(ctx)
	if err != nil {
		return nil, err
	}
	next, err := s.sit(ctx, seating)
	if err != nil {
		return nil, err
	}
	unfinished := s.visit.View().Outcome == nil
	if s.leave(); unfinished {
		_ = s.visit.Delete(ctx) // At worst it stays on the list to continue.
	}
	return next, nil
}

func (s *sitting) shared() bool { return len(s.seats) == 2 }

func (s *sitting) watching() bool { return len(s.seats) == 0 }

// handsOver reports whether a snapshot is for other eyes than the one before.
func (s *sitting) handsOver(next table.Snapshot) bool {
	return s.shared() && s.Info().Secrets && next.Outcome == nil && next.Seat != s.now.Seat
}

func (s *sitting) myTurn() bool {
	return s.now.Outcome == nil && s.now.Turn == s.now.Seat && !s.now.Waiting
}

// action is something to do at the table. It may wait on a network, so it is
// made from what the frame knows, and then any goroutine may call it.
type action func() (table.Snapshot, error)

func refusal(format string, args ...any) action {
	return func() (table.Snapshot, error) { return table.Snapshot{}, fmt.Errorf(format, args...) }
}

// move tries a move. A refusal repeats what was typed, with the reason.
func (s *sitting) move(typed, move string) action {
	rev := s.now.Rev
	return func() (table.Snapshot, error) {
		after, err := s.visit.Move(rev, move)
		if errors.Is(err, game.ErrIllegalMove) {
			err = fmt.Errorf("%s is not allowed: %w", textfile.Quote(typed), err)
		} else if errors.Is(err, table.ErrStale) {
			err = fmt.Errorf("the game moved on first, so %s was not played", textfile.Quote(typed))
		}
		return after, err
	}
}

// actionFor is what a command asks of the table.
func (s *sitting) actionFor(ctx context.Context, command string) action {
	switch rev := s.now.Rev; {
	case s.watching():
		return refusal(onlyWatching)
	case command == resign:
		return s.visit.Resign
	case command == finish:
		return func() (table.Snapshot, error) { return s.visit.Finish(ctx, rev) }
	case command == pause && s.now.Paused:
		return s.visit.Resume
	case command == pause:
		return s.visit.Pause
	case s.withFriend():
		return s.dealWithFriend(ctx, command)
	case command == undo:
		// The computer may have moved since the frame last heard.
		return func() (table.Snapshot, error) { return s.visit.Undo(s.visit.View().Rev) }
	}
	return refusal(needsFriend, command)
}

func (s *sitting) seatName(seat game.Seat) string { return s.Info().Seats[seat] }

// player says who fills a seat, or "" if the seat's name says enough.
func (s *sitting) player(seat game.Seat) string {
	switch who := s.now.Seats[seat]; {
	case who.Kind == table.Computer:
		return s.playerTitle(who.Player, seat)
	case who.Name != "" || who.Team != nil || s.shared() || !slices.Contains(s.seats, seat):
		return textfile.Printable(who.Name)
	}
	return "You"
}

// called is the name of the computer or of a person elsewhere, or else the side's.
func (s *sitting) called(seat game.Seat) string {
	switch who := s.now.Seats[seat]; {
	case who.Kind == table.Computer:
		return cmp.Or(s.Identify(who.Player, seat).Character.Name, s.seatName(seat))
	case s.afar != nil:
		return cmp.Or(who.Name, s.seatName(seat))
	}
	return s.seatName(seat)
}

// won reports whether the one player at this keyboard is the winner.
func (s *sitting) won(outcome game.Outcome) bool {
	return outcome.Winner != nil && slices.Equal(s.seats, []game.Seat{*outcome.Winner})
}

// verdict says how a game ended, with a name for the winner.
func (s *sitting) verdict(outcome game.Outcome, name func(game.Seat) string) string {
	switch {
	case outcome.Winner == nil:
		return fmt.Sprintf("A draw: %s.", outcome.Reason)
	case s.won(outcome):
		return fmt.Sprintf("%s wins: %s. Well played!", name(*outcome.Winner), outcome.Reason)
	}
	return fmt.Sprintf("%s wins: %s.", name(*outcome.Winner), outcome.Reason)
}

// farewell says how to come back to an unfinished game.
func (s *sitting) farewell() string {
	if s.afar == nil {
		return "The game is saved. To go on with it: parlor play --continue"
	}
	return "The game goes on. To come back to it: parlor play " + s.afar.Link().String()
}
