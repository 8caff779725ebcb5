// Package web holds the built browser front end, so that running Parlor needs
// Go alone. `make web` rebuilds it from src.
package web

import (
	"embed"
	"io/fs"
)

//go:embed all:dist
var built embed.FS

// Dist is the site's root: index.html, assets/ and the icons.
func Dist() fs.FS {
	dist, err := fs.Sub(built, "dist")
	if err != nil {
		panic(err) // only an invalid name fails, and this one is a constant
	}
	return dist
}
