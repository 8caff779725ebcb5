// Package prose puts numbers and lists into English.
package prose

import (
	"fmt"
	"strings"
	"time"
	"unicode/utf8"
)

// Count is a number of things: "1 cat", "2 cats".
func Count(n int, noun string) string { return fmt.Sprintf("%d %s", n, Plural(n, noun)) }

// Plural is the form of a regular noun that suits a number.
func Plural(n int, noun string) string {
	if n == 1 {
		return noun
	}
	if stem, ok := strings.CutSuffix(noun, "y"); ok && strings.TrimRight(stem, "aeiou") == stem {
		return stem + "ies"
	}
	return noun + "s"
}

// Span is a long time, to the nearest minute or, with days, hour: "2 days 4 h", "5 h 20 min".
func Span(d time.Duration) string {
	minutes, hours := int(d.Round(time.Minute).Minutes()), int(d.Round(time.Hour).Hours())
	first, rest, unit := fmt.Sprintf("%d h", minutes/60), minutes%60, "min"
	switch {
	case minutes < 60:
		return fmt.Sprintf("%d min", minutes)
	case minutes >= 24*60:
		first, rest, unit = Count(hours/24, "day"), hours%24, "h"
	}
	if rest == 0 {
		return first
	}
	return fmt.Sprintf("%s %d %s", first, rest, unit)
}

// List joins phrases as a sentence does: "a, b and c".
func List(phrases []string, conjunction string) string {
	last := len(phrases) - 1
	if last < 1 {
		return strings.Join(phrases, "")
	}
	return strings.Join(phrases[:last], ", ") + " " + conjunction + " " + phrases[last]
}

// Capital gives text a capital first letter.
func Capital(text string) string {
	_, first := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:first]) + text[first:]
}
