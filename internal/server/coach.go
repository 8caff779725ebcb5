package server

import (
	"parlor/internal/app"
	"parlor/internal/app/progress"
	"parlor/internal/coach"
	"parlor/internal/coach/opening"
)

func coachRoutes() []route {
	return []route{
		on("POST /api/games/{id}/hint", visiting((*call).hint), "Get a hint, except against a remote friend").token(required),
		on("POST /api/games/{id}/review", (*call).review, "Judge a game's moves, in lines of Reviewing").gives(jsonLines).
			query(parameter{"nodes", "integer", "At least so many nodes for each position, from 15000. The default is any review that has been kept."}),
		on("POST /api/analysis", (*call).analyse, "Find the best three lines, in lines of Analysing").gives(jsonLines),
		on("POST /api/openings", (*call).explore, "Set the opening book beside the caller's games, for a position"),
		on("GET /api/opponent/{game}", (*call).suggestOpponent, "Find the opponent that the caller would beat half the time"),
		on("GET /api/puzzles/{game}", (*call).listPuzzles, "List the puzzles, with the day's and the caller's own").query(dateParameter),
		on("POST /api/puzzles/{game}/{id}", (*call).tryPuzzle, "Try moves in a puzzle, and get the best defence"),
	}
}

var dateParameter = parameter{"date", "string", "The caller's date, as 2027-01-31. The default is the server's."}

func (c *call) hint(visit *app.Visit, _ nothing) (app.Hinted, error) { return visit.Hint(c.lasting()) }

func (c *call) review(nothing) (written, error) {
	nodes := orZero(c.number("nodes", "a number of nodes", 1))
	if c.badQuery != nil {
		return written{}, c.badQuery
	}
	reviewed, err := c.app.Review(c.lasting(), c.caller(), c.id(), int64(nodes), c.progressLines())
	return c.lastLine(Reviewing{Result: &reviewed.Review}, err)
}

func (c *call) analyse(asked app.Analyse) (written, error) {
	deepest, err := c.app.Analyse(c.lasting(), c.caller(), asked, func(sofar coach.Analysis) { c.line(Analysing{Analysis: sofar}) })
	return c.lastLine(Analysing{Analysis: deepest, Done: true}, err)
}

func (c *call) explore(asked app.Explore) (opening.Openings, error) {
	return c.app.Explore(c.lasting(), c.caller(), asked)
}

func (c *call) suggestOpponent(nothing) (coach.Suggestion, error) {
	return c.app.Suggest(c.ctx(), c.caller(), c.path("game"))
}

func (c *call) listPuzzles(nothing) (app.Puzzles, error) {
	return c.app.Puzzles(c.ctx(), c.caller(), c.path("game"), progress.Calendar{Date: c.query("date")})
}

func (c *call) tryPuzzle(asked app.Try) (app.Tried, error) {
	return c.app.TryPuzzle(c.lasting(), c.caller(), c.path("game"), c.id(), asked)
}
