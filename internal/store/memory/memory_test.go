package memory

import (
	"testing"

	"parlor/internal/store/storetest"
)

func TestConformance(t *testing.T) {
	storetest.Run(t, func(*testing.T) storetest.Opener { return New().Open })
}
