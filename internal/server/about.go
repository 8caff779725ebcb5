package server

import (
	"net/http"

	qr "github.com/piglig/go-qr"

	"parlor/internal/api"
)

func (c *call) health(nothing) (api.Health, error) {
	if err := c.options.Store.Health(c.ctx()); err != nil {
		return api.Health{}, problemf(http.StatusServiceUnavailable, "%v", err)
	}
	return api.Health{Status: "ok"}, nil
}

func (c *call) openAPI(nothing) (map[string]any, error) { return c.description(), nil }

func (c *call) catalog(nothing) (api.Catalog, error) {
	answer := api.Catalog{Density: c.options.Density, Version: c.options.Version}
	if c.shared() {
		answer.ShareURL = c.options.ShareURL.String()
	}
	for _, box := range c.options.Games {
		answer.Games = append(answer.Games, api.CatalogGame{Info: box.Info(), Opponents: box.Opponents})
	}
	return answer, nil
}

func (c *call) qr(asked api.QRCode) (written, error) {
	const scale, quietZone = 8, 4
	text := asked.Text
	if text == "" || len(text) > maxQRBytes {
		return written{}, problemf(http.StatusBadRequest, `"text" takes from 1 to %d bytes, not %d`, maxQRBytes, len(text))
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
