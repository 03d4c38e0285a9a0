// Package sources writes out the built-in shaders, for a user to edit.
package sources

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/myriad-sim/myriad/shaders"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
)

// Copy is what became of the files. No list in it is nil.
type Copy struct {
	Folder  string   `json:"folder"`
	Written []string `json:"written"`
	Same    []string `json:"same"` // were there already, just as they are built in
	Kept    []string `json:"kept"` // were there already, and differ
}

// Write adds to a folder the files that it lacks, and changes none that it has.
func Write(folder string, outputs *outfile.Set) (Copy, error) {
	if folder == "" {
		return Copy{}, misuse.Error{Cause: errors.New("the folder's name is empty")}
	}
	c := Copy{Folder: folder, Written: []string{}, Same: []string{}, Kept: []string{}}
	all := shaders.Sources()
	names := slices.Sorted(maps.Keys(all))
	for _, name := range names {
		file := placeOf(name, folder, names)
		switch {
		case !exists(file):
			if err := add(file, all[name], outputs); err != nil {
				return Copy{}, err
			}
			c.Written = append(c.Written, file)
		case holds(file, all[name]):
			c.Same = append(c.Same, file)
		default:
			c.Kept = append(c.Kept, file)
		}
	}
	return c, outputs.Commit()
}

// placeOf heeds a file at the folder's top, since a second copy would make the folder ambiguous.
func placeOf(name, folder string, names []string) string {
	unique := !slices.ContainsFunc(names, func(other string) bool { return other != name && path.Base(other) == path.Base(name) })
	if top := filepath.Join(folder, path.Base(name)); unique && exists(top) {
		return top
	}
	return filepath.Join(folder, filepath.FromSlash(name))
}

func exists(file string) bool {
	_, err := os.Lstat(file)
	return err == nil
}

func holds(file string, data []byte) bool {
	if info, err := os.Stat(file); err != nil || info.Size() != int64(len(data)) {
		return false
	}
	there, err := os.ReadFile(file)
	return err == nil && bytes.Equal(there, data)
}

func add(name string, data []byte, outputs *outfile.Set) error {
	if failure, ok := errors.AsType[*fs.PathError](os.MkdirAll(filepath.Dir(name), 0o777)); ok {
		return misuse.Error{Cause: fmt.Errorf("%s cannot be made a folder: %w", failure.Path, failure.Err)}
	}
	file, err := outputs.Create("shaders", name)
	if err == nil {
		_, err = file.Write(data)
	}
	return err
}

// Text implements console.Document.
func (c Copy) Text() string {
	folder := console.Plain(c.Folder)
	text := fmt.Sprintf("Wrote %s to %s", console.Counted(len(c.Written), "file", "files"), folder)
	if len(c.Same) > 0 {
		text += fmt.Sprintf(", which had %d of them already", len(c.Same))
	}
	text += ".\n"
	for _, file := range c.Kept {
		text += "Kept " + console.Plain(file) + ", which differs from the built-in one.\n"
	}
	return text + "Edit them, and add --shaders " + folder + " to run, play or bench.\n"
}
