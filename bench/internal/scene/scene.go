// Package scene writes the scenarios that benchmarks run, for any number of units.
package scene

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// Scene writes a scenario of that many units into a folder, and returns its path.
type Scene func(folder string, units int) (string, error)

// lattice calls place for each unit of a loose square, with its column and row.
func lattice(units int, spacing float64, place func(column, row int, x, y float64)) (side float64) {
	const margin = 100
	columns := int(math.Ceil(math.Sqrt(float64(units))))
	random := rand.New(rand.NewPCG(1, 1))
	// The conversion keeps a CPU from fusing the multiplication with the sum, which rounds differently.
	loose := func(i int) float64 { return margin + float64(float64(i)*spacing) + (random.Float64()-0.5)/4 }
	for i := range units {
		place(i%columns, i/columns, loose(i%columns), loose(i/columns))
	}
	return math.Ceil(float64(columns)*spacing) + 2*margin
}

func write(folder, name, text string, rosters ...[]byte) (string, error) {
	path := filepath.Join(folder, name+".toml")
	err := os.WriteFile(path, []byte(text), 0o644)
	for i, roster := range rosters {
		err = errors.Join(err, os.WriteFile(filepath.Join(folder, fmt.Sprint(name, i, ".csv")), roster, 0o644))
	}
	return path, err
}

// Weave is a crowd in which every unit walks 90 m against its four nearest neighbours.
func Weave(folder string, units int) (string, error) {
	roster := []byte("x,y,goal_x,goal_y\n")
	side := lattice(units, 1.5, func(column, row int, x, y float64) {
		roster = fmt.Appendf(roster, "%.3f,%.3f,%.3f,%.3f\n", x, y, x+90-180*float64((column+row)%2), y)
	})
	return write(folder, "weave", fmt.Sprintf(`version = 1
map = { size = [%v, %[1]v] }
unit.walker = { radius = 0.5, speed = 2 }
nation = [{ name = "Red" }]
army = [{ name = "crowd", nation = "Red", unit = "walker", roster = "weave0.csv" }]
`, side), roster)
}

// Melee is two armies of swordsmen in alternate bands, three ranks deep and ordered to attack,
// so that most are always striking blows. They are too tough to die, which keeps the work even.
func Melee(folder string, units int) (string, error) {
	rosters := [][]byte{[]byte("x,y\n"), []byte("x,y\n")}
	side := lattice(units, 1.1, func(column, _ int, x, y float64) {
		rosters[column/3%2] = fmt.Appendf(rosters[column/3%2], "%.3f,%.3f\n", x, y)
	})
	return write(folder, "melee", fmt.Sprintf(`version = 1
map = { size = [%v, %[1]v] }
unit.swordsman = { health = 100000 }
nation = [{ name = "Red" }, { name = "Blue" }]
relation = [{ between = ["Red", "Blue"], state = "war" }]
army = [
  { name = "red", nation = "Red", unit = "swordsman", roster = "melee0.csv" },
  { name = "blue", nation = "Blue", unit = "swordsman", roster = "melee1.csv" },
]
order = [{ army = "red", do = "attack" }, { army = "blue", do = "attack" }]
`, side), rosters...)
}

// Hosts is two round armies of swordsmen, placed by count, that march at each other.
func Hosts(folder string, units int) (string, error) {
	side := math.Ceil(math.Sqrt(float64(units))) + 20
	return write(folder, "hosts", fmt.Sprintf(`version = 1
map = { size = [%v, %v] }
nation = [{ name = "Red" }, { name = "Blue" }]
relation = [{ between = ["Red", "Blue"], state = "war" }]
army = [
  { name = "red", nation = "Red", unit = "swordsman", count = %d, at = [%v, %[4]v] },
  { name = "blue", nation = "Blue", unit = "swordsman", count = %[3]d, at = [%[5]v, %[4]v] },
]
order = [{ army = "red", do = "attack", target = "blue" }, { army = "blue", do = "attack", target = "red" }]
`, 2*side, side, units/2, side/2, 3*side/2))
}
