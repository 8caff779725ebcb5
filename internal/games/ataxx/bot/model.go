//go:build !js

package bot

import _ "embed"

//go:embed model.bin
var embedded []byte

func model() []byte { return embedded }
