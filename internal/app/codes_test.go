package app

import (
	"math"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/store"
)

func TestADeviceCodeRunsOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := runClub(t, Shared())
		r.join(ann, "Ann")
		var codes [2]Code
		for i := range codes {
			var err error
			codes[i], err = r.DeviceCode(r.ctx, ann)
			r.must(err)
		}
		time.Sleep(10*time.Minute - time.Second)
		_, _, err := r.AddDevice(r.ctx, bo, Pass{codes[0].Code})
		r.must(err)
		time.Sleep(time.Second)
		_, _, err = r.AddDevice(r.ctx, bo, Pass{codes[1].Code})
		r.refused(err, "bad_code")
	})
}

func TestAnAddressThatGuessesMustWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := runClub(t, Shared())
		r.join(ann, "Ann")
		code, err := r.DeviceCode(r.ctx, ann)
		r.must(err)
		for range Shared().Guesses.Burst {
			_, _, err = r.AddDevice(r.ctx, bo, Pass{"0000-0000-0000-0000"})
			r.refused(err, "bad_code")
		}
		_, _, err = r.AddDevice(r.ctx, bo, Pass{code.Code})
		r.refused(err, "too_many_guesses")
		time.Sleep(11 * time.Second)
		_, _, err = r.AddDevice(r.ctx, bo, Pass{code.Code})
		r.must(err)
	})
}

func TestGuessesMadeAtOnceAreAllCounted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := runClub(t, Shared())
		var guessers sync.WaitGroup
		for range Shared().Guesses.Burst + 6 {
			guessers.Go(func() {
				_ = r.guess(bo, func() error {
					time.Sleep(time.Millisecond)
					return store.ErrBadCode
				})
			})
		}
		guessers.Wait()
		time.Sleep(time.Minute)
		right := func() error { return nil }
		r.refused(r.guess(bo, right), "too_many_guesses")
		time.Sleep(11 * time.Second)
		r.must(r.guess(bo, right))
	})
}

// The figures are those of docs/club.md.
func TestCodesCannotBeGuessedFromAMillionAddresses(t *testing.T) {
	const members, addresses, year = 10_000, 1e6, 365 * day
	guesses := addresses * (Shared().Guesses.PerSecond*year.Seconds() + float64(Shared().Guesses.Burst))
	chance := 0.0
	for kind, rule := range codeRules {
		live := float64(rule.most)
		if kind != store.ClubInvitation {
			live *= members
		}
		chance += guesses * live / math.Pow(float64(len(codeLetters)), float64(rule.length))
	}
	if chance > 2e-7 {
		t.Errorf("a year of guessing has a chance of %g", chance)
	}
}
