package tui

import (
	"cmp"
	"slices"
	"strings"

	"parlor/internal/app/table"
	"parlor/internal/game"
	"parlor/internal/prose"
	"parlor/internal/tui/canvas"
)

// partners are those who share the viewer's seat, the viewer among them. Most seats have none.
func partners(now table.Snapshot) []table.Participant {
	if !now.Seat.Plays() {
		return nil
	}
	return now.Seats[now.Seat].Team
}

// ready reports whether the viewer has told their partners that the turn can end.
func ready(now table.Snapshot) bool {
	return slices.ContainsFunc(partners(now), func(p table.Participant) bool { return p.You && slices.Contains(p.Votes, table.Ending) })
}

// roles are the ids of the keyboard's own pieces, or nil if it has all of its side's.
func (s *sitting) roles() []string {
	for _, p := range partners(s.now) {
		if p.You {
			return labelled(p.Roles, func(role game.Role) string { return role.ID })
		}
	}
	return nil
}

// byPartners reports whether moves were all of pieces that the keyboard's partners play.
func (s *sitting) byPartners(frames []table.Frame) bool {
	mine := s.roles()
	return mine != nil && s.Team != nil && len(frames) > 0 && !slices.ContainsFunc(frames, func(frame table.Frame) bool {
		whose := s.Team.Whose(strings.Join(frame.Lines, " "))
		return frame.Seat != s.now.Seat || whose == "" || slices.Contains(mine, whose)
	})
}

func piecesOf(p table.Participant) string {
	return prose.List(labelled(p.Roles, func(role game.Role) string { return role.Name }), "and")
}

func partnerName(p table.Participant) string { return cmp.Or(p.Name, piecesOf(p)) }

// partnerLine says who plays some pieces, and how they stand.
func partnerLine(p table.Participant, over bool) (text string, style canvas.Style) {
	who := cmp.Or(p.Name, "a friend")
	switch {
	case p.You:
		who = "you"
	case p.Kind == table.Computer:
		who = "computer"
	}
	switch text = piecesOf(p) + ": "; {
	case p.Invited:
		return text + "invited", canvas.Muted
	case slices.Contains(p.Votes, table.Ending):
		return text + who + ", ready", canvas.Good
	case !p.Connected && !over:
		return text + who + ", away", canvas.Muted
	}
	return text + who, canvas.Muted
}

// roster is the lines of a seat's card that say who shares it.
func (s *sitting) roster(seat game.Seat, width int) []canvas.Line {
	var items []canvas.Line
	for _, p := range s.now.Seats[seat].Team {
		text, style := partnerLine(p, s.now.Outcome != nil)
		items = append(items, canvas.Say(canvas.Clip(text, width), style))
	}
	return canvas.Flow(items, width)
}

// teamNews says what the keyboard's side has yet to agree on, or "".
func (s *sitting) teamNews() string {
	var awaited, news []string
	for _, p := range partners(s.now) {
		if p.Kind != table.Computer && !p.Gone && !slices.Contains(p.Votes, table.Ending) {
			awaited = append(awaited, partnerName(p))
		}
		for _, motion := range []struct {
			vote          table.Motion
			wish, command string
		}{{table.Resigning, "to resign", resign}, {table.Drawing, "a draw", draw}} {
			if slices.Contains(p.Votes, motion.vote) && p.You {
				news = append(news, "You want "+motion.wish+", if the others agree.")
			} else if slices.Contains(p.Votes, motion.vote) {
				news = append(news, partnerName(p)+" wants "+motion.wish+": type "+motion.command+" to agree.")
			}
		}
	}
	if ready(s.now) && len(awaited) > 0 {
		news = append(news, "You are ready, and waiting for "+prose.List(awaited, "and")+".")
	}
	if s.now.Can.GoOn && !s.now.Waiting {
		news = append(news, "Type "+proceed+" to go on without them.")
	}
	return strings.Join(news, " ")
}

// pointedBy is what to say of a partner's pointing, or "".
func (s *sitting) pointedBy(gesture table.Gesture) string {
	for _, p := range partners(s.now) {
		if slices.ContainsFunc(p.Roles, func(role game.Role) bool { return role.ID == gesture.By }) {
			return partnerName(p) + " points at " + gesture.Cell + "."
		}
	}
	return ""
}
