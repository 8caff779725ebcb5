package server

import (
	"math"

	"parlor/internal/app"
	"parlor/internal/app/progress"
)

func progressRoutes() []route {
	calendar := []parameter{dateParameter, {"offset", "integer", "The minutes by which the caller's clock is ahead of UTC."}}
	return []route{
		on("GET /api/progress", (*call).progress, "Get the caller's ratings, medals, stars and streak").query(calendar...),
		on("POST /api/fair", (*call).fairMatch, "Start a game against the caller's own strength").creates(),
		on("GET /api/games/{id}/earned", (*call).earned, "See what one of the caller's games did for their rating, stars and medals"),
		on("GET /api/quests/{game}", (*call).quest, "See a game's quest, with the caller's stars"),
		on("POST /api/quests/{game}/{id}", (*call).startStop, "Start the game at a stop of a quest").creates(),
		on("GET /api/today", (*call).today, "See each game's puzzle or game of the day").query(calendar...),
		on("POST /api/today/{game}", (*call).startDaily, "Start the game of the day, or go back to it").creates(),
	}
}

func (c *call) calendar() (progress.Calendar, error) {
	calendar := progress.Calendar{Date: c.query("date"), Offset: c.number("offset", "a whole number of minutes", math.MinInt)}
	return calendar, c.badQuery
}

func (c *call) progress(nothing) (progress.Progress, error) {
	calendar, err := c.calendar()
	if err != nil {
		return progress.Progress{}, err
	}
	return c.app.Progress(c.lasting(), c.caller(), calendar)
}

func (c *call) fairMatch(asked app.FairMatch) (app.Seating, error) {
	return c.app.FairMatch(c.ctx(), c.caller(), asked)
}

func (c *call) earned(nothing) (progress.Earned, error) {
	return c.app.Earned(c.lasting(), c.caller(), c.id())
}

func (c *call) quest(nothing) (progress.Quest, error) {
	return c.app.Quest(c.lasting(), c.caller(), c.path("game"))
}

func (c *call) startStop(nothing) (app.Seating, error) {
	return c.app.StartStop(c.ctx(), c.caller(), c.path("game"), c.id())
}

func (c *call) today(nothing) (map[string]progress.Daily, error) {
	calendar, err := c.calendar()
	if err != nil {
		return nil, err
	}
	return c.app.Today(c.lasting(), c.caller(), calendar)
}

func (c *call) startDaily(calendar progress.Calendar) (app.Seating, error) {
	return c.app.StartDaily(c.ctx(), c.caller(), c.path("game"), calendar)
}
