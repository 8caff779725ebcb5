package storetest

import (
	"encoding/json"
	"errors"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"parlor/internal/game"
	"parlor/internal/store"
)

func deviceAt(hash string, ms int64) store.Device {
	return store.Device{Hash: hash, Label: "Terminal", Added: time.UnixMilli(ms), Seen: time.UnixMilli(ms)}
}

// codeAt is good for a second.
func codeAt(hash string, kind store.CodeKind, owner store.Owner, ms int64) store.Code {
	return store.Code{Hash: hash, Kind: kind, Owner: owner, Uses: 1, Made: time.UnixMilli(ms), Expires: time.UnixMilli(ms + 1000)}
}

func ownerOf(t *testing.T, s store.Store, hash string) store.Owner {
	t.Helper()
	owner, err := s.OwnerOf(t.Context(), hash)
	must(t, err)
	return owner
}

func aCodeIsSpentOnce(t *testing.T, open ClubOpener) {
	s, ctx := open(), t.Context()
	ada, bo := enrol(t, s, "Ada"), enrol(t, s, "Bo")
	for i, hash := range []string{"dropped", "late", "good"} {
		must(t, s.AddCode(ctx, codeAt(hash, store.DeviceCode, ada.Owner, int64(i)), 2))
	}
	_, err := s.CodeOwner(ctx, "dropped", time.UnixMilli(5))
	wantError(t, err, store.ErrBadCode)
	wantError(t, s.AddDevice(ctx, store.Arrival{Member: ada, Code: "late", Device: deviceAt("x", 1001)}), store.ErrBadCode)
	wantError(t, s.AddDevice(ctx, store.Arrival{Member: bo, Code: "good", Device: deviceAt("x", 5)}), store.ErrBadCode)

	var racing sync.WaitGroup
	var in atomic.Int32
	for i, process := range []ClubStore{s, s, open(), open()} {
		racing.Go(func() {
			if err := process.AddDevice(ctx, store.Arrival{Member: ada, Code: "good", Device: deviceAt(strconv.Itoa(i), 5)}); err == nil {
				in.Add(1)
			} else if !errors.Is(err, store.ErrBadCode) {
				t.Error(err)
			}
		})
	}
	racing.Wait()
	devices, err := s.Devices(ctx, ada.Owner)
	same(t, []any{int(in.Load()), len(devices), err}, []any{1, 1, nil})
}

func aRemovedDeviceIsNobody(t *testing.T, open ClubOpener) {
	s, other, ctx := open(), open(), t.Context()
	first := enrolment("Ada")
	first.Device = new(deviceAt("ada", 1)) // The first browser's hash is the owner.
	must(t, s.Enrol(ctx, first))
	must(t, s.AddDevice(ctx, store.Arrival{Member: first.Member, Device: deviceAt("phone", 2)}))
	must(t, s.AddCode(ctx, codeAt("left behind", store.DeviceCode, "ada", 3), 5))
	must(t, s.AddCode(ctx, codeAt("key", store.RecoveryKey, "ada", 3), 1))
	must(t, s.SeeDevice(ctx, deviceAt("phone", 2*time.Hour.Milliseconds())))

	wantError(t, s.RemoveDevices(ctx, "bo", "phone"), store.ErrNoDevice)
	must(t, s.RemoveDevices(ctx, "ada", "ada"))
	same(t, []store.Owner{ownerOf(t, other, "ada"), ownerOf(t, other, "phone")}, []store.Owner{"", "ada"})
	codes, err := other.Codes(ctx, "ada", time.UnixMilli(4))
	must(t, err)
	same(t, codes, []store.Code{codeAt("key", store.RecoveryKey, "ada", 3)})

	for i := range store.MaxDevices {
		must(t, s.AddDevice(ctx, store.Arrival{Member: first.Member, Device: deviceAt("more"+strconv.Itoa(i), int64(10+i))}))
	}
	same(t, []store.Owner{ownerOf(t, s, "phone"), ownerOf(t, s, "more0"), ownerOf(t, s, "more1")}, []store.Owner{"ada", "more0", "ada"})
}

// seated has games of an owner's: one against Bo, one at one screen, and one in a team with Bo.
func seated(t *testing.T, s store.Store, owner store.Owner) {
	person := func(owner store.Owner, name string) store.Seat {
		return store.Seat{Kind: store.Local, Player: store.Human, Name: name, Owner: owner}
	}
	team := store.Seat{Kind: store.Remote, Player: store.Team, Team: []store.Participant{
		{Roles: []string{"quint", "brody"}, Kind: store.Local, Name: "Me", Owner: owner},
		{Roles: []string{"hooper"}, Kind: store.Remote, Name: "Bo", Owner: "bo"},
	}}
	both := []store.Token{{Hash: "mine", Seat: game.First}, {Hash: "other", Seat: game.Second}}
	for _, g := range []store.Game{
		{ID: "friends", Seats: [2]store.Seat{person(owner, "Me"), person("bo", "Bo")}, Tokens: both},
		{ID: "screen", Seats: [2]store.Seat{person(owner, "Me"), person(owner, "Gran")}, Tokens: both},
		{ID: "team", Seats: [2]store.Seat{team, {Kind: store.Computer, Player: "best"}}, Tokens: []store.Token{{Hash: "mine", Role: "quint"}, {Hash: "other", Role: "hooper"}}},
	} {
		g.Game = "jaws"
		g.Complete(time.UnixMilli(1))
		must(t, s.Create(t.Context(), owner, g))
	}
}

