//go:build !js

package server

import "parlor/internal/app"

func memberRoutes() []route {
	return []route{
		on("GET /api/me", (*call).me, "Get the caller's membership"),
		on("PUT /api/me", (*call).takeName, "Become a member, or change name or face"),
		on("DELETE /api/me", (*call).erase, "Leave the club, and erase all that is the caller's"),
		on("GET /api/me/export", (*call).exportAccount, "Download all that is the caller's, as one file"),
		on("GET /api/me/standing", (*call).standing, "Say whether there is a club, and what the caller is to it"),
		on("POST /api/me/codes", (*call).deviceCode, "Get a code for another device"),
		on("POST /api/me/key", (*call).recoveryKey, "Get a recovery key, in place of any before it"),
		on("GET /api/me/devices", (*call).devices, "List the caller's devices"),
		on("POST /api/me/devices", (*call).addDevice, "Become the member whose code or key this is, with a new cookie"),
		on("DELETE /api/me/devices/{id}", (*call).removeDevice, "Put one of the caller's devices out"),
		on("POST /api/profiles", (*call).addProfile, "Add a profile to a private server").creates(),
		on("PUT /api/me/profile", (*call).switchProfile, "Switch to a profile of a private server, with a new cookie"),
	}
}

func (c *call) me(nothing) (app.Me, error) { return c.app.Me(c.ctx(), c.caller()) }

func (c *call) takeName(asked app.Naming) (app.Me, error) {
	return c.app.TakeName(c.ctx(), c.caller(), asked)
}

func (c *call) exportAccount(nothing) (app.Account, error) {
	defer c.waitForReader()
	all, err := c.app.ExportAccount(c.lasting(), c.caller())
	if err == nil {
		c.saveAs(app.EverythingName)
	}
	return all, err
}

func (c *call) erase(nothing) (nothing, error) { return nothing{}, c.app.Erase(c.ctx(), c.caller()) }

func (c *call) standing(nothing) (app.Standing, error) { return c.app.Standing(c.ctx(), c.caller()) }

func (c *call) deviceCode(nothing) (app.Code, error) { return c.app.DeviceCode(c.ctx(), c.caller()) }

func (c *call) recoveryKey(nothing) (app.Code, error) { return c.app.RecoveryKey(c.ctx(), c.caller()) }

func (c *call) devices(nothing) (app.Devices, error) { return c.app.Devices(c.ctx(), c.caller()) }

func (c *call) addDevice(pass app.Pass) (app.Me, error) {
	me, secret, err := c.app.AddDevice(c.ctx(), c.caller(), pass)
	c.setCookie(secret)
	return me, err
}

func (c *call) removeDevice(nothing) (nothing, error) {
	return nothing{}, c.app.RemoveDevice(c.ctx(), c.caller(), c.id())
}

func (c *call) addProfile(asked app.Naming) (app.Person, error) {
	return c.app.AddProfile(c.ctx(), asked)
}

func (c *call) switchProfile(asked app.Switch) (nothing, error) {
	secret, err := c.app.SwitchProfile(c.ctx(), c.caller(), asked)
	c.setCookie(secret)
	return nothing{}, err
}
