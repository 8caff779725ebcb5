package table

import (
	"testing"
	"time"

	"parlor/internal/game"
	"parlor/internal/problem"
)

func TestEveryoneHearsAPhraseOnce(t *testing.T) {
	inRoom(t, func(r *room) {
		table, tabs := r.friends(nil)
		all := append(tabs[:], watchAs(table))
		r.must(table.Say(game.Second, "luck"))
		for _, w := range all {
			update := r.next(w)
			r.same([]any{update.Gestures, update.Snapshot.Rev}, []any{[]Gesture{{Kind: Saying, Seat: game.Second, Phrase: "luck"}}, 0})
		}
		r.play(table, "go")
		r.same(len(r.next(all[0]).Gestures), 0)
		r.same(len(r.next(watchAs(table)).Gestures), 0)
	})
}

func TestTalkIsSetPhrasesAtAPace(t *testing.T) {
	inRoom(t, func(r *room) {
		table, _ := r.friends(nil)
		r.refused(problem.Invalid)(nil, table.Say(game.First, "<b>anything</b>"))
		r.refused(errNotAPlayer)(nil, table.Say(game.Spectator, "hello"))
		for range 3 {
			r.must(table.Say(game.First, "hello"))
		}
		r.refused(problem.TooMany)(nil, table.Say(game.First, "oops"))
		r.must(table.Say(game.Second, "hello"))
		r.wait(5 * time.Second)
		r.must(table.Say(game.First, "oops"))
	})
}
