package gametest

import (
	"fmt"
	"slices"

	"parlor/internal/game"
)

// checkTeam holds that each of a team's moves is one role's, and that only End ends its turn.
func (s *suite) checkTeam(state game.State) error {
	team := s.game.Team
	if team == nil || state.Turn() != team.Seat || state.Outcome() != nil {
		return nil
	}
	if !slices.Contains(state.Moves(), team.End) || team.Whose(team.End) != "" {
		return fmt.Errorf("the team's End, %q, must be legal all through its turn, and be no role's", team.End)
	}
	roles := team.Roles(s.start)
	for _, move := range state.Moves() {
		next, _, err := state.Play(move)
		switch {
		case err != nil:
			return err
		case move == team.End:
		case !slices.ContainsFunc(roles, func(role game.Role) bool { return role.ID == team.Whose(move) }):
			return fmt.Errorf("%q belongs to none of the team's roles", move)
		case next.Outcome() == nil && next.Turn() != team.Seat:
			return fmt.Errorf("%q ends the team's turn, which only its End may", move)
		}
	}
	return nil
}
