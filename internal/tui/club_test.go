package tui

import (
	"image"
	"net/http"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/app"
	"parlor/internal/app/table"
)

func TestMembersFindALiveGame(t *testing.T) {
	t.Parallel()
	h := serve(t, app.Shared())
	ada := open(t, h.device("")).sees("Take a name").press("Ada\r").sees("Welcome!", "Nobody else is here")
	bo := open(t, h.device("")).press("ADA\r")
	bo.until("the refusal", func() bool { return bo.page.(*askPage).note != "" }).press("\b\b\bBo\r").sees("Here now", "Ada")

	bo.press("\r").sees("A challenge", "Ada").press("\r").sees("Your challenges", "to Ada · 10 minutes + 5 s · rated")
	ada.polls().sees("Bo challenges you", "d decline")
	if title := ada.title(); title != "(1) Parlor" {
		t.Errorf("the window is called %q", title)
	}
	ada.press("d").until("the decline", func() bool { return len(ada.inbox.Challenges) == 0 })
	bo.polls().sees("declined by Ada").press("fad\r").sees("A challenge").press("\r").sees("to Ada")
	ada.polls().sees("Bo challenges you").press("\r").sees("Bo has not come yet")
	bo.polls().sees("to move", "Ada")
	if bo.play.now.ID != ada.play.now.ID || bo.play.now.Seat == ada.play.now.Seat {
		t.Errorf("they sit at %s and %s", ada.play.now.ID, bo.play.now.ID)
	}
}

func TestSlowGamesArePlayedOneAfterAnother(t *testing.T) {
	t.Parallel()
	h, folder := serve(t, app.Shared()), t.TempDir()
	ada := pipe(t, h.deviceIn(folder, ""))
	ada.reads("You are a guest")
	ada.types("join Ada").reads("You are Ada")
	ada.types("challenge boop 3d rated first").reads("to anyone · 3 days a move · rated · you play Ginger")
	ada.types("challenge ataxx 1d coral").reads("1 day a move")
	ada.types("challenge ataxx 2d").reads("1, 3 or 7")
	ada.types("challenge ataxx to Nobody").reads("No member is called")
	must(t, ada.types("quit").in.Close())
	must(t, <-ada.done)

	bo := pipe(t, h.device("Bo"))
	bo.reads("2. ")
	bo.types("accept 2").reads("Waiting for Ada. You need not stay.")
	bo.types("club").reads("You are Bo")
	bo.types("1").reads("Waiting for Ada")

	back := open(t, h.deviceIn(folder, "")).sees("Your move 2", "against Bo").press("n").sees("ATAXX", "next game (1)")
	back.press("b6\r").sees("Waiting for Bo").press("]").sees("BOOP").press("c3\r").sees("Waiting for Bo")
	back.press("]").sees("No other game is waiting").press("m\r").sees("Your other games 2")
	bo.reads("to move, with ")
}

func TestADeviceIsAddedAndPutOut(t *testing.T) {
	t.Parallel()
	h := serve(t, app.Shared())
	first := h.device("Ada")
	ada := open(t, first).press("a").sees("It works once")
	code := ada.page.(*secretPage).secret
	ada.press("ry").sees("Your recovery key")
	key := ada.page.(*secretPage).secret

	second := h.device("")
	open(t, second).press("\t" + strings.ToLower(code) + "\r").sees("Ada at")
	third := pipe(t, h.device(""))
	third.types("code " + code).reads("code")
	third.types("code " + key).reads("You are Ada")

	// Putting one device out voids the tokens of all. The others get new ones.
	seating := h.create(first, app.NewGame{Game: "boop", Seats: []string{table.Human, table.Human}})
	kept, out := open(t, first.at(seating.ID, "")), open(t, second.at(seating.ID, ""))
	var all app.Devices
	must(t, second.Client.Call(t.Context(), http.MethodGet, "/api/me/devices", "", nil, &all))
	for _, device := range all.Devices {
		if device.This {
			must(t, first.Client.Call(t.Context(), http.MethodDelete, "/api/me/devices/"+device.ID, "", nil, nil))
		}
	}
	kept.press("c3\r").sees("on c3")
	out.until("the refusal", func() bool { return out.failure != nil })
	if diff := cmp.Diff("this device no longer has a seat at the game", out.failure.Error()); diff != "" {
		t.Error(diff)
	}
}

func TestTheClubFitsEveryWindow(t *testing.T) {
	t.Parallel()
	h := serve(t, app.Shared())
	door := open(t, h.device(""))
	for _, name := range []string{"Bo", "Cy", "A Very Long Name Indeed", "美咲"} {
		pipe(t, h.device(name)).types("challenge jaws 7d trio shark").reads("to anyone")
	}
	ada := open(t, h.device("Ada"))
	for _, size := range []image.Point{smallest, {80, 24}, {200, 60}} {
		ada.size, door.size = size, size
		door.shows("Take a name", "Enter join")
		ada.shows("Challenges 4", "Enter accept", "q quit")
		ada.press("jjjjjjjjj").sees("▸ 美咲", "Enter challenge")
		ada.press("c").sees("Rated").press("\x1b").sees("Challenges").press("a").sees("It works once").press("\x1b").sees("Challenges")
	}
}

func TestAClockIsReadFromAWord(t *testing.T) {
	for word, want := range map[string]*table.Control{
		"5m": {Seconds: 300}, "3m+2s": {Seconds: 180, Increment: 2}, "90s+0s": {Seconds: 90}, "7d": {Days: 7},
		"5": nil, "rated": nil, "d": nil, "3m+": nil, "1m+1s+1s": nil,
	} {
		if diff := cmp.Diff(want, clockIn(word)); diff != "" {
			t.Errorf("%s: %s", word, diff)
		}
	}
}
