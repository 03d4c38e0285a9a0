// Package infile reads a whole file that nobody has vouched for.
package infile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// Read is os.ReadFile for a plain file of at most so many bytes. It refuses anything else unopened, as a pipe would wait for a writer.
func Read(path string, most int64) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		err = errors.New("it is a folder, device or pipe, not a plain file")
	case info.Size() > most:
		err = fmt.Errorf("it has %d bytes, and may have at most %d", info.Size(), most)
	default:
		return os.ReadFile(path)
	}
	return nil, &fs.PathError{Op: "read", Path: path, Err: err}
}
