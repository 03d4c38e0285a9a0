package held

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"reflect"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/tools/internal/layout"
)

// Document is something that an encoder writes from a Go type.
type Document struct {
	Name string // as a user knows it
	Type string // such as "bench/report.Report"
	TOML bool   // else it is JSON
}

// Fields describes every field of some documents. It also returns, as "folder.Name", the types that look
// like a part of some document and are in none: those with a JSON tag, a MarshalJSON or a Text method.
func Fields(packages []layout.Package, documents []Document) (lines, strays []string, err error) {
	f := fields{roots: map[types.Type]string{}, reached: map[token.Pos]bool{}}
	roots := make([]types.Type, len(documents))
	for i, d := range documents {
		folder, name, _ := strings.Cut(d.Type, ".")
		at := slices.IndexFunc(packages, func(p layout.Package) bool { return p.Path == folder })
		if at < 0 || packages[at].Types.Scope().Lookup(name) == nil {
			return nil, nil, fmt.Errorf("there is no type %s, from which %q is said to be written", d.Type, d.Name)
		}
		roots[i] = packages[at].Types.Scope().Lookup(name).Type()
		f.roots[roots[i]] = d.Name
	}
	for i, d := range documents {
		f.document = d
		f.value("", roots[i], "", nil)
	}
	for _, p := range packages {
		strays = append(strays, f.strays(p)...)
	}
	return f.lines, strays, nil
}

// fields walks types as an encoder walks values.
type fields struct {
	roots    map[types.Type]string
	reached  map[token.Pos]bool // types and fields, by where they are declared
	document Document
	lines    []string
}

func lineOf(document, path, description string) string {
	return document + " " + cmp.Or(path, ".") + ": " + description
}

func hasMethod(t types.Type, name string) bool {
	return types.NewMethodSet(types.NewPointer(t)).Lookup(nil, name) != nil
}

// value adds the lines of what lies at a path, inside some types.
func (f *fields) value(path string, t types.Type, note string, inside []types.Type) {
	add := func(kind string) { f.lines = append(f.lines, lineOf(f.document.Name, path, kind+note)) }
	t = types.Unalias(t)
	if named, ok := t.(*types.Named); ok {
		f.reached[named.Obj().Pos()] = true
	}
	switch {
	case path != "" && f.roots[t] != "":
		add("as " + f.roots[t])
		return
	case slices.Contains(inside, t):
		add("as an object round it")
		return
	case t.String() == "time.Time" || hasMethod(t, "MarshalText"):
		add("string")
		return
	case hasMethod(t, "MarshalJSON") || types.IsInterface(t):
		add("any value")
		return
	}
	inside = append(inside, t)
	switch u := t.Underlying().(type) {
	case *types.Pointer:
		f.value(path, u.Elem(), cmp.Or(note, ", or null"), inside)
	case *types.Struct:
		add("object")
		f.members(path, u, inside)
	case *types.Map:
		add("object")
		f.value(path+".*", u.Elem(), "", inside)
	case *types.Array:
		add(fmt.Sprint("list of ", u.Len()))
		f.value(path+"[]", u.Elem(), "", inside)
	case *types.Slice:
		if types.Identical(u.Elem().Underlying(), types.Typ[types.Byte]) {
			add("string of base64")
			return
		}
		add("list")
		f.value(path+"[]", u.Elem(), "", inside)
	case *types.Basic:
		add(kindOf(u))
	}
}

func kindOf(t *types.Basic) string {
	switch info := t.Info(); {
	case info&types.IsBoolean != 0:
		return "boolean"
	case info&types.IsInteger != 0:
		return "integer"
	case info&types.IsFloat != 0:
		return "number"
	}
	return "string"
}

func (f *fields) members(path string, t *types.Struct, inside []types.Type) {
	key := "json"
	if f.document.TOML {
		key = "toml"
	}
	for i := range t.NumFields() {
		field := t.Field(i)
		f.reached[field.Pos()] = true
		name, options, _ := strings.Cut(reflect.StructTag(t.Tag(i)).Get(key), ",")
		held := field.Type()
		if pointer, ok := held.(*types.Pointer); ok {
			held = pointer.Elem()
		}
		structure, isStruct := held.Underlying().(*types.Struct)
		note := ""
		if strings.Contains(options, "omit") {
			note = ", or absent"
		}
		switch {
		case name == "-":
		case name == "" && field.Embedded() && isStruct:
			f.members(path, structure, inside)
		case field.Exported() && strings.Contains(options, "string"):
			f.value(path+"."+cmp.Or(name, field.Name()), types.Typ[types.String], note, inside)
		case field.Exported():
			f.value(path+"."+cmp.Or(name, field.Name()), field.Type(), note, inside)
		}
	}
}

func (f *fields) strays(p layout.Package) (names []string) {
	for _, name := range p.Types.Scope().Names() {
		if o, ok := p.Types.Scope().Lookup(name).(*types.TypeName); ok && !f.reached[o.Pos()] && (hasMethod(o.Type(), "MarshalJSON") || isAnswer(o.Type())) {
			names = append(names, p.Path+"."+name)
		}
	}
	for _, file := range p.Files {
		owner := "" // the type or function that was last begun
		for node := range ast.Preorder(file) {
			switch n := node.(type) {
			case *ast.TypeSpec:
				owner = n.Name.Name
			case *ast.FuncDecl:
				owner = n.Name.Name
			case *ast.Field:
				if n.Tag != nil && strings.Contains(n.Tag.Value, `json:"`) && len(n.Names) > 0 && !f.reached[n.Names[0].Pos()] {
					names = append(names, p.Path+"."+owner)
				}
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// isAnswer reports whether a type is a console.Document.
func isAnswer(t types.Type) bool {
	text := types.NewMethodSet(types.NewPointer(t)).Lookup(nil, "Text")
	return text != nil && text.Type().String() == "func() string"
}
