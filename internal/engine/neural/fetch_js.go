package neural

import "parlor/internal/engine/download"

// Fetched is a model's file in a browser, where it is too large to come with the program.
func Fetched(game string) []byte { return download.File("parlorModel", game) }
