package store

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"time"

	"parlor/internal/game"
)

// Game is a stored game. It replays from Setup and Moves alone.
type Game struct {
	ID string
	// Game is the name of the game that is played: "ataxx".
	Game  string
	Setup game.Setup
	// Tags are what an imported record said besides, such as its Event.
	Tags map[string]string
	// Seed decides the random moves still to come. It is secret.
	Seed  uint64
	Seats [2]Seat
	// Allowance is each seat's time, or zero in a game without clocks.
	Allowance, Increment time.Duration
	// Days is set in a slow game, where every turn has the whole Allowance, which is that long.
	Days    int
	Created time.Time
	Origin  Origin
	// Given counts the moves that were already made when play began.
	Given int
	Progress
	// Moves, Tokens and Annotations are left out of lists.
	Moves  []Move
	Tokens []Token
	// Annotations are an imported record's comments and variations, as JSON. They never change.
	Annotations string
	// Damaged is set, only in a list, on a game that cannot be read whole.
	Damaged bool
}

// Origin says how a game came to be, unless somebody simply started it.
type Origin string

// The origins.
const (
	Imported Origin = "import"
	// Trial is an editor's test play.
	Trial Origin = "trial"
)

const questPrefix, dailyPrefix = "quest:", "daily:"

// AtStop is the origin of a game at a stop of a quest.
func AtStop(id string) Origin { return Origin(questPrefix + id) }

// Stop is the id given to AtStop.
func (o Origin) Stop() (id string, ok bool) { return strings.CutPrefix(string(o), questPrefix) }

// OnDate is the origin of the game of a day, such as 2027-01-31.
func OnDate(date string) Origin { return Origin(dailyPrefix + date) }

// Daily is the date given to OnDate.
func (o Origin) Daily() (date string, ok bool) { return strings.CutPrefix(string(o), dailyPrefix) }

// Complete fills in what a new game does not say: an empty ID, the times,
// Plies, and revisions that count the moves.
func (g *Game) Complete(now time.Time) {
	g.ID = cmp.Or(g.ID, NewID())
	if g.Created.IsZero() {
		g.Created = now
	}
	if g.Updated.IsZero() {
		g.Updated = g.Created
	}
	g.Plies = len(g.Moves)
	g.Rev = max(g.Rev, g.Plies)
	for i := range g.Moves {
		g.Moves[i].Rev = cmp.Or(g.Moves[i].Rev, i+1)
	}
}

// Progress is the part of a game that changes as it is played.
type Progress struct {
	Rev   int
	Plies int
	// Outcome is nil until the game is over, by the rules or otherwise.
	Outcome *game.Outcome
	// Clocks are the time that each seat had left when this was saved.
	Clocks [2]time.Duration
	// Turn is whose move it is. It is nil once the game is over, and may be until its first save.
	Turn *game.Seat
	// Deadline is the uptime (see Deadlines) at which that seat loses a slow game, or zero.
	Deadline time.Duration
	// Started is set while both friends know that their game is going on.
	Started bool
	Paused  bool
	// Rematch is the id of the game that follows this one.
	Rematch string
	// Offers wait for an answer, the oldest first.
	Offers []Offer
	// Votes are what a team's people have said, and have yet to agree on.
	Votes []Vote
	// Aided is set for good once a hint has been given or a move taken back.
	Aided   bool
	Updated time.Time
}

// Proposal is something that one friend can offer another.
type Proposal string

// Offer is a proposal that waits for the other seat's answer.
type Offer struct {
	Kind Proposal  `json:"kind" jsonschema:"enum=draw,enum=takeback,enum=rematch"`
	By   game.Seat `json:"by"`
}

// Kind says who fills a seat.
type Kind string

// The kinds of seat.
const (
	Local    Kind = "local"
	Remote   Kind = "remote"
	Computer Kind = "computer"
)

// Human is the Player of a seat that one person has.
const Human = "human"

// Seat is who plays one side.
type Seat struct {
	Kind Kind
	// Player is Human, Team or the opponent's name.
	Player string
	Name   string
	// Owner can always have a new token for the seat. It is empty for the
	// computer, and for a friend who has not yet come.
	Owner Owner
	// Team are those who share the seat, which then has no name or owner of its own.
	Team []Participant
}

// Move is one ply, by a seat or by chance.
type Move struct {
	Seat game.Seat
	// Move is the canonical spelling. It may be secret.
	Move string
	// Rev is the revision that the move made.
	Rev int
	// Clocks are the time that each seat had left after it.
	Clocks [2]time.Duration
	// Chances are the points that a computer mover expected.
	Chances *float64
}

// Token is the hash of a secret that plays a seat, or that takes a free one.
type Token struct {
	Hash   string
	Seat   game.Seat
	Invite bool
	// Role is set if the secret is one participant's.
	Role string
}

// Hash is what is stored in place of a secret. It needs no salt or stretching,
// since every secret has 128 random bits.
func Hash(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

// NewID makes a game's id. Knowing it is enough to watch, so it has 60 random bits.
func NewID() string {
	return strings.ToLower(rand.Text()[:12])
}

// Place is where the game stands in a list.
func (g *Game) Place() Place { return Place{g.Updated, g.ID} }
