package scene

import "fmt"

// Archery is two armies of archers in alternate bands, within bowshot of each other, that stand and shoot.
// Each has about one arrow in the air at any time. They are too tough to die, which keeps the work even.
func Archery(folder string, units int) (string, error) {
	const ranks, gap, spacing = 8, 50, 1.1
	rosters := [][]byte{[]byte("x,y\n"), []byte("x,y\n")}
	bands := 0
	side := lattice(units, spacing, func(column, _ int, x, y float64) {
		band := column / ranks
		rosters[band%2] = fmt.Appendf(rosters[band%2], "%.3f,%.3f\n", x+float64(band*gap), y)
		bands = max(bands, band+1)
	})
	if bands < 2 {
		return "", fmt.Errorf("%d archers are too few to make two bands", units)
	}
	return write(folder, "archery", fmt.Sprintf(`version = 1
map = { size = [%v, %v] }
unit.archer = { health = 100000, blow_wait = 1.8 }
nation = [{ name = "Red" }, { name = "Blue" }]
relation = [{ between = ["Red", "Blue"], state = "war" }]
army = [
  { name = "red", nation = "Red", unit = "archer", roster = "archery0.csv" },
  { name = "blue", nation = "Blue", unit = "archer", roster = "archery1.csv" },
]
`, side+float64(bands*gap), side), rosters...)
}
