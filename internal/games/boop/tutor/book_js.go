package tutor

import "parlor/internal/coach/opening"

func bookFile() ([]byte, error) { return opening.Fetched("boop") }
