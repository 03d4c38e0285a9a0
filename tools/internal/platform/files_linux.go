package platform

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
)

// Reserved are the printable characters that no file's name may have.
const Reserved = "/"

// DataFolder returns the folder for what the user's programs keep.
func DataFolder() (string, error) {
	if data := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(data) {
		return data, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}

// CreateMovable creates a file that did not exist, to be written. It may be renamed while it is open.
func CreateMovable(path string) (*os.File, error) {
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

// TryLock locks a file until it is closed or the program ends.
func TryLock(file *os.File) error {
	err := syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
	if errors.Is(err, syscall.EWOULDBLOCK) {
		return ErrLocked
	}
	return err
}

// TakeTurn waits until nobody else has a turn at a folder, where its file system has locks.
func TakeTurn(folder string) (end func()) {
	lock, err := os.Open(folder)
	if err != nil {
		return func() {}
	}
	_ = syscall.Flock(int(lock.Fd()), syscall.LOCK_EX)
	return func() { _ = lock.Close() }
}
