//go:build !js

package tutor

import _ "embed"

//go:embed book.jsonl
var book []byte

func bookFile() ([]byte, error) { return book, nil }
