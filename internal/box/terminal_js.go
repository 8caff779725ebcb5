package box

// Terminal is nothing in the browser, whose build leaves the terminal's code out.
type Terminal = *struct{}
