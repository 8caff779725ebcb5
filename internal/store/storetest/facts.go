package storetest

import (
	"encoding/json"
	"testing"
	"time"

	"parlor/internal/game"
	"parlor/internal/store"
)

type facts = map[string]json.RawMessage

func aFactIsKeptForGood(t *testing.T, open Opener) {
	s, ctx := open(), t.Context()
	must(t, s.AddVisitor(ctx, "ann", day))
	must(t, s.AddFacts(ctx, "ann", facts{"a": []byte("1")}))
	must(t, open().AddFacts(ctx, "ann", facts{"a": []byte("2"), "b": []byte("3")}))
	set(t, s, "ann", "sound", "true")
	must(t, s.ExpireVisitors(ctx, day.Add(time.Hour)))
	same(t, settings(t, s, "ann"), `{"sound":true}`)

	must(t, s.AddFacts(ctx, "bo", facts{"a": []byte("4")}))
	for owner, want := range map[store.Owner]facts{"ann": {"a": []byte("1"), "b": []byte("3")}, "bo": {"a": []byte("4")}, "cy": {}} {
		got, err := s.Facts(ctx, owner)
		must(t, err)
		known, err := s.Knows(ctx, owner)
		same(t, []any{got, known, err}, []any{want, len(want) > 0, nil})
	}
}

func anEndingIsUnjudgedUntilItHasItsFact(t *testing.T, open Opener) {
	s, ctx := open(), t.Context()
	games := map[string]*store.Game{}
	for id, origin := range map[string]store.Origin{"new": "", "judged": "", "ended again": "quest:1", "going": "", "import": store.Imported, "trial": store.Trial} {
		g := Sample(id)
		if g.Origin, g.Outcome = origin, game.Agreed(); id == "going" {
			g.Outcome = nil
		}
		games[id] = &g
		must(t, s.Create(ctx, "ann", g))
	}
	games["ended again"].Rev--
	must(t, s.AddFacts(ctx, "ann", facts{games["judged"].EndingFact(): []byte("1"), games["ended again"].EndingFact(): []byte("1")}))
	must(t, s.AddFacts(ctx, "bo", facts{games["new"].EndingFact(): []byte("1")}))
	listed, err := s.List(ctx, store.Query{Owner: "ann", Unjudged: true})
	must(t, err)
	var ids []string
	for _, g := range listed {
		ids = append(ids, g.ID)
	}
	same(t, ids, []string{"ended again", "new"})
}
