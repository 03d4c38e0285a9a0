package outfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// target is what an output's name leads to.
type target struct {
	path string      // absolute, and through no link but that of an open descriptor
	info fs.FileInfo // nil when it does not exist yet
}

// isStdout recognises the name that "-" stands for, on a system that has no such file.
func isStdout(name string) bool { return runtime.GOOS == "windows" && name == "/dev/stdout" }

func find(name string) (target, error) {
	if isStdout(name) {
		info, err := os.Stdout.Stat()
		return target{name, info}, err
	}
	info, err := os.Stat(name)
	switch {
	case err == nil && info.IsDir() || strings.HasSuffix(filepath.ToSlash(name), "/"):
		return target{}, errors.New("names a folder, not a file")
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return target{}, fmt.Errorf("cannot be written: %w", WithoutPath(err))
	}
	path, err := followLinks(name)
	return target{path, info}, err
}

// followLinks also follows a link to a file that does not exist yet. Stat has ruled out a loop.
func followLinks(path string) (string, error) {
	written, base := filepath.Split(path) // not Dir, which would cancel a link against a ".." after it
	folder, err := filepath.EvalSymlinks(written + ".")
	if err != nil {
		return "", fmt.Errorf("there is no folder %s", written)
	}
	path, err = filepath.Abs(filepath.Join(folder, base))
	if err != nil || isDescriptor(path) {
		return path, err
	}
	next, notLink := os.Readlink(path)
	switch {
	case notLink != nil:
		return path, nil
	case filepath.IsAbs(next):
		return followLinks(next)
	}
	return followLinks(folder + "/" + next)
}

// isDescriptor recognises where /dev/stdout and /dev/fd/3 lead.
func isDescriptor(path string) bool {
	matched, _ := filepath.Match("/proc/*/fd/*", path)
	return matched || isStdout(path)
}

func (t target) inPlace() bool {
	return t.info != nil && (!t.info.Mode().IsRegular() || isDescriptor(t.path))
}

// IsStream reports whether an output of that name would be written in place, as a pipe is.
func IsStream(name string) bool {
	t, err := find(name)
	return err == nil && (t.inPlace() || t.standard() != nil)
}

func (t target) discards() bool { return t.is(os.DevNull) }

func (t target) is(path string) bool {
	info, err := os.Stat(path)
	return err == nil && os.SameFile(t.info, info)
}

// standard returns the standard stream that goes to the target, or nil.
func (t target) standard() *os.File {
	if isStdout(t.path) {
		return os.Stdout
	}
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if info, err := stream.Stat(); err == nil && os.SameFile(t.info, info) && !t.discards() {
			return stream
		}
	}
	return nil
}

func (t target) collides(other target) bool {
	if t.info != nil {
		return os.SameFile(t.info, other.info) && !t.discards()
	}
	return filepath.Base(t.path) == filepath.Base(other.path) && sameFolder(t.path, other.path)
}

func sameFolder(a, b string) bool {
	info, _ := os.Stat(filepath.Dir(a))
	return target{info: info}.is(filepath.Dir(b))
}
