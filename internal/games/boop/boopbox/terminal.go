//go:build !js

package boopbox

import (
	"parlor/internal/box"
	"parlor/internal/games/boop/boopview"
)

func terminal() box.Terminal { return &boopview.Kit }
