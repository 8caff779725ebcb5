package table

import (
	"encoding/json"
	"testing"
	"time"

	"parlor/internal/game"
)

func TestTimeInTheQueueIsChargedToNobody(t *testing.T) {
	inRoom(t, func(r *room) {
		hog, queued := r.against("endless", nil), r.against("steady", &Control{Seconds: 3})
		r.play(hog, "go …")
		r.play(queued, "go")
		r.wait(MaxThinking)
		r.same([]string{record(look(hog)), record(look(queued))}, []string{"go go", "go go"})
		r.clocks(queued, 2000, 2000) // A second each, and none of the nine between.
		r.same(look(queued).Last.Chances, new(0.75))
	})
}

func TestAPacedOpponentsThinkingDoesNotShow(t *testing.T) {
	inRoom(t, func(r *room) {
		table := r.against("paced", &Control{Seconds: 60})
		began := time.Now()
		r.did(table.Await(r.Context(), game.First, r.play(table, "go").Rev))
		r.same(time.Since(began), 2*time.Second)
		r.clocks(table, 60_000, 58_000)
	})
}

func TestAFailedComputerStillMoves(t *testing.T) {
	for _, player := range []string{"failing", "panicking", "stuck", "cheat", "innumerate"} {
		t.Run(player, func(t *testing.T) {
			inRoom(t, func(r *room) {
				table := r.against(player, nil)
				r.play(table, "go")
				r.wait(2 * (MaxThinking + overrun))
				_, err := json.Marshal(look(table))
				r.must(err)
				if plies := look(table).Plies; plies < 2 {
					r.Errorf("the game stopped after %d plies", plies)
				}
			})
		})
	}
}

func TestTheComputerGoesOnAfterARestart(t *testing.T) {
	inRoom(t, func(r *room) {
		table := r.against("steady", nil)
		r.play(table, "go")
		r.same(record(r.play(r.restart(table), "…")), "go go")
	})
}
