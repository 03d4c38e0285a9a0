package scene

import (
	"fmt"
	"slices"

	"github.com/pelletier/go-toml/v2"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// readBuiltin fills in what a scene takes from a built-in scenario.
func readBuiltin[Parts meadow | lore](name string, into *Parts) error {
	builtins := scenario.Builtins()
	i := slices.IndexFunc(builtins, func(b scenario.Builtin) bool { return b.Name == name })
	if i < 0 {
		return fmt.Errorf("there is no built-in %s", name)
	}
	return toml.Unmarshal([]byte(builtins[i].Text), into)
}
