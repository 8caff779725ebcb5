package jaws

import (
	"strings"

	"parlor/internal/game"
	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/seamap"
)

// Team is the crew, with a role for each member.
func Team(newMate func(roles []string, last bool, seed uint64) game.Player) *game.Team {
	return &game.Team{Seat: Crew, Roles: roles, Whose: whose, End: hunt.End.String(), HasCell: hasCell, NewMate: newMate}
}

func roles(start game.State) (crew []game.Role) {
	for member := range hunt.Member(start.(state).Crew.Size) {
		crew = append(crew, game.Role{ID: member.String(), Name: member.Name()})
	}
	return crew
}

func hasCell(s game.State, name string) bool {
	cell, err := seamap.ParseCell(name)
	sea := s.(state).Map
	return err == nil && cell.String() == name && cell.Column() < sea.Width && cell.Row() < sea.Height
}

func whose(move string) string {
	if member, _, acts := strings.Cut(move, " "); acts {
		return member
	}
	return ""
}
