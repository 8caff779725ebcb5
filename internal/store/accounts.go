package store

import (
	"context"
	"time"

	"parlor/internal/problem"
)

// What can go wrong with an account, for errors.Is.
var (
	// ErrBadCode does not say whether a code ever was one.
	ErrBadCode      = problem.New(problem.Forbidden, "bad_code", "that code is wrong, or has been used, or has run out: ask for another")
	ErrNoDevice     = problem.New(problem.NotFound, "no_such_device", "you have no such device")
	ErrNoInvitation = problem.New(problem.NotFound, "no_such_invitation", "there is no such invitation")
)

// MaxDevices is how many an owner keeps: those seen last.
const MaxDevices = 20

// CodeKind says what a code is for.
type CodeKind string

// The kinds of code. All but an invitation let a device in as their owner.
const (
	DeviceCode  CodeKind = "device"
	RecoveryKey CodeKind = "recovery"
	// ReturnCode is the host's, for a member who has lost every device.
	ReturnCode     CodeKind = "return"
	ClubInvitation CodeKind = "invitation"
)

// Code is a hashed secret that can be used so many times more, until it expires.
type Code struct {
	Hash string
	Kind CodeKind
	// Owner is empty for an invitation.
	Owner         Owner
	Uses          int
	Made, Expires time.Time
}

// Arrival is a device that becomes a member's.
type Arrival struct {
	Member Member
	Device Device
	// Code is the hash of the one that is spent on it, unless it needs none.
	Code string
	// Replaces is the hash that the device had until now, which stops being anybody's.
	Replaces string
	// Guest, unless it is empty or a member, hands over its games, studies and facts. Its
	// layouts and settings are dropped, so they must have been copied.
	Guest Owner
}

// Reseating changes every place that an owner has at a game.
type Reseating struct {
	Owner Owner
	// To takes the places over, if it is not empty.
	To Owner
	// Name is put on those that Names picks.
	Name string
	// Forget takes the name off every place instead.
	Forget bool
	// Revoke voids the places' tokens.
	Revoke bool
}

// Names reports whether the owner's place at a game is called after them. It is
// not in an imported game, or where two people share their screen.
func (r Reseating) Names(g *Game) bool {
	return r.Name != "" && g.Origin != Imported && (g.Seats[0].Owner != r.Owner || g.Seats[1].Owner != r.Owner)
}

// Accounts keeps the ways into a member's account, and what is in it.
type Accounts interface {
	// Devices are an owner's, the oldest first.
	Devices(ctx context.Context, owner Owner) ([]Device, error)
	// SeeDevice notes a visit, and a label if there was none. It writes at most once an hour.
	SeeDevice(ctx context.Context, device Device) error
	// AddDevice does all of an arrival, or fails with ErrBadCode.
	AddDevice(ctx context.Context, arrival Arrival) error
	// RemoveDevices also voids the owner's device codes. It removes none unless all are theirs.
	RemoveDevices(ctx context.Context, owner Owner, hashes ...string) error

	// AddCode leaves the owner at most keep of its kind, dropping the oldest.
	AddCode(ctx context.Context, code Code, keep int) error
	// CodeOwner is whom a code would let in just now, or else ErrBadCode.
	CodeOwner(ctx context.Context, hash string, now time.Time) (Owner, error)
	// Codes are the owner's that are good just now, the oldest first.
	Codes(ctx context.Context, owner Owner, now time.Time) ([]Code, error)
	DropCodes(ctx context.Context, hashes ...string) error

	// Stirring lists an owner's games that are unfinished, or that a process holds.
	Stirring(ctx context.Context, owner Owner) ([]string, error)
	// Reseat changes the stored games. A process that holds one must be told by
	// way of its table: if it was asked for the game and kept it, it loses its lease.
	Reseat(ctx context.Context, change Reseating) error
	// Erase deletes a member and all that is theirs. A game that someone else
	// has too stays with them. The local owner keeps its devices, which are the host's.
	Erase(ctx context.Context, owner Owner) error
}
