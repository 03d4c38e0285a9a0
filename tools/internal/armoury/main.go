// Armoury writes the built-in models into a folder. Run it with go generate.
//
// To add a model, build it from package kit in a file of its own, and list it in models.
package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/myriad-sim/myriad/tools/internal/armoury/kit"
)

//go:generate go run . ../../../render/internal/models/builtin

type (
	vec    = kit.Vec
	stance = kit.Stance
)

func models() []*kit.Model {
	return []*kit.Model{
		archer(), arsonist(), horseman(), knight(), pedestrian(), swordsman(), wizard(), worker(),
		ballista(), catapult(),
		bear(), fox(), hare(), raven(), rhinoceros(), viper(), vulture(), wildHorse(),
		barracks(), castle(), factory(), farm(), fence(), laboratory(), mill(), mine(), sawmill(), stables(), tower(),
	}
}

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: armoury FOLDER")
		os.Exit(2)
	}
	if err := write(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "armoury:", err)
		os.Exit(1)
	}
}

func write(folder string) error {
	for _, m := range models() {
		data, err := m.GLB()
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, m.Name+".glb"), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}
