// Generate writes what is derived from the GLSL: the SPIR-V of each compute shader, and the
// Go twins of the structs and constants that shaders share with Go. It runs in shaders/.
package main

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "generate:", err)
		os.Exit(1)
	}
}

func run() error {
	sources := os.DirFS(".")
	outputs, err := twins(sources)
	if err != nil {
		return err
	}
	modules, err := spirv(sources)
	if err != nil {
		return err
	}
	maps.Copy(outputs, modules)
	old, _ := fs.Glob(sources, "spirv/*.spv")
	for _, name := range old {
		if _, wanted := outputs[name]; !wanted {
			if err := os.Remove(name); err != nil {
				return err
			}
		}
	}
	for name, data := range outputs {
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(name, data, 0o644); err != nil {
			return err
		}
	}
	return nil
}
