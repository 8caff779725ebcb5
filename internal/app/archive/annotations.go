package archive

import (
	"encoding/json"

	"parlor/internal/record"
	"parlor/internal/store"
)

// Annotated is RecordOf with what was imported beside the moves.
func Annotated(stored store.Game) record.Record {
	r := RecordOf(stored)
	if json.Unmarshal([]byte(stored.Annotations), &r.Annotations) != nil {
		r.Annotations = record.Tree{} // There are none, or they are damaged, which need not cost the moves.
	}
	return r
}

// encode is empty for a tree that says nothing.
func encode(tree record.Tree) string {
	if tree.Plain() {
		return ""
	}
	return encodeTree(tree)
}

func encodeTree(tree record.Tree) string {
	text, _ := json.Marshal(tree) // It is only strings and lists.
	return string(text)
}
