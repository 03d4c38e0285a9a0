package scene

import "fmt"

// Archery is two armies of archers in alternate bands, within bowshot of each other, that stand and shoot.
// Each has about one arrow in the air at any time. They are too tough to die, which keeps the work even.
func Archery(folder string, units int) (string, error) {
	rosters, width, height, err := bands(units, 50, 1)
	if err != nil {
		return "", err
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
`, width, height), rosters...)
}

// bands lays out two nations in alternate bands of eight ranks, a gap apart. Each has a roster for each of some kinds,
// whose units are mixed: the first nation's come first.
func bands(units, gap, kinds int) (rosters [][]byte, width, height float64, err error) {
	const ranks, spacing = 8, 1.1
	for range 2 * kinds {
		rosters = append(rosters, []byte("x,y\n"))
	}
	count := 0
	side := lattice(units, spacing, func(column, row int, x, y float64) {
		band := column / ranks
		roster := &rosters[band%2*kinds+(column+row)%kinds]
		*roster, count = fmt.Appendf(*roster, "%.3f,%.3f\n", x+float64(band*gap), y), max(count, band+1)
	})
	if count < 2 {
		return nil, 0, 0, fmt.Errorf("%d units are too few to make two bands", units)
	}
	return rosters, side + float64(count*gap), side, nil
}
