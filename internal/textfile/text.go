package textfile

import (
	"encoding/json"
	"io"
	"regexp"
	"strings"
)

const singleQuotes = "'‘’"

var (
	richText        = regexp.MustCompile(`^\s*\{\\rtf`)
	singleQuotedKey = regexp.MustCompile(`^[\s\[]*\{\s*[` + singleQuotes + `]\w+[` + singleQuotes + `]\s*:`)
)

// Text is a file as UTF-8 whose lines end in "\n", however it was saved. Formats
// that are taken for ours by mistake are refused by name.
func Text(file []byte) (string, error) {
	text, err := decode(file)
	switch {
	case err != nil:
		return "", err
	case richText.MatchString(text):
		return "", Fault(1, "rich_text", "the file is rich text (RTF): save it as plain text")
	case singleQuotedKey.MatchString(text):
		return "", singleQuoted(lineAt(text, strings.IndexAny(text, singleQuotes)))
	}
	return text, nil
}

func singleQuoted(line int) error {
	return Fault(line, "single_quotes", `this is JSON in single quotes: write "name" for 'name'`)
}

// WriteJSON writes a value as a line of JSON, with &, < and > as they are.
func WriteJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
