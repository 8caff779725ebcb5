package cli

import (
	"testing"

	"parlor/internal/app"
)

func TestTheHostSetsAndLiftsLimits(t *testing.T) {
	got, want := app.Shared(), app.Shared()
	want.Connections, want.Tables, want.UploadBytes = 50_000, 0, 2<<20
	want.Requests, want.Heavy = app.Rate{PerSecond: 100, Burst: 600}, app.Rate{}
	err := setLimits(&got, []string{"connections=50000", "tables=0", "upload-mb=2", "requests-a-second=100", "work-a-minute=0"})
	if err != nil || got != want {
		t.Errorf("got %+v and error %v, want %+v", got, err, want)
	}
}
