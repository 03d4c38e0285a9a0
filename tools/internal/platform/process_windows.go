package platform

import (
	"os"
	"os/exec"
	"syscall"
)

// Shield starts a command in a group of its own, which the console's Ctrl-C does not reach.
func Shield(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

// Kill ends a shielded process, but not its children.
func Kill(process *os.Process) error { return process.Kill() }
