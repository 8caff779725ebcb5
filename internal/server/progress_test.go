package server

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"parlor/internal/app/progress"
	"parlor/internal/game"
	"parlor/internal/games"
)

func (r *rig) tourProgress() {
	r.ask("GET /api/today?date=2027-01-31", nil).is(200, `"ataxx":{"id":"e689d9254d"`)
	r.ask("GET /api/quests/jaws", nil).is(200, `"stars":0,"stars_in_all":72`)
	r.ask("POST /api/quests/ataxx/the-singularity", nil).is(201)
	fair := as[seats](r.ask("POST /api/fair", `{"game": "boop"}`).is(201))
	r.ask(fair.at("POST", "/resign"), nil, fair.as(game.First)).is(200)
	r.ask(fair.at("GET", "/earned"), nil).is(200, `"key":"boop"`)
	hunt := as[seats](r.ask("POST /api/today/jaws", `{"offset": -480}`).is(201))
	r.ask(hunt.at("POST", "/resign"), nil, hunt.as(game.First)).is(200)
	r.ask("GET /api/progress?offset=-480", nil).is(200, `"streak":1`, "Jaws: it got away")
}

func TestABadCalendarIsNamed(t *testing.T) {
	t.Parallel()
	r := serve(t)
	for query, field := range map[string]string{"date=31/1/2027": "date", "date=2027-02-30": "date", "offset=east": "offset", "offset=9999": "offset"} {
		for _, route := range []string{"GET /api/today?", "GET /api/progress?"} {
			r.ask(route+query, nil).is(400, `"field":"`+field+`"`)
		}
	}
}

func TestTheDailyHuntKeepsItsSeedAndItsSharkToItself(t *testing.T) {
	t.Parallel()
	r := serve(t)
	today := progress.DayAt(time.Now())
	s := as[seats](r.ask("POST /api/today/jaws", progress.Calendar{Date: today.String()}))
	for now := r.view(s, s.as(game.First)); len(now.Moves) == 0; {
		r.ask(s.at("GET", fmt.Sprint("?after=", now.Rev)), nil).is(200)
		now = r.view(s, s.as(game.First))
	}
	var told strings.Builder
	for _, route := range []string{"GET /api/today?date=" + today.String(), "GET /api/progress", "GET /api/games", "GET /api/games/export",
		s.at("GET", ""), s.at("GET", "/earned"), s.at("GET", "/record"), s.at("GET", "/replay")} {
		told.Write(r.ask(route, nil, s.as(game.First)).is(200).body)
	}
	b, _ := games.All().Find("jaws")
	_, seed := progress.GameOfTheDay(b, today.Date)
	secrets := []string{fmt.Sprint(seed), fmt.Sprint(int64(seed)), fmt.Sprintf("%x", seed)}
	r.ask(s.at("POST", "/resign"), nil, s.as(game.First)).is(200)
	for _, line := range r.view(s).History {
		if kind, _, detailed := strings.Cut(line, " "); detailed && kind != "news" && kind != "report" {
			secrets = append(secrets, line)
		}
	}
	r.same(len(secrets) > 3, true) // On some days the shark only lurks, which names no route.
	for _, secret := range secrets {
		if strings.Contains(told.String(), secret) {
			t.Errorf("the crew were told %q", secret)
		}
	}
}
