package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"parlor/internal/app"
	"parlor/internal/app/table"
	api "parlor/internal/client"
	"parlor/internal/game"
	"parlor/internal/server"
	"parlor/internal/store"
)

const (
	// lookEvery is how often a member with no game looks for one.
	lookEvery = 400 * time.Millisecond
	// A kill comes up to killWithin after the game that it waits for, which is as
	// long as the server may take to pair a round.
	killWithin = time.Second
)

// swiss is one tournament, and what its members have seen of it.
type swiss struct {
	trial
	path    string
	members []*player
	// killed is closed after the last kill. Nobody plays the last round until then.
	killed chan struct{}
	// seen has the first seat's points in each game that has ended, by its id.
	seen         sync.Map
	ended, moves atomic.Int64
}

// player is a member who moves at random.
type player struct {
	*api.Client
	rng *rand.Rand
}

// holdSwiss has members play a whole rated tournament while servers are killed.
func (t trial) holdSwiss(ctx context.Context, parlor *cluster, out io.Writer) error {
	if t.rounds < 2 || t.swiss < 2*t.rounds {
		return errors.New("-rounds must be at least 2, and -swiss at least twice that, so that nobody need meet again")
	}
	s := &swiss{trial: t, killed: make(chan struct{})}
	if err := s.gather(ctx, parlor); err != nil {
		return err
	}
	began := time.Now()
	group, playing := errgroup.WithContext(ctx)
	for _, p := range s.members {
		group.Go(func() error { return s.attend(playing, p) })
	}
	group.Go(func() error { return s.kill(playing, parlor) })
	if err := group.Wait(); err != nil {
		return err
	}
	if err := s.audit(ctx); err != nil {
		return err
	}
	_, err := fmt.Fprintf(out, "%d members, %d rounds, %d kills: %d games and %d moves in %v; no pairing repeated, every result kept, and each rated once\n",
		t.swiss, t.rounds, t.kills, s.ended.Load(), s.moves.Load(), time.Since(began).Round(time.Second))
	return err
}

// gather enrols the members, of whom the first makes the tournament and starts it.
func (s *swiss) gather(ctx context.Context, parlor *cluster) error {
	for i := range s.swiss {
		p := &player{Client: newMember(parlor, i), rng: game.NewRand(s.seed<<32 + uint64(i))}
		if err := p.ask(ctx, http.MethodPut, "/api/me", "", app.Naming{Name: new(fmt.Sprint("Player ", i+1))}, nil); err != nil {
			return err
		}
		s.members = append(s.members, p)
	}
	var made app.Tournament
	asked := app.NewTournament{Name: "Trial", Game: s.game.Info().Name, Rounds: s.rounds, Clock: &table.Control{Seconds: 3600}, Rated: true}
	if err := s.members[0].ask(ctx, http.MethodPost, "/api/tournaments", "", asked, &made); err != nil {
		return err
	}
	s.path = "/api/tournaments/" + made.ID
	for _, p := range s.members {
		if err := p.ask(ctx, http.MethodPost, s.path+"/join", "", nil, nil); err != nil {
			return err
		}
	}
	return s.members[0].ask(ctx, http.MethodPost, s.path+"/start", "", nil, nil)
}

// kill spreads the kills evenly over the games before the last round. Two to a round
// fall by turns in the thick of play, and about when the next is paired.
func (s *swiss) kill(ctx context.Context, parlor *cluster) error {
	defer close(s.killed)
	rng, games := game.NewRand(s.seed), (s.rounds-1)*(s.swiss/2)
	if s.game.Info().Asymmetric {
		games *= 2
	}
	for kill := 1; kill <= s.kills; kill++ {
		for s.ended.Load() < int64(kill*games/s.kills) && ctx.Err() == nil {
			time.Sleep(retryEvery)
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		time.Sleep(time.Duration(rng.Int64N(int64(killWithin))))
		node := parlor.nodes[rng.IntN(len(parlor.nodes))]
		node.kill()
		if err := node.start(); err != nil {
			return err
		}
	}
	return nil
}

// attend plays whatever games the tournament gives a member, until it is over.
func (s *swiss) attend(ctx context.Context, p *player) error {
	for {
		var now app.Tournament
		if err := p.ask(ctx, http.MethodGet, s.path, "", nil, &now); err != nil || now.Phase == store.Finished {
			return err
		}
		if now.Round == s.rounds {
			<-s.killed
		}
		for _, id := range now.YourGames {
			if err := s.play(ctx, p, id); err != nil {
				return err
			}
		}
		time.Sleep(lookEvery)
	}
}

func (s *swiss) play(ctx context.Context, p *player, id string) error {
	var (
		seating app.Seating
		now     view
		path    = "/api/games/" + id
	)
	if err := p.ask(ctx, http.MethodPost, path+"/tokens", "", nil, &seating); err != nil {
		return err
	}
	tokens := app.Caller{}.Holding(seating).Tokens
	if len(tokens) != 1 {
		return fmt.Errorf("%w: %d seats in the game %s", errWrong, len(tokens), id)
	}
	err := p.ask(ctx, http.MethodGet, path, tokens[0], nil, &now)
	for err == nil && now.Outcome == nil {
		at := now
		if now = (view{}); len(at.Moves) == 0 {
			err = p.ask(ctx, http.MethodGet, fmt.Sprint(path, "?after=", at.Rev), tokens[0], nil, &now)
			continue
		}
		err = p.ask(ctx, http.MethodPost, path+"/moves", tokens[0], server.Move{Rev: &at.Rev, Move: at.Moves[p.rng.IntN(len(at.Moves))]}, &now)
		s.moves.Add(1)
	}
	if err != nil {
		return err
	}
	if _, again := s.seen.LoadOrStore(id, now.Outcome.Points(game.First)); !again {
		s.ended.Add(1)
	}
	return nil
}

// ask repeats a request while the server is down, or says to slow down.
func (p *player) ask(ctx context.Context, method, path, token string, body, into any) error {
	for ctx.Err() == nil {
		switch err := p.Call(ctx, method, path, token, body, into); {
		case err == nil:
			return nil
		case !api.Passing(err):
			return fmt.Errorf("%w to %s %s: %w", errWrong, method, path, err)
		}
		time.Sleep(5 * retryEvery)
	}
	return ctx.Err()
}

// behindProxy makes a server shared, so that each client is an owner of its own.
var behindProxy = []string{"--public-url", "http://club.example", "--log", "warn"}

// newMember is a client of a server that is behindProxy, from a household of its own.
func newMember(parlor *cluster, number int) *api.Client {
	transport := proxied{fmt.Sprintf("10.0.%d.%d", number/256, number%256), parlor.dealer(&http.Transport{})}
	return api.New(parlor.url(), api.Options{Transport: transport})
}

// proxied stands in for the proxy, which says where a request came from.
type proxied struct {
	address string
	next    http.RoundTripper
}

func (p proxied) RoundTrip(request *http.Request) (*http.Response, error) {
	request.Header.Set("X-Forwarded-For", p.address)
	return p.next.RoundTrip(request)
}
