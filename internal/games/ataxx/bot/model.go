//go:build !js

package bot

import _ "embed"

var (
	//go:embed model.bin
	shippedFile []byte
	//go:embed rated.bin
	ratedFile []byte
)

func shippedModel() []byte { return shippedFile }
func ratedModel() []byte   { return ratedFile }
