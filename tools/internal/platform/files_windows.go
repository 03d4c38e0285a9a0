package platform

import (
	"errors"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sys/windows"
)

// Reserved are the printable characters that no file's name may have.
const Reserved = `/\:*?"<>|`

// DataFolder returns the folder for what the user's programs keep.
func DataFolder() (string, error) { return os.UserConfigDir() }

// CreateMovable creates a file that did not exist, to be written. It may be renamed while it is open.
func CreateMovable(path string) (*os.File, error) {
	// Unlike os.OpenFile, a root shares the right to rename.
	folder, err := os.OpenRoot(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	defer func() { _ = folder.Close() }()
	return folder.OpenFile(filepath.Base(path), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

// TryLock locks a file until it is closed or the program ends.
func TryLock(file *os.File) error {
	const how = windows.LOCKFILE_EXCLUSIVE_LOCK | windows.LOCKFILE_FAIL_IMMEDIATELY
	err := windows.LockFileEx(windows.Handle(file.Fd()), how, 0, 1, 0, new(windows.Overlapped))
	if errors.Is(err, windows.ERROR_LOCK_VIOLATION) {
		return ErrLocked
	}
	return err
}

// TakeTurn waits until nobody else has a turn at a folder. A folder cannot be locked, so the turn is
// a file in it that is shared with nobody, and that goes when it is closed.
func TakeTurn(folder string) (end func()) {
	name, err := windows.UTF16PtrFromString(filepath.Join(folder, ".myriad-turn"))
	for err == nil {
		var turn windows.Handle
		turn, err = windows.CreateFile(name, windows.GENERIC_WRITE, 0, nil, windows.OPEN_ALWAYS, windows.FILE_FLAG_DELETE_ON_CLOSE, 0)
		if err == nil {
			return func() { _ = windows.CloseHandle(turn) }
		}
		if errors.Is(err, windows.ERROR_SHARING_VIOLATION) {
			err = nil
			time.Sleep(10 * time.Millisecond)
		}
	}
	return func() {}
}
