package catalog

import (
	ataxxbot "parlor/internal/ataxx/bot"
	boopbot "parlor/internal/boop/bot"
	"parlor/internal/selfplay"
)

// Pupils are the games that self-play can teach, by name.
func Pupils() map[string]selfplay.Pupil {
	return map[string]selfplay.Pupil{"ataxx": ataxxbot.Pupil, "boop": boopbot.Pupil}
}
