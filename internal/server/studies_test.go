package server

func (r *rig) tourStudies() {
	const at = " /api/studies/abcdefghijkl"
	s := r.create(`{"game": "ataxx", "seats": ["human", "human"], "moves": ["b6"]}`)
	r.ask(s.at("GET", "/study"), nil).is(200, `"tree":{"moves":[{"move":"b6"}]}`)
	tree := `"tree":{"moves":[{"move":"b6","marks":["!?"],"variations":[[{"move":"b7","comment":"slower"}]]}]}`
	r.ask("PUT"+at, `{"rev": 0, "of_game": "`+s.ID+`", `+tree+`}`).is(200, `"rev":1`)
	r.ask("PUT"+at, `{"rev": 0}`).is(409, "study_changed", `"rev":1`)
	r.ask("GET"+at, nil).is(200, tree)
	file := r.ask("GET"+at+"/record", nil).is(200, "1. b6!? (1. b7 {slower}) *")
	r.ask("POST /api/studies", string(file.body)).is(200, `"already":1`)
	r.ask("GET /api/studies", nil).is(200, `"moves":2`)
	r.ask("DELETE"+at, nil).is(204)
}
