package bot

import "parlor/internal/engine/neural"

func model() []byte { return neural.Fetched(shape.Game) }
