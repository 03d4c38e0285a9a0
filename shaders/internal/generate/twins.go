package main

import (
	"fmt"
	"go/format"
	"io/fs"
	"regexp"
	"strings"

	"github.com/myriad-sim/myriad/shaders/internal/expand"
)

// users lists, for each package that shares records with shaders, the files that declare them.
var users = map[string][]string{
	"bench":   {"profile/records.glsl"},
	"navmesh": {"ground/records.glsl", "field/records.glsl"},
	"render":  {"draw/records.glsl", "draw/figures.glsl", "draw/boxes.glsl", "draw/muster.glsl", "ground/records.glsl"},
	"sim": {
		"unit/records.glsl", "unit/tick.glsl", "order/records.glsl", "grid/records.glsl",
		"drill/records.glsl", "field/records.glsl", "scan/records.glsl", "combat/records.glsl", "report/records.glsl",
	},
}

var (
	constantPattern = regexp.MustCompile(`(?m)^const u?int (\w+) = (-?(?:0x)?[0-9A-F]+)u?;`)
	structPattern   = regexp.MustCompile(`(?m)^struct (\w+) \{`)
)

// twins returns each user's generated file, by its path from shaders/.
func twins(sources fs.FS) (map[string][]byte, error) {
	outputs := map[string][]byte{}
	for user, files := range users {
		text := "// Code generated from the GLSL by go generate ./shaders. DO NOT EDIT.\n\n" +
			"// Package twin holds the structs and constants that " + user + " shares with shaders.\n" +
			"// The GLSL says what each one means.\npackage twin\n"
		for _, file := range files {
			glsl, err := fs.ReadFile(sources, file)
			if err != nil {
				return nil, err
			}
			declarations, err := translate(string(glsl))
			if err != nil {
				return nil, fmt.Errorf("%s: %w", file, err)
			}
			text += "\n// From shaders/" + file + ".\n\n" + declarations
		}
		formatted, err := format.Source([]byte(text))
		if err != nil {
			return nil, err
		}
		outputs["../"+user+"/internal/twin/twin.go"] = formatted
	}
	return outputs, nil
}

func translate(glsl string) (string, error) {
	var text strings.Builder
	if constants := constantPattern.FindAllStringSubmatch(glsl, -1); constants != nil {
		text.WriteString("const (\n")
		for _, m := range constants {
			fmt.Fprintf(&text, "%s = %s\n", exported(strings.ToLower(m[1])), m[2])
		}
		text.WriteString(")\n")
	}
	for _, m := range structPattern.FindAllStringSubmatch(glsl, -1) {
		record, err := expand.FindRecord(glsl, m[1])
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&text, "\ntype %s struct {\n", record.Name)
		for _, field := range record.Fields {
			name, kind := exported(field.Name), field.Scalar+"32"
			if strings.HasPrefix(field.Name, "unused") {
				name = "_"
			}
			if field.Words > 1 {
				kind = fmt.Sprintf("[%d]%s", field.Words, kind)
			}
			fmt.Fprintf(&text, "%s %s\n", name, kind)
		}
		fmt.Fprintf(&text, "}\n\nconst SizeOf%s = %d\n", record.Name, 4*record.Words)
	}
	return text.String(), nil
}

func exported(name string) string {
	if name == "id" {
		return "ID"
	}
	var text strings.Builder
	for word := range strings.SplitSeq(name, "_") {
		text.WriteString(strings.ToUpper(word[:1]) + word[1:])
	}
	return text.String()
}
