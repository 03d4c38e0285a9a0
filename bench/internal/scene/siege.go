package scene

import (
	"fmt"
	"math"
	"strings"
)

// A front of the siege is a strip from north to south. These are metres from its west edge.
const (
	outworkAt  = 30
	palisadeAt = 34
	towersAt   = 41
	townAt     = 47
	frontWidth = 56
)

const (
	siegeMargin       = 20 // metres to the north and south
	fileSpacing       = 1.2
	filesPerCatapult  = 12
	leastTowerSpacing = 40
	mostTowers        = 2000 // each takes a table of the scenario
)

// siegeRanks are the armies of a front, and where each one's ranks stand.
var siegeRanks = []struct {
	nation, unit string
	at           []float64
}{
	{"Red", "swordsman", []float64{28.5, 27.3, 26.1, 24.9, 23.7, 22.5, 21.3, 20.1}},
	{"Red", "archer", []float64{17, 15.8, 14.6, 13.4}},
	{"Red", "arsonist", []float64{11}},
	{"Blue", "archer", []float64{35.6, 36.8, 38}},
	{"Red", "catapult", []float64{6}},
}

// Siege is fronts side by side. In each, swordsmen stand at a weak outwork, which falls in the first seconds,
// before a palisade, towers and houses, which burn and last. Bowmen and catapults shoot from the start.
// The units are too tough to die, which keeps the work even.
func Siege(folder string, units int) (string, error) {
	const inFile = 16
	files := int(math.Ceil(math.Sqrt(float64(units) * frontWidth / fileSpacing / inFile)))
	rosters := make([][]byte, len(siegeRanks))
	fronts := 0
	for placed, file := 0, 0; placed < units; file++ {
		fronts = file/files + 1
		for army, ranks := range siegeRanks {
			for _, x := range ranks.at {
				if placed < units && (ranks.unit != "catapult" || file%filesPerCatapult == 0) {
					rosters[army] = fmt.Appendf(rosters[army], "%.1f,%.1f\n", x+float64(file/files*frontWidth), siegeMargin+float64(float64(file%files)*fileSpacing))
					placed++
				}
			}
		}
	}

	length := int(float64(files)*fileSpacing) + 2*siegeMargin
	var text strings.Builder
	fmt.Fprintf(&text, `version = 1
map = { size = [%d, %d] }
unit.outwork = { base = "fence", health = 300 }
unit.fence.health = 100000
unit.tower.health = 100000
unit.farm.health = 100000
unit.swordsman.health = 100000
unit.archer.health = 100000
unit.arsonist.health = 100000
unit.catapult.health = 100000
nation = [{ name = "Red" }, { name = "Blue" }]
relation = [{ between = ["Red", "Blue"], state = "war" }]
army = [
`, max(fronts, 1)*frontWidth, length)
	for army, ranks := range siegeRanks {
		if rosters[army] != nil {
			fmt.Fprintf(&text, "  { name = \"%s %s\", nation = %[1]q, unit = %[2]q, roster = \"siege%d.csv\" },\n", ranks.nation, ranks.unit, army)
		}
		rosters[army] = append([]byte("x,y\n"), rosters[army]...)
	}
	text.WriteString("]\nbuilding = [\n")
	for west := 0; west < fronts*frontWidth; west += frontWidth {
		run := func(unit string, x int) {
			fmt.Fprintf(&text, "  { nation = \"Blue\", unit = %q, line = [[%d, %d], [%[2]d, %[4]d]] },\n", unit, west+x, length-siegeMargin/2, siegeMargin/2)
		}
		run("outwork", outworkAt)
		run("fence", palisadeAt)
		run("farm", townAt)
		for y := siegeMargin; y < length-siegeMargin/2; y += max(leastTowerSpacing, length*fronts/mostTowers) {
			fmt.Fprintf(&text, "  { nation = \"Blue\", unit = \"tower\", at = [%d, %d] },\n", west+towersAt, y)
		}
	}
	return write(folder, "siege", text.String()+"]\n", rosters...)
}
