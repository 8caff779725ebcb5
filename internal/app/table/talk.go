package table

import (
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/problem"
)

// Phrase is one of the few things that can be said at a table. Only its id is ever sent.
type Phrase struct {
	ID   string `json:"id"`
	Text string `json:"text"`
}

// Phrases are all that can be said.
func Phrases() []Phrase {
	return []Phrase{
		{"hello", "Hello!"}, {"luck", "Good luck!"}, {"nice", "Nice move!"}, {"thanks", "Thanks!"},
		{"wow", "Wow!"}, {"oops", "Oops!"}, {"hmm", "Let me think…"}, {"close", "That was close!"},
		{"watch", "Watch this!"}, {"back", "Back soon."}, {"played", "Well played!"}, {"again", "One more?"},
	}
}

// Say tells everyone at the table the phrase with that id.
func (t *Table) Say(seat game.Seat, phrase string) error { return t.say(seat, "", phrase) }

// Say is the table's, and names the participant who spoke.
func (p Place) Say(seat game.Seat, phrase string) error { return p.say(seat, p.role, phrase) }

func (t *Table) say(seat game.Seat, by, phrase string) error {
	var ids []string
	for _, known := range Phrases() {
		ids = append(ids, known.ID)
	}
	if !slices.Contains(ids, phrase) {
		return problem.New(problem.Invalid, "no_such_phrase", "a phrase is one of %s, not %.40q", strings.Join(ids, ", "), phrase).
			With(problem.Facts{Field: "phrase"})
	}
	_, err := t.act(seat, func() error { return t.gesture(Gesture{Kind: Saying, Seat: seat, Phrase: phrase, By: by}, false) })
	return err
}
