package tui

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"parlor/internal/app/table"
	"parlor/internal/game"
)

const (
	onlyWatching = "you are only watching this game"
	needsFriend  = "%s is for a game with a person elsewhere"
	// lostNotice is shown until the connection is back.
	lostNotice   = "The connection is lost. Trying again"
	unsentNotice = "Your last move may not have reached the server."
)

// withFriend reports whether the keyboard plays against a person elsewhere.
func (s *sitting) withFriend() bool {
	return s.afar != nil && !s.watching() && slices.ContainsFunc(s.now.Seats[:], func(who table.SeatView) bool { return who.Kind == table.Remote })
}

// asksFirst reports whether a rematch has yet to be agreed.
func (s *sitting) asksFirst() bool { return s.withFriend() && s.now.Rematch == "" }

// agreesRematch reports whether a snapshot brings the rematch that both have asked for.
func (s *sitting) agreesRematch(next table.Snapshot) bool { return s.asksFirst() && next.Rematch != "" }

// offered reports whether the latest offer waits for this keyboard's answer.
func (s *sitting) offered() bool {
	return s.withFriend() && s.now.Offer != nil && s.now.Offer.By != s.now.Seat
}

// dealWithFriend makes or answers an offer.
func (s *sitting) dealWithFriend(ctx context.Context, command string) action {
	kind := map[string]table.Proposal{undo: table.Takeback, draw: table.Draw, restart: table.Rematch}[command]
	switch {
	case command == claim:
		return s.afar.Claim
	case command == cancel:
		return func() (table.Snapshot, error) { return s.afar.View(), s.afar.CallOff() }
	case command == proceed:
		return s.afar.GoOn
	case command == point:
		return refusal("name the cell, as in: point e4")
	case command == decline && s.now.Offer != nil:
		return s.afar.Decline
	case command == accept && s.offered():
		kind = s.now.Offer.Kind
	case kind == "":
		return refusal("there is no offer to %s", command)
	}
	return func() (table.Snapshot, error) { return s.afar.Propose(ctx, kind) }
}

// offerNews says what waits for an answer, or that a win can be claimed.
func (s *sitting) offerNews() string {
	offer := s.now.Offer
	switch {
	case s.now.Can.Claim && s.withFriend():
		return s.called(s.now.Seat.Other()) + " has been gone for a while. You can claim the win, or wait."
	case s.now.Can.CallOff && s.withFriend():
		return s.called(s.now.Seat.Other()) + " has not come yet, and the clocks wait. You can cancel the game."
	case offer == nil:
		return s.teamNews()
	}
	thing := map[table.Proposal]string{table.Draw: "for a draw", table.Takeback: "to take back a move", table.Rematch: "for a rematch"}[offer.Kind]
	if offer.By == s.now.Seat {
		return fmt.Sprintf("You have asked %s.", thing)
	}
	return fmt.Sprintf("%s asks %s.", s.called(offer.By), thing)
}

// passingNews is what an update tells besides moves: who has come or spoken, and
// an offer that has come to nothing.
func (s *sitting) passingNews(update table.Update) (news []string) {
	if s.afar == nil {
		return nil
	}
	next := update.Snapshot
	if s.now.Waiting && !next.Waiting {
		news = append(news, "Everyone is here, and the game begins.")
	}
	if s.now.Offer != nil && next.Offer == nil && next.Rev == s.now.Rev && next.Rematch == "" {
		news = append(news, "The offer is off.")
	}
	for _, gesture := range update.Gestures {
		if words := s.wordsFor(gesture); words != "" {
			news = append(news, words)
		}
	}
	return news
}

func (s *sitting) wordsFor(gesture table.Gesture) string {
	if gesture.Kind == table.Pointing {
		return s.pointedBy(gesture)
	}
	phrases := table.Phrases()
	i := slices.IndexFunc(phrases, func(p table.Phrase) bool { return p.ID == gesture.Phrase })
	if gesture.Kind != table.Saying || !gesture.Seat.Plays() || i < 0 || s.afar.muted {
		return ""
	}
	return s.called(gesture.Seat) + ": " + phrases[i].Text
}

// gestureFor is what a line such as "say hello" or "point e4" does, or else nil.
func (s *sitting) gestureFor(typed string) action {
	word, rest, _ := strings.Cut(strings.ToLower(typed), " ")
	switch phrase, known := phraseFor(rest); {
	case word != say && word != point:
		return nil
	case !s.withFriend():
		return s.actionFor(context.Background(), word)
	case word == point:
		return func() (table.Snapshot, error) { return s.afar.View(), s.afar.Point(rest) }
	case known:
		return func() (table.Snapshot, error) { return s.afar.View(), s.afar.Say(phrase.ID) }
	}
	return refusal("type say and one of these: %s", strings.Join(labelled(table.Phrases(), func(p table.Phrase) string { return strings.TrimRight(p.Text, "!?.…") }), ", "))
}

// phraseFor finds a phrase by its id or its words, however they are punctuated.
func phraseFor(typed string) (table.Phrase, bool) {
	letters := func(text string) string {
		return strings.Join(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) }), " ")
	}
	for _, phrase := range table.Phrases() {
		if words := letters(typed); words == phrase.ID || words == letters(phrase.Text) {
			return phrase, true
		}
	}
	return table.Phrase{}, false
}

// toggleMute lasts for this game, and says what it has done.
func (s *sitting) toggleMute() string {
	if s.afar == nil {
		return sentence(fmt.Errorf(needsFriend, mute))
	}
	if s.afar.muted = !s.afar.muted; s.afar.muted {
		return "Table talk is muted."
	}
	return "Table talk is on."
}

// waitingFor says whom a game with people elsewhere is waiting for.
func (s *sitting) waitingFor() string {
	switch {
	case s.now.Waiting && s.afar.invitation != "":
		return s.afar.invitation
	case s.now.Waiting:
		return "Waiting for every seat to be taken."
	case s.slow() && !s.watching():
		return "Waiting for " + s.called(s.now.Turn) + ". You need not stay."
	case s.away(s.now.Turn):
		return "Waiting for " + s.called(s.now.Turn) + ", who is away."
	}
	return "Waiting for " + s.called(s.now.Turn) + "."
}

// away reports whether a person elsewhere has no screen at a table where they are expected.
func (s *sitting) away(seat game.Seat) bool {
	return s.afar != nil && !s.now.Seats[seat].Connected && !s.now.Waiting && s.now.Outcome == nil && !s.slow()
}

func (s *sitting) slow() bool { return s.now.Control != nil && s.now.Control.Days > 0 }
