package main

import (
	"fmt"
	"go/format"
	"io/fs"
	"strings"

	"github.com/myriad-sim/myriad/shaders/internal/expand"
)

// twins returns each user's generated file, by its path from shaders/.
func twins(sources fs.FS) (map[string][]byte, error) {
	outputs := map[string][]byte{}
	for user, files := range expand.Twins {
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
	constants, records, err := expand.Shared(glsl)
	if err != nil {
		return "", err
	}
	if constants != nil {
		text.WriteString("const (\n")
		for _, c := range constants {
			fmt.Fprintf(&text, "%s = %s\n", exported(strings.ToLower(c.Name)), c.Value)
		}
		text.WriteString(")\n")
	}
	for _, record := range records {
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
