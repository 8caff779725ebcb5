package bot

import "parlor/internal/engine/neural"

func shippedModel() []byte { return neural.Fetched(shape.Game + "-model") }
func blockedModel() []byte { return neural.Fetched(shape.Game + "-model-blocked") }
func ratedModel() []byte   { return neural.Fetched(shape.Game + "-model-rated") }
