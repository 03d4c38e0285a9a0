// Publish writes the references that ship with the presets, from runs on this machine's best device.
// Its arguments name the presets; with none it writes them all. With -changed, a larger preset keeps
// each scene whose work is the same, and whose quick reference has not changed. It runs in the folder of package reference.
package main

import (
	"context"
	"encoding/json"
	"flag"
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
	changed := flag.Bool("changed", false, "run only the scenes that the quick preset shows to have changed")
	flag.Parse()
	if err := run(flag.Args(), *changed); err != nil {
		fmt.Fprintln(os.Stderr, "publish:", err)
		os.Exit(1)
	}
}

func run(names []string, onlyChanged bool) error {
	device, err := gpu.Open(gpu.Options{Backend: "gl"})
	if err != nil {
		return err
	}
	defer device.Close()
	basis := ""
	var quick []reference.Scene
	for i, preset := range work.Presets {
		// The first is always run, since it is the basis of the others.
		if i > 0 && len(names) > 0 && !slices.Contains(names, preset.Name) {
			continue
		}
		var kept []reference.Scene
		if i > 0 && onlyChanged {
			if kept, err = unchanged(preset, quick); err != nil {
				return err
			}
		}
		scenes, err := runPreset(device, preset, kept)
		if err != nil {
			return err
		}
		if i == 0 {
			basis, quick = reference.BasisOf(scenes), scenes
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

// unchanged returns those of a preset's shipped scenes that were made beside the same quick ones as today's.
func unchanged(preset work.Preset, quick []reference.Scene) ([]reference.Scene, error) {
	former, err := reference.OfPreset(work.Presets[0].Name)
	if err != nil {
		return nil, err
	}
	shipped, err := reference.OfPreset(preset.Name)
	if err != nil || shipped.Basis != reference.BasisOf(former.Scenes) {
		return nil, err
	}
	basisOf := func(scenes []reference.Scene, name string) string {
		return reference.BasisOf(slices.DeleteFunc(slices.Clone(scenes), func(s reference.Scene) bool { return s.Name != name }))
	}
	return slices.DeleteFunc(shipped.Scenes, func(s reference.Scene) bool { return basisOf(former.Scenes, s.Name) != basisOf(quick, s.Name) }), nil
}

func runPreset(device *gpu.Device, preset work.Preset, kept []reference.Scene) (scenes []reference.Scene, err error) {
	for i := range work.Suite {
		w, err := work.OfScene(&work.Suite[i], preset).Load()
		if err != nil {
			return nil, err
		}
		if same := slices.IndexFunc(kept, func(s reference.Scene) bool { return s.Name == w.Name && s.Work == w.Digest }); same >= 0 {
			scenes = append(scenes, kept[same])
			continue
		}
		fmt.Fprintln(os.Stderr, preset.Name, w.Name)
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
