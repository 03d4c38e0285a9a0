package scene

import (
	"fmt"
	"maps"
	"slices"

	"github.com/pelletier/go-toml/v2"
)

// MostWizards have room for all their spells in the largest pool.
const MostWizards = 500_000

// lore is what the scene takes from the built-in scenario.
type lore struct {
	Skills map[string]map[string]any `toml:"skill"`
	Units  map[string]map[string]any `toml:"unit"`
}

// Wizards is the built-in scenario's casters and their 100 skills, in the bands of Archery. Those are near
// enough for nearly all to reach an enemy. They are too tough to die, and soon hurt enough to be healed.
func Wizards(folder string, units int) (string, error) {
	var l lore
	if err := readBuiltin("wizards", &l); err != nil {
		return "", err
	}
	types := slices.Sorted(maps.Keys(l.Units))
	rosters, width, height, err := bands(units, 8, len(types))
	if err != nil {
		return "", err
	}
	var armies []byte
	for i := range rosters {
		nation, unit := [...]string{"Red", "Blue"}[i/len(types)], types[i%len(types)]
		l.Units[unit]["health"] = 5000
		armies = fmt.Appendf(armies, "  { name = \"%s %s\", nation = %[1]q, unit = %[2]q, roster = \"wizards%d.csv\" },\n", nation, unit, i)
	}
	tables, err := toml.Marshal(l)
	if err != nil {
		return "", err
	}
	return write(folder, "wizards", fmt.Sprintf(`version = 1
max_effects = 32
map = { size = [%v, %v] }
nation = [{ name = "Red" }, { name = "Blue" }]
relation = [{ between = ["Red", "Blue"], state = "war" }]
army = [
%s]
%s`, width, height, armies, tables), rosters...)
}
