package platform

import (
	"os"
	"os/exec"
	"strconv"
)

// Scratch is a file that has no name, and so goes however the process ends.
type Scratch struct{ *os.File }

// NewScratch makes one in a folder.
func NewScratch(folder string) (Scratch, error) {
	file, err := os.CreateTemp(folder, ".myriad-")
	if err != nil {
		return Scratch{}, err
	}
	return Scratch{file}, os.Remove(file.Name())
}

// Lend returns the path by which a command that has not yet started can read it.
func (s Scratch) Lend(command *exec.Cmd) string {
	const afterStandardStreams = 3
	command.ExtraFiles = append(command.ExtraFiles, s.File)
	return "/dev/fd/" + strconv.Itoa(afterStandardStreams+len(command.ExtraFiles)-1)
}
