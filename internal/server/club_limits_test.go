package server

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"parlor/internal/app"
)

// statedLimits gives the last column of the API's tables, by the request in the first.
func (r *rig) statedLimits() map[string]string {
	manual, err := os.ReadFile("../../docs/api.md")
	r.must(err)
	limits := map[string]string{}
	for _, row := range regexp.MustCompile("(?m)^\\| `([A-Z]+ /[^`?]+)[^|]*\\|.*\\|([^|]*)\\|\r?$").FindAllStringSubmatch(string(manual), -1) {
		limits[row[1]] = strings.TrimSpace(row[2])
	}
	return limits
}

func TestEveryRouteOfTheClubHasTheLimitThatTheManualStates(t *testing.T) {
	t.Parallel()
	const enoughForTheScenes, spent = 250, "X-Forwarded-For: 198.51.100.1"
	r := serve(t, behindProxy, withoutRates, func(c *config) { c.core.Policy.Heavy = app.Rate{Burst: enoughForTheScenes} })
	for range enoughForTheScenes {
		r.askUnchecked("POST /api/games/import", "", spent)
	}
	limits, s := r.statedLimits(), r.setScene()
	for _, rt := range clubRoutes() {
		name := rt.method + " " + rt.path
		row, stated := everyRoute[name], limits[name]
		if stated == "" {
			t.Errorf("docs/api.md states no limit for %s", name)
		}
		allowed := []int{ada, host}
		allowed = slices.DeleteFunc(allowed, func(kind int) bool { return row.want[kind] >= 400 })
		if len(allowed) == 0 {
			continue
		}
		got := s.callers[allowed[0]].askUnchecked(s.line(rt, row), row.freshBody(), spent)
		if (got.status == 429) != strings.HasPrefix(stated, "heavy") {
			t.Errorf("the limit of %s is stated as %q, but past the heavy limit it answers %d", name, stated, got.status)
		}
		if rt.method == "DELETE" && got.status != 429 {
			s = r.setScene()
		}
	}
}
