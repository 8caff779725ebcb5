// Package names says what a member may be called and look like, and which names
// are too alike for two people to have.
package names

import (
	"hash/crc32"
	"slices"
	"strings"

	"parlor/internal/problem"
)

// A face is one of each, with a hyphen between. The pages have the drawings.
var (
	animals = []string{"fox", "owl", "bear", "frog", "rabbit", "panda", "lion", "penguin", "mouse", "dog", "pig", "raccoon"}
	colours = []string{"plum", "rose", "amber", "moss", "teal", "sky"}
)

// CheckFace refuses a face that nobody has drawn.
func CheckFace(face string) error {
	if animal, colour, _ := strings.Cut(face, "-"); slices.Contains(animals, animal) && slices.Contains(colours, colour) {
		return nil
	}
	return problem.New(problem.Invalid, "no_such_face", `a face is an animal (%s) and a colour (%s), such as "fox-plum", not %.40q`,
		strings.Join(animals, ", "), strings.Join(colours, ", "), face).With(problem.Facts{Field: "face"})
}

// FaceFor is the face of someone who has chosen none.
func FaceFor(name string) string {
	number := int(crc32.ChecksumIEEE([]byte(name)) >> 1)
	return animals[number%len(animals)] + "-" + colours[number/len(animals)%len(colours)]
}
