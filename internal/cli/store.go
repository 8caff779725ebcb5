package cli

import (
	"context"

	"parlor/internal/store"
)

// openStore opens the database in the data folder. The caller closes it.
func (a *app) openStore() (*store.Store, error) {
	return store.Open(context.Background(), a.data)
}
