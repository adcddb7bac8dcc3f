//go:build unix

package testbed

import (
	"errors"
	"os"
	"os/exec"
	"os/user"
	"strconv"
	"syscall"
)

// detach lets cmd outlive a signal to the tests' process group. Under root it
// hands cmd and its folder to account, if one is named.
func detach(cmd *exec.Cmd, account string) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if account == "" || os.Getuid() != 0 {
		return nil
	}
	who, err := user.Lookup(account)
	if err != nil {
		return err
	}
	uid, uidErr := strconv.Atoi(who.Uid)
	gid, gidErr := strconv.Atoi(who.Gid)
	cmd.SysProcAttr.Credential = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
	return errors.Join(uidErr, gidErr, os.Chown(cmd.Dir, uid, gid))
}
