package shaders

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"sync"

	"github.com/myriad-sim/myriad/shaders/internal/expand"
)

// Library is the built-in shaders with a user's edits laid over them. It does not change once
// it is open. A nil Library is the built-in shaders.
type Library struct {
	folder   string
	shaders  map[string]Shader // those whose code differs, by file name
	edited   []string
	warnings []string
	digest   string
}

// Open reads the edited files in a folder, which has the layout of Sources. A file whose name is
// unique may also lie at its top. The folder "" gives the built-in shaders.
func Open(folder string) (*Library, error) {
	if folder == "" {
		return &Library{}, nil
	}
	user, err := readOverlay(folder)
	if err != nil {
		return nil, err
	}
	l := &Library{folder: folder, shaders: map[string]Shader{}}
	if l.warnings, err = checkTwins(user); err != nil {
		return nil, err
	}
	sizes, warnings, err := matchWorkgroups(user)
	if err != nil {
		return nil, err
	}
	l.warnings = append(l.warnings, warnings...)
	codes := maps.Clone(builtInCodes())
	for _, name := range stageNames() {
		text, err := expand.Shader(user, name)
		if err != nil {
			return nil, err
		}
		text = withSize(text, sizes[name])
		if code := expand.Code(text); code != codes[name] {
			codes[name], l.shaders[path.Base(name)] = code, Shader{Name: name, GLSL: text}
		}
	}
	if err := user.checkStrays(); err != nil {
		return nil, err
	}
	l.edited, l.digest = user.edited(), digestOf(codes)
	return l, nil
}

// Lookup is like the function of that name. A shader whose code was edited has no SPIR-V.
func (l *Library) Lookup(name string) Shader {
	if l != nil {
		if shader, ok := l.shaders[name]; ok {
			return shader
		}
	}
	return Lookup(name)
}

// Digest returns 16 hex digits that depend on the code of every shader, and not on comments, spacing or line ends.
func (l *Library) Digest() string {
	if l.Folder() == "" {
		return digestOf(builtInCodes())
	}
	return l.digest
}

// Folder returns the one that was opened.
func (l *Library) Folder() string {
	if l == nil {
		return ""
	}
	return l.folder
}

// Edited lists the folder's files whose code is in some shader, and is not the built-in code.
func (l *Library) Edited() []string {
	if l == nil {
		return nil
	}
	return slices.Clone(l.edited)
}

// Warnings lists the edits that reach beyond their own shader, such as to a constant that Go shares.
func (l *Library) Warnings() []string {
	if l == nil {
		return nil
	}
	return slices.Clone(l.warnings)
}

// Sources returns the built-in GLSL as it is written, by folder and file, such as "crowd/avoid.comp".
func Sources() map[string][]byte {
	sources := map[string][]byte{}
	for _, name := range sourceNames() {
		sources[name], _ = files.ReadFile(name)
	}
	return sources
}

func isStage(name string) bool {
	return slices.Contains([]string{".comp", ".vert", ".frag"}, path.Ext(name))
}

func isSource(name string) bool { return isStage(name) || path.Ext(name) == ".glsl" }

func builtInNames(wanted func(name string) bool) []string {
	names, _ := fs.Glob(files, "*/*")
	return slices.DeleteFunc(names, func(name string) bool { return !wanted(name) })
}

func sourceNames() []string { return builtInNames(isSource) }

func stageNames() []string { return builtInNames(isStage) }

var builtInCodes = sync.OnceValue(func() map[string]string {
	codes := map[string]string{}
	for _, name := range stageNames() {
		codes[name] = expand.Code(Lookup(path.Base(name)).GLSL)
	}
	return codes
})

func digestOf(codes map[string]string) string {
	var all []byte
	for _, name := range slices.Sorted(maps.Keys(codes)) {
		all = fmt.Appendf(all, "%s\x00%s\x00", name, codes[name])
	}
	return fmt.Sprintf("%.8x", sha256.Sum256(all))
}
