package scenario

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// inputs fetches the files that a scenario names, and keeps them.
type inputs struct {
	// packed says that there are no files but the earlier ones, and that the disk is not to be touched.
	packed  bool
	earlier contents          // of a pack, or of the reading before this one
	kept    contents          // those that this reading has used
	paths   map[string]string // by the name that the scenario has for the file
	bytes   int               // of the files that are kept
	order   []string          // the paths, as they were first used
}

// contents are files, by path. In a pack, a file's path is the name that the scenario has for it.
type contents struct {
	files  map[string][]byte
	models map[string]modelFiles
}

func newContents() contents { return contents{map[string][]byte{}, map[string]modelFiles{}} }

func newInputs(earlier contents, packed bool) *inputs {
	return &inputs{packed: packed, earlier: earlier, kept: newContents(), paths: map[string]string{}}
}

// finish lets go of what was not used, and returns the paths of the rest if they are on this disk.
func (in *inputs) finish() []string {
	if in.earlier = (contents{}); in.packed {
		return nil
	}
	return in.order
}

// filePath reads the name of a file, and returns it as seen from the working folder.
func (s setting) filePath() (string, bool) {
	name, ok := s.text()
	if !ok {
		return "", false
	}
	if strings.TrimSpace(name) == "" {
		s.fail("must name a file")
		return "", false
	}
	// A scenario written on Windows reads the same elsewhere.
	name = strings.ReplaceAll(name, `\`, "/")
	in, found := s.log.inputs, filepath.FromSlash(name)
	if name = path.Clean(name); in.packed {
		found = name
	} else if !filepath.IsAbs(found) {
		found = filepath.Join(filepath.Dir(s.file), found)
	}
	in.paths[name] = found
	return found, true
}

// fileText returns the text of the file at path, which s names.
func (s setting) fileText(path string, kind fileKind) ([]byte, bool) {
	text, err := s.log.inputs.fetch(path, kind, readFile)
	if err == nil {
		text, err = decodeText(text)
	}
	if err != nil {
		s.fail("%q: %v", path, err)
	}
	return text, err == nil
}

// fetch returns the bytes of a file. It calls read only for one that has never been read.
func (in *inputs) fetch(path string, kind fileKind, read func(string, fileKind) ([]byte, error)) ([]byte, error) {
	data, used := in.kept.files[path]
	known := used
	if !used {
		data, known = in.earlier.files[path]
	}
	switch {
	case !known && in.packed:
		return nil, errors.New("is not among the files that were packed with the scenario")
	case !known:
		if info, err := os.Stat(path); err == nil && info.Size() <= kind.maxBytes && in.bytes+int(info.Size()) > maxNamedBytes {
			return nil, fmt.Errorf("brings the scenario's files to over %d MiB, which is the most that they may have", maxNamedBytes/mebibyte)
		}
		var err error
		if data, err = read(path, kind); err != nil {
			return nil, err
		}
	}
	if !used {
		in.kept.files[path], in.order = data, append(in.order, path)
		in.bytes += len(data)
	}
	return data, kind.checkSize(int64(len(data)))
}

// hint is fileHint for a scenario that may look at the disk.
func (in *inputs) hint(path string) string {
	if in.packed {
		return ""
	}
	return fileHint(path)
}
