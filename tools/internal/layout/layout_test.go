package layout

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const root = "../../.."

// A folder imports only those of a lower layer.
var layers = map[string]int{"tools": 5, "bench": 4, "render": 3, "sim": 2, "navmesh": 1, "shaders": 0, "gpu": 0}

func topOf(path string) string {
	top, _, _ := strings.Cut(path, "/")
	return top
}

// allowed also lets a test import its own layer, so that shaders are tested on a device.
func allowed(file, imported string) bool {
	if strings.HasPrefix(imported, "github.com/go-gl/gl/") {
		return strings.HasPrefix(file, "gpu/internal/opengl/")
	}
	if strings.HasPrefix(imported, "github.com/go-gl/glfw/") {
		return strings.HasPrefix(file, "tools/internal/window/")
	}
	inner, ours := strings.CutPrefix(imported, Module)
	from, to := topOf(file), topOf(inner)
	return !ours || from == to || layers[to] < layers[from] || layers[to] == layers[from] && strings.HasSuffix(file, "_test.go")
}

func goFiles(t *testing.T) []string {
	t.Helper()
	var files []string
	err := fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != "." && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		if strings.HasSuffix(path, ".go") {
			files = append(files, path)
		}
		return err
	})
	if err != nil || !slices.Contains(files, "tools/myriad/main.go") {
		t.Fatalf("the sources are not at %s: %v", root, err)
	}
	return files
}

func TestImportsRunOneWay(t *testing.T) {
	for _, file := range goFiles(t) {
		syntax, err := parser.ParseFile(token.NewFileSet(), filepath.Join(root, file), nil, parser.ImportsOnly)
		if err != nil {
			t.Fatal(err)
		}
		for _, spec := range syntax.Imports {
			if imported, _ := strconv.Unquote(spec.Path.Value); !allowed(file, imported) {
				t.Errorf("%s may not import %s", file, imported)
			}
		}
	}
}

func TestImportsUpwardsSidewaysAndOfGLAreRefused(t *testing.T) {
	for file, imported := range map[string]string{
		"sim/world.go":       Module + "render",
		"sim/world_test.go":  Module + "bench/internal/scenes",
		"shaders/shaders.go": Module + "gpu",
		"gpu/device.go":      "github.com/go-gl/gl/v4.3-core/gl",
		"gpu/window.go":      "github.com/go-gl/glfw/v3.3/glfw",
	} {
		if allowed(file, imported) {
			t.Errorf("%s may import %s", file, imported)
		}
	}
}

func TestTopLevelIsFixed(t *testing.T) {
	files := goFiles(t)
	// Only git can tell the project's other files from a user's own scenarios and outputs.
	if tracked, err := exec.Command("git", "-C", root, "ls-files", "-z").Output(); err == nil {
		files = append(files, strings.FieldsFunc(string(tracked), func(r rune) bool { return r == 0 })...)
	} else {
		t.Logf("checking only Go files, since git lists none: %v", err)
	}
	others := []string{"README.md", "Makefile", "go.mod", "go.sum", "docs"}
	for _, file := range files {
		top := topOf(file)
		if _, code := layers[top]; !code && !slices.Contains(others, top) && !strings.HasPrefix(top, ".") {
			t.Errorf("%s is outside the fixed top level", file)
		}
	}
}
