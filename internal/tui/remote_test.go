package tui

import (
	"errors"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/app"
	"parlor/internal/app/table"
	"parlor/internal/client"
	"parlor/internal/game"
	"parlor/internal/games"
)

func friendly(name string) app.NewGame {
	return app.NewGame{Game: name, Seats: []string{table.Human, table.Friend}, Names: []string{"Ada"}}
}

func (h *host) history(id string) []string {
	now, err := h.app.View(h.t.Context(), app.Local(), id, nil)
	must(h.t, err)
	return now.History
}

func TestAGameLooksTheSameThroughTheAPI(t *testing.T) {
	t.Parallel()
	for _, b := range games.All() {
		t.Run(b.Info().Name, func(t *testing.T) {
			t.Parallel()
			h := serve(t, app.Private())
			seating := h.create(h.device(""), app.NewGame{
				Game: b.Info().Name, Seats: []string{table.Human, table.Human}, Start: app.StartAs(game.Setup{Layout: b.Featured()}),
			})
			there := open(t, h.device("").at(seating.ID, ""))
			here := seated{&model{ctx: t.Context(), parlor: Parlor{App: h.app}, size: there.size}, t}
			here.sitAt(here.parlor.sit(t.Context(), seating))
			defer here.sitting.leave()
			rng := game.NewRand(1)
			for range 30 {
				here.play.curtain, there.play.curtain = false, false
				// Only the commands at the foot differ.
				want, got := strings.Split(here.screen(), "\n"), strings.Split(there.screen(), "\n")
				if diff := cmp.Diff(want[:len(want)-1], got[:len(got)-1]); diff != "" {
					t.Fatal(diff)
				}
				now := there.play.now
				if diff := cmp.Diff(here.play.Print(here.play.now.View), there.play.Print(now.View)); diff != "" {
					t.Fatal(diff)
				}
				if now.Outcome != nil {
					return
				}
				there.play.do(there.play.move("", now.Moves[rng.IntN(len(now.Moves))]))
				there.launch(there.dequeue())
				there.until("the move", func() bool { return !there.busy() })
				for here.play.now.Rev < there.play.now.Rev {
					here.Update(here.play.listen()())
				}
			}
		})
	}
}

func TestFriendsPlayOfferAndPlayAgain(t *testing.T) {
	t.Parallel()
	h := serve(t, app.Shared())
	first := h.device("")
	seating := h.create(first, friendly("boop"))
	ada := open(t, first.at(seating.ID, "")).sees("Send this link", "#invite=")
	bo := open(t, h.device("Bo").at(seating.ID, seating.Invite)).sees("Waiting for Ada")
	late := open(t, h.device("Cy").at(seating.ID, seating.Invite)).sees("already taken that seat", "watching")
	late.press("c3\r").sees("only watching")

	bo.press("e5\r").sees("Not yet").press("\x1b")
	ada.sees("the game begins").press("c3\r").sees("Waiting for Bo").press("u").sees("You have asked to take back")
	bo.sees("Ada asks to take back a move", "+ accept").press("+")
	ada.until("the takeback", func() bool { return ada.play.now.Plies == 0 }).press("d4\r").sees("Waiting for Bo")
	bo.sees("d4").press("/l\r")
	ada.sees("Bo: Good luck!").press("=")
	bo.sees("asks for a draw").press("-").sees("The offer is off")
	ada.sees("The offer is off").press("!y").sees("Bo wins")
	late.sees("Bo wins").press("[").sees("d4")
	bo.sees("You win!").press("r\r").sees("You have asked for a rematch")
	ada.sees("Bo asks for a rematch").press("+").sees("Waiting for Bo")
	bo.until("the rematch", func() bool { return bo.play.now.ID != seating.ID })
	if !slices.Equal(bo.play.seats, []game.Seat{game.First}) || bo.play.now.ID != ada.play.now.ID {
		t.Errorf("Bo has seats %v at %s, and Ada is at %s", bo.play.seats, bo.play.now.ID, ada.play.now.ID)
	}
}

func TestASeatIsResumedEvenWhereEveryoneIsOneOwner(t *testing.T) {
	t.Parallel()
	for _, policy := range []app.Policy{app.Private(), app.Shared()} {
		h, folder := serve(t, policy), t.TempDir()
		seating := h.create(h.device(""), friendly("ataxx"))
		for _, invite := range []string{seating.Invite, seating.Invite, ""} {
			p := pipe(t, h.deviceIn(folder, "Bo").at(seating.ID, invite))
			p.reads("You play Cyan.")
			p.types("quit").reads("parlor play " + h.address.String() + "/g/" + seating.ID)
			must(t, <-p.done)
		}
	}
}

