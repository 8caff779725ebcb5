package neural

import "parlor/internal/engine/download"

// Fetched is the file of a model, by its name on the site, in a browser, where it is too large to come with the program.
func Fetched(name string) []byte { return download.File("parlorModel", name) }
