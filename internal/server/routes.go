package server

import (
	"slices"

	"parlor/internal/app"
)

// routes is the whole API. The router and the OpenAPI description both come
// from it, and each route's bodies are the types that its handler uses.
func routes() []route {
	return slices.Concat([]route{
		on("GET /api/catalog", (*call).catalog, "List the games and opponents on offer").anonymous(),
		on("POST /api/show", (*call).show, "Play moves from a start, with no table"),

		on("POST /api/games", (*call).createGame, "Start a game").creates(),
		on("GET /api/games", (*call).listGames, "List the caller's games, the latest first").query(
			parameter{"limit", "integer", "The most games in the answer. The default is all of them."},
			parameter{"before", "string", "The next of the page before."},
			parameter{"game", "string", "Only those of this game."},
			parameter{"unfinished", "integer", "If 1, only those that can go on."},
			parameter{"finished", "integer", "If 1, only those that are over."}),
		on("GET /api/record", (*call).tallies, "Sum up the caller's results against each opponent"),
		on("GET /api/games/export", (*call).exportGames, "Download the caller's games as records").gives(plainText),
		on("POST /api/games/import", (*call).importGames, "Save the games in a file of records"),
		on("DELETE /api/games/{id}", (*call).deleteGame, "Take a game off the caller's list"),
		on("POST /api/games/{id}/tokens", (*call).tokens, "Get new tokens for the caller's seats"),
		on("POST /api/games/{id}/join", (*call).join, "Take a friend's seat, by invitation"),

		on("GET /api/games/{id}", (*call).view, "See a game").token(optional).
			query(parameter{"after", "integer", "Wait up to 25 seconds for a revision later than this."}),
		on("GET /api/games/{id}/live", (*call).live, "Follow a game on a WebSocket of Update messages").token(optional).upgrades().
			query(parameter{"hello", "integer", "If 1, the client's first message is a Hello, with its tokens."}),
		on("GET /api/games/{id}/replay", (*call).replay, "See a game from its start").token(optional).query(
			parameter{"from", "integer", "The number of the first frame, from 1."},
			parameter{"count", "integer", "The most frames in the answer. The default is all of them."}),
		on("GET /api/games/{id}/record", (*call).record, "Download a game as PGN, or in its own notation").token(optional).gives(plainText),
		on("POST /api/games/{id}/moves", visiting((*call).move), "Make a move").token(required).anonymous(),
		on("PUT /api/games/{id}/name", visiting((*call).rename), "Say what to call the seat's player").token(required),
		on("POST /api/games/{id}/talk", visiting((*call).say), "Say one of the catalogue's phrases to everyone at the table").token(required),
		on("POST /api/games/{id}/undo", visiting((*call).undo), "Take back a move, at one screen").token(required),
		on("GET /api/games/{id}/finish", visiting((*call).settled), "Ask whether the result is proved, so that the game can be finished at once").token(required),
		on("POST /api/games/{id}/finish", visiting((*call).playOut), "Play out a game whose result is proved").token(required),
		on("POST /api/games/{id}/resign", doing((*app.Visit).Resign), "Resign").token(required),
		on("POST /api/games/{id}/pause", doing((*app.Visit).Pause), "Stop the clocks and the computer, at one screen").token(required),
		on("POST /api/games/{id}/resume", doing((*app.Visit).Resume), "End a pause").token(required),
		on("POST /api/games/{id}/claim", doing((*app.Visit).Claim), "Claim the win from a friend who has long been gone").token(required),
		on("POST /api/games/{id}/go-on", visiting((*call).goOn), "Stop waiting for partners, whose pieces the computer then plays").token(required),
		on("POST /api/games/{id}/point", visiting((*call).point), "Point at a cell, for the partners who are watching").token(required),
		on("POST /api/games/{id}/offer", visiting((*call).propose), "Make an offer to a friend, or accept theirs").token(required),
		on("DELETE /api/games/{id}/offer", doing((*app.Visit).Decline), "Decline or withdraw the offer").token(required),
		on("POST /api/games/{id}/rematch", visiting((*call).rematch), "Take seats at the next game").token(required),

		on("GET /api/settings", (*call).settings, "Get all of the caller's settings"),
		on("PUT /api/settings/{key}", (*call).saveSetting, "Keep any JSON value as a setting"),
		on("PATCH /api/settings/{key}", (*call).changeSetting, "Change some fields or items of a setting, and get all of it"),
	}, layoutRoutes(), coachRoutes(), studyRoutes(), progressRoutes(), everythingRoutes(), servedRoutes())
}
