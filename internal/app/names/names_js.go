package names

import (
	"errors"

	"parlor/internal/store"
)

// Check refuses every name: the browser's build has no club, and is spared Unicode's tables.
func Check(string) (string, error) { return "", errors.ErrUnsupported }

// Likeness is never needed where Check refuses.
func Likeness(string) store.Likeness { return store.Likeness{} }
