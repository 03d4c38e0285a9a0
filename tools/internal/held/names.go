package held

import (
	"errors"
	"fmt"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/tools/internal/layout"
)

// movable matches the constants whose values a release may change: limits, versions and tuning.
var movable = regexp.MustCompile(`^((Max|Min)[A-Z].*|FewestUnits|Awaited|Revision|Version|HashEvery|ParticleSprites|GroveSide|TrunkRoom|Wading)$`)

// Names describes all that the public packages export. It fails where that mentions a type which
// another module cannot name.
func Names(packages []layout.Package) (lines []string, err error) {
	for _, p := range packages {
		if !p.IsPublic() {
			continue
		}
		n := names{in: p}
		for _, name := range p.Types.Scope().Names() {
			if object := p.Types.Scope().Lookup(name); object.Exported() {
				n.declare(object)
			}
		}
		lines = append(lines, n.lines...)
		for _, hidden := range n.hidden {
			err = errors.Join(err, fmt.Errorf("package %s exports something that mentions %s, which no other module can name", p.Path, hidden))
		}
	}
	return lines, err
}

// names gathers the lines of one package.
type names struct {
	in            layout.Package
	lines, hidden []string
}

func (n *names) add(name, description string) {
	n.lines = append(n.lines, n.in.Path+"."+name+": "+description)
}

func (n *names) declare(object types.Object) {
	switch o := object.(type) {
	case *types.Const:
		description := "const " + n.spell(o.Type())
		if !movable.MatchString(o.Name()) {
			description += " = " + o.Val().ExactString()
		}
		n.add(o.Name(), description)
	case *types.Var:
		n.add(o.Name(), "var "+n.spell(o.Type()))
	case *types.Func:
		n.add(o.Name(), n.spell(o.Type()))
	case *types.TypeName:
		if o.IsAlias() {
			n.add(o.Name(), "type = "+n.spell(types.Unalias(o.Type())))
		} else {
			n.members(o.Name(), o.Type().(*types.Named))
		}
	}
}

func (n *names) members(name string, t *types.Named) {
	kind := "type" + n.parameters(t.TypeParams()) + " "
	structure, isStruct := t.Underlying().(*types.Struct)
	if !isStruct {
		n.add(name, kind+n.spell(t.Underlying()))
	} else {
		n.add(name, kind+"struct")
		n.fields(name, structure)
	}
	if types.IsInterface(t) {
		return // its one line has all its methods, so that a new one is a break
	}
	ofValue := types.NewMethodSet(t)
	for method := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		if o := method.Obj(); o.Exported() && ofValue.Lookup(nil, o.Name()) != nil {
			n.add(name+"."+o.Name(), "method "+n.spell(o.Type()))
		} else if o.Exported() {
			n.add(name+"."+o.Name(), "pointer method "+n.spell(o.Type()))
		}
	}
}

func (n *names) fields(name string, t *types.Struct) {
	for field := range t.Fields() {
		if field.Exported() && field.Embedded() {
			n.add(name+"."+field.Name(), "embedded "+n.spell(field.Type()))
		} else if field.Exported() {
			n.add(name+"."+field.Name(), "field "+n.spell(field.Type()))
		} else if field.Embedded() && hasExportedField(field.Type()) {
			n.hidden = append(n.hidden, field.Type().String())
		}
	}
	if hasExportedField(t) && types.Comparable(t) {
		n.add(name+" ==", "comparable")
	}
}

func hasExportedField(t types.Type) bool {
	if pointer, ok := t.(*types.Pointer); ok {
		t = pointer.Elem()
	}
	structure, ok := t.Underlying().(*types.Struct)
	return ok && slices.ContainsFunc(slices.Collect(structure.Fields()), (*types.Var).Exported)
}

// spell writes a type without the names of any parameters, which may change.
func (n *names) spell(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		return n.named(t)
	case *types.Pointer:
		return "*" + n.spell(t.Elem())
	case *types.Slice:
		return "[]" + n.spell(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), n.spell(t.Elem()))
	case *types.Map:
		return "map[" + n.spell(t.Key()) + "]" + n.spell(t.Elem())
	case *types.Signature:
		return "func" + n.signature(t)
	case *types.Interface:
		if t.Empty() || !t.IsMethodSet() {
			return strings.Replace(t.String(), "interface{}", "any", 1)
		}
		var methods []string
		for method := range t.Methods() {
			methods = append(methods, method.Name()+n.signature(method.Signature()))
		}
		return "interface{ " + strings.Join(methods, "; ") + " }"
	default:
		return t.String()
	}
}

func (n *names) named(t *types.Named) string {
	name, from := t.Obj().Name(), t.Obj().Pkg()
	if from != nil && (!t.Obj().Exported() || slices.Contains(strings.Split(from.Path(), "/"), "internal")) {
		n.hidden = append(n.hidden, t.String())
	}
	if from != nil && from != n.in.Types {
		name = from.Name() + "." + name
	}
	var arguments []string
	for argument := range t.TypeArgs().Types() {
		arguments = append(arguments, n.spell(argument))
	}
	return name + bracketed(arguments)
}

func (n *names) parameters(list *types.TypeParamList) string {
	var all []string
	for p := range list.TypeParams() {
		all = append(all, p.Obj().Name()+" "+n.spell(p.Constraint()))
	}
	return bracketed(all)
}

func bracketed(items []string) string {
	if len(items) == 0 {
		return ""
	}
	return "[" + strings.Join(items, ", ") + "]"
}

func (n *names) signature(t *types.Signature) string {
	given, results := n.tuple(t.Params()), n.tuple(t.Results())
	if t.Variadic() {
		given[len(given)-1] = "..." + strings.TrimPrefix(given[len(given)-1], "[]")
	}
	text := n.parameters(t.TypeParams()) + "(" + strings.Join(given, ", ") + ")"
	switch len(results) {
	case 0:
		return text
	case 1:
		return text + " " + results[0]
	}
	return text + " (" + strings.Join(results, ", ") + ")"
}

func (n *names) tuple(t *types.Tuple) (all []string) {
	for v := range t.Variables() {
		all = append(all, n.spell(v.Type()))
	}
	return all
}
