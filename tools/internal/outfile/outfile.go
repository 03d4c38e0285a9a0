// Package outfile writes a command's output files, so that a failure never destroys an older one.
//
// A regular file is written beside its target and renamed into place. A link is followed, and
// stays a link. A device, a pipe or an open descriptor is written in place.
package outfile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/myriad-sim/myriad/tools/internal/platform"
)

// File is an output that is being written.
type File struct {
	name    string // as the user gave it
	target  target
	file    *os.File
	draft   string // where it is written until it is complete; empty when it is written in place
	unused  bool
	exposed bool // it is a regular file that is written in place
	settled bool // Commit has nothing to do for it
}

// open readies the target for writing, and changes nothing in it.
func open(name string, t target) (*File, error) {
	f := &File{name: name, target: t, file: t.standard()}
	var err error
	switch {
	case f.file != nil:
	case t.inPlace():
		f.file, err = os.OpenFile(name, os.O_WRONLY|os.O_APPEND, 0)
	default:
		err = f.openDraft()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot be written: %w", WithoutPath(err))
	}
	return f, nil
}

func (f *File) openDraft() error {
	older := f.target.info
	if older != nil {
		// A rename would replace even a file that is protected from writing.
		probe, err := os.OpenFile(f.target.path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		_ = probe.Close() // nothing was written
	}
	f.draft = draftIn(filepath.Dir(f.target.path))
	var err error
	f.file, err = platform.CreateMovable(f.draft)
	if err == nil && older != nil {
		_ = f.file.Chmod(older.Mode().Perm()) // some file systems have no modes
	}
	return err
}

func draftIn(folder string) string { return filepath.Join(folder, ".myriad-"+rand.Text()[:10]+".part") }

// Handle is for another program to write the output: into the file at the absolute path draft, or,
// when that is empty, to the stream.
func (f *File) Handle() (draft string, stream *os.File) { return f.draft, f.file }

// Withdraw leaves an older file as it is, when there turns out to be nothing to write.
func (f *File) Withdraw() { f.unused = true }

// Write implements io.Writer, with no buffering.
func (f *File) Write(data []byte) (int, error) {
	n, err := f.file.Write(data)
	return n, f.named(err)
}

// finish puts all that was written on the disk.
func (f *File) finish() error {
	var err error
	if f.draft != "" || f.exposed {
		err = f.file.Sync()
	}
	return f.named(errors.Join(err, f.close()))
}

// place gives the draft the target's name, and puts that on the disk.
func (f *File) place() error {
	if f.draft == "" {
		return nil
	}
	if err := os.Rename(f.draft, f.target.path); err != nil {
		return f.named(err)
	}
	if folder, err := os.Open(filepath.Dir(f.target.path)); err == nil {
		_ = folder.Sync() // some file systems cannot, and the file is whole under one name or the other
		_ = folder.Close()
	}
	return nil
}

// drop closes the file, and removes a draft that was not placed.
func (f *File) drop() {
	_ = f.close() // it fails only for a file that is closed already, or unwanted
	if f.draft != "" {
		_ = os.Remove(f.draft)
	}
}

func (f *File) close() error {
	if f.file == os.Stdout || f.file == os.Stderr {
		return nil
	}
	return f.file.Close()
}

func (f *File) named(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("writing %s: %w", f.name, WithoutPath(err))
}

// WithoutPath drops the path from an error of the system, since it may be a draft's.
func WithoutPath(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	if failure, ok := errors.AsType[*os.LinkError](err); ok {
		return failure.Err
	}
	return err
}
