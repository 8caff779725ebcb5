//go:build !js

package jawsbox

import (
	"parlor/internal/box"
	"parlor/internal/games/jaws/jawsview"
)

func terminal() box.Terminal { return &jawsview.Kit }
