package layout

import (
	"bytes"
	"cmp"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// listed is a package as go list describes it.
type listed struct {
	ImportPath, Dir   string
	GoFiles, CgoFiles []string
	ImportMap         map[string]string

	checked map[string]*types.Package
}

func (l listed) Import(path string) (*types.Package, error) {
	return l.checked[cmp.Or(l.ImportMap[path], path)], nil
}

// fromUnknownC matches what follows from not knowing C's types and constants.
var fromUnknownC = regexp.MustCompile(`with invalid type|duplicate (key|case) .*unknown`)

// Building or vetting for Windows first compiles go-gl's C, which takes minutes. This takes C's names on trust.
func TestCommandTypeChecksForWindows(t *testing.T) {
	list := exec.Command("go", "list", "-C", root, "-buildvcs=false", "-deps", "-json=ImportPath,Dir,GoFiles,CgoFiles,ImportMap", "./tools/myriad")
	list.Env, list.Stderr = append(os.Environ(), "GOOS=windows", "GOARCH=amd64", "CGO_ENABLED=1"), os.Stderr
	text, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	positions, checked := token.NewFileSet(), map[string]*types.Package{"unsafe": types.Unsafe}
	for packages := json.NewDecoder(bytes.NewReader(text)); packages.More(); { // each comes after its imports
		p := listed{checked: checked}
		if err := packages.Decode(&p); err != nil {
			t.Fatal(err)
		}
		if checked[p.ImportPath] != nil {
			continue
		}
		var files []*ast.File
		for _, name := range slices.Concat(p.GoFiles, p.CgoFiles) {
			file, err := parser.ParseFile(positions, filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			files = append(files, file)
		}
		ours := strings.HasPrefix(p.ImportPath, module)
		config := types.Config{Importer: p, FakeImportC: true, IgnoreFuncBodies: !ours, Error: func(err error) {
			if ours && !fromUnknownC.MatchString(err.Error()) {
				t.Error(err)
			}
		}}
		checked[p.ImportPath], _ = config.Check(p.ImportPath, positions, files, nil) // Error has had them all
	}
	if checked[module+"tools/myriad"] == nil {
		t.Error("the command was not among the packages")
	}
}
