package outfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"sync"

	"github.com/myriad-sim/myriad/tools/internal/misuse"
	"github.com/myriad-sim/myriad/tools/internal/platform"
)

// Folder is an output of many files. Together they replace all the files there whose names have the
// same form, and no others. If none is added, it changes nothing.
type Folder struct {
	flag, name string // as the user gave them
	form       *regexp.Regexp
	path       string // absolute, and through no link
	draft      string // a folder inside it
	made       bool   // it did not exist before

	mutex sync.RWMutex // lets discard wait for the files that are being added
}

// CreateFolder opens the folder that a flag names, and makes it if need be. Any error is a misuse.
func (s *Set) CreateFolder(flag, name string, form *regexp.Regexp) (*Folder, error) {
	f := &Folder{flag: flag, name: name, form: form}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	err := f.open()
	if err == nil {
		err = s.admitFolder(f)
	}
	if err != nil {
		f.discard()
		return nil, misuse.Flag(flag, name, err)
	}
	s.folders = append(s.folders, f)
	return f, nil
}

func (f *Folder) open() error {
	err := os.Mkdir(f.name, 0o777)
	f.made = err == nil
	switch info, _ := os.Stat(f.name); {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("there is no folder %s", filepath.Dir(filepath.Clean(f.name)))
	case errors.Is(err, fs.ErrExist) && (info == nil || !info.IsDir()):
		return errors.New("names a file, not a folder")
	case info == nil:
		return fmt.Errorf("cannot be written: %w", WithoutPath(err))
	}
	if f.path, err = filepath.EvalSymlinks(f.name); err == nil {
		f.path, err = filepath.Abs(f.path)
	}
	if err == nil {
		f.draft = draftIn(f.path)
		err = os.Mkdir(f.draft, 0o777)
	}
	if err != nil {
		return fmt.Errorf("cannot be written: %w", WithoutPath(err))
	}
	_, err = f.filesIn(f.path)
	return err
}

func (s *Set) admitFolder(f *Folder) error {
	for _, input := range s.Inputs {
		if t, err := find(input); err == nil && f.claims(t) {
			return fmt.Errorf("would overwrite the input %s", input)
		}
	}
	if i := slices.IndexFunc(s.files, func(file flagged) bool { return f.claims(file.target) }); i >= 0 {
		return fmt.Errorf("would overwrite %s %s", s.files[i].flag, s.files[i].name)
	}
	return nil
}

func (f *Folder) claims(t target) bool {
	return f.form.MatchString(filepath.Base(t.path)) && sameFolder(t.path, f.draft)
}

// filesIn lists the names of the folder's form.
func (f *Folder) filesIn(path string) (names []string, err error) {
	entries, err := os.ReadDir(path)
	for _, entry := range entries {
		if !f.form.MatchString(entry.Name()) {
			continue
		}
		if !entry.Type().IsRegular() {
			return nil, fmt.Errorf("%s is in the way, and is not a plain file", entry.Name())
		}
		names = append(names, entry.Name())
	}
	return names, WithoutPath(err)
}

// Add writes one file, whose name must have the folder's form. Any goroutine may call it.
func (f *Folder) Add(name string, data []byte) error {
	f.mutex.RLock()
	defer f.mutex.RUnlock()
	file, err := os.Create(filepath.Join(f.draft, name))
	if err == nil {
		_, err = file.Write(data)
		err = errors.Join(err, file.Sync(), file.Close())
	}
	return f.named(err)
}

func (f *Folder) named(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("writing %s: %w", f.name, WithoutPath(err))
}

func (f *Folder) commit() error {
	newer, err := f.filesIn(f.draft)
	if err != nil || len(newer) == 0 {
		return f.named(err)
	}
	defer platform.TakeTurn(f.path)() // two runs may end together
	older, err := f.filesIn(f.path)
	aside := filepath.Join(f.draft, "older")
	if err == nil {
		err = os.Mkdir(aside, 0o777)
	}
	if err == nil {
		err = moveAll(older, f.path, aside)
	}
	if err != nil {
		return f.named(err)
	}
	if err := moveAll(newer, f.draft, f.path); err != nil {
		if moveAll(older, aside, f.path) != nil {
			f.draft = "" // which keeps it from being discarded
			return fmt.Errorf("%w; the older files are in %s", f.named(err), aside)
		}
		return f.named(err)
	}
	return nil
}

// moveAll moves all the files or, after a failure, none.
func moveAll(names []string, from, to string) error {
	for i, name := range names {
		if err := os.Rename(filepath.Join(from, name), filepath.Join(to, name)); err != nil {
			for _, moved := range names[:i] {
				_ = os.Rename(filepath.Join(to, moved), filepath.Join(from, moved)) // the first failure is the one to tell
			}
			return err
		}
	}
	return nil
}

func (f *Folder) discard() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.draft != "" {
		_ = os.RemoveAll(f.draft)
	}
	if f.made {
		_ = os.Remove(f.name) // it fails, as it should, once anything is in it
	}
}
