package bot

import (
	"context"
	"math/rand/v2"

	"parlor/internal/jaws/hunt"
)

// Idle is the crew that ends every turn at once.
func Idle(*rand.Rand) Crew { return idle{} }

type idle struct{}

func (idle) Act(context.Context, *hunt.Facts) hunt.Action { return hunt.Action{} }
