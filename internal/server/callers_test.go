package server

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"parlor/internal/app"
	"parlor/internal/game"
)

// The kinds of caller at a shared server. Whatever a route is asked about is Ada's.
const (
	noCookie = iota
	guest
	// outsider is a guest, while the club is closed.
	outsider
	// removed was Ada's first browser, and still has its cookie and its token.
	removed
	// holder has a token for Ada's seat, and no cookie.
	holder
	suspended
	another
	host
	ada
	callerKinds
)

var callerNames = [callerKinds]string{"no cookie", "a guest", "an outsider", "a removed device", "a token's holder", "a suspended member", "another member", "the host", "Ada"}

// statusByCaller is the status that each kind of caller gets.
type statusByCaller [callerKinds]int

// letIn is any status but 401: what follows depends on the game, and not on the caller.
const letIn = -1

func anyone(status int) (all statusByCaller) {
	for kind := range all {
		all[kind] = status
	}
	return all
}

func (a statusByCaller) but(status int, kinds ...int) statusByCaller {
	for _, kind := range kinds {
		a[kind] = status
	}
	return a
}

func members(status int) statusByCaller   { return anyone(403).but(status, another, ada) }
func accounts(status int) statusByCaller  { return members(status).but(status, suspended) }
func hostAlone(status int) statusByCaller { return anyone(403).but(status, host) }
func adaAlone(status int) statusByCaller  { return anyone(404).but(status, ada) }

// onlookers is for a route that shows the club.
var onlookers = anyone(200).but(403, outsider)

// bySeat is for a route that no cookie opens.
var bySeat = row{want: anyone(401).but(letIn, holder)}

// row is how to ask a route, and what it answers. In a body, NAME is one that nobody has.
type row struct {
	want statusByCaller
	body string
	// of gives the path's {id}. The default is Ada's game with a friend.
	of func(*scene) string
	// tail follows the path, and game is its {game} if that is not ataxx.
	tail, game string
}

const (
	moatLevel = `{"name": "Moat", "data": "x5o/7/2-1-2/7/2-1-2/7/o5x x 0 1"}`
	slowCup   = `{"name": "Cup", "game": "boop", "clock": {"days": 3}}`
	islandMap = `{"seed": 1, "width": 9, "height": 7}`
)

