package device

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/shaders"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
)

// Shaders reads the edited shaders in the folder that a flag names. With no folder it returns nil,
// which is the built-in ones. Any error is a misuse.
func Shaders(flag, folder string) (*shaders.Library, error) {
	if folder == "" {
		return nil, nil
	}
	library, err := shaders.Open(folder)
	if err != nil {
		return nil, misuse.Flag(flag, folder, err)
	}
	return library, nil
}

// ShaderWarnings lists what may surprise whoever edited a library, which may be nil.
func ShaderWarnings(library *shaders.Library) []string {
	if library.Folder() != "" && len(library.Edited()) == 0 {
		return []string{"the shaders in " + library.Folder() + " have the same code as the built-in ones"}
	}
	return library.Warnings()
}

// UseShaders has a device run a library's shaders or, with nil, the built-in ones.
func UseShaders(d *gpu.Device, library *shaders.Library) error {
	if library.Folder() == "" {
		return d.UseShaders(nil)
	}
	return d.UseShaders(func(name string) gpu.Shader { return gpu.Shader(library.Lookup(name)) })
}

// ShaderFiles lists a library's files on the disk, which no output may replace.
func ShaderFiles(library *shaders.Library) []string {
	if library.Folder() == "" {
		return nil
	}
	files, _ := shaders.Files(library.Folder()) // it has just been read
	return files
}
