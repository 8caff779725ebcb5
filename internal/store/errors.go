package store

import "parlor/internal/problem"

// What can go wrong, for errors.Is.
var (
	// ErrNameTaken means that the owner has another layout of that name.
	ErrNameTaken = problem.New(problem.Conflict, "name_taken", "that name is taken")
	// ErrLeased means that another living process runs the game.
	ErrLeased = problem.New(problem.Locked, "open_elsewhere", "this game is open in another Parlor, in a terminal or a browser: close it there first")
	// ErrOvertaken refuses a save by a process that has lost the game, or is behind it.
	ErrOvertaken = problem.New(problem.Unavailable, "overtaken", "the game has gone on elsewhere: open it again")
	ErrBusy      = problem.New(problem.Unavailable, "database_busy", "another program is writing to the database, so nothing was saved: try again soon")
	ErrClosed    = problem.New(problem.Unavailable, "database_closed", "the database is closed")
	// ErrUnreachable changed nothing, whereas ErrUnsure may have.
	ErrUnreachable = problem.New(problem.Unavailable, "database_unreachable", "the database cannot be reached: try again soon")
	ErrUnsure      = problem.New(problem.Unavailable, "database_unsure", "the database went away while saving, so that may or may not be saved: look again soon")
	ErrFull        = problem.New(problem.Storage, "disk_full", "the disk is full, so nothing was saved: free some space and try again")
	ErrDisk        = problem.New(problem.Storage, "disk_failed", "the disk could not be read or written, and may be full")
	ErrDamaged     = problem.New(problem.Broken, "database_damaged", "the database is damaged: put a backup in its place with parlor restore, or move it aside")
	ErrNewer       = problem.New(problem.Broken, "database_newer", "the database was written by a newer release of Parlor: upgrade to use it")
)

// NoGame is the error for an id that is not stored, or is not the owner's.
func NoGame(id string) error {
	return problem.New(problem.NotFound, "no_saved_game", "there is no saved game %.40q", id)
}

// NoLayout is the error for a name under which the owner has saved nothing.
func NoLayout(name string) *problem.Error {
	return problem.New(problem.NotFound, "no_saved_layout", "you have saved nothing called %.80q", name).With(problem.Facts{Name: name})
}

// NameTaken is ErrNameTaken, with the name.
func NameTaken(name string) *problem.Error {
	return ErrNameTaken.Saying("%v: %q", ErrNameTaken, name).With(problem.Facts{Name: name})
}