// everyRoute has a row for each route. A new route fails the test until it has one.
var everyRoute = map[string]row{
	"GET /healthz":          {want: anyone(200)},
	"GET /api/openapi.json": {want: anyone(200)},
	"GET /api/catalog":      {want: anyone(200)},
	"POST /api/show":        {want: anyone(200), body: `{"game": "boop"}`},
	"POST /api/qr":          {want: anyone(200), body: `{"text": "hello"}`},

	"POST /api/games":             {want: anyone(201), body: twoPeople},
	"GET /api/games":              {want: anyone(200)},
	"GET /api/record":             {want: anyone(200)},
	"GET /api/games/export":       {want: anyone(200)},
	"POST /api/games/import":      {want: anyone(200), body: "1. b6 *"},
	"DELETE /api/games/{id}":      {want: adaAlone(204)},
	"POST /api/games/{id}/tokens": {want: anyone(200)},
	"POST /api/games/{id}/join":   {want: anyone(409).but(200, ada), body: `{"invite": "guess"}`},
	"GET /api/games/{id}":         {want: anyone(200).but(401, removed)},
	"GET /api/games/{id}/live":    {want: anyone(426).but(401, removed)},
	"GET /api/games/{id}/replay":  {want: anyone(200).but(401, removed)},
	"GET /api/games/{id}/record":  {want: anyone(200).but(401, removed)},

	"POST /api/games/{id}/moves":    {want: bySeat.want.but(200, holder), body: `{"rev": 0, "move": "b6"}`},
	"PUT /api/games/{id}/name":      {want: bySeat.want.but(409, holder), body: `{"name": "NAME"}`},
	"POST /api/games/{id}/talk":     bySeat,
	"POST /api/games/{id}/undo":     bySeat,
	"GET /api/games/{id}/finish":    bySeat,
	"POST /api/games/{id}/finish":   bySeat,
	"POST /api/games/{id}/resign":   bySeat,
	"POST /api/games/{id}/pause":    bySeat,
	"POST /api/games/{id}/resume":   bySeat,
	"POST /api/games/{id}/claim":    bySeat,
	"POST /api/games/{id}/go-on":    bySeat,
	"POST /api/games/{id}/point":    bySeat,
	"POST /api/games/{id}/offer":    bySeat,
	"DELETE /api/games/{id}/offer":  bySeat,
	"POST /api/games/{id}/rematch":  bySeat,
	"POST /api/games/{id}/hint":     bySeat,
	"POST /api/games/{id}/call-off": bySeat,

	"GET /api/everything":       {want: anyone(200)},
	"POST /api/everything":      {want: anyone(200), body: `{"parlor": 1}`},
	"GET /api/settings":         {want: anyone(200)},
	"PUT /api/settings/{key}":   {want: anyone(204)},
	"PATCH /api/settings/{key}": {want: anyone(200), body: `{"add": [1]}`},

	"GET /api/layouts/{game}":           {want: anyone(200)},
	"POST /api/layouts/{game}":          {want: anyone(200), body: `{"layout": ` + strings.Replace(moatLevel, "Moat", "NAME", 1) + `}`},
	"DELETE /api/layouts/{game}":        {want: adaAlone(204), tail: "?name=Private"},
	"GET /api/layouts/{game}/export":    {want: adaAlone(200), tail: "?name=Private"},
	"POST /api/layouts/{game}/check":    {want: anyone(200), body: moatLevel},
	"POST /api/layouts/{game}/import":   {want: anyone(200), body: "x5o/7/2-1-2/7/2-1-2/7/o5x x 0 1"},
	"POST /api/layouts/{game}/generate": {want: anyone(200), body: islandMap, game: "jaws"},
	"POST /api/layouts/{game}/complete": {want: anyone(422), body: moatLevel, game: "jaws"},
	"POST /api/layouts/{game}/balance":  {want: anyone(422), body: moatLevel, game: "jaws"},

	"POST /api/games/{id}/review":   {want: anyone(409)},
	"POST /api/openings":            {want: anyone(200), body: `{"game": "ataxx"}`},
	"POST /api/analysis":            {want: anyone(200), body: `{"game": "ataxx", "depth": 1}`},
	"GET /api/opponent/{game}":      {want: anyone(200)},
	"GET /api/puzzles/{game}":       {want: anyone(200)},
	"POST /api/puzzles/{game}/{id}": {want: anyone(200), body: `{"moves": []}`, of: (*scene).puzzle},

	"GET /api/studies":             {want: anyone(200)},
	"POST /api/studies":            {want: anyone(200), body: "1. b6 *"},
	"GET /api/studies/{id}":        {want: adaAlone(200), of: (*scene).study},
	"PUT /api/studies/{id}":        {want: adaAlone(200), body: `{"rev": 1}`, of: (*scene).study},
	"DELETE /api/studies/{id}":     {want: adaAlone(204), of: (*scene).study},
	"GET /api/studies/{id}/record": {want: adaAlone(200), of: (*scene).study},
	"GET /api/games/{id}/study":    {want: anyone(200)},

	"GET /api/progress":            {want: anyone(200)},
	"POST /api/fair":               {want: anyone(201), body: `{"game": "boop"}`},
	"GET /api/games/{id}/earned":   {want: adaAlone(200)},
	"GET /api/quests/{game}":       {want: anyone(200)},
	"POST /api/quests/{game}/{id}": {want: anyone(201), of: (*scene).stop},
	"GET /api/today":               {want: anyone(200)},
	"POST /api/today/{game}":       {want: anyone(201), game: "jaws"},

	"GET /api/me":                 {want: accounts(200)},
	"PUT /api/me":                 {want: anyone(200).but(403, outsider, suspended), body: `{"name": "NAME"}`},
	"DELETE /api/me":              {want: accounts(204)},
	"GET /api/me/export":          {want: accounts(200)},
	"GET /api/me/standing":        {want: anyone(200)},
	"POST /api/me/codes":          {want: accounts(200)},
	"POST /api/me/key":            {want: accounts(200)},
	"GET /api/me/devices":         {want: accounts(200)},
	"POST /api/me/devices":        {want: anyone(403), body: `{"code": "0000-0000-0000-0000"}`},
	"DELETE /api/me/devices/{id}": {want: accounts(404).but(204, ada), of: (*scene).device},
	"POST /api/profiles":          {want: anyone(403), body: `{"name": "NAME"}`},
	"PUT /api/me/profile":         {want: anyone(403), body: `{"id": ""}`},

	"GET /api/me/push":                   {want: accounts(200)},
	"PUT /api/me/push":                   {want: members(422), body: `{"endpoint": "", "keys": {"p256dh": "", "auth": ""}}`},
	"DELETE /api/me/push/{subscription}": {want: accounts(204)},

	"GET /api/host/door":                {want: hostAlone(200)},
	"PUT /api/host/door":                {want: hostAlone(204), body: `{"closed": false}`},
	"POST /api/host/invitations":        {want: hostAlone(201)},
	"DELETE /api/host/invitations/{id}": {want: hostAlone(204), of: (*scene).invitation},
	"GET /api/host/members":             {want: hostAlone(200)},
	"PATCH /api/host/members/{id}":      {want: hostAlone(200), body: `{"name": "NAME"}`, of: (*scene).member},
	"DELETE /api/host/members/{id}":     {want: hostAlone(204), of: (*scene).member},
	"POST /api/host/members/{id}/codes": {want: hostAlone(200), of: (*scene).member},

	"GET /api/inbox":                   {want: anyone(200)},
	"GET /api/lobby":                   {want: onlookers},
	"GET /api/members":                 {want: onlookers},
	"GET /api/members/{id}":            {want: onlookers, of: (*scene).member},
	"GET /api/ratings/{game}":          {want: onlookers},
	"GET /api/games/{id}/club":         {want: onlookers, of: (*scene).clubGame},
	"POST /api/challenges":             {want: members(201), body: `{"game": "boop"}`},
	"POST /api/challenges/{id}/accept": {want: members(200).but(403, another), of: (*scene).challenge},
	"DELETE /api/challenges/{id}":      {want: members(204).but(404, another), of: (*scene).challenge},

	"GET /api/tournaments":                {want: onlookers},
	"POST /api/tournaments":               {want: members(201), body: slowCup},
	"GET /api/tournaments/{id}":           {want: onlookers, of: (*scene).tournament},
	"POST /api/tournaments/{id}/join":     {want: members(200), of: (*scene).tournament},
	"POST /api/tournaments/{id}/withdraw": {want: members(200), of: (*scene).tournament},
	"POST /api/tournaments/{id}/start":    {want: hostAlone(200).but(200, ada), of: (*scene).tournament},
	"POST /api/tournaments/{id}/cancel":   {want: hostAlone(200).but(200, ada), of: (*scene).tournament},
}

