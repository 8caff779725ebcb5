//go:build !js

package ataxxbox

import (
	"parlor/internal/box"
	"parlor/internal/games/ataxx/ataxxview"
)

func terminal() box.Terminal { return &ataxxview.Kit }
