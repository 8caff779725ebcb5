//go:build !js

package box

import "parlor/internal/tui/view"

// Terminal draws a game in a terminal.
type Terminal = *view.Kit
