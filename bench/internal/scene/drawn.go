package scene

import (
	"fmt"
	"math"
	"strings"
)

// ParadeSpacing is the metres between the units of a parade.
const ParadeSpacing = 1.1

// Parade is a square of swordsmen and knights, in bands of two nations, that all walk east. Its ticks are cheap.
func Parade(folder string, units int) (string, error) {
	rosters := [][]byte{[]byte("x,y,goal_x,goal_y\n"), []byte("x,y,goal_x,goal_y\n")}
	side := lattice(units, ParadeSpacing, func(_, row int, x, y float64) {
		rosters[row/4%2] = fmt.Appendf(rosters[row/4%2], "%.3f,%.3f,%.3f,%.3f\n", x, y, x+90, y)
	})
	return write(folder, "parade", fmt.Sprintf(`version = 1
map = { size = [%v, %[1]v] }
unit.swordsman = { speed = 2 }
unit.knight = { speed = 2 }
nation = [{ name = "Red" }, { name = "Blue" }]
army = [
  { name = "red", nation = "Red", unit = "swordsman", roster = "parade0.csv" },
  { name = "blue", nation = "Blue", unit = "knight", roster = "parade1.csv" },
]
`, side), rosters...)
}

// Battle is two lines of foot, knights and horse, in formation, that meet among ruins within two
// seconds. They are frail, so that the first have fallen, and sunk, a few seconds later.
func Battle(folder string, units int) (string, error) {
	const gap, margin = 8, 30
	wings := []struct {
		unit            string
		tenths, spacing int // of a side; millimetres
	}{{"swordsman", 4, 1120}, {"knight", 2, 1260}, {"horseman", 1, 1960}, {"swordsman", 3, 1120}}
	ranks := max(int(math.Sqrt(float64(units)))/5, 2)
	middle := margin + 2*ranks + gap/2
	var armies, orders, walls strings.Builder
	left, placed, tenths := margin, 0, 0
	for i, wing := range wings {
		tenths += wing.tenths
		count := units*tenths/10 - placed
		placed += count
		width, depth := (count/2/ranks+2)*wing.spacing/1000+1, ranks*wing.spacing/1000
		for side, nation := range []string{"Red", "Blue"} {
			facing, away := []string{"south", "north"}[side], 2*side-1
			fmt.Fprintf(&armies, "{ name = \"%s %d\", nation = %[1]q, unit = %[3]q, count = %d, at = [%d, %d], ranks = %d, facing = %q },\n",
				nation, i, wing.unit, (count+side)/2, left+width/2, middle+away*(gap+depth)/2, ranks, facing)
			fmt.Fprintf(&orders, "{ army = \"%s %d\", do = \"attack\", facing = %q },\n", nation, i, facing)
		}
		for x := left + width/3; x < left+width; x += 60 {
			fmt.Fprintf(&walls, "[%d, %d, %d, %d],\n", x, middle-1, x+4, middle+1)
		}
		left += width + 2
	}
	return write(folder, "battle", fmt.Sprintf(`version = 1
unit.swordsman = { health = 40, corpse_time = 2, sink_time = 1 }
unit.knight = { health = 60, corpse_time = 2, sink_time = 1 }
unit.horseman = { health = 70, corpse_time = 2, sink_time = 1 }
nation = [{ name = "Red" }, { name = "Blue" }]
relation = [{ between = ["Red", "Blue"], state = "war" }]
army = [
%s]
order = [
%s]
[map]
size = [%d, %d]
walls = [
%s]
`, &armies, &orders, left+margin, 2*middle, &walls))
}
