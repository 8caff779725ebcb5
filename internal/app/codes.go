package app

import (
	"context"
	"crypto/rand"
	"errors"
	"math"
	"strings"
	"time"
	"unicode"

	"parlor/internal/store"
)

// codeLetters are Crockford's, of five bits each. They leave out what is easily misread.
const codeLetters = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

// codeRule is what one kind of code is like. A code's length alone keeps it from
// being guessed, from any number of addresses: docs/club.md has the arithmetic.
type codeRule struct {
	length int
	life   time.Duration
	// most is how many one owner can have at once.
	most int
}

var codeRules = map[store.CodeKind]codeRule{
	store.DeviceCode:     {length: 16, life: 10 * time.Minute, most: 5},
	store.ReturnCode:     {length: 16, life: day, most: 1},
	store.ClubInvitation: {length: 16, life: 14 * day, most: 100},
	store.RecoveryKey:    {length: 24, life: 100 * 365 * day, most: 1},
}

// Code is a secret to type, or to put in a link. It is shown once, since only its hash is kept.
type Code struct {
	Code    string    `json:"code"`
	Expires time.Time `json:"expires"`
}

func (a *App) issueCode(ctx context.Context, caller Caller, kind store.CodeKind, owner store.Owner, uses int) (Code, error) {
	const group = 4
	if err := a.heavy(caller); err != nil {
		return Code{}, err
	}
	rule, now := codeRules[kind], a.now().Truncate(time.Millisecond)
	random := make([]byte, rule.length)
	_, _ = rand.Read(random) // It never fails.
	var text strings.Builder
	for i, b := range random {
		if i > 0 && i%group == 0 {
			text.WriteByte('-')
		}
		text.WriteByte(codeLetters[int(b)%len(codeLetters)])
	}
	code := Code{text.String(), now.Add(rule.life)}
	return code, a.club.AddCode(ctx, store.Code{Hash: hashCode(code.Code), Kind: kind, Owner: owner, Uses: uses, Made: now, Expires: code.Expires}, rule.most)
}

// hashCode forgives case, spacing and the letters that are mistaken for digits.
func hashCode(typed string) string {
	return store.Hash(strings.Map(func(r rune) rune {
		switch r = unicode.ToUpper(r); {
		case r == 'O':
			return '0'
		case r == 'I' || r == 'L':
			return '1'
		case unicode.IsSpace(r) || unicode.Is(unicode.Dash, r):
			return -1
		}
		return r
	}, typed))
}

// guess tries a code, unless too many from the caller's address have been wrong.
func (a *App) guess(caller Caller, try func() error) error {
	const name = "guesses"
	wrong := a.usageOf(caller).guesses
	if !a.canSpend(caller, name, wrong) {
		return tooMany("too_many_guesses", "too many wrong codes from your address: the limit is %g a minute", a.policy.Guesses.PerSecond*time.Minute.Seconds())
	}
	err := try()
	if errors.Is(err, store.ErrBadCode) || errors.Is(err, store.ErrClubShut) {
		if !a.spend(caller, name, wrong, 1) {
			wrong.Reserve() // Guesses that were let in together are all paid for, by a longer wait.
		}
	}
	return err
}

// DeviceCode lets one more device in as the caller, if it is used soon.
func (a *App) DeviceCode(ctx context.Context, caller Caller) (Code, error) {
	if _, err := a.enrolled(ctx, caller); err != nil {
		return Code{}, err
	}
	return a.issueCode(ctx, caller, store.DeviceCode, caller.Owner, 1)
}

// RecoveryKey lets any device in as the caller, until they ask for another.
func (a *App) RecoveryKey(ctx context.Context, caller Caller) (Code, error) {
	if _, err := a.enrolled(ctx, caller); err != nil {
		return Code{}, err
	}
	return a.issueCode(ctx, caller, store.RecoveryKey, caller.Owner, math.MaxInt32)
}
