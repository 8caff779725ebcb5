package pgtest

import (
	"errors"
	"os"
	"testing"
)

// For starts a server that lasts as long as a test. Without PostgreSQL the test
// is skipped, unless $PARLOR_NEEDS_POSTGRES is set, as `make test` sets it.
func For(t *testing.T) *Server {
	t.Helper()
	server, err := Start("fsync=off", "shared_buffers=16MB")
	if errors.Is(err, ErrNotInstalled) && os.Getenv("PARLOR_NEEDS_POSTGRES") == "" {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Close)
	return server
}

// Fresh is NewDatabase for a test.
func (s *Server) Fresh(t *testing.T) (url string) {
	t.Helper()
	url, err := s.NewDatabase()
	if err != nil {
		t.Fatal(err)
	}
	return url
}
