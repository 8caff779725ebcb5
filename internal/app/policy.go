package app

import "time"

// Policy is all that differs between one kind of Parlor and another. The zero
// Policy trusts its caller with everything, and a zero limit is no limit.
type Policy struct {
	// Visitors makes each browser an owner of its own.
	Visitors bool
	// ForgetAfter is how long a visitor who has only settings can stay away.
	ForgetAfter time.Duration
	// NoSeeds refuses a chosen seed, which would foretell chance.
	NoSeeds bool
	// PeopleOnly refuses a game in which the computer plays itself.
	PeopleOnly bool
	// NoFriends refuses a game that needs a person at another screen.
	NoFriends bool
	// StrictImports holds a record's names and clock to the limits of a new game.
	StrictImports bool

	// Connections counts the requests under way, watchers included.
	Connections, AddressConnections int
	// Tables is how many games one process may have in memory.
	Tables int
	// Each address has these rates. Heavy requests fill the disk or think.
	Requests, Heavy, NewOwners, StoredBytes Rate
	// Guesses are the wrong codes that an address may try.
	Guesses Rate
	// OpenGames and SavedGames are each visitor's.
	OpenGames, SavedGames int
	// ReviewNodes is the most that a review may spend on each position.
	ReviewNodes int64
	// UploadBytes is the largest file.
	UploadBytes int64
}

// Rate allows Burst at once, and then PerSecond.
type Rate struct {
	PerSecond float64
	Burst     int
}

// Private is for the people at one machine, who are all the local owner.
func Private() Policy { return Policy{Tables: 10_000, Connections: 10_000} }

// InBrowser is for a Parlor with no server, which nobody else can reach.
func InBrowser() Policy { return Policy{NoFriends: true} }

// Shared keeps one stranger from spoiling a small machine for the others.
func Shared() Policy {
	const megabyte = 1 << 20
	return Policy{
		Visitors: true, ForgetAfter: 90 * 24 * time.Hour, NoSeeds: true, PeopleOnly: true, StrictImports: true,
		Tables: 10_000, Connections: 10_000, AddressConnections: 100,
		Requests:    Rate{PerSecond: 50, Burst: 300},
		Heavy:       Rate{PerSecond: 0.5, Burst: 60},
		NewOwners:   Rate{PerSecond: 2 / time.Minute.Seconds(), Burst: 60},
		StoredBytes: Rate{PerSecond: megabyte / time.Hour.Seconds(), Burst: 8 * megabyte},
		Guesses:     Rate{PerSecond: 6 / time.Minute.Seconds(), Burst: 20},
		OpenGames:   50, SavedGames: 2000, UploadBytes: megabyte, ReviewNodes: 500_000,
	}
}
