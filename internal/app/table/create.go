package table

import (
	"context"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
)

// The players that are people. Any other player names an opponent.
const (
	// Human sits at the owner's screen.
	Human = store.Human
	// Friend takes their seat by an invitation.
	Friend = "friend"
)

// Limits on a new game.
const (
	MaxName      = 40
	MinAllowance = 100 * time.Millisecond
	MaxAllowance = 24 * time.Hour
	MaxIncrement = time.Hour
)

// Plan says what game to create.
type Plan struct {
	Owner store.Owner
	Game  string
	Setup game.Setup
	// Players are each Human, Friend, Team or the name of an opponent.
	Players [2]string
	Names   [2]string
	// Roles says who plays each of a team's: Human, Friend or Mate.
	Roles map[string]string
	// Moves are already made when play begins.
	Moves []string
	// Seed, if set, decides chance and the computer's choices.
	Seed   *uint64
	Clock  *Control
	Origin store.Origin
}

// Admission decides whether a game may go on somebody's list, and if so calls
// keep to store it. No table makes a game, or seats a guest, without one.
type Admission func(g store.Game, keep func() error) error

// Create stores a new game and opens its table, which the caller closes. The
// seating holds the owner's tokens, which only a front end over a network needs.
func (h *Hall) Create(ctx context.Context, plan Plan, admit Admission) (*Table, Seating, error) {
	saved, err := h.draft(plan)
	if err != nil {
		return nil, Seating{}, err
	}
	var seating Seating
	saved.Tokens, seating = firstTokens(saved, plan.Owner)
	if err := h.add(ctx, plan.Owner, &saved, plan.Seed, admit); err != nil {
		return nil, Seating{}, err
	}
	t, err := h.Open(ctx, saved.ID)
	if err != nil {
		return nil, Seating{}, err
	}
	for _, seat := range SeatsOf(saved.Seats, plan.Owner) {
		t.Snapshot(seat) // Whoever made the game is there.
	}
	seating.ID = saved.ID
	return t, seating, nil
}

func (h *Hall) add(ctx context.Context, owner store.Owner, saved *store.Game, seed *uint64, admit Admission) error {
	h.mu.Lock()
	err := h.room()
	if seed == nil {
		seed = new(h.options.Seeds()) // Under the lock, so Seeds need not have one.
	}
	h.mu.Unlock()
	if err != nil {
		return err
	}
	saved.Seed = *seed
	saved.Clocks = [2]time.Duration{saved.Allowance, saved.Allowance}
	saved.Complete(h.Now())
	if err := h.SetOff(ctx, saved); err != nil {
		return err
	}
	return admit(*saved, func() error { return h.store.Create(ctx, owner, *saved) })
}

// draft checks everything in a plan.
func (h *Hall) draft(plan Plan) (saved store.Game, err error) {
	box, err := h.games.Find(plan.Game)
	if err != nil {
		return saved, invalid(err, "no_such_game")
	}
	saved = store.Game{Game: box.Info().Name, Setup: plan.Setup, Origin: plan.Origin, Given: len(plan.Moves)}
	for _, seat := range game.BothSeats() {
		if saved.Seats[seat], err = draftSeat(box, plan, seat); err != nil {
			return saved, err
		}
	}
	if err := checkCompany(plan, saved); err != nil {
		return saved, err
	}
	if friend := friendSeat(saved.Seats); friend.Plays() {
		if plan.Players[friend.Other()] != Human && !saved.Shared() {
			return saved, problem.New(problem.Invalid, "friend_needs_host", "a %q needs a %q in the other seat", Friend, Human)
		}
		if box.Info().Secrets && len(plan.Moves) > 0 {
			return saved, problem.New(problem.Invalid, "secret_moves_given", "a game of secrets with a friend cannot begin with moves already made")
		}
	}
	if saved.Allowance, saved.Increment, err = plan.Clock.durations(); err != nil {
		return saved, err
	}
	if plan.Clock != nil {
		saved.Days = plan.Clock.Days
	}
	given, err := replay(box, plan.Setup, unplayed(plan.Moves))
	if err != nil {
		return saved, invalid(err, "bad_setup")
	}
	saved.Outcome = given.state.Outcome()
	for _, p := range given.plies {
		p.Clocks = [2]time.Duration{saved.Allowance, saved.Allowance}
		saved.Moves = append(saved.Moves, p.Move)
	}
	return saved, nil
}

func draftSeat(box game.Game, plan Plan, seat game.Seat) (store.Seat, error) {
	switch player := plan.Players[seat]; player {
	case Human:
		name, err := plainName(plan.Names[seat])
		return store.Seat{Kind: Local, Player: Human, Name: name, Owner: plan.Owner}, err
	case Team:
		return draftTeam(box, plan, seat)
	case Friend:
		return store.Seat{Kind: Remote, Player: Human}, nil
	default:
		if _, err := box.Opponent(player, seat); err != nil {
			return store.Seat{}, invalid(err, "no_such_opponent")
		}
		return store.Seat{Kind: Computer, Player: player}, nil
	}
}

// friendSeat is the seat that is filled by invitation, or else Spectator.
func friendSeat(seats [2]store.Seat) game.Seat {
	for _, seat := range game.BothSeats() {
		if seats[seat].Kind == Remote {
			return seat
		}
	}
	return game.Spectator
}

// CheckLimits refuses a game whose names or clock a new game could not have.
func CheckLimits(g store.Game) error {
	for _, seat := range g.Seats {
		if err := checkName(seat.Name); err != nil {
			return err
		}
	}
	_, _, err := ControlOf(&g).durations()
	return err
}

func (c Control) check() error {
	switch {
	case c.Days != 0:
		return c.checkDays()
	case !(c.Seconds >= MinAllowance.Seconds() && c.Seconds <= MaxAllowance.Seconds()):
		return problem.New(problem.Invalid, "clock_out_of_range", "a clock's seconds must be from %g to %g, not %g",
			MinAllowance.Seconds(), MaxAllowance.Seconds(), c.Seconds).With(problem.Facts{Field: "clock.seconds", Limit: MaxAllowance.Seconds()})
	case !(c.Increment >= 0 && c.Increment <= MaxIncrement.Seconds()):
		return problem.New(problem.Invalid, "clock_out_of_range", "a clock's increment must be from 0 to %g seconds, not %g",
			MaxIncrement.Seconds(), c.Increment).With(problem.Facts{Field: "clock.increment", Limit: MaxIncrement.Seconds()})
	}
	return nil
}

func (c *Control) durations() (allowance, increment time.Duration, err error) {
	if c == nil {
		return 0, 0, nil
	}
	if err := c.check(); err != nil {
		return 0, 0, err
	}
	if c.Days > 0 {
		return time.Duration(c.Days) * Day, 0, nil
	}
	duration := func(seconds float64) time.Duration {
		return time.Duration(seconds * float64(time.Second)).Round(time.Millisecond)
	}
	return duration(c.Seconds), duration(c.Increment), nil
}

// PlainName holds any other name to the rules for a player's.
func PlainName(name string) (string, error) { return plainName(name) }

// plainName leaves a name nothing that could steer a terminal or turn the text
// round it back to front.
func plainName(name string) (string, error) {
	name = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return ' '
		}
		return r
	}, name)
	name = strings.Join(strings.Fields(name), " ")
	return name, checkName(name)
}

func checkName(name string) error {
	if length := utf8.RuneCountInString(name); length > MaxName {
		return problem.New(problem.Invalid, "name_too_long", "a name has at most %d characters, not %d", MaxName, length).
			With(problem.Facts{Field: "name", Limit: MaxName})
	}
	return nil
}
