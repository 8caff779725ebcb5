package server

import (
	"encoding/json"
	"net/http"
	"unicode/utf8"
)

func (c *call) settings(nothing) (map[string]json.RawMessage, error) {
	return c.options.Store.Settings(c.ctx(), c.owner())
}

func (c *call) saveSetting(value json.RawMessage) (nothing, error) {
	key := c.r.PathValue("key")
	settings, err := c.settings(nothing{})
	switch {
	case err != nil:
	case len(key) > maxSettingName || !utf8.ValidString(key):
		err = problemf(http.StatusUnprocessableEntity, "a setting's key is text of at most %d bytes", maxSettingName)
	case !utf8.Valid(value):
		err = problemf(http.StatusBadRequest, "the body is not UTF-8")
	case len(value) > maxSettingBytes:
		err = problemf(http.StatusRequestEntityTooLarge, "a setting is limited to %d KB", maxSettingBytes>>10)
	case len(settings) >= maxSettings && settings[key] == nil:
		err = problemf(http.StatusUnprocessableEntity, "the limit is %d settings", maxSettings)
	default:
		err = c.options.Store.ChangeSetting(c.ctx(), c.owner(), key, func(json.RawMessage) (json.RawMessage, error) { return value, nil })
	}
	return nothing{}, err
}
