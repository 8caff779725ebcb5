package api

// Health answers GET /healthz while games can be played and saved.
type Health struct {
	Status string `json:"status" jsonschema:"enum=ok"`
}
