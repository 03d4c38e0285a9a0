// Package layout reads the repository's sources, for the tests of its shape.
package layout

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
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
)

// Module is what the import paths of the repository's packages begin with.
const Module = "github.com/myriad-sim/myriad/"

// Package is one of the repository's, without its tests.
type Package struct {
	Path  string // from the top of the repository
	Types *types.Package
	Files []*ast.File
}

// IsPublic reports whether a program outside the module can import it.
func (p Package) IsPublic() bool {
	return p.Types.Name() != "main" && !slices.Contains(strings.Split(p.Path, "/"), "internal")
}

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

// TypeCheck returns the packages that a pattern names under root, and those of the repository that they
// import, as a system has them. A compiler first builds go-gl's C, which takes minutes. This takes C's names on trust.
func TypeCheck(root, system, pattern string) (all []Package, err error) {
	list := exec.Command("go", "list", "-C", root, "-buildvcs=false", "-deps", "-json=ImportPath,Dir,GoFiles,CgoFiles,ImportMap", pattern)
	list.Env, list.Stderr = append(os.Environ(), "GOOS="+system, "GOARCH=amd64", "CGO_ENABLED=1"), os.Stderr
	text, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w", err)
	}
	var faults []error
	positions, checked := token.NewFileSet(), map[string]*types.Package{"unsafe": types.Unsafe}
	for packages := json.NewDecoder(bytes.NewReader(text)); packages.More(); { // each comes after its imports
		p := listed{checked: checked}
		if err := packages.Decode(&p); err != nil {
			return nil, err
		}
		if checked[p.ImportPath] != nil {
			continue
		}
		var files []*ast.File
		for _, name := range slices.Concat(p.GoFiles, p.CgoFiles) {
			file, err := parser.ParseFile(positions, filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution)
			if err != nil {
				return nil, err
			}
			files = append(files, file)
		}
		path, ours := strings.CutPrefix(p.ImportPath, Module)
		config := types.Config{Importer: p, FakeImportC: true, IgnoreFuncBodies: !ours, Error: func(err error) {
			if ours && !fromUnknownC.MatchString(err.Error()) {
				faults = append(faults, err)
			}
		}}
		checked[p.ImportPath], _ = config.Check(p.ImportPath, positions, files, nil) // Error has had them all
		if ours {
			all = append(all, Package{path, checked[p.ImportPath], files})
		}
	}
	return all, errors.Join(faults...)
}
