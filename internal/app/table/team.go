package table

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
)

const (
	// standInAfter is how long a partner must be gone for their team to play on
	// without them, with the computer moving their pieces.
	standInAfter = time.Minute
	// matePace lets people follow each of a computer partner's moves.
	matePace = 500 * time.Millisecond
)

var (
	errNotYourPiece = problem.New(problem.Forbidden, "not_your_piece", "that piece is another player's")
	errTeamTakeback = problem.New(problem.Conflict, "no_takeback_in_team", "moves are not taken back where a side has several players")
	errHintInTeam   = problem.New(problem.Forbidden, "no_hints_in_team", "there are no hints for a side with several players")
)

// team is what a table knows of its shared seat, beyond what is stored.
type team struct {
	// roles are the game's, and empty if no seat is shared.
	roles []game.Role
	// until is when each participant with no watcher stops showing as there. For
	// one who has not come, it is when the table was loaded.
	until map[string]time.Time
	// briefed is the latest that the computer was asked to do for the team, and
	// rested is set once it has found nothing to do.
	briefed brief
	rested  bool
}

// brief is the computer's task in a team, at one revision.
type brief struct {
	rev int
	// roles are parted by spaces.
	roles string
	// last is set when no person is awaited.
	last bool
}

func (t *Table) shared() bool { return len(t.team.roles) > 0 }

// readTeam follows the reading of a game.
func (t *Table) readTeam() error {
	if !t.saved.Shared() {
		return nil
	}
	start, err := t.box.Start(t.saved.Setup)
	if err != nil || t.box.Team == nil {
		return ErrUnplayable
	}
	t.team = team{roles: t.box.Team.Roles(start), until: map[string]time.Time{}}
	for _, role := range t.team.roles {
		t.team.until[role.ID] = t.now()
	}
	return nil
}

func (t *Table) participants() []store.Participant { return t.saved.Seats[t.box.Team.Seat].Team }

// participantOf is whose a move is. The end of the turn is nobody's.
func (t *Table) participantOf(seat game.Seat, move string) (store.Participant, bool) {
	for _, p := range t.saved.Seats[seat].Team {
		if slices.Contains(p.Roles, t.box.Team.Whose(move)) {
			return p, true
		}
	}
	return store.Participant{}, false
}

// byMate reports whether a computer partner made a move.
func (t *Table) byMate(p ply) bool {
	who, ok := t.participantOf(p.Seat, p.Move.Move)
	return ok && who.Kind == Computer
}

// moveAs makes a participant's move. What partners have done since the view that
// it answers does not make it stale, so long as the turn is the same.
func (t *Table) moveAs(me store.Participant, rev int, move string) error {
	seat, rules := t.box.Team.Seat, t.box.Team
	since := t.plies[len(t.plies)-t.pliesAfter(rev):]
	for _, p := range since {
		if whose := rules.Whose(p.Move.Move); p.Seat != seat || whose == "" || slices.Contains(me.Roles, whose) {
			if t.repeats(seat, p.Rev-1, move) {
				return nil
			}
			if strings.EqualFold(strings.TrimSpace(move), rules.End) && t.endedAfter(rev) {
				return nil
			}
			return t.answers(rev)
		}
	}
	if err := cmp.Or(t.answers(rev+len(since)), t.playing(), t.onTurn(seat)); err != nil {
		return err
	}
	_, step, err := t.state.Play(move)
	if err != nil && len(since) > 0 && !errors.Is(err, game.ErrNotAMove) {
		return invalid(err, "illegal_move").Saying("%s acted just before you: %v", t.roleName(rules.Whose(since[0].Move.Move)), err)
	} else if err != nil {
		return invalid(err, "illegal_move")
	}
	switch whose := rules.Whose(step.Move); {
	case whose == "":
		return t.vote(me.Roles[0], Ending)
	case !slices.Contains(me.Roles, whose):
		return errNotYourPiece.Saying("%s is another player's to move", t.roleName(whose))
	}
	return t.advance(t.clock.Left(t.now().Add(-t.presence.seats[seat].lag)), store.Move{Move: move})
}

func (t *Table) pliesAfter(rev int) (count int) {
	for count < len(t.plies) && t.plies[len(t.plies)-1-count].Rev > rev {
		count++
	}
	return count
}

// endedAfter reports whether the team has ended a turn since a revision.
func (t *Table) endedAfter(rev int) bool {
	return slices.ContainsFunc(t.plies, func(p ply) bool { return p.Rev > rev && p.Move.Move == t.box.Team.End })
}

