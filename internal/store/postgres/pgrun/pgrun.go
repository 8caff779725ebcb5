// Package pgrun runs a PostgreSQL of its own, for tests and for measuring.
package pgrun

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"

	"parlor/internal/store"
)

// Password is that of the one user.
const Password = "open-sesame"

// ErrNotInstalled means that there is no PostgreSQL to run.
var ErrNotInstalled = errors.New("PostgreSQL is not installed: run scripts/install-postgres")

// Server is a PostgreSQL on a free port of loopback, with its data in a new folder.
type Server struct {
	programs, folder string
	port             int
	settings         []string
	running          *exec.Cmd
}

// Start takes settings such as "fsync=off". The caller closes the server.
func Start(settings ...string) (_ *Server, err error) {
	s := &Server{settings: settings}
	if s.programs, err = findPrograms(); err != nil {
		return nil, err
	}
	if s.folder, err = os.MkdirTemp("", "parlor-postgres-"); err != nil {
		return nil, err
	}
	if err = s.initialise(); err == nil {
		err = s.Resume()
	}
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

func findPrograms() (folder string, err error) {
	if path, err := exec.LookPath("initdb"); err == nil {
		return filepath.Dir(path), nil
	}
	if paths, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb"); len(paths) > 0 {
		return filepath.Dir(paths[len(paths)-1]), nil
	}
	return "", ErrNotInstalled
}

func (s *Server) initialise() error {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	s.port = free.Addr().(*net.TCPAddr).Port
	password := filepath.Join(s.folder, "password")
	if err := errors.Join(free.Close(), os.WriteFile(password, []byte(Password), 0o600), giveAway(s.folder, password)); err != nil {
		return err
	}
	return s.run("initdb", "--pgdata=data", "--username=parlor", "--pwfile=password", "--auth=password", "--encoding=UTF8", "--locale=C", "--no-sync")
}

func (s *Server) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(s.programs, program), args...)
	cmd.Dir, cmd.SysProcAttr = s.folder, unprivileged()
	return cmd
}

func (s *Server) run(program string, args ...string) error {
	if said, err := s.command(program, args...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w: %s", program, err, said)
	}
	return nil
}

// Resume starts the server after a Crash, and waits until it answers.
func (s *Server) Resume() error {
	args := []string{"-D", "data", "-p", strconv.Itoa(s.port), "-h", "127.0.0.1", "-k", "", "-c", "max_connections=400"}
	for _, setting := range s.settings {
		args = append(args, "-c", setting)
	}
	s.running = s.command("postgres", args...)
	if err := s.running.Start(); err != nil {
		s.running = nil
		return err
	}
	for until := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
		if err := s.Exec(s.url("postgres"), `SELECT 1`); err == nil || time.Now().After(until) {
			return err
		}
	}
}

// Crash stops the server with no chance to tidy up, so that it must recover from its log.
func (s *Server) Crash() error {
	if s.running == nil {
		return nil
	}
	err := s.run("pg_ctl", "stop", "--pgdata=data", "--mode=immediate", "--no-wait")
	if err != nil {
		_ = s.running.Process.Kill()
	}
	_ = s.running.Wait() // It does not exit well.
	s.running = nil
	return err
}

// Pid is that of the process from which the server's others come.
func (s *Server) Pid() int { return s.running.Process.Pid }

// Close stops the server and deletes its data.
func (s *Server) Close() {
	_ = s.Crash() // It has stopped either way.
	_ = os.RemoveAll(s.folder)
}

// NewDatabase makes an empty database, and returns its URL. Its text sorts as in
// an English dictionary where PostgreSQL can, as a host's would.
func (s *Server) NewDatabase() (url string, err error) {
	name := "parlor_" + store.NewID()
	create := `CREATE DATABASE ` + name + ` TEMPLATE template0`
	if err = s.Exec(s.url("postgres"), create+` LOCALE_PROVIDER icu ICU_LOCALE 'en'`); err != nil {
		err = s.Exec(s.url("postgres"), create)
	}
	return s.url(name), err
}

func (s *Server) url(database string) string {
	return fmt.Sprintf("postgres://parlor:%s@127.0.0.1:%d/%s?sslmode=disable", Password, s.port, database)
}

// Exec runs SQL in the database at a URL.
func (s *Server) Exec(url, sql string) error {
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, sql)
	return err
}
