package server

import (
	"net/http"

	"parlor/internal/problem"

	qr "github.com/piglig/go-qr"
)

const maxQRBytes = 1000

func (c *call) health(nothing) (Health, error) { return Health{Status: "ok"}, c.app.Health(c.ctx()) }

func (c *call) openAPI(nothing) (map[string]any, error) { return c.description(), nil }

func (c *call) catalog(nothing) (Catalog, error) {
	answer := Catalog{Density: c.options.Density, Version: c.options.Version}
	if c.shared() {
		answer.ShareURL, answer.AtHost = c.options.ShareURL.String(), c.atHost()
	}
	for _, box := range c.app.Games() {
		answer.Games = append(answer.Games, CatalogGame{Info: box.Info(), Opponents: box.Opponents, Puzzles: box.Puzzles != nil})
	}
	return answer, nil
}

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
	return c.send(http.StatusOK, "image/svg+xml", svg), nil
}