func (t *Table) roleName(id string) string { return t.role(id).Name }

func (t *Table) role(id string) game.Role {
	if i := slices.IndexFunc(t.team.roles, func(role game.Role) bool { return role.ID == id }); i >= 0 {
		return t.team.roles[i]
	}
	return game.Role{ID: id, Name: id}
}

// carryOnTeam does what a team has agreed, and sets its computer partners to work.
// A save that fails is tried again by the table's alarm.
func (t *Table) carryOnTeam() {
	if !t.shared() || t.closed != nil {
		return
	}
	seat := t.box.Team.Seat
	if t.isComputer(seat.Other()) {
		t.presence.arrive(seat.Other(), time.Time{}) // Nobody waits for the computer to come.
	}
	switch {
	case t.over() || t.trouble.err != nil:
	case t.agreed(Resigning):
		_ = t.finish(game.Resigned(seat))
	case t.agreed(Drawing):
		_ = t.offerDraw(seat)
	}
	if t.goingOn() && t.state.Turn() == seat {
		t.briefMate(seat)
	}
}

func (t *Table) briefMate(seat game.Seat) {
	last := t.agreed(Ending) || t.votes().moved(GoingOn)
	var roles []string
	for _, p := range t.participants() {
		if p.Kind == Computer || last && !t.votes().has(p.Roles[0], Ending) {
			roles = append(roles, p.Roles...)
		}
	}
	if task := (brief{t.saved.Rev, strings.Join(roles, " "), last}); task != t.team.briefed {
		t.computer.stop()
		t.team.briefed, t.team.rested = task, false
	}
	switch {
	case len(roles) == 0 && last:
		_ = t.advance(t.clock.Left(t.now()), store.Move{Move: t.box.Team.End})
	case len(roles) > 0 && !t.team.rested && t.computer.turn == nil:
		rules, seed, view := t.box.Team, t.seed(seat, 0), t.state.View(seat)
		view.Moves = movesOf(rules, roles, view.Moves)
		t.computer.players[seat] = nil
		t.think(seat, view, game.Opponent{Name: store.Team, Pace: matePace, New: func(uint64) game.Player { return rules.NewMate(roles, last, seed) }})
	}
}

// rests takes a computer partner's choice to end the turn, while people are
// awaited, to mean that it has nothing to do for now.
func (t *Table) rests(seat game.Seat, move string) bool {
	if t.isComputer(seat) || t.team.briefed.last || move != t.box.Team.End {
		return false
	}
	t.computer.stop()
	t.team.rested = true
	return true
}

// movesOf keeps those of some roles, and the end of the turn.
func movesOf(rules *game.Team, roles, moves []string) []string {
	return slices.DeleteFunc(slices.Clone(moves), func(move string) bool {
		return move != rules.End && !slices.Contains(roles, rules.Whose(move))
	})
}

// noticeRole records a request by a participant.
func (t *Table) noticeRole(role string) {
	if !t.there(role) {
		t.watchers.signal()
	}
	t.lastSee(role, false)
}

// lastSee records a participant's latest sign of life. A screen that closes is gone at once.
func (t *Table) lastSee(role string, onScreen bool) {
	if role != "" && onScreen {
		t.team.until[role] = t.now()
	} else if role != "" {
		t.team.until[role] = t.now().Add(linger)
	}
}

func (t *Table) watching(role string) bool {
	return slices.Contains(t.audience().Roles, role) || slices.Contains(t.elsewhere().Roles, role)
}

func (t *Table) there(role string) bool {
	return t.watching(role) || t.now().Before(t.team.until[role])
}

// gone reports whether a participant has been away too long to be waited for.
// In a slow game it is usual to be away.
func (t *Table) gone(role string) bool {
	return !t.slow() && !t.watching(role) && !t.now().Before(t.team.until[role].Add(standInAfter))
}

// teamAlarms are the moments at which time alone changes something for a team.
func (t *Table) teamAlarms(now time.Time) (moments []time.Time) {
	if !t.shared() || t.over() {
		return nil
	}
	for _, until := range t.team.until {
		moments = append(moments, until, until.Add(standInAfter))
	}
	moments = append(moments, now.Add(t.patienceLeft()))
	return slices.DeleteFunc(moments, func(at time.Time) bool { return !at.After(now) })
}
