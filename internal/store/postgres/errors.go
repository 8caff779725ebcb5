package postgres

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"

	"parlor/internal/problem"
	"parlor/internal/store"
)

var errBadText = problem.New(problem.Invalid, "bad_text", "text must be UTF-8, with no zero bytes")

// Explain implements sqlstore.Database.
func (s *Store) Explain(err error) error { return explain(err) }

func explain(err error) error {
	if err == nil || problem.Of(err) != nil {
		return err
	}
	failure, refused := errors.AsType[*pgconn.PgError](err)
	switch {
	case !refused && cutOff(err):
		return store.ErrUnreachable
	case !refused:
		return err
	}
	// The codes are those of PostgreSQL's manual, appendix A.
	switch code := failure.Code; {
	case code == "22021":
		return errBadText
	case code == "53100":
		return store.ErrFull
	case code == "25006" || code == "58030":
		return fmt.Errorf("%w (%s)", store.ErrDisk, failure.Message)
	case strings.HasPrefix(code, "40") || code == "55P03":
		return store.ErrBusy
	case fatal(failure):
		return store.ErrUnreachable
	}
	return err
}

// fatal is a failure that ends its connection.
func fatal(failure *pgconn.PgError) bool { return failure.SeverityUnlocalized != "ERROR" }

func cutOff(err error) bool {
	if errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return false
	}
	_, unconnected := errors.AsType[*pgconn.ConnectError](err)
	_, broken := errors.AsType[net.Error](err)
	return unconnected || broken || pgconn.SafeToRetry(err) || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) ||
		errors.Is(err, driver.ErrBadConn) || errors.Is(err, sql.ErrConnDone) || errors.Is(err, pgconn.ErrConnClosed)
}

// cause is why a database cannot be opened, on one line. The driver lists every try.
func cause(err error) error {
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok {
		return errors.New(failure.Message)
	}
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		return failure.Err
	}
	if text, _, more := strings.Cut(err.Error(), "\n"); more {
		return errors.New(text)
	}
	return err
}
