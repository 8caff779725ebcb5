package cli

import (
	"errors"
	"io"
	"strings"
	"testing"

	"parlor/internal/app"
	"parlor/internal/games"
	"parlor/internal/store"
)

func TestTheHostsCommandsWorkBesideARunningServer(t *testing.T) {
	data, ctx := t.TempDir(), t.Context()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	club := func(line, want string) (firstLine string) {
		t.Helper()
		var out strings.Builder
		root := (&program{games: games.All()}).rootCommand()
		root.SetOut(&out)
		root.SetArgs(append([]string{"--data", data, "club"}, strings.Fields(line)...))
		if err := root.ExecuteContext(ctx); err != nil {
			out.WriteString(err.Error())
		}
		if !strings.Contains(out.String(), want) {
			t.Fatalf("club %s said %q, want %q", line, &out, want)
		}
		firstLine, _, _ = strings.Cut(out.String(), "\n")
		return firstLine
	}
	must((&program{games: games.All(), data: data}).with(ctx, toWrite, app.Options{Policy: app.Shared()}, func(server *app.App) error {
		ada := app.Caller{Owner: "ada"}
		club("close", "is closed")
		_, err := server.TakeName(ctx, ada, app.Naming{Name: new("Ada")})
		if !errors.Is(err, store.ErrClubShut) {
			t.Errorf("a closed club answered %v", err)
		}
		_, err = server.TakeName(ctx, ada, app.Naming{Name: new("Ada"), Invitation: club("invite --uses 2", "/club/join#")})
		must(err)
		seating, err := server.Create(ctx, ada, app.NewGame{Game: "boop", Seats: []string{"human", "friend"}})
		must(err)
		visit, err := server.Visit(ctx, ada.Holding(seating), seating.ID)
		must(err)
		defer visit.Close()

		club("rename ADA Adele", "Ada is now Adele.")
		// The table that the server holds must not write the old name back.
		if _, err := server.Tokens(ctx, ada, seating.ID); err != nil && !errors.Is(err, store.ErrOvertaken) {
			t.Error(err)
		}
		now, err := server.View(ctx, ada, seating.ID, nil)
		if must(err); now.Seats[0].Name != "Adele" {
			t.Errorf("the seat is %q's", now.Seats[0].Name)
		}
		club("suspend Ada", `no member is called "Ada"`)
		club("suspend adele", "Adele is suspended.")
		club("list", "suspended  Adele")
		club("list", "invitation for 1,")
		club("reinstate adele", "is back")
		me, _, err := server.AddDevice(ctx, app.Caller{Owner: "phone"}, app.Pass{Code: club("recover Adele", "can use it once")})
		if must(err); me.Name != "Adele" || me.Suspended {
			t.Errorf("the code gave %+v", me)
		}
		club("remove Adele", "add --yes")
		club("remove Adele --yes", "Adele is removed.")
		club("open", "is open")
		club("list", "0 members, and is open")
		return nil
	}))
}

func TestAProfilePlaysItsOwnGamesInTheTerminal(t *testing.T) {
	parlor := &program{games: games.All(), data: t.TempDir()}
	play := func(profile string) error {
		root := (&program{games: parlor.games}).rootCommand()
		root.SetIn(strings.NewReader("c3\n"))
		root.SetOut(io.Discard)
		root.SetArgs([]string{"--data", parlor.data, "play", "boop", "--vs", "human", "--profile", profile})
		return root.ExecuteContext(t.Context())
	}
	err := parlor.with(t.Context(), toWrite, app.Options{}, func(core *app.App) error {
		_, addErr := core.AddProfile(t.Context(), app.Naming{Name: new("Bo")})
		playErr := play("bo")
		owner, findErr := core.Profile(t.Context(), "Bo")
		bos, boErr := core.List(t.Context(), app.Caller{Owner: owner}, app.Filter{})
		locals, localErr := core.List(t.Context(), app.Local(), app.Filter{})
		if len(bos.Games) != 1 || len(locals.Games) != 0 {
			t.Errorf("Bo has %d games and the local owner %d", len(bos.Games), len(locals.Games))
		}
		return errors.Join(addErr, playErr, findErr, boErr, localErr)
	})
	if unknown := play("Cy"); err != nil || !errors.Is(unknown, store.ErrNoMember) {
		t.Error(err, unknown)
	}
}
