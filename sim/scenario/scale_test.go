package scenario

import (
	"fmt"
	"testing"
)

const twoSides = `version = 1
nation = [{ name = "Red" }, { name = "Blue" }]
relation = [{ between = ["Red", "Blue"], state = "war" }]
`

func TestScaleMultipliesCountsAndItsRootLengthsAndTimes(t *testing.T) {
	// Each number that scales is written with the count's or the length's factor.
	written := func(count, length int) string {
		return twoSides + fmt.Sprintf(`ticks = 9000
map = { size = [%[2]d00, %[2]d00], cell = 2, walls = [[0, 0, %[2]d, %[2]d], { line = [[0, %[2]d0], [%[2]d0, 0]], width = %[2]d }] }
unit.giant = { radius = 1, height = 4 }
paint = [{ terrain = "mud", polygon = [[0, 0], [%[2]d0, 0], [0, %[2]d0]] }]
obstacle = [{ rectangle = [%[2]d, %[2]d, %[2]d0, %[2]d0], tick = %[2]d, until = %[2]d0 }]
zone = [{ name = "hill", at = [%[2]d0, %[2]d0], radius = %[2]d }]
army = [
  { name = "a", nation = "Red", unit = "giant", count = %[1]d0, at = [%[2]d0, %[2]d0], ranks = %[2]d, spacing = 3, facing = 90 },
  { name = "b", nation = "Blue", unit = "knight", count = %[1]d00, at = [%[2]d0, %[2]d], tick = %[2]d0 },
]
order = [{ army = "a", do = "move", via = [[%[2]d, %[2]d0]], to = [%[2]d00, %[2]d00], frontage = %[2]d0, delay = %[2]d, when = [
  { entered = "hill", count = %[1]d }, { strength_below = 0.5 },
] }]
victory = [{ time = %[2]d0 }]
camera = [{ name = "c", pitch = 30, keys = [{ tick = %[2]d, at = [%[2]d, %[2]d], distance = %[2]d0 }] }]
`, count, length)
	}
	small, large := parsed(t, written(2, 3)), parsed(t, written(8, 6))
	wantEqual(t, changed(t, large, "scale=0.25"), small)
	wantEqual(t, changed(t, small, "scale=4"), large)
	wantEqual(t, repacked(t, changed(t, large, "scale=0.25")), small)
}

func TestScaleLeavesEveryArmyAUnitAndEveryPlaceOnTheMap(t *testing.T) {
	s := changed(t, parsed(t, duel), "army.east.at=[200, 120]", "scale=0.003")
	wantEqual(t, []int{s.Armies[0].Count, s.Armies[1].Count}, []int{1, 1})
	wantEqual(t, s.Armies[1].At, s.Map.Size)
}

func TestScaleRefusesWhatItCannotResizeAndHidesNoFault(t *testing.T) {
	const tenth = "scale = 0.1\n"
	for text, want := range map[string]string{
		"scale = 0\n" + duel:      "s.toml:1: scale = 0: must be from 0.001 to 100",
		"scale = 'half'\n" + duel: "s.toml:1: scale = 'half': must be a number",
		tenth + duel + "[[building]]\nnation = 'Red'\nunit = 'tower'\nat = [9, 9]": "s.toml:1: scale = 0.1: cannot be applied to a scenario with building, as on line 30",
		tenth + duel + "[[order]]\ndo = 'group'\ngroup = 'g'\nunits = [[0, 1]]":    "s.toml:1: scale = 0.1: cannot be applied to a scenario with units, as on line 33",
		tenth + edited(t, "123", "12.5"):                                           "s.toml:17: army.count = 12.5: must be a whole number",
		tenth + edited(t, "123", "-123"):                                           "s.toml:17: army.count = -123: must be a whole number",
		"scale = 100\n" + edited(t, "123", "1e30"):                                 "s.toml:17: army.count = 1e30: must be a whole number",
		tenth + edited(t, "[70, 60]", "[700, 60]"):                                 "s.toml:18: army.at = [700, 60]: is off the map",
	} {
		wantRefused(t, text, want)
	}
}