// scene is one of each kind of caller, and what is Ada's.
type scene struct {
	*rig
	callers [callerKinds]*rig
	adaID   string
	// match is Ada's game, and voided the same with the removed device's token.
	match, voided seats
}

func (s *scene) member() string { return s.adaID }

func (s *scene) device() string {
	return as[app.Devices](s.callers[ada].ask("GET /api/me/devices", nil)).Devices[0].ID
}

func (s *scene) invitation() string {
	s.callers[host].ask("POST /api/host/invitations", "{}").is(201)
	return as[app.Door](s.callers[host].ask("GET /api/host/door", nil)).Invitations[0].ID
}

// challenge is to Ada, from a member who is none of the callers.
func (s *scene) challenge() string {
	rival, _ := s.rig.member(newName())
	return as[app.Challenge](rival.ask("POST /api/challenges", `{"game": "boop", "to": "`+s.adaID+`"}`)).ID
}

func (s *scene) clubGame() string {
	return as[seats](s.callers[ada].ask("POST /api/challenges/"+s.challenge()+"/accept", nil)).ID
}

// tournament is of Ada's making, and she and another member are in it.
func (s *scene) tournament() string {
	id := as[app.Tournament](s.callers[ada].ask("POST /api/tournaments", slowCup)).ID
	for _, kind := range []int{ada, another} {
		s.callers[kind].ask("POST /api/tournaments/"+id+"/join", nil).is(200)
	}
	return id
}

func (s *scene) study() string {
	return as[app.ImportedStudies](s.callers[ada].ask("POST /api/studies", "1. b6 {"+adasSecret+newName()+"} *")).Studies[0].ID
}

