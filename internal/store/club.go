package store

// Club keeps the members and what they do together. It is safe for concurrent
// use, by several processes, as a Store is.
type Club interface {
	Members
	Subscriptions
	Accounts
	Lobby
	ClubGames
	Ratings
	Tournaments
}
