package server

import "parlor/internal/app"

func everythingRoutes() []route {
	return []route{
		on("GET /api/everything", (*call).exportEverything, "Download the caller's games, layouts, studies, progress and settings as one file"),
		on("POST /api/everything", (*call).importEverything, "Add such a file to what the caller has"),
	}
}

func (c *call) exportEverything(nothing) (app.Everything, error) {
	defer c.waitForReader()
	all, err := c.app.ExportEverything(c.lasting(), c.caller())
	if err == nil {
		c.saveAs(app.EverythingName)
	}
	return all, err
}

func (c *call) importEverything(file upload) (app.Arrived, error) {
	defer c.waitForReader()
	return c.app.ImportEverything(c.lasting(), c.caller(), file)
}
