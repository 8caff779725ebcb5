package storetest

import (
	"errors"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"

	"parlor/internal/store"
)

func aMemberIsFoundEveryWay(t *testing.T, open ClubOpener) {
	s, ctx := open(), t.Context()
	bo, ada := enrol(t, s, "Bo"), enrol(t, s, "Ada")
	must(t, s.Suspend(ctx, bo.ID, true))
	bo.Suspended = true

	byID, idErr := s.MemberByID(ctx, ada.ID)
	byOwner, ownerErr := s.MemberByOwner(ctx, bo.Owner)
	byName, nameErr := s.MemberByName(ctx, "ada")
	people, peopleErr := s.People(ctx, ada.ID, "nobody", ada.ID)
	must(t, errors.Join(idErr, ownerErr, nameErr, peopleErr))
	same(t, []store.Member{byID, byOwner, byName}, []store.Member{ada, bo, ada})
	same(t, people, map[string]store.Person{ada.ID: ada.Person})
	_, err := s.MemberByID(ctx, string(ada.Owner))
	wantError(t, err, store.ErrNoMember)

	for roll, want := range map[store.Roll][]store.Member{
		{}: {ada, bo}, {Limit: 1}: {ada}, {Skip: 1}: {bo}, {Containing: "d"}: {ada}, {Containing: "%"}: nil, {Household: true}: nil,
	} {
		got, err := s.ListMembers(ctx, roll)
		must(t, err)
		same(t, append([]store.Member(nil), got...), want)
	}
}

func aNameIsOneMembers(t *testing.T, open ClubOpener) {
	s, ctx := open(), t.Context()
	var wanting sync.WaitGroup
	var got atomic.Int32
	for i, process := range []ClubStore{s, s, open(), open()} {
		wanting.Go(func() {
			wish := enrolment("Rival" + strconv.Itoa(i))
			wish.Looks = "ada"
			if err := process.Enrol(ctx, wish); err == nil {
				got.Add(1)
			} else if !errors.Is(err, store.ErrNameTaken) {
				t.Error(err)
			}
		})
	}
	wanting.Wait()
	same(t, got.Load(), 1)

	bo := enrol(t, s, "Bo")
	wantError(t, s.Enrol(ctx, enrolment("Bo")), store.ErrEnrolled)
	wantError(t, s.ChangeMember(ctx, bo.Person, store.Likeness{Folded: "new", Looks: "ada"}), store.ErrNameTaken)
	bo.Name, bo.Face = "BO", "owl-teal"
	must(t, s.ChangeMember(ctx, bo.Person, enrolment("Bo").Likeness))
	now, err := s.MemberByID(ctx, bo.ID)
	must(t, err)
	same(t, now, bo)
}
