package pgrun

import (
	"errors"
	"os"
	"syscall"
)

// nobody runs the server in root's place, since PostgreSQL refuses root.
const nobody = 65534

// unprivileged also stops the server if a test dies without doing so.
func unprivileged() *syscall.SysProcAttr {
	attributes := &syscall.SysProcAttr{Pdeathsig: syscall.SIGQUIT}
	if os.Geteuid() == 0 {
		attributes.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
	}
	return attributes
}

func giveAway(paths ...string) (err error) {
	for _, path := range paths {
		if os.Geteuid() == 0 {
			err = errors.Join(err, os.Chown(path, nobody, nobody))
		}
	}
	return err
}
