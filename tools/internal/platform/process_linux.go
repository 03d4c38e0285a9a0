package platform

import (
	"os"
	"os/exec"
	"syscall"
)

// Shield starts a command in a group of its own, which the terminal's Ctrl-C does not reach.
func Shield(command *exec.Cmd) { command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

// Kill ends a shielded process, with its group.
func Kill(process *os.Process) error { return syscall.Kill(-process.Pid, syscall.SIGKILL) }
