package client

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"reflect"
	"slices"
	"sync"
	"time"

	"parlor/internal/app"
	"parlor/internal/app/progress"
	"parlor/internal/app/table"
	"parlor/internal/coach"
	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/server"
)

// thinkingPatience is how long an answer may take that the server must think about.
const thinkingPatience = 40 * time.Second

// Table is a stay at one game on the server. Its methods are those of app.Visit.
type Table struct {
	client *Client
	id     string
	seats  []game.Seat
	board  reflect.Type
	// ctx ends when the table is closed.
	ctx   context.Context
	close context.CancelFunc
	heard chan news
	// ended says why heard was closed.
	ended error

	mu  sync.Mutex
	now table.Snapshot
	// tokens are those of seats, in order.
	tokens []string
}

// Sit follows a game from some seats, or from none, until the table is closed.
func (c *Client) Sit(ctx context.Context, seating app.Seating) (*Table, error) {
	t := &Table{client: c, id: seating.ID, seats: seatsOf(seating), tokens: tokensOf(seating), heard: make(chan news, backlog)}
	var err error
	if t.now, err = ask[table.Snapshot](ctx, c, http.MethodGet, gameRoute(seating.ID), "", nil); err != nil {
		return nil, err
	}
	b, err := c.games.Find(t.now.Game)
	if err != nil {
		return nil, c.notParlor()
	}
	if t.board, err = boardType(b); err != nil {
		return nil, err
	}
	if !readSnapshot(&t.now, t.board) {
		return nil, c.notParlor()
	}
	t.ctx, t.close = context.WithCancel(context.WithoutCancel(ctx))
	go t.follow()
	return t, nil
}

// Close leaves the table. The game goes on.
func (t *Table) Close() { t.close() }

// Link is the game's address, which gives no seat.
func (t *Table) Link() Link { return Link{Server: t.client.server, Game: t.id} }

// Seats are those that the table's tokens play.
func (t *Table) Seats() []game.Seat { return t.seats }

// View is the latest that has been heard, which at first is a spectator's.
func (t *Table) View() table.Snapshot {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.now
}

// token is that of the seat in view, which with both is the one to move.
func (t *Table) token() string { return t.tokenOf(t.View().Seat) }

// tokenOf is empty for a spectator.
func (t *Table) tokenOf(seat game.Seat) string {
	return append(t.allTokens(), "")[max(0, slices.Index(t.seats, seat))]
}

func (t *Table) allTokens() []string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.tokens)
}

