package tui

import (
	"context"

	"parlor/internal/table"
)

type hinter struct{}

type advice struct {
	words string
	cells []string
}

func (h *hinter) ask(context.Context, *sitting, table.Snapshot) advice {
	return advice{words: "There is no hint now."}
}
