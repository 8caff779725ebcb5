package server

import (
	"cmp"
	"strconv"

	"parlor/internal/app"
	"parlor/internal/app/layouts"
	"parlor/internal/game"
)

func layoutRoutes() []route {
	name := parameter{"name", "string", "The layout's name."}
	seed := parameter{"seed", "integer", "The same seed gives the same result. The default is 0."}
	return []route{
		on("GET /api/layouts/{game}", inLibrary((*call).listLayouts), "List the levels or maps that the caller can play"),
		on("POST /api/layouts/{game}", inLibrary((*call).saveLayout), "Save a level or map"),
		on("DELETE /api/layouts/{game}", inLibrary((*call).deleteLayout), "Delete one of the caller's levels or maps").query(name),
		on("POST /api/layouts/{game}/check", inLibrary((*call).checkLayout), "Say what stops a level or map being saved"),
		on("POST /api/layouts/{game}/import", inLibrary((*call).importLayouts), "Save the levels or maps in a file"),
		on("GET /api/layouts/{game}/export", inLibrary((*call).exportLayouts), "Download the caller's levels or maps, or the named one").
			query(name).gives(jsonMedia),
		on("POST /api/layouts/{game}/generate", inLibrary((*call).generateLayout), "Make a map at random"),
		on("POST /api/layouts/{game}/complete", inLibrary((*call).completeLayout), "Fill in what a drawn map lacks").query(seed),
		on("POST /api/layouts/{game}/balance", inLibrary((*call).balanceLayout), "Find fair numbers for a map, in lines of Balancing").
			query(seed).gives(jsonLines),
	}
}

// inLibrary makes a handler of one that works on the layouts of the game that the path names.
func inLibrary[In, Out any](handler func(*call, app.Library, In) (Out, error)) func(*call, In) (Out, error) {
	return func(c *call, in In) (out Out, _ error) {
		library, err := c.app.Library(c.caller(), c.path("game"))
		if err != nil {
			return out, err
		}
		return handler(c, library, in)
	}
}

func (c *call) listLayouts(library app.Library, _ nothing) (app.LayoutList, error) {
	return library.List(c.ctx())
}

func (c *call) saveLayout(library app.Library, asked app.SaveLayout) (game.Layout, error) {
	return library.Save(c.ctx(), asked)
}

func (c *call) deleteLayout(library app.Library, _ nothing) (nothing, error) {
	return nothing{}, library.Delete(c.ctx(), c.query("name"))
}

func (c *call) checkLayout(library app.Library, sent layouts.Entry) (app.Checked, error) {
	return library.Check(sent.Layout), nil
}

func (c *call) importLayouts(library app.Library, file upload) (app.ImportedLayouts, error) {
	return library.Import(c.ctx(), file)
}

func (c *call) exportLayouts(library app.Library, _ nothing) (written, error) {
	file, err := library.Export(c.ctx(), c.queries()["name"]...)
	return c.download(jsonMedia, file, err)
}

func (c *call) generateLayout(library app.Library, asked app.Generate) (game.Layout, error) {
	return library.Generate(c.ctx(), asked)
}

func (c *call) completeLayout(library app.Library, sent layouts.Entry) (game.Layout, error) {
	seed, err := c.seed()
	if err != nil {
		return game.Layout{}, err
	}
	return library.Complete(c.ctx(), sent.Layout, seed)
}

func (c *call) balanceLayout(library app.Library, sent layouts.Entry) (written, error) {
	seed, err := c.seed()
	if err != nil {
		return written{}, err
	}
	balanced, err := library.Balance(c.lasting(), sent.Layout, seed, c.progressLines())
	return c.lastLine(Balancing{Result: &balanced}, err)
}

func (c *call) seed() (uint64, error) {
	seed, err := strconv.ParseUint(cmp.Or(c.query("seed"), "0"), 10, 64)
	if err != nil {
		return 0, badParameter("seed", "a whole number from 0", c.query("seed"))
	}
	return seed, nil
}
