package layout

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"path/filepath"
	"strings"
	"testing"
)

// undocumented returns the exported names that a file declares with no comment. One on a group serves all of it.
func undocumented(file *ast.File) (names []string) {
	ast.FileExports(file)
	for _, declaration := range file.Decls {
		switch d := declaration.(type) {
		case *ast.FuncDecl:
			if d.Doc == nil && (d.Recv == nil || isExported(d.Recv.List[0].Type)) {
				names = append(names, d.Name.Name)
			}
		case *ast.GenDecl:
			for _, spec := range d.Specs {
				if s, ok := spec.(*ast.TypeSpec); ok && d.Doc == nil && s.Doc == nil {
					names = append(names, s.Name.Name)
				}
				if s, ok := spec.(*ast.ValueSpec); ok && d.Doc == nil && s.Doc == nil {
					names = append(names, s.Names[0].Name)
				}
			}
		}
	}
	return names
}

func isExported(receiver ast.Expr) bool {
	for node := range ast.Preorder(receiver) {
		if name, ok := node.(*ast.Ident); ok {
			return name.IsExported()
		}
	}
	return false
}

func TestEveryPublicPackageAndNameHasAComment(t *testing.T) {
	described := map[string]bool{}
	for _, file := range goFiles(t) {
		if strings.Contains(file, "/internal/") || strings.HasSuffix(file, "_test.go") {
			continue
		}
		syntax, err := parser.ParseFile(token.NewFileSet(), filepath.Join(root, file), nil, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		described[path.Dir(file)] = described[path.Dir(file)] || syntax.Doc != nil
		for _, name := range undocumented(syntax) {
			t.Errorf("%s: %s has no comment", file, name)
		}
	}
	for folder, has := range described {
		if !has {
			t.Errorf("the package in %s has no comment", folder)
		}
	}
}
