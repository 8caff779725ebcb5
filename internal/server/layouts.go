package server

import (
	"net/http"

	"parlor/internal/api"
	"parlor/internal/app/shelf"
	"parlor/internal/game"
)

func (c *call) shelfOf(box game.Game) shelf.Shelf {
	return shelf.Shelf{Game: box, Files: c.options.Files, Store: c.options.Store, Owner: c.owner()}
}

// shelf is the caller's shelf for the game that the path names.
func (c *call) shelf() (shelf.Shelf, error) {
	box, err := c.options.Games.Games().Find(c.r.PathValue("game"))
	if err != nil {
		return shelf.Shelf{}, problemf(http.StatusNotFound, "%.200v", err)
	}
	if box.Layouts == nil {
		return shelf.Shelf{}, problemf(http.StatusNotFound, "%s has one board, and no levels or maps", box.Info().Title)
	}
	return c.shelfOf(box), nil
}

func (c *call) listLayouts(nothing) (api.Shelf, error) {
	s, err := c.shelf()
	if err != nil {
		return api.Shelf{}, err
	}
	layouts, err := s.List(c.ctx())
	return api.Shelf{Layouts: layouts}, err
}

func (c *call) saveLayout(asked api.SaveLayout) (game.Layout, error) {
	s, err := c.shelf()
	if err != nil {
		return game.Layout{}, err
	}
	return s.Save(c.ctx(), asked.Layout, asked.Replaces)
}

func (c *call) deleteLayout(nothing) (nothing, error) {
	s, err := c.shelf()
	if err != nil {
		return nothing{}, err
	}
	return nothing{}, s.Delete(c.ctx(), c.r.URL.Query().Get("name"))
}

func (c *call) checkLayout(layout game.Layout) (api.Checked, error) {
	s, err := c.shelf()
	if err != nil {
		return api.Checked{}, err
	}
	return api.Checked{Problems: append([]string{}, s.Game.Layouts.Problems(layout)...)}, nil
}

func (c *call) importLayouts(file upload) (api.ImportedLayouts, error) {
	s, err := c.shelf()
	if err != nil {
		return api.ImportedLayouts{}, err
	}
	report, faults, err := s.Import(c.ctx(), file)
	answer := api.ImportedLayouts{Layouts: make([]game.Layout, len(report)), Errors: listFaults(faults)}
	for i, imported := range report {
		answer.Layouts[i] = imported.Layout
	}
	return answer, err
}

func (c *call) exportLayouts(nothing) (written, error) {
	s, err := c.shelf()
	if err != nil {
		return written{}, err
	}
	file, err := s.Export(c.ctx(), c.r.URL.Query()["name"]...)
	if err != nil {
		return written{}, err
	}
	return c.download(s.Game.Layouts.Noun()+"s.txt", "application/json", file), nil
}

func listFaults(errs []error) []api.Fault {
	faults := make([]api.Fault, len(errs))
	for i, err := range errs {
		faults[i] = api.Fault{Message: err.Error()}
	}
	return faults
}
