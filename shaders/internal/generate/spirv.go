package main

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"

	"github.com/myriad-sim/myriad/shaders/internal/expand"
)

// sumsFile records the GLSL that the SPIR-V was made from. Staleness is judged by it,
// because two versions of the compiler give different bytes.
const sumsFile = "spirv/sources.sum"

// spirv returns the files of the spirv folder, by name.
func spirv(sources fs.FS) (map[string][]byte, error) {
	scratch, err := os.MkdirTemp("", "spirv")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	outputs := map[string][]byte{}
	outputs[sumsFile], err = eachCompute(sources, func(name, glsl string) (err error) {
		outputs["spirv/"+path.Base(name)+".spv"], err = compile(scratch, name, glsl)
		return err
	})
	return outputs, err
}

// eachCompute visits the simulation's expanded shaders, and returns the text of sumsFile.
func eachCompute(sources fs.FS, visit func(name, glsl string) error) ([]byte, error) {
	names, _ := fs.Glob(sources, "*/*.comp")
	var sums []byte
	for _, name := range names {
		if strings.HasPrefix(name, "draw/") { // only OpenGL draws
			continue
		}
		glsl, err := expand.Shader(sources, name)
		if err != nil {
			return nil, err
		}
		if err := visit(name, glsl); err != nil {
			return nil, err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256([]byte(code(glsl))), name)
	}
	return sums, nil
}

// code drops comments and spacing, so that rewording a comment leaves nothing stale.
func code(glsl string) string {
	var words []string
	for line := range strings.Lines(glsl) {
		line, _, _ = strings.Cut(line, "//")
		words = append(words, strings.Fields(line)...)
	}
	return strings.Join(words, " ")
}

func compile(scratch, name, glsl string) ([]byte, error) {
	// With this extension, the compiler's errors name the files as written.
	glsl = strings.Replace(glsl, "\n", "\n#extension GL_GOOGLE_cpp_style_line_directive : require\n", 1)
	output := filepath.Join(scratch, "out.spv")
	command := exec.Command("glslangValidator", "--stdin", "-S", path.Ext(name)[1:], "-V", "-g0", "-o", output)
	command.Stdin = strings.NewReader(strings.ReplaceAll(glsl, "//#line", "#line"))
	if log, err := command.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%s: %w (glslangValidator is in Debian's glslang-tools)\n%s", name, err, log)
	}
	return os.ReadFile(output)
}
