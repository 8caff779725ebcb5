package cli

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"parlor/internal/app"
	"parlor/internal/prose"
)

// maxLimit keeps every product of a limit within an int.
const maxLimit = 1_000_000

// limitsOf are the setters of a policy's limits, by the names that --limit takes.
func limitsOf(p *app.Policy) map[string]func(int) {
	const megabyte = 1 << 20
	shared := app.Shared()
	count := func(limit *int) func(int) { return func(n int) { *limit = n } }
	// A burst keeps the proportion to its rate that it has on a shared server.
	rate := func(limit *app.Rate, usual app.Rate, unit float64, per time.Duration) func(int) {
		return func(n int) {
			perSecond := float64(n) * unit / per.Seconds()
			*limit = app.Rate{PerSecond: perSecond, Burst: int(math.Round(perSecond / usual.PerSecond * float64(usual.Burst)))}
			if n > 0 {
				limit.Burst = max(1, limit.Burst)
			}
		}
	}
	return map[string]func(int){
		"connections":          count(&p.Connections),
		"address-connections":  count(&p.AddressConnections),
		"tables":               count(&p.Tables),
		"unfinished-games":     count(&p.OpenGames),
		"saved-games":          count(&p.SavedGames),
		"upload-mb":            func(n int) { p.UploadBytes = int64(n) * megabyte },
		"requests-a-second":    rate(&p.Requests, shared.Requests, 1, time.Second),
		"work-a-minute":        rate(&p.Heavy, shared.Heavy, 1, time.Minute),
		"visitors-an-hour":     rate(&p.NewOwners, shared.NewOwners, 1, time.Hour),
		"wrong-codes-a-minute": rate(&p.Guesses, shared.Guesses, 1, time.Minute),
		"stored-mb-an-hour":    rate(&p.StoredBytes, shared.StoredBytes, megabyte, time.Hour),
	}
}

func limitNames() []string { return slices.Sorted(maps.Keys(limitsOf(&app.Policy{}))) }

// setLimits takes each as NAME=N.
func setLimits(policy *app.Policy, limits []string) error {
	for _, limit := range limits {
		name, text, _ := strings.Cut(limit, "=")
		set := limitsOf(policy)[name]
		if set == nil {
			return fmt.Errorf("--limit names %s, not %.40q", prose.List(limitNames(), "or"), name)
		}
		n, err := strconv.Atoi(text)
		if err != nil || n < 0 || n > maxLimit {
			return fmt.Errorf("--limit %s= takes a whole number up to %d, or 0 for no limit, not %.40q", name, maxLimit, text)
		}
		set(n)
	}
	return nil
}
