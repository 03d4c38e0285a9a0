// Publish writes the references that ship with the presets, from runs on this machine's best device.
// Its arguments name the presets; with none it writes them all. It runs in the folder of package reference.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/myriad-sim/myriad/bench/internal/bout"
	"github.com/myriad-sim/myriad/bench/internal/reference"
	"github.com/myriad-sim/myriad/bench/internal/thumbnail"
	"github.com/myriad-sim/myriad/bench/internal/work"
	"github.com/myriad-sim/myriad/gpu"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "publish:", err)
		os.Exit(1)
	}
}

func run(names []string) error {
	device, err := gpu.Open(gpu.Options{Backend: "gl"})
	if err != nil {
		return err
	}
	defer device.Close()
	basis := ""
	for i, preset := range work.Presets {
		// The first is always run, since it is the basis of the others.
		if i > 0 && len(names) > 0 && !slices.Contains(names, preset.Name) {
			continue
		}
		scenes, err := runPreset(device, preset)
		if err != nil {
			return err
		}
		if i == 0 {
			basis = reference.BasisOf(scenes)
		}
		text, err := json.Marshal(reference.Shipped{Basis: basis, Scenes: scenes})
		if err == nil {
			err = write(preset.Name+".json", append(text, '\n'))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func runPreset(device *gpu.Device, preset work.Preset) (scenes []reference.Scene, err error) {
	for i := range work.Suite {
		fmt.Fprintln(os.Stderr, preset.Name, work.Suite[i].Name)
		w, err := work.OfScene(&work.Suite[i], preset).Load()
		if err != nil {
			return nil, err
		}
		r, err := bout.Reference(context.Background(), device, w)
		scene := reference.Scene{Name: w.Name, Work: w.Digest, Hashes: r.Hashes, PNG: thumbnail.Encode(r.Still)}
		if err == nil && scene.PNG != nil {
			err = write(reference.PictureFile(preset.Name, w.Name), scene.PNG)
		}
		if err != nil {
			return nil, err
		}
		scenes = append(scenes, scene)
	}
	return scenes, nil
}

func write(name string, data []byte) error {
	return os.WriteFile(filepath.Join("presets", name), data, 0o644)
}
