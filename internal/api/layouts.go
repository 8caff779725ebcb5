package api

import "parlor/internal/game"

// Shelf answers GET /api/layouts/{game}: the levels or maps that the caller can
// play, under distinct names.
type Shelf struct {
	Layouts []Shelved `json:"layouts"`
}

// Shelved is a layout on the shelf.
type Shelved struct {
	game.Layout
	// Source is where it came from. Only "mine" can be changed or deleted.
	Source string `json:"source" jsonschema:"enum=shipped,enum=file,enum=mine"`
}

// SaveLayout is the body of POST /api/layouts/{game}.
type SaveLayout struct {
	Layout game.Layout `json:"layout"`
	// Replaces names the caller's layout that this one is an edit of.
	Replaces string `json:"replaces,omitempty"`
}

// Checked answers POST /api/layouts/{game}/check, whose body is a layout.
type Checked struct {
	// Problems are what stops it being saved.
	Problems []string `json:"problems"`
}

// ImportedLayouts answers POST /api/layouts/{game}/import, whose body is the
// file itself.
type ImportedLayouts struct {
	// Layouts are those saved, under the names that they were given.
	Layouts []game.Layout `json:"layouts"`
	Errors  []Fault       `json:"errors"`
}

// Fault is something wrong with part of a file.
type Fault struct {
	Message string `json:"message"`
}

// Generate is the body of POST /api/layouts/{game}/generate.
type Generate struct {
	Seed   uint64 `json:"seed"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
}

// Balancing is one line of the answer to POST /api/layouts/{game}/balance.
// Lines with done and total come first, and then one with a result or an error.
type Balancing struct {
	Done   *int           `json:"done,omitempty"`
	Total  int            `json:"total,omitempty"`
	Result *game.Balanced `json:"result,omitempty"`
	Error  string         `json:"error,omitempty"`
}