func (s *scene) puzzle() string {
	return as[app.Puzzles](s.ask("GET /api/puzzles/ataxx", nil)).Puzzles[0].ID
}

func (s *scene) stop() string {
	_, stops, _ := strings.Cut(string(s.ask("GET /api/quests/ataxx", nil).body), `"stops":[{"id":"`)
	id, _, _ := strings.Cut(stops, `"`)
	return id
}

// adasSecret is in her settings and her level, and in no answer to anyone else.
const adasSecret = "3-3/7/3-3"

func (r *rig) setScene() *scene {
	s := &scene{rig: r}
	for kind := range s.callers {
		s.callers[kind] = r.stranger()
	}
	s.callers[host] = r.hostsBrowser()
	s.callers[host].ask("DELETE /api/me", nil) // The host is the same in every scene, and may have taken a name.
	s.callers[guest].ask("PUT /api/settings/sound", "1").is(204)
	s.callers[another], _ = r.member(newName())
	var me app.Me
	s.callers[suspended], me = r.member(newName())
	s.callers[host].ask("PATCH /api/host/members/"+me.ID, `{"suspended": true}`).is(200)

	first, me := r.member(newName())
	s.callers[removed], s.callers[ada], s.adaID = first, first.secondDevice(), me.ID
	s.voided = first.friends("ataxx")
	first.ask("PUT /api/settings/note", `"`+adasSecret+`"`).is(204)
	first.ask("POST /api/layouts/ataxx", `{"layout": {"name": "Private", "data": "x5o/7/`+adasSecret+`/7/o5x x 0 1"}}`).is(200)
	s.callers[ada].removeOtherDevices()
	s.match = as[seats](s.callers[ada].ask(s.voided.at("POST", "/tokens"), nil))
	return s
}

// line asks a route about what is Ada's.
func (s *scene) line(rt route, row row) string {
	id := s.match.ID
	if row.of != nil {
		id = row.of(s)
	}
	line := strings.NewReplacer("{id}", id, "{game}", cmp.Or(row.game, "ataxx")).Replace(rt.method + " " + rt.path)
	return pathParameter.ReplaceAllString(line, "any") + row.tail
}

func (r row) freshBody() string { return strings.ReplaceAll(cmp.Or(r.body, "{}"), "NAME", newName()) }

// check asks a route as each kind of caller: first those who are refused, since the others may change things.
func (s *scene) check(rt route, row row) {
	line := s.line(rt, row)
	var kinds []int
	for kind, want := range row.want {
		if want == 401 || want == 403 || want == 404 {
			kinds = slices.Insert(kinds, 0, kind)
		} else {
			kinds = append(kinds, kind)
		}
	}
	for _, kind := range kinds {
		var headers []string
		if kind == holder {
			headers = append(headers, s.match.as(game.First))
		} else if kind == removed && rt.tokenNeed != 0 {
			headers = append(headers, s.voided.as(game.First))
		}
		if kind == outsider {
			s.callers[host].ask("PUT /api/host/door", Closing{true}).is(204)
		}
		got := s.callers[kind].askUnchecked(line, row.freshBody(), headers...)
		if want := row.want[kind]; got.status != want && (want != letIn || got.status == 401) {
			s.Errorf("%s %s answers %s with %d %.200s, want %d", rt.method, rt.path, callerNames[kind], got.status, got.body, want)
		}
		if kind != ada && strings.Contains(string(got.body), adasSecret) {
			s.Errorf("%s %s tells %s what is Ada's alone", rt.method, rt.path, callerNames[kind])
		}
		if kind == outsider {
			s.callers[host].ask("PUT /api/host/door", Closing{false}).is(204)
		}
	}
}

func TestEveryRouteByEveryKindOfCaller(t *testing.T) {
	t.Parallel()
	r := serve(t, behindProxy, withoutRates)
	listed, s := 0, r.setScene()
	for _, rt := range routes() {
		row, ok := everyRoute[rt.method+" "+rt.path]
		if !ok {
			t.Errorf("%s %s has no row in everyRoute", rt.method, rt.path)
			continue
		}
		listed++
		if s.check(rt, row); rt.method != "GET" {
			s = r.setScene()
		}
	}
	if listed < len(everyRoute) {
		t.Errorf("everyRoute has %d rows for routes that are gone", len(everyRoute)-listed)
	}
}
