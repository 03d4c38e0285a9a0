package shaders_test

import (
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/shaders"
)

// A device runs the edited shaders of a folder in place of the built-in ones.
func ExampleOpen() {
	folder, err := os.MkdirTemp("", "shaders")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(folder) }()
	edited := append(shaders.Sources()["crowd/avoid.comp"], "const int mine = 1;\n"...)
	if err := os.WriteFile(filepath.Join(folder, "avoid.comp"), edited, 0o644); err != nil {
		log.Fatal(err)
	}

	library, err := shaders.Open(folder)
	if err != nil {
		log.Fatal(err)
	}
	device, err := gpu.Open(gpu.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer device.Close()
	if err := device.UseShaders(func(name string) gpu.Shader { return gpu.Shader(library.Lookup(name)) }); err != nil {
		log.Fatal(err)
	}
	for _, path := range library.Edited() {
		fmt.Println(filepath.Base(path))
	}
	// Output: avoid.comp
}
