package shaders

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"sync"

	"github.com/myriad-sim/myriad/shaders/internal/expand"
)

//go:generate go run ./internal/generate

//go:embed */*.glsl */*.comp */*.vert */*.frag */*.spv
var files embed.FS

// Shader is one stage, ready to compile. It converts to gpu.Shader.
type Shader struct {
	Name  string // its folder and file
	GLSL  string // with includes expanded and bindings numbered
	SPIRV []byte // compute shaders only
}

// Lookup returns the shader with that file name, such as "avoid.comp". The GLSL of an
// unknown name is an #error that says so, which leaves compiling as the one step that fails.
func Lookup(name string) Shader {
	expanded.Lock()
	defer expanded.Unlock()
	shader, known := expanded.byName[name]
	if !known {
		shader = read(name)
		expanded.byName[name] = shader
	}
	shader.SPIRV = slices.Clone(shader.SPIRV)
	return shader
}

// expanded spares each new world a third of a second.
var expanded = struct {
	sync.Mutex
	byName map[string]Shader
}{byName: map[string]Shader{}}

func read(name string) Shader {
	matches, _ := fs.Glob(files, "*/"+name)
	if len(matches) != 1 {
		return broken(name, "there is no such shader")
	}
	text, err := expand.Shader(files, matches[0])
	if err != nil {
		return broken(name, err.Error())
	}
	spirv, _ := files.ReadFile(path.Join("spirv", name+".spv"))
	return Shader{Name: matches[0], GLSL: text, SPIRV: spirv}
}

func broken(name, why string) Shader {
	return Shader{Name: name, GLSL: fmt.Sprintf("#version 430\n#error %s\n", why)}
}
