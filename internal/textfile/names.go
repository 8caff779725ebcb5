package textfile

import (
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// MaxName is the most characters in the name of a level, a map or a player.
const MaxName = 60

// Name makes anyone's text fit to be a name: printable, and at most MaxName long.
func Name(text string) string { return Shorten(Printable(text), MaxName) }

// Fold gives one spelling to names that differ only in case, in spacing or in
// how their accents are encoded.
func Fold(name string) string { return strings.ToLower(norm.NFC.String(Printable(name))) }

var numbering = regexp.MustCompile(` \(\d{1,7}\)$`)

// Stem is a name without the number that Names gave it, and with room for one.
func Stem(name string) string {
	return Shorten(numbering.ReplaceAllString(name, ""), MaxName-len(" (1234567)"))
}

// Names is a set of distinct names. Its zero value is empty and ready.
type Names struct {
	taken map[string]bool
	// numbered counts each stem's numbers tried, so that none is tried twice.
	numbered map[string]int
}

// Has reports whether a name has been claimed, however it was spelt.
func (n *Names) Has(name string) bool { return n.taken[Fold(name)] }

// Claim takes a name or, if it is taken, the first free of "name (2)",
// "name (3)" and so on.
func (n *Names) Claim(name string) string {
	if n.taken == nil {
		n.taken, n.numbered = map[string]bool{}, map[string]int{}
	}
	for stem := Stem(name); n.Has(name); n.numbered[Fold(stem)]++ {
		name = fmt.Sprintf("%s (%d)", stem, n.numbered[Fold(stem)]+2)
	}
	n.taken[Fold(name)] = true
	return name
}
