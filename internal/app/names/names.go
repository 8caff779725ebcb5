//go:build !js

package names

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mtibben/confusables"
	"golang.org/x/text/cases"
	"golang.org/x/text/secure/precis"

	"parlor/internal/problem"
	"parlor/internal/store"
)

const (
	// maxLength is what a seat's name may have too.
	maxLength = 40
	// maxMarks keeps a tower of accents from covering other people's lines.
	maxMarks = 4
	// blankBraille is a symbol that looks like a space.
	blankBraille = "\u2800"
)

// Check tidies a name by the rules for nicknames in RFC 8266, or says why it cannot be one.
func Check(asked string) (string, error) {
	if length := utf8.RuneCountInString(asked); length > maxMarks*maxLength {
		return "", tooLong(length)
	}
	asked = strings.ReplaceAll(asked, blankBraille, " ")
	if strings.TrimSpace(asked) == "" {
		return "", bad("a name needs a letter or a digit")
	}
	name, err := precis.Nickname.String(asked)
	if err != nil {
		return "", bad("a name cannot have %s, which is invisible or not allowed", refused(asked))
	}
	marks := 0
	for _, r := range name {
		if marks++; !unicode.IsMark(r) {
			marks = 0
		} else if marks > maxMarks {
			return "", bad("a letter of a name has at most %d accents", maxMarks)
		}
	}
	if length := utf8.RuneCountInString(name); length > maxLength {
		return "", tooLong(length)
	}
	if !strings.ContainsFunc(name, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }) {
		return "", bad("a name needs a letter or a digit")
	}
	return name, nil
}

// refused names the first character that no nickname may have.
func refused(asked string) string {
	for _, r := range asked {
		if _, err := precis.Nickname.String("a" + string(r)); err != nil {
			return fmt.Sprintf("%U", r)
		}
	}
	return "that character"
}

func bad(format string, args ...any) error {
	return problem.New(problem.Invalid, "bad_name", format, args...).With(problem.Facts{Field: "name"})
}

func tooLong(length int) error {
	return problem.New(problem.Invalid, "name_too_long", "a name has at most %d characters, not %d", maxLength, length).
		With(problem.Facts{Field: "name", Limit: maxLength})
}

// unseen are the joiners that some scripts need, and a dot on a letter that has one.
var unseen = strings.NewReplacer("\u200c", "", "\u200d", "", "i\u0307", "i", "j\u0307", "j")

// Likeness reduces a checked name to skeletons, as in Unicode's report 39. It takes two:
// "Ian" is "ian" in another case and looks like "lan", yet "Ali" is not "All".
func Likeness(name string) store.Likeness {
	folded := func(text string) string {
		once := confusables.Skeleton(cases.Fold().String(text))
		return unseen.Replace(confusables.Skeleton(cases.Fold().String(once))) // The skeleton of 0 is a capital.
	}
	return store.Likeness{Folded: folded(name), Looks: folded(confusables.Skeleton(name))}
}
