package table

import (
	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
)

var errNoPartners = problem.New(problem.Conflict, "no_partners", "only a player in a team has partners to point for")

// Point shows a cell to the participant's own side, and to nobody else.
func (p Place) Point(seat game.Seat, cell string) error {
	if !p.inTeam(seat) {
		return errNoPartners
	}
	_, err := p.actAs(func(store.Participant) error {
		if !p.box.Team.HasCell(p.state, cell) {
			return problem.New(problem.Invalid, "no_such_cell", "the board has no cell %.20q", cell).With(problem.Facts{Field: "cell"})
		}
		return p.gesture(Gesture{Kind: Pointing, Seat: seat, Cell: cell, By: p.role}, true)
	})
	return err
}
