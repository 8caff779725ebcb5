package server

import (
	"encoding/json"

	"parlor/internal/app"
)

func (c *call) settings(nothing) (map[string]json.RawMessage, error) {
	return c.app.Settings(c.ctx(), c.caller())
}

func (c *call) saveSetting(value json.RawMessage) (nothing, error) {
	return nothing{}, c.app.SaveSetting(c.ctx(), c.caller(), c.path("key"), value)
}

func (c *call) changeSetting(change app.SettingChange) (json.RawMessage, error) {
	return c.app.ChangeSetting(c.ctx(), c.caller(), c.path("key"), change)
}
