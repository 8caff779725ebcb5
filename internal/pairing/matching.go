package pairing

import "slices"

const none = -1

// matching pairs off as many of a graph's vertices as can be, by Edmonds's blossom
// algorithm. It tells whether a pairing leaves the others a way to be paired, in
// at most n³ steps, where a search that backtracks could take years.
type matching struct {
	edge [][]bool
	mate []int
	// taken vertices have left the graph.
	taken []bool
}

func newMatching(n int, joined func(a, b int) bool) *matching {
	m := &matching{mate: slices.Repeat([]int{none}, n), taken: make([]bool, n)}
	for a := range n {
		m.edge = append(m.edge, make([]bool, n))
		for b := range a {
			m.edge[a][b] = joined(b, a)
			m.edge[b][a] = m.edge[a][b]
		}
	}
	for v := range n {
		if m.mate[v] == none {
			m.augment(v)
		}
	}
	return m
}

func (m *matching) perfect() bool { return !slices.Contains(m.mate, none) }

// take removes a pair from the graph, unless that would leave more vertices unpaired.
func (m *matching) take(a, b int) bool {
	if !m.edge[a][b] {
		return false
	}
	before := slices.Clone(m.mate)
	m.taken[a], m.taken[b] = true, true
	jilted := slices.DeleteFunc([]int{m.mate[a], m.mate[b]}, func(v int) bool { return v == none || m.taken[v] })
	for _, v := range jilted {
		m.mate[v] = none
	}
	if len(jilted) < 2 || slices.ContainsFunc(jilted, m.augment) {
		return true
	}
	m.mate, m.taken[a], m.taken[b] = before, false, false
	return false
}

// augment finds a mate for a vertex that has none, and keeps one for all that have.
func (m *matching) augment(root int) bool {
	n := len(m.mate)
	t := tree{mate: m.mate, parent: slices.Repeat([]int{none}, n), base: make([]int, n), outer: make([]bool, n)}
	for v := range t.base {
		t.base[v] = v
	}
	t.reach(root)
	for ; len(t.queue) > 0; t.queue = t.queue[1:] {
		v := t.queue[0]
		for w, joined := range m.edge[v] {
			switch {
			case !joined || m.taken[w] || t.base[v] == t.base[w] || m.mate[v] == w:
			case t.outer[w]:
				t.shrink(v, w)
			case t.parent[w] == none:
				t.parent[w] = v
				if m.mate[w] == none {
					t.flip(w)
					return true
				}
				t.reach(m.mate[w])
			}
		}
	}
	return false
}

// tree holds the paths from a root whose edges are by turns out of the matching and in it.
type tree struct {
	mate, parent []int
	// base stands for all the vertices of a blossom: a cycle of odd length.
	base []int
	// outer vertices are an even number of steps from the root.
	outer []bool
	queue []int
}

func (t *tree) reach(v int) {
	if !t.outer[v] {
		t.outer[v], t.queue = true, append(t.queue, v)
	}
}

// flip swaps the edges in and out of the matching, from the end of a path to the root.
func (t *tree) flip(end int) {
	for end != none {
		v := t.parent[end]
		next := t.mate[v]
		t.mate[end], t.mate[v] = v, end
		end = next
	}
}

// shrink makes one vertex of the blossom that an edge between outer vertices closes.
func (t *tree) shrink(v, w int) {
	stem, inside := t.ancestor(v, w), make([]bool, len(t.base))
	mark := func(v, from int) {
		for t.base[v] != stem {
			inside[t.base[v]], inside[t.base[t.mate[v]]] = true, true
			t.parent[v], from = from, t.mate[v]
			v = t.parent[from]
		}
	}
	mark(v, w)
	mark(w, v)
	for u, base := range t.base {
		if inside[base] {
			t.base[u] = stem
			t.reach(u)
		}
	}
}

// ancestor is where the paths from two outer vertices to the root meet.
func (t *tree) ancestor(v, w int) int {
	above := make([]bool, len(t.base))
	for v = t.base[v]; t.mate[v] != none; v = t.base[t.parent[t.mate[v]]] {
		above[v] = true
	}
	above[v] = true
	for w = t.base[w]; !above[w]; {
		w = t.base[t.parent[t.mate[w]]]
	}
	return w
}
