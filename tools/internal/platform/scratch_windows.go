package platform

import (
	"errors"
	"os"
	"os/exec"
)

// Scratch is a file that goes when it is closed. Another program could not open one that Windows is to delete by itself.
type Scratch struct{ *os.File }

// NewScratch makes one in a folder.
func NewScratch(folder string) (Scratch, error) {
	file, err := os.CreateTemp(folder, ".myriad-")
	return Scratch{file}, err
}

// Lend returns the path by which a command that has not yet started can read it.
func (s Scratch) Lend(*exec.Cmd) string { return s.Name() }

// Close removes it.
func (s Scratch) Close() error { return errors.Join(s.File.Close(), os.Remove(s.Name())) }
