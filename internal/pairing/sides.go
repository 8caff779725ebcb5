package pairing

// sides are the seats, 0 or 1, that a player has had, in order.
type sides []int

// lead is how many more times they have had the side than the other.
func (s sides) lead(side int) (lead int) {
	for _, had := range s {
		if had == side {
			lead++
		} else {
			lead--
		}
	}
	return lead
}

// allow is false for a third of a side in a row, or a lead of three.
func (s sides) allow(side int) bool {
	n := len(s)
	return s.lead(side) < 2 && (n < 2 || s[n-1] != side || s[n-2] != side)
}

// claim is how strongly the first seat is due: below zero, the second is. A side
// that is forbidden counts most, then a lead, and then the latest side.
func (s sides) claim() int {
	if len(s) == 0 {
		return 0
	}
	claim := 2*s.lead(1) + 2*s[len(s)-1] - 1
	const forbidden = 100
	if !s.allow(1) {
		claim += forbidden
	}
	if !s.allow(0) {
		claim -= forbidden
	}
	return claim
}

// fit reports whether two players can be seated so that both sides are allowed.
func fit(a, b sides) bool { return a.allow(0) && b.allow(1) || a.allow(1) && b.allow(0) }
