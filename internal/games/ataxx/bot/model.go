//go:build !js

package bot

import _ "embed"

var (
	//go:embed model.bin
	shippedFile []byte
	//go:embed blocked.bin
	blockedFile []byte
	//go:embed rated.bin
	ratedFile []byte
)

func shippedModel() []byte { return shippedFile }
func blockedModel() []byte { return blockedFile }
func ratedModel() []byte   { return ratedFile }
