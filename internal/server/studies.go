package server

import "parlor/internal/app"

func studyRoutes() []route {
	return []route{
		on("GET /api/studies", (*call).listStudies, "List the caller's studies, the latest first"),
		on("POST /api/studies", (*call).importStudies, "Make a study of each game in a file of PGN"),
		on("GET /api/studies/{id}", (*call).study, "Open one of the caller's studies, or one that is shared"),
		on("PUT /api/studies/{id}", (*call).saveStudy, "Make a study, or replace a revision of one"),
		on("DELETE /api/studies/{id}", (*call).deleteStudy, "Delete one of the caller's studies"),
		on("GET /api/studies/{id}/record", (*call).studyRecord, "Download a study as PGN").gives(plainText),
		on("GET /api/games/{id}/study", (*call).studyOfGame, "Open a game as a study, with its comments, variations and clock readings"),
	}
}

func (c *call) listStudies(nothing) (app.Studies, error) { return c.app.Studies(c.ctx(), c.caller()) }

func (c *call) importStudies(file upload) (app.ImportedStudies, error) {
	defer c.waitForReader()
	return c.app.ImportStudies(c.lasting(), c.caller(), file)
}

func (c *call) study(nothing) (app.Study, error) { return c.app.Study(c.ctx(), c.caller(), c.id()) }

func (c *call) saveStudy(asked app.SaveStudy) (app.StudySummary, error) {
	return c.app.SaveStudy(c.ctx(), c.caller(), c.id(), asked)
}

func (c *call) deleteStudy(nothing) (nothing, error) {
	return nothing{}, c.app.DeleteStudy(c.ctx(), c.caller(), c.id())
}

func (c *call) studyRecord(nothing) (written, error) {
	file, err := c.app.StudyRecord(c.ctx(), c.caller(), c.id())
	return c.download(plainText, file, err)
}

func (c *call) studyOfGame(nothing) (app.Study, error) {
	return c.app.StudyOfGame(c.ctx(), c.caller(), c.id())
}