func TestAMoveWaitsForARestartedServer(t *testing.T) {
	t.Parallel()
	h := serve(t, app.Shared())
	first := h.device("")
	seating := h.create(first, friendly("boop"))
	bo := pipe(t, h.device("Bo").at(seating.ID, seating.Invite))
	bo.types("f6").reads("Waiting for Ada")
	ada := open(t, first.at(seating.ID, ""))
	h.stop()
	bo.reads("The connection is lost")
	ada.sees("The connection is lost").press("a1\r").sees("with your move").press("b2\r")
	h.start()
	bo.reads("Connected again.")
	bo.reads("on a1")
	ada.sees("on f6")
	if diff := cmp.Diff([]string{"K@a1", "K@f6"}, h.history(seating.ID)); diff != "" {
		t.Error(diff)
	}
}

// deaf loses the answer to every other move, after the server has played it.
type deaf struct{ moves atomic.Int32 }

func (d *deaf) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
	if err == nil && strings.HasSuffix(request.URL.Path, "/moves") && d.moves.Add(1)%2 == 1 {
		return nil, errors.Join(errors.New("lost"), response.Body.Close())
	}
	return response, err
}

func TestAMoveWhoseAnswerIsLostIsPlayedOnce(t *testing.T) {
	t.Parallel()
	h, network := serve(t, app.Private()), &deaf{}
	r := h.device("")
	seating := h.create(r, app.NewGame{Game: "ataxx", Seats: []string{table.Human, table.Human}})
	r.Client = client.New(h.address, client.Options{Games: r.Games, Transport: network})
	var out strings.Builder
	must(t, r.at(seating.ID, "").Plain(t.Context(), strings.NewReader("b6\nf6\nc5\n"), &out))
	if diff := cmp.Diff([]string{"b6", "f6", "c5"}, h.history(seating.ID)); diff != "" || network.moves.Load() != 6 {
		t.Errorf("after %d requests: %s\n%s", network.moves.Load(), diff, &out)
	}
}

func TestASpectatorWithNoInputWatchesToTheEnd(t *testing.T) {
	t.Parallel()
	h := serve(t, app.Shared())
	first := h.device("")
	seating := h.create(first, app.NewGame{Game: "boop", Seats: []string{table.Human, table.Human}})
	watcher := pipe(t, h.device("").at(seating.ID, ""))
	must(t, watcher.in.Close())
	watcher.reads("You are watching.")
	must(t, first.at(seating.ID, "").Plain(t.Context(), strings.NewReader("c3\nresign\n"), &strings.Builder{}))
	watcher.reads("on c3")
	watcher.reads("Ginger wins")
	must(t, <-watcher.done)
}

func TestTerminalsShareTheCrew(t *testing.T) {
	t.Parallel()
	h := serve(t, app.Shared())
	first := h.device("")
	seating := h.create(first, app.NewGame{
		Game: "jaws", Seats: []string{table.Team, table.Friend}, Names: []string{"Ada"}, Start: app.Start{Crew: "duo"},
		Roles: map[string]string{"quint": table.Human, "hooper": table.Friend},
	})
	ada := pipe(t, first.at(seating.ID, ""))
	ada.reads("For Hooper, send:")
	bo := open(t, h.device("Bo").at(seating.ID, seating.Invites[0].Invite)).sees("Quint: Ada", "Hooper: you")
	shark := pipe(t, h.device("Cy").at(seating.ID, seating.Invites[1].Invite))
	shark.types("a1").types("ewe")

	bo.sees("Hooper has").press("quint move w\r").sees("another player's").press("ping\r")
	ada.reads("Hooper")
	ada.types("point c3")
	bo.sees("Ada points at c3.").press("0").sees("You are ready, and waiting for Ada.")
	ada.types("w").types("end").reads("Waiting for Cy")
	history := strings.Join(h.history(seating.ID), "\n")
	for _, line := range []string{"hooper ping", "quint move w", "end"} {
		if !strings.Contains(history, line) {
			t.Errorf("the record lacks %q:\n%s", line, history)
		}
	}
}