// places are a game's people as "name/owner", and then its tokens.
func places(t *testing.T, s store.Store, id string) (all []string) {
	t.Helper()
	g, err := s.Load(t.Context(), id)
	must(t, err)
	for _, seat := range g.Seats {
		if seat.Player == store.Human {
			all = append(all, seat.Name+"/"+string(seat.Owner))
		}
		for _, p := range seat.Team {
			all = append(all, p.Name+"/"+string(p.Owner))
		}
	}
	for _, token := range g.Tokens {
		all = append(all, token.Hash)
	}
	return all
}

func aGuestsGamesMoveOver(t *testing.T, open ClubOpener) {
	s, ctx := open(), t.Context()
	ada := enrol(t, s, "Ada")
	seated(t, s, "guest")
	must(t, s.AddFacts(ctx, "guest", map[string]json.RawMessage{"both": []byte("1"), "new": []byte("1")}))
	must(t, s.AddFacts(ctx, "ada", map[string]json.RawMessage{"both": []byte("2")}))
	must(t, s.SaveStudies(ctx, sampleStudy("a", "guest")))
	must(t, s.AddDevice(ctx, store.Arrival{Member: ada, Device: deviceAt("phone", 1), Guest: "guest"}))

	study, err := s.Study(ctx, "a")
	same(t, []any{study, err}, []any{sampleStudy("a", "ada"), nil})
	same(t, places(t, s, "friends"), []string{"Ada/ada", "Bo/bo", "mine", "other"})
	same(t, places(t, s, "screen"), []string{"Me/ada", "Gran/ada", "mine", "other"})
	same(t, places(t, s, "team"), []string{"Ada/ada", "Bo/bo", "mine", "other"})
	facts, factsErr := s.Facts(ctx, "ada")
	stirring, stirringErr := s.Stirring(ctx, "ada")
	left, leftErr := s.Knows(ctx, "guest")
	must(t, errors.Join(factsErr, stirringErr, leftErr))
	same(t, []any{string(facts["both"]), string(facts["new"]), stirring, left}, []any{"2", "1", []string{"friends", "screen", "team"}, false})

	// A member is never taken for a guest.
	must(t, s.AddDevice(ctx, store.Arrival{Member: enrol(t, s, "Cy"), Device: deviceAt("tablet", 1), Guest: "ada"}))
	same(t, places(t, s, "friends")[0], "Ada/ada")
}

func erasingLeavesWhatIsShared(t *testing.T, open ClubOpener) {
	s, ctx := open(), t.Context()
	ada := enrol(t, s, "Ada")
	seated(t, s, "ada")
	must(t, s.AddDevice(ctx, store.Arrival{Member: ada, Device: deviceAt("phone", 1)}))
	must(t, s.Erase(ctx, "ada"))

	same(t, places(t, s, "friends"), []string{"/", "Bo/bo", "other"})
	same(t, places(t, s, "team"), []string{"/", "Bo/bo", "other"})
	_, err := s.Load(ctx, "screen")
	wantError(t, err, store.NoGame("screen"))
	known, err := s.Knows(ctx, "ada")
	same(t, []any{known, err, ownerOf(t, s, "phone")}, []any{false, nil, store.Owner("phone")})
	enrol(t, s, "Ada") // The name is free again.
}

func anInvitationHasSoManyUses(t *testing.T, open ClubOpener) {
	s, ctx := open(), t.Context()
	enrol(t, s, "Ada")
	must(t, s.CloseClub(ctx, true))
	invitation := codeAt("welcome", store.ClubInvitation, "", 500)
	invitation.Uses = 2
	must(t, s.AddCode(ctx, invitation, 1))
	must(t, s.AddCode(ctx, codeAt("stale", store.ClubInvitation, "", 0), 2))
	must(t, s.AddCode(ctx, codeAt("device", store.DeviceCode, "ada", 500), 1))
	_, err := s.CodeOwner(ctx, "welcome", time.UnixMilli(600))
	wantError(t, err, store.ErrBadCode)

	for i, c := range []struct {
		looks, code string
		want        error
	}{
		{"bo", "", store.ErrClubShut}, {"bo", "stale", store.ErrClubShut}, {"bo", "device", store.ErrClubShut},
		{"ada", "welcome", store.ErrNameTaken}, // This uses up nothing.
		{"bo", "welcome", nil}, {"cy", "welcome", nil}, {"di", "welcome", store.ErrClubShut},
	} {
		wish := enrolment("Guest" + strconv.Itoa(i))
		wish.Looks, wish.Invitation = c.looks, c.code
		wantError(t, s.Enrol(ctx, wish), c.want)
	}
}
