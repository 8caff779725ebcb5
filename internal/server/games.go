package server

import (
	"fmt"
	"strings"

	"parlor/internal/app"
	"parlor/internal/app/table"
)

func (c *call) createGame(asked app.NewGame) (app.Seating, error) {
	seating, err := c.app.Create(c.ctx(), c.caller(), asked)
	if err == nil {
		c.setHeader("Location", "/api/games/"+seating.ID)
	}
	return seating, err
}

func (c *call) listGames(nothing) (app.Games, error) {
	filter := app.Filter{
		Game: c.query("game"), Before: c.query("before"), Limit: orZero(c.number("limit", "a whole number from 1", 1)),
		Unfinished: orZero(c.number("unfinished", "0 or 1", 0)) > 0, Finished: orZero(c.number("finished", "0 or 1", 0)) > 0,
	}
	if c.badQuery != nil {
		return app.Games{}, c.badQuery
	}
	return c.app.List(c.ctx(), c.caller(), filter)
}

func (c *call) tallies(nothing) (app.Tallies, error) { return c.app.Tallies(c.ctx(), c.caller()) }

func (c *call) deleteGame(nothing) (nothing, error) {
	return nothing{}, c.app.Delete(c.ctx(), c.caller(), c.id())
}

func (c *call) tokens(nothing) (app.Seating, error) { return c.app.Tokens(c.ctx(), c.caller(), c.id()) }

func (c *call) join(asked app.Join) (app.Seating, error) {
	return c.app.Join(c.ctx(), c.caller(), c.id(), asked)
}

func (c *call) show(asked app.Show) (table.Playback, error) {
	return c.app.Show(c.ctx(), c.caller(), asked)
}

func (c *call) replay(nothing) (table.Playback, error) {
	frames := app.Range{From: orZero(c.number("from", "a move's number, from 1", 0)), Count: c.number("count", "a whole number from 0", 0)}
	if c.badQuery != nil {
		return table.Playback{}, c.badQuery
	}
	return c.app.Replay(c.ctx(), c.caller(), c.id(), frames)
}

func (c *call) record(nothing) (written, error) {
	file, err := c.app.Record(c.ctx(), c.caller(), c.id())
	return c.download(plainText, file, err)
}

// exportGames names a game that is left out in the file itself, on a line that readers pass over.
func (c *call) exportGames(nothing) (written, error) {
	file := stream{c, plainText, "parlor-games.pgn"}
	err := c.app.Export(c.lasting(), c.caller(), nil, file, func(leftOut error) {
		fmt.Fprintf(file, "%% %s\n\n", strings.Join(strings.Fields(leftOut.Error()), " "))
	})
	if err == nil {
		_, err = file.Write(nil) // With no games, it is still a file.
	}
	return written{}, err
}

func (c *call) importGames(file upload) (app.Imported, error) {
	defer c.waitForReader()
	return c.app.Import(c.lasting(), c.caller(), file)
}
