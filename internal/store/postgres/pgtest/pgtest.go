// Package pgtest gives a test a PostgreSQL of its own.
package pgtest

import (
	"errors"
	"os"
	"testing"

	"parlor/internal/store/postgres/pgrun"
)

// Password is that of the one user. No output of Parlor's may hold it.
const Password = pgrun.Password

// Server lasts as long as its test.
type Server struct{ *pgrun.Server }

// For starts a server. Without PostgreSQL the test is skipped, unless
// $PARLOR_NEEDS_POSTGRES is set, as `make test` sets it.
func For(t *testing.T) *Server {
	t.Helper()
	server, err := pgrun.Start("fsync=off", "shared_buffers=16MB")
	if errors.Is(err, pgrun.ErrNotInstalled) && os.Getenv("PARLOR_NEEDS_POSTGRES") == "" {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Close)
	return &Server{server}
}

// Fresh is NewDatabase for a test.
func (s *Server) Fresh(t testing.TB) (url string) {
	t.Helper()
	url, err := s.NewDatabase()
	if err != nil {
		t.Fatal(err)
	}
	return url
}
