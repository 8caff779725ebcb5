package jaws

import (
	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/seamap"
)

// Board is a viewer's picture of a game: all that a front end shows, with no
// rule left to work out. Its lists are never nil, and are not to be changed.
type Board struct {
	Map Map `json:"map"`
	// Crew is the variant, and Numbers what the map sets for it.
	Crew    string      `json:"crew" jsonschema:"enum=solo,enum=duo,enum=trio"`
	Numbers seamap.Crew `json:"numbers"`
	Rules   MapRules    `json:"rules"`
	// Event is this round's, or nil.
	Event *Twist `json:"event" jsonschema:"nullable"`
	// Powers are the map's, as far as the crew can tell which are the PowersUsed.
	Powers     []Power `json:"powers"`
	PowersUsed int     `json:"powers_used"`
	// Phase says who is awaited: "start" is the shark's choice of a cell.
	Phase string `json:"phase" jsonschema:"enum=start,enum=news,enum=shark,enum=crew,enum=over"`
	// Round is 0 before the first news. RoundsLeft are those not yet begun.
	Round      int `json:"round"`
	RoundsLeft int `json:"rounds_left"`
	// NextRestock is the next round in which empty docks gain a barrel, or 0.
	NextRestock int `json:"next_restock"`
	// Toll wins for the shark at Numbers.Kills.
	Toll      int     `json:"toll"`
	Tags      int     `json:"tags"`
	TagsToWin int     `json:"tags_to_win"`
	Beaches   []Beach `json:"beaches"`
	Docks     []Store `json:"docks"`
	// Shop is nil unless Brody is in the crew.
	Shop     *Store   `json:"shop" jsonschema:"nullable"`
	Floating []Float  `json:"floating"`
	Members  []Member `json:"members"`
	// Actions are every member's buttons. Ending the turn, by the move "end",
	// is allowed exactly in the phase "crew".
	Actions []Button `json:"actions"`
	// Issues has one for each round so far, the latest last.
	Issues []Issue `json:"issues"`
	// Chances are the cells where the crew can deduce the shark to be.
	Chances []Chance `json:"chances"`
	// Shark is nil for the crew and spectators.
	Shark *Secret `json:"shark" jsonschema:"nullable"`

	// facts are what the picture was drawn from, for computer players.
	facts hunt.Facts
}

// Map is the terrain.
type Map struct {
	Name   string `json:"name"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	// Rows run from the north: ~ is water, # land, B a beach and D a dock.
	Rows []string `json:"rows"`
}

// MapRules are the map's own rules.
type MapRules struct {
	// Classic is set if it has none.
	Classic bool `json:"classic"`
	// Panic is the news cards for which an attack empties a beach, or 0.
	Panic      int `json:"panic"`
	QuintSteps int `json:"quint_steps"`
	// Evacuate lets Brody close a beach that has swimmers, and Binoculars make
	// his look tell when the shark is near it.
	Evacuate   bool `json:"evacuate"`
	Binoculars bool `json:"binoculars"`
	// Events has one of each kind in the deck, with no cells.
	Events []Twist `json:"events"`
}

// Power is one of the shark's.
type Power struct {
	ID   string `json:"id" jsonschema:"enum=dash,enum=dive,enum=frenzy,enum=lurk"`
	Name string `json:"name"`
	// Text is its rule in a sentence.
	Text string `json:"text"`
	// State is "maybe" if the crew cannot tell whether it has been used.
	State string `json:"state" jsonschema:"enum=ready,enum=maybe,enum=spent"`
}

// Beach is a beach with its tallies.
type Beach struct {
	Name     string `json:"name"`
	Cell     string `json:"cell"`
	Swimmers int    `json:"swimmers"`
	Eaten    int    `json:"eaten"`
	Saved    int    `json:"saved"`
	Fled     int    `json:"fled"`
	Closed   bool   `json:"closed"`
	// Panic is the news cards still to come that will add nobody.
	Panic int `json:"panic"`
}

// Store is a dock or the shop.
type Store struct {
	Name    string `json:"name"`
	Cell    string `json:"cell"`
	Barrels int    `json:"barrels"`
}

// Float is a cell with barrels afloat.
type Float struct {
	Cell    string `json:"cell"`
	Barrels int    `json:"barrels"`
	// Triggered is set if this round's report names the cell.
	Triggered bool `json:"triggered"`
}

// Member is one of the crew.
type Member struct {
	// ID is his word in moves, events and buttons.
	ID      string `json:"id" jsonschema:"enum=quint,enum=hooper,enum=brody"`
	Name    string `json:"name"`
	Cell    string `json:"cell"`
	Barrels int    `json:"barrels"`
	// ActionsLeft is 0 outside the crew's turn; Actions is his share each round.
	ActionsLeft int `json:"actions_left"`
	Actions     int `json:"actions"`
	// Steps is the most that one of his moves takes this round.
	Steps int `json:"steps"`
}

// Button is one kind of action by one member. It has either options or a why.
type Button struct {
	Member string `json:"member" jsonschema:"enum=quint,enum=hooper,enum=brody"`
	Name   string `json:"name" jsonschema:"enum=n,enum=e,enum=s,enum=w,enum=save,enum=collect,enum=pickup,enum=fire,enum=give,enum=ping,enum=close,enum=look,enum=drop"`
	// Options are its legal moves. A direction's first is the single step, and
	// for a fast boat the two-step moves that begin with it follow, all but the one
	// that would bring him straight back.
	Options []Option `json:"options"`
	// Why is a sentence that says why it is unavailable.
	Why string `json:"why,omitempty"`
}

// Option is a legal move and the cell that it acts on.
type Option struct {
	Move   string `json:"move"`
	Target string `json:"target"`
	// Path is the cells that a move or a swim enters, the target last.
	Path []string `json:"path,omitempty"`
}

// Chance is how likely a cell is to hold the shark, above 0 and at most 1.
type Chance struct {
	Cell string `json:"cell"`
	// Chance is its share of the swims that fit what the crew know.
	Chance float64 `json:"chance"`
	// Odds weigh those swims by how sharks behave, and are what to show.
	Odds float64 `json:"odds"`
}

// Secret is what only the shark and the referee know.
type Secret struct {
	// Start and Cell are "" until the shark has chosen from its Starts.
	Start  string   `json:"start"`
	Cell   string   `json:"cell"`
	Starts []Option `json:"starts"`
	// Powers are those that it has left.
	Powers []string `json:"powers"`
	// Swims is empty outside the phase "shark".
	Swims []Swim `json:"swims"`
	// Trail is the true path, a leg for each round.
	Trail []Leg `json:"trail"`

	shark hunt.Shark
}

// Swim is a swim on offer, with what would be reported of it.
type Swim struct {
	Option
	// Power is "" for an ordinary swim.
	Power string `json:"power"`
	// Kills has a cell for each swimmer eaten; Barrels are those triggered.
	Kills   []string `json:"kills"`
	Barrels []string `json:"barrels"`
	// Cover is the number of cells in which the crew could then place the shark.
	Cover int `json:"cover"`
}

// Leg is one round of the shark's path.
type Leg struct {
	Round int    `json:"round"`
	From  string `json:"from"`
	// Path is empty if it lay still.
	Path  []string `json:"path"`
	Power string   `json:"power"`
	// Believed is where the crew placed it after the report. It is empty until the
	// game is over.
	Believed []Chance `json:"believed"`
}
