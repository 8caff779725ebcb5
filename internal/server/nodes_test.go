package server

import (
	"context"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"

	"parlor/internal/app"
	"parlor/internal/store/postgres"
	"parlor/internal/store/postgres/pgtest"
)

// onTwoNodes begins the name of a test whose rigs are two nodes behind a round-robin proxy.
const onTwoNodes = "TestOnTwoNodes/"

var (
	database *pgtest.Server
	// databases has the URL that stands in for each rig's folder.
	databases sync.Map
)

func (r *rig) openNodes() (closeAll func()) {
	url, made := databases.Load(r.folder)
	if !made {
		url = database.Fresh(r)
		databases.Store(r.folder, url)
	}
	open := func() func() {
		db, err := postgres.Open(context.Background(), url.(string), postgres.Options{Serving: true})
		r.must(err)
		return r.open(db)
	}
	closeOther := open()
	other := r.Server
	closeOwn := open()
	context.AfterFunc(r.Server.running, other.stop)
	var requests atomic.Int64
	nodes := [2]http.Handler{r.handler, other.handler}
	r.handler = http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) { nodes[requests.Add(1)%2].ServeHTTP(w, request) })
	return func() {
		other.sockets.Wait()
		closeOther()
		closeOwn()
	}
}

// TestOnTwoNodes repeats tests that were written for one server, with each request going to the other node.
func TestOnTwoNodes(t *testing.T) {
	database = pgtest.For(t)
	for name, test := range map[string]func(*testing.T){
		"ASuspendedMemberIsOutOfSightUntilReinstated": TestASuspendedMemberIsOutOfSightUntilReinstated,
		"AGuestsBrowserBringsEverythingToAMember":     TestAGuestsBrowserBringsEverythingToAMember,
		"ARemovedDeviceIsOutAtOnce":                   TestARemovedDeviceIsOutAtOnce,
		"TheHostKeepsTheDoorAndGivesAccountsBack":     TestTheHostKeepsTheDoorAndGivesAccountsBack,
		"EveryRouteAnswersAsDescribed":                TestEveryRouteAnswersAsDescribed,
		"AMovesStatuses":                              TestAMovesStatuses,
		"TwoTabsAndAPollFollowTheTable":               TestTwoTabsAndAPollFollowTheTable,
		"GamesAndInvitationsOutliveARestart":          TestGamesAndInvitationsOutliveARestart,
		"AMemberIsToldOfAChallengeAndOfEachTurn":      TestAMemberIsToldOfAChallengeAndOfEachTurn,
		"AStrangerHasOnlyTheirOwn":                    TestAStrangerHasOnlyTheirOwn,
		"OnlyTheHostsBrowserGetsTheLocalGames":        TestOnlyTheHostsBrowserGetsTheLocalGames,
		"RatesAreCountedTogether":                     ratesAreCountedTogether,
	} {
		t.Run(name, test)
	}
}

func ratesAreCountedTogether(t *testing.T) {
	t.Parallel()
	three := app.Rate{PerSecond: 0.001, Burst: 3}
	r := serve(t, behindProxy, func(c *config) { c.core.Policy.Heavy = three })
	for _, want := range []int{201, 201, 201, 429, 429} {
		r.ask("POST /api/games", twoPeople).is(want)
	}
	r = serve(t, behindProxy, func(c *config) { c.core.Policy.Guesses = three })
	for _, want := range []int{403, 403, 403, 429, 429} {
		r.ask("POST /api/me/devices", app.Pass{Code: "0000-0000-0000-0000"}).is(want)
	}
}
