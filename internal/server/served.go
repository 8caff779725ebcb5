//go:build !js

package server

import (
	"net/http"
	"slices"

	qr "github.com/piglig/go-qr"

	"parlor/internal/problem"
)

// servedRoutes are those that mean nothing without a server.
func servedRoutes() []route {
	return slices.Concat(
		[]route{
			on("GET /healthz", (*call).health, "Say whether games can be played and saved").anonymous(),
			on("GET /api/openapi.json", (*call).openAPI, "Describe this API").anonymous(),
			on("POST /api/qr", (*call).qr, "Draw a QR code").gives("image/svg+xml").anonymous(),
		},
		clubRoutes(),
	)
}

// describeDoor is the part of the catalog that says how this Parlor is reached.
func (c *call) describeDoor() Catalog {
	door := Catalog{Density: c.options.Density, Version: c.options.Version}
	if c.shared() {
		door.ShareURL, door.AtHost = c.options.ShareURL.String(), c.atHost()
	}
	return door
}

const maxQRBytes = 1000

func (c *call) health(nothing) (Health, error) { return Health{Status: "ok"}, c.app.Health(c.ctx()) }

func (c *call) openAPI(nothing) (map[string]any, error) { return c.description(), nil }

func (c *call) qr(asked QRCode) (written, error) {
	const scale, quietZone = 8, 4
	text := asked.Text
	if text == "" || len(text) > maxQRBytes {
		return written{}, malformed("bad_field", `"text" takes from 1 to %d bytes, not %d`, maxQRBytes, len(text)).With(problem.Facts{Field: "text"})
	}
	code, err := qr.EncodeBinary([]byte(text), qr.Medium)
	if err != nil {
		return written{}, err
	}
	svg, err := code.ToSVGBytes(qr.NewQrCodeImgConfig(scale, quietZone*scale, qr.WithOptimalSVG()))
	if err != nil {
		return written{}, err
	}
	c.send(http.StatusOK, "image/svg+xml", svg)
	return written{}, nil
}
