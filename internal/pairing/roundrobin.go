package pairing

// RoundsToMeetAll is the length of a round robin.
func RoundsToMeetAll(players int) int { return players - 1 + players%2 }

// roundRobin is a round of the circle method. One place stays still while the
// others turn, and with an odd number of players that place is the bye. Nobody
// has a side three times running, or two more of one than of the other.
func roundRobin(players, round int) (pairings []Pairing) {
	circle := RoundsToMeetAll(players)
	for step := 1; step <= circle/2; step++ {
		ahead, behind := (round+step)%circle, (round-step+circle)%circle
		pairings = append(pairings, facing(ahead, behind, step%2 == 0))
	}
	if players == circle {
		return append(pairings, Pairing{Players: [2]int{round, Bye}})
	}
	return append(pairings, facing(round, circle, round%2 == 1))
}

func facing(a, b int, swapped bool) Pairing {
	if swapped {
		a, b = b, a
	}
	return Pairing{Players: [2]int{a, b}}
}
