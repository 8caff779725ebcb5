package server

import (
	"bytes"
	"cmp"

	"parlor/internal/api"
	"parlor/internal/app/archive"
	"parlor/internal/app/think"
	"parlor/internal/record"
	"parlor/internal/store"
)

const plainText = "text/plain; charset=utf-8"

func (c *call) archive() archive.Archive {
	mine := archive.Archive{Store: c.options.Store, Games: c.options.Games.Games(), Owner: c.owner()}
	if mine.Owner != store.LocalOwner {
		mine.Limit = c.options.Limits.SavedGames
	}
	return mine
}

func (c *call) record(nothing) (written, error) {
	t, seat, err := c.sit(c.peek)
	if err != nil {
		return written{}, err
	}
	saved := t.Saved()
	box, err := c.options.Games.Games().Find(saved.Game)
	if err != nil {
		return written{}, err
	}
	var file bytes.Buffer
	if err := c.archive().Write(&file, saved, seat); err != nil {
		return written{}, err
	}
	return c.download(saved.Game+"-"+saved.ID+record.Extension(box), plainText, file.Bytes()), nil
}

// exportGames and importGames replay every game, which is work for the pool.
func (c *call) exportGames(nothing) (written, error) {
	var file bytes.Buffer
	var err error
	queued := c.options.Hall.Pool().Run(c.ctx(), think.Turns, store.LocalOwner, func() { err = c.archive().Export(c.ctx(), &file) })
	if err := cmp.Or(queued, err); err != nil {
		return written{}, err
	}
	return c.download("parlor-games.pgn", plainText, file.Bytes()), nil
}

func (c *call) importGames(file upload) (api.Imported, error) {
	var report []archive.Imported
	var faults []error
	var err error
	queued := c.options.Hall.Pool().Run(c.ctx(), think.Turns, store.LocalOwner, func() { report, faults, err = c.archive().Import(c.ctx(), file) })
	saved := make([]store.Game, len(report))
	already := 0
	for i, imported := range report {
		saved[i] = imported.Game
		if imported.Already {
			already++
		}
	}
	return api.Imported{Games: summarise(saved, c.owner()), Already: already, Errors: listFaults(faults)}, cmp.Or(queued, err)
}
