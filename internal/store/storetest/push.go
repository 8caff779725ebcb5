package storetest

import (
	"testing"

	"parlor/internal/store"
)

func theFirstPushKeysStay(t *testing.T, open ClubOpener) {
	first := store.PushKeys{Public: "public", Private: "private"}
	for _, fresh := range []store.PushKeys{first, {Public: "other", Private: "keys"}} {
		kept, err := open().PushKeys(t.Context(), fresh)
		must(t, err)
		same(t, kept, first)
	}
}

func aMemberKeepsTheirLatestSubscriptions(t *testing.T, open ClubOpener) {
	club, ctx := open(), t.Context()
	ada, bo := enrol(t, club, "Ada"), enrol(t, club, "Bo")
	at := func(endpoint string) store.Subscription {
		return store.Subscription{Endpoint: endpoint, P256dh: "p", Auth: "a"}
	}
	has := func(member store.Member, want ...store.Subscription) {
		t.Helper()
		got, err := club.Subscriptions(ctx, member.ID)
		must(t, err)
		same(t, got, want)
	}
	for _, endpoint := range []string{"one", "two", "one", "three"} {
		must(t, club.Subscribe(ctx, ada.ID, "no such device", at(endpoint), 2))
	}
	has(ada, at("one"), at("three"))
	has(bo)
	must(t, club.Unsubscribe(ctx, bo.ID, "three"))
	must(t, club.Unsubscribe(ctx, ada.ID, "one"))
	has(ada, at("three"))
}
