package shaders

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
	"strings"

	"github.com/myriad-sim/myriad/shaders/internal/expand"
)

const (
	largestFile = 1 << 20
	// One deeper than the layout, so that a folder that is one level off is told so.
	deepestFolder = 2
)

// overlay is a user's files, with the built-in ones beneath. It is for package expand, which reads whole files.
type overlay struct {
	fs.FS
	own map[string]*userFile // by the name that it stands in for, or is included by
}

type userFile struct {
	path string // on the disk
	data []byte
	used bool // by some shader
}

// Files lists the paths of what Open would read in a folder. It leaves out hidden files and editors' backups.
func Files(folder string) ([]string, error) { return filesIn(folder, deepestFolder) }

func filesIn(folder string, depth int) (paths []string, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		name := filepath.Join(folder, entry.Name())
		switch {
		case strings.HasPrefix(entry.Name(), "."):
		case isSource(strings.ToLower(name)):
			paths = append(paths, name)
		case depth > 0 && isFolder(name):
			inner, err := filesIn(name, depth-1)
			if err != nil {
				return nil, err
			}
			paths = append(paths, inner...)
		}
	}
	return paths, nil
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

func readOverlay(folder string) (*overlay, error) {
	if _, err := os.Stat(folder); errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("there is no such folder")
	} else if err == nil && !isFolder(folder) {
		return nil, errors.New("it is a file; name the folder that holds it")
	}
	paths, err := Files(folder)
	if err != nil {
		return nil, err
	}
	if len(paths) == 0 {
		return nil, errors.New("the folder has no .comp, .vert, .frag or .glsl file")
	}
	o := &overlay{FS: files, own: map[string]*userFile{}}
	var failures []error
	for _, file := range paths {
		relative, _ := filepath.Rel(folder, file) // it was joined to that
		if above, name, ok := oneTooDeep(filepath.ToSlash(relative)); ok {
			return nil, fmt.Errorf("%s lies one folder too deep for %s; did you mean the folder %s?", file, name, filepath.Join(folder, above))
		}
		if err := o.add(filepath.ToSlash(relative), file); err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", file, err))
		}
	}
	return o, errors.Join(failures...)
}

func oneTooDeep(relative string) (above, name string, ok bool) {
	above, name, _ = strings.Cut(relative, "/")
	return above, name, slices.Contains(sourceNames(), name)
}

func (o *overlay) add(name, file string) error {
	if same := namesakes(name); !strings.Contains(name, "/") && len(same) == 1 {
		name = same[0]
	}
	if path.Ext(name) != ".glsl" && !slices.Contains(stageNames(), name) {
		return fmt.Errorf("there is no such shader%s", hint(name, sourceNames()))
	}
	if earlier := o.own[name]; earlier != nil {
		return fmt.Errorf("%s also stands for %s; remove one of them", earlier.path, name)
	}
	data, err := readText(file)
	o.own[name] = &userFile{path: file, data: data}
	return err
}

func readText(file string) (data []byte, err error) {
	info, err := os.Stat(file)
	switch {
	case err != nil:
	case !info.Mode().IsRegular():
		err = errors.New("it is not a plain file")
	case info.Size() > largestFile:
		err = fmt.Errorf("it has %d bytes, and a shader may have %d", info.Size(), largestFile)
	default:
		data, err = os.ReadFile(file)
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	if bytes.IndexByte(data, 0) >= 0 {
		err = errors.New("it is not plain text; save it as UTF-8")
	}
	return data, err
}

// ReadFile implements fs.ReadFileFS.
func (o *overlay) ReadFile(name string) ([]byte, error) {
	if file := o.own[name]; file != nil {
		file.used = true
		return file.data, nil
	}
	if data, err := files.ReadFile(name); err == nil && isSource(name) {
		return data, nil
	}
	return nil, fmt.Errorf("there is no file %q to include%s", name, hint(name, append(sourceNames(), o.names()...)))
}

// Label implements expand.Labeller.
func (o *overlay) Label(name string) string {
	if file := o.own[name]; file != nil {
		return file.path
	}
	return name
}

func (o *overlay) names() []string { return slices.Sorted(maps.Keys(o.own)) }

// checkStrays refuses a file that nothing has included, if it looks meant for one of ours.
func (o *overlay) checkStrays() error {
	var failures []error
	for _, name := range o.names() {
		if likely := hint(name, sourceNames()); !o.own[name].used && likely != "" && !slices.Contains(sourceNames(), name) {
			failures = append(failures, fmt.Errorf("%s: no shader includes it%s", o.own[name].path, likely))
		}
	}
	return errors.Join(failures...)
}

func (o *overlay) edited() (paths []string) {
	for _, name := range o.names() {
		builtIn, _ := files.ReadFile(name)
		if file := o.own[name]; file.used && expand.Code(string(file.data)) != expand.Code(string(builtIn)) {
			paths = append(paths, file.path)
		}
	}
	return paths
}

func namesakes(name string) []string {
	return builtInNames(func(ours string) bool { return path.Base(ours) == path.Base(name) })
}
