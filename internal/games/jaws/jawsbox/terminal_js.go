package jawsbox

import "parlor/internal/box"

func terminal() box.Terminal { return nil }
