package shaders

import (
	"io/fs"
	"os"
	"os/exec"
	"path"
	"regexp"
	"strings"
	"testing"
)

// stages looks up every shader on the disk whose name ends in one of the extensions.
func stages(t *testing.T, extensions ...string) []Shader {
	t.Helper()
	var all []Shader
	for _, extension := range extensions {
		names, _ := fs.Glob(os.DirFS("."), "*/*"+extension)
		if len(names) == 0 {
			t.Fatalf("no shader ends in %s", extension)
		}
		for _, name := range names {
			shader := Lookup(path.Base(name))
			if shader.Name != name {
				t.Fatalf("%s cannot be looked up:\n%s", name, shader.GLSL)
			}
			all = append(all, shader)
		}
	}
	return all
}

func TestEveryShaderPassesGlslangValidator(t *testing.T) {
	for _, shader := range stages(t, ".comp", ".vert", ".frag") {
		for _, macros := range [][]string{nil, {"-DCHECKED=1u", "-DREVERSED=1", "-DGROUP_SIZE=256"}, {"-DSOFTWARE=1"}} {
			command := exec.Command("glslangValidator", append(macros, "-l", "--stdin", "-S", path.Ext(shader.Name)[1:])...)
			command.Stdin = strings.NewReader(shader.GLSL)
			if log, err := command.CombinedOutput(); err != nil || strings.Contains(string(log), "WARNING") {
				t.Errorf("%s %v: %v (glslangValidator is in Debian's glslang-tools)\n%s", shader.Name, macros, err, log)
			}
		}
	}
}

func TestShadersKeepToTheBindingsThatEveryDriverHas(t *testing.T) {
	limits := []struct {
		what        string
		declaration *regexp.Regexp
		most        int
	}{
		{"storage blocks, with that of a checked build", regexp.MustCompile(`(?m)^layout\(std430`), 8},
		{"uniform blocks", regexp.MustCompile(`(?m)^layout\(std140`), 12},
		{"textures", regexp.MustCompile(`uniform \w*sampler`), 16},
	}
	for _, shader := range stages(t, ".comp", ".vert", ".frag") {
		for _, limit := range limits {
			if count := len(limit.declaration.FindAllString(shader.GLSL, -1)); count > limit.most {
				t.Errorf("%s has %d %s, and may have %d", shader.Name, count, limit.what, limit.most)
			}
		}
	}
}

func TestUnknownShaderIsAnErrorThatSaysSo(t *testing.T) {
	if shader := Lookup("absent.comp"); shader.Name != "absent.comp" || !strings.Contains(shader.GLSL, "#error there is no such shader") {
		t.Errorf("got %+v", shader)
	}
}
