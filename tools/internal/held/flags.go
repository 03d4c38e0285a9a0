package held

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// Flags describes a command, its arguments and flags, and those of all under it. Kinds are for the
// types that are typed otherwise than they are kept.
func Flags(command *kong.Node, kinds map[reflect.Type]string) (lines []string) {
	path := strings.TrimSpace(command.FullPath())
	var needs []string // on the command's own line, so that one more is a break
	for i, argument := range command.Positional {
		lines = append(lines, fmt.Sprintf("%s argument %d: %s", path, i+1, valueOf(argument, kinds)))
		if argument.Required {
			needs = append(needs, fmt.Sprint("argument ", i+1))
		}
	}
	for _, flag := range command.Flags {
		name := path + " --" + flag.Name
		lines = append(lines, name+": "+valueOf(flag.Value, kinds))
		if flag.Short != 0 {
			lines = append(lines, fmt.Sprintf("%s -%c: short for --%s", path, flag.Short, flag.Name))
		}
		for _, alias := range flag.Aliases {
			lines = append(lines, fmt.Sprintf("%s --%s: the same as --%s", path, alias, flag.Name))
		}
		if flag.Required {
			needs = append(needs, "--"+flag.Name)
		}
	}
	description := "command"
	if slices.Sort(needs); len(needs) > 0 {
		description += " that needs " + strings.Join(needs, ", ")
	}
	lines = append(lines, path+": "+description)
	for _, child := range command.Children {
		lines = append(lines, Flags(child, kinds)...)
	}
	return lines
}

func valueOf(v *kong.Value, kinds map[reflect.Type]string) string {
	t, zero, description := v.Target.Type(), v.Target, "text"
	if t.Kind() == reflect.Pointer {
		t, zero = t.Elem(), reflect.Zero(t.Elem())
	}
	switch {
	case kinds[t] != "":
		description = kinds[t]
	case v.IsBool():
		description = "switch"
	case zero.CanInt() || zero.CanUint():
		description = "integer"
	case zero.CanFloat():
		description = "number"
	case v.IsCumulative():
		description = "list"
	}
	if v.HasDefault {
		description += ", by default " + v.Default
	}
	return description
}
