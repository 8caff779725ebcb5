package server

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"parlor/internal/app"
	"parlor/internal/game"
	"parlor/internal/push"
	"parlor/internal/store"
)

// postbox checks subscriptions as the real sender does, but has no network. It
// keeps what is sent, and takes an endpoint that ends in "gone" to be so.
type postbox struct {
	*push.Sender
	sent chan string
}

func newPostbox() postbox { return postbox{&push.Sender{}, make(chan string, 100)} }

func (p postbox) Send(_ context.Context, _ store.PushKeys, to store.Subscription, message []byte, _ string, _ time.Duration) (bool, error) {
	p.sent <- to.Endpoint + " " + string(message)
	return strings.HasSuffix(to.Endpoint, "gone"), nil
}

func (r *rig) subscribe(endpoint string) reply {
	key := as[app.Push](r.ask("GET /api/me/push", nil)).Key // Any P-256 point will do.
	return r.ask("PUT /api/me/push", fmt.Sprintf(`{"endpoint": %q, "keys": {"p256dh": %q, "auth": "c2l4dGVlbiBvZiB0aGVzZQ"}}`, endpoint, key))
}

func (r *rig) tourPush() {
	const endpoint = "https://push.example/ada"
	r.subscribe("http://push.example/ada").is(422, "bad_endpoint")
	r.subscribe(endpoint).is(204)
	r.ask("GET /api/me/push", nil).is(200, store.Hash(endpoint))
	r.ask("DELETE /api/me/push/"+store.Hash(endpoint), nil).is(204)
	r.ask("GET /api/me/push", nil).is(200, `"subscriptions":[]`)
}

func TestAMemberIsToldOfAChallengeAndOfEachTurn(t *testing.T) {
	t.Parallel()
	post := newPostbox()
	r := serve(t, behindProxy, func(c *config) { c.core.Pusher = post })
	ada, _ := r.member("Ada")
	bo, boMe := r.member("Bo")
	ada.subscribe("https://push.example/ada").is(204)
	bo.subscribe("https://push.example/gone").is(204)
	bo.subscribe("https://push.example/bo").is(204)

	asked := as[app.Challenge](ada.ask("POST /api/challenges", `{"game": "jaws", "clock": {"days": 3}, "seat": 1, "to": "`+boMe.ID+`"}`))
	r.same(strings.Fields(<-post.sent)[0], "https://push.example/gone")
	r.same(<-post.sent, `https://push.example/bo {"title":"Ada challenges you","body":"Will you play Jaws at 3 days a move?","path":"/club","topic":"`+asked.From.ID+`"}`)
	bo.ask("GET /api/me/push", nil).is(200, `["`+store.Hash("https://push.example/bo")+`"]`)

	s := as[seats](bo.ask("POST /api/challenges/"+asked.ID+"/accept", nil))
	turn := func(to, rival string) string {
		return fmt.Sprintf(`https://push.example/%s {"title":"Your move in Jaws","body":"%s is waiting. You have 3 days.","path":"/g/%s","topic":"%[3]s"}`, to, rival, s.ID)
	}
	r.same(<-post.sent, turn("ada", "Bo"))
	s.Tokens[game.First] = as[seats](bo.ask(s.at("POST", "/tokens"), nil)).Tokens[game.First]
	s.Tokens[game.Second] = as[seats](ada.ask(s.at("POST", "/tokens"), nil)).Tokens[game.Second]
	r.play(s, "start a1", "swim ewe")
	r.same(<-post.sent, turn("bo", "Ada"))
	r.play(s, "quint move s", "end") // The crew's two moves are one turn.
	r.same(<-post.sent, turn("ada", "Bo"))
}
