package bot

import "parlor/internal/games/ataxx"

// crowds counts, for all cells at once, their neighbours in a set. Each field
// holds one binary digit of the counts, and eight counts as seven.
type crowds struct{ ones, twos, fours ataxx.Cells }

func crowdsOf(s ataxx.Cells) crowds {
	// A cell's own bit is counted too, which is harmless for empty cells.
	left, right := s<<1, s>>1
	ones, twos := left^s^right, left&s|right&(left^s)
	up, down := ones<<8, ones>>8
	carry := up&ones | down&(up^ones)
	ones ^= up ^ down
	up, down = twos<<8, twos>>8
	fours := up&twos | down&(up^twos)
	twos ^= up ^ down
	eights := fours & twos & carry
	return crowds{ones | eights, twos ^ carry | eights, fours | twos&carry}
}

// fullest is the cells, among some, with the highest count.
func (c crowds) fullest(among ataxx.Cells) ataxx.Cells {
	if narrowed := among & c.fours; narrowed != 0 {
		among = narrowed
	}
	if narrowed := among & c.twos; narrowed != 0 {
		among = narrowed
	}
	if narrowed := among & c.ones; narrowed != 0 {
		among = narrowed
	}
	return among
}

// count is that of cells which all have the same.
func (c crowds) count(equals ataxx.Cells) int {
	return 4*some(equals&c.fours) + 2*some(equals&c.twos) + some(equals&c.ones)
}

// most is the highest count among some cells.
func (c crowds) most(among ataxx.Cells) int { return c.count(c.fullest(among)) }

// some is 1 unless a set, which must be on the board, is empty.
func some(s ataxx.Cells) int { return int(-s >> 63) }

// A measurement has one reading for each measure. A swing is the change in the
// lead that a move makes: two for each piece converted, and one for a clone.
type measurement [measures]uint8

const (
	empties = iota
	lead
	// safety is the lead among pieces that cannot be converted next turn.
	safety
	// room is how many cells each side can clone to, and how many only it can reach.
	room
	// menace is the most that the opponent could convert by a clone, and by any move.
	menace
	// cloneExchange and jumpExchange are my best swing, and the best in reply.
	cloneExchange
	jumpExchange
	// outlook is the lead after the better of those exchanges.
	outlook
	measures

	readings = 256
	maxSwing = 15
)

func (m *measurement) take(p *ataxx.Position) {
	myClones, theirClones := p.Mine.Grown(), p.Theirs.Grown()
	myReach, theirReach := myClones.Grown()&p.Empty, theirClones.Grown()&p.Empty
	myClones, theirClones = myClones&p.Empty, theirClones&p.Empty
	myCrowds, theirCrowds := crowdsOf(p.Mine), crowdsOf(p.Theirs)
	cloneMenace, anyMenace := myCrowds.most(theirClones), myCrowds.most(theirReach)

	clones, jumps := theirCrowds.fullest(myClones), theirCrowds.fullest(myReach&^myClones)
	cloneSwing, jumpSwing := 2*theirCrowds.count(clones)+some(clones), 2*theirCrowds.count(jumps)
	cloneReply, jumpReply := max(2*cloneMenace+some(theirClones), 2*anyMenace), maxSwing
	if cloneSwing > 1 {
		cloneReply = leastReply(p, clones)
	}
	exchange := cloneSwing - cloneReply
	if jumpSwing > cloneSwing {
		jumpReply = leastReply(p, jumps)
		exchange = jumpSwing - jumpReply
		if clones != 0 {
			exchange = max(exchange, cloneSwing-cloneReply)
		}
	} else {
		jumpSwing = 0
	}

	ahead := p.Lead()
	m[empties] = uint8(p.Empty.Count())
	m[lead] = leadReading(ahead)
	m[safety] = leadReading((p.Mine &^ theirReach.Grown()).Count() - (p.Theirs &^ myReach.Grown()).Count())
	m[room] = few(myClones)<<6 | few(theirClones)<<4 | few(myReach&^theirReach)<<2 | few(theirReach&^myReach)
	m[menace] = uint8(cloneMenace<<4 | anyMenace)
	m[cloneExchange] = uint8(cloneSwing<<4 | cloneReply)
	m[jumpExchange] = uint8(jumpSwing<<4 | jumpReply)
	m[outlook] = leadReading(ahead + exchange)
}

func leadReading(pieces int) uint8 {
	const limit = 24
	return uint8(min(max(pieces, -limit), limit) + limit)
}

func few(s ataxx.Cells) uint8 { return uint8(min(s.Count(), 3)) }

// leastReply is the opponent's best swing after my safest move to one of some
// cells. I clone there if I can.
func leastReply(p *ataxx.Position, landings ataxx.Cells) int {
	least := maxSwing
	for ; landings != 0; landings = landings.Rest() {
		to := landings.First()
		converted := to.Near() & p.Theirs
		mine, empty := p.Mine|converted|to.Set(), p.Empty^to.Set()
		clones := (p.Theirs ^ converted).Grown()
		reach, crowds := clones.Grown(), crowdsOf(mine)
		targets := crowds.fullest(reach & empty)
		reply := 2*crowds.count(targets) + some(targets&clones)
		if to.Near()&p.Mine == 0 {
			hole := maxSwing
			for jumpers := to.Far() & p.Mine; jumpers != 0; jumpers = jumpers.Rest() {
				from := jumpers.First() & 63
				hole = min(hole, 2*(from.Near()&mine).Count()*int(reach>>from&1)+int(clones>>from&1))
			}
			reply = max(reply, hole)
		}
		least = min(least, reply)
	}
	return least
}