// renew gets new tokens, as a member's devices must when one of them is put out.
func (t *Table) renew() error {
	seating, err := ask[app.Seating](t.ctx, t.client, http.MethodPost, t.route("tokens"), "", nil)
	if err != nil {
		return err
	}
	if !slices.Equal(seatsOf(seating), t.seats) {
		return errUnseated
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.tokens = tokensOf(seating)
	return nil
}

func (t *Table) route(action string) string { return gameRoute(t.id) + "/" + action }

func (t *Table) act(method, action string, seat game.Seat, body any) (table.Snapshot, error) {
	after, err := ask[table.Snapshot](t.ctx, t.client, method, t.route(action), t.tokenOf(seat), body)
	if errors.Is(err, app.ErrBadToken) {
		if err = t.renew(); err == nil {
			after, err = ask[table.Snapshot](t.ctx, t.client, method, t.route(action), t.tokenOf(seat), body)
		}
	}
	if err == nil && !readSnapshot(&after, t.board) {
		err = t.client.notParlor()
	}
	return after, err
}

func (t *Table) post(action string, body any) (table.Snapshot, error) {
	return t.act(http.MethodPost, action, t.View().Seat, body)
}

// Move sends a move until it is answered or the table is closed. Since it names
// its revision, it is played once however often it arrives.
func (t *Table) Move(rev int, move string) (table.Snapshot, error) {
	seat := t.View().Seat
	for wait := (backoff{}); ; {
		after, err := t.act(http.MethodPost, "moves", seat, server.Move{Rev: &rev, Move: move})
		if !Passing(err) || !wait.pause(t.ctx) {
			return after, err
		}
	}
}

// Undo takes back the last decision, in answer to the view with that revision.
func (t *Table) Undo(rev int) (table.Snapshot, error) { return t.post("undo", server.Undo{Rev: &rev}) }

// Resign gives the game to the other seat.
func (t *Table) Resign() (table.Snapshot, error) { return t.post("resign", nil) }

// Pause stops the clocks and the computer.
func (t *Table) Pause() (table.Snapshot, error) { return t.post("pause", nil) }

// Resume ends a pause.
func (t *Table) Resume() (table.Snapshot, error) { return t.post("resume", nil) }

// Claim wins against a friend who has long been gone.
func (t *Table) Claim() (table.Snapshot, error) { return t.post("claim", nil) }

// Propose makes an offer to a friend, or accepts theirs if it is the same.
func (t *Table) Propose(_ context.Context, kind table.Proposal) (table.Snapshot, error) {
	return t.post("offer", server.Propose{Kind: kind})
}

// Decline refuses the friend's offer, or withdraws one's own.
func (t *Table) Decline() (table.Snapshot, error) {
	return t.act(http.MethodDelete, "offer", t.View().Seat, nil)
}

// Say tells the table the phrase with that id.
func (t *Table) Say(phrase string) error {
	return t.client.tell(t.ctx, http.MethodPost, t.route("talk"), t.token(), server.Say{Phrase: phrase})
}

// Point shows a cell to one's partners.
func (t *Table) Point(cell string) error {
	return t.client.tell(t.ctx, http.MethodPost, t.route("point"), t.token(), server.Point{Cell: cell})
}

// GoOn stops waiting for partners.
func (t *Table) GoOn() (table.Snapshot, error) { return t.post("go-on", nil) }

// CallOff deletes a game to which the other member has not come.
func (t *Table) CallOff() error {
	return t.client.tell(t.ctx, http.MethodPost, t.route("call-off"), t.token(), nil)
}

// Finish plays out a settled game.
func (t *Table) Finish(_ context.Context, rev int) (table.Snapshot, error) {
	return t.post("finish", server.Finish{Rev: &rev})
}

// Settled asks whether the result is proved.
func (t *Table) Settled(ctx context.Context) (app.Settled, error) {
	settled, err := ask[app.Settled](ctx, t.client, http.MethodGet, t.route("finish"), t.token(), nil)
	if err == nil && !sound(&game.Outcome{Winner: settled.Winner}) {
		err = t.client.notParlor()
	}
	return settled, err
}

// Hint asks for advice.
func (t *Table) Hint(ctx context.Context) (app.Hinted, error) {
	return askWithin[app.Hinted](ctx, thinkingPatience, t.client, http.MethodPost, t.route("hint"), t.token(), nil)
}

// Rematch gives seats at the next game.
func (t *Table) Rematch(ctx context.Context) (app.Seating, error) {
	seating, err := ask[app.Seating](ctx, t.client, http.MethodPost, t.route("rematch"), t.token(), nil)
	if kept, _ := t.client.keys.seat(t.id); err == nil && kept.ID != "" {
		err = t.client.keys.keepSeat(seating)
	}
	return seating, err
}

// Delete takes the game off its owner's list.
func (t *Table) Delete(ctx context.Context) error {
	return t.client.tell(ctx, http.MethodDelete, gameRoute(t.id), "", nil)
}

// Earned is what the game has done for its owner's progress.
func (t *Table) Earned(ctx context.Context) (progress.Earned, error) {
	earned, err := ask[progress.Earned](ctx, t.client, http.MethodGet, t.route("earned"), "", nil)
	for _, star := range earned.NewStars {
		if earned.Stop == nil || star < 0 || star >= len(earned.Stop.Feats) {
			return progress.Earned{}, t.client.notParlor()
		}
	}
	return earned, err
}

// Replay is the game from its start.
func (t *Table) Replay(ctx context.Context) (table.Replay, error) { return t.replay(ctx, "") }

// between are the frames after one number of moves, up to another.
func (t *Table) between(before, after int) ([]table.Frame, error) {
	replay, err := t.replay(t.ctx, fmt.Sprintf("?from=%d&count=%d", before+1, after-before))
	return replay.Frames, err
}

func (t *Table) replay(ctx context.Context, query string) (table.Replay, error) {
	replay, err := askWithin[table.Replay](ctx, thinkingPatience, t.client, http.MethodGet, t.route("replay"+query), t.token(), nil)
	if err == nil && (!readView(&replay.Start, t.board) || !readFrames(replay.Frames, t.board)) {
		err = t.client.notParlor()
	}
	return replay, err
}

// Review has the coach judge a finished game, and reports its progress.
func (t *Table) Review(ctx context.Context, report func(done, total int)) (coach.Review, error) {
	answer, err := t.client.open(ctx, http.MethodPost, t.route("review"), "", nil)
	if err != nil {
		return coach.Review{}, err
	}
	defer answer.Close()
	for lines := json.NewDecoder(io.LimitReader(answer, maxAnswer)); ; {
		var line server.Reviewing
		err := lines.Decode(&line)
		makePrintable(&line)
		switch _, garbled := errors.AsType[*json.SyntaxError](err); {
		case garbled:
			return coach.Review{}, t.client.notParlor()
		case err != nil:
			return coach.Review{}, t.client.unreachable(err)
		case line.Error != "":
			return coach.Review{}, problem.New(problem.Broken, line.Code, "%s", quotable(line.Error))
		case line.Result != nil:
			return *line.Result, nil
		case line.Done != nil:
			report(*line.Done, line.Total)
		}
	}
}
