package source

import (
	"errors"
	"os"
	"slices"
	"syscall"
)

// remote lists the file systems (NFS, CIFS and SMB2) that refuse a lease with no writer about.
var remote = []uint32{0x6969, 0xFF534D42, 0xFE534D42}

// beingWritten reports whether a program is known to have the file open for
// writing. The kernel refuses a read lease on such a file, and answers only the
// file's owner or root.
func beingWritten(path string) bool {
	f, err := os.Open(path)
	if err != nil {
		return false
	}
	defer f.Close()
	var system syscall.Statfs_t
	if syscall.Fstatfs(int(f.Fd()), &system) != nil || slices.Contains(remote, uint32(system.Type)) { //nolint:gosec // a magic number of 32 bits
		return false
	}
	_, _, errno := syscall.Syscall(syscall.SYS_FCNTL, f.Fd(), syscall.F_SETLEASE, syscall.F_RDLCK)
	if errno == 0 { // a child that is being forked would keep it past Close
		_, _, _ = syscall.Syscall(syscall.SYS_FCNTL, f.Fd(), syscall.F_SETLEASE, syscall.F_UNLCK)
	}
	return errors.Is(errno, syscall.EAGAIN)
}
